package report

import (
	"bufio"
	"fmt"
	"strings"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/display"
	"github.com/cfnfmt/cfnfmt/format"
)

type text struct{ w *bufio.Writer }

// File leaves out errors, which the command prints on standard error.
func (t text) File(path string, findings []format.Finding) {
	path = display.Path(path)
	for _, f := range findings {
		if f.Severity != SeverityError {
			fmt.Fprintf(t.w, "%s:%d:%d: %s (%s)\n", path, f.Start.Line, f.Start.Column, display.Text(f.Message), f.Rule)
		}
	}
}

func (text) Close() {}

// String returns the place and cause of f, and then the line if there is one.
func (f Failure) String() string {
	place := display.Path(f.Path)
	if f.Start.Line > 0 {
		place += ":" + f.Start.String()
	}
	message := place + ": " + display.Text(f.Message)
	if strings.Trim(f.Text, " ") == "" {
		return message
	}
	return fmt.Sprintf("%s\n%5d | %s", message, f.Start.Line, display.Text(around(f.Text, f.Start.Column)))
}

// around cuts a long line down to the part near column.
func around(line string, column int) string {
	const reach = 100
	runes := []rune(line)
	if end := column + reach; end < len(runes) {
		runes = append(runes[:end], '…')
	}
	if start := min(column, len(runes)) - reach; start > 0 {
		return "…" + string(runes[start:])
	}
	return string(runes)
}
