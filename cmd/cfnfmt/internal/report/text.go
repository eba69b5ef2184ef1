package report

import (
	"bufio"
	"fmt"
	"strconv"
	"strings"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/display"
	"github.com/cfnfmt/cfnfmt/format"
)

type text struct{ w *bufio.Writer }

// File leaves out errors, which the command prints on standard error.
func (t text) File(path string, findings []format.Finding) {
	path = display.Path(path)
	for _, f := range findings {
		if f.Severity == SeverityError {
			continue
		}
		// Fprintf would be a twentieth of a whole check.
		for _, part := range [...]string{
			path, ":", strconv.Itoa(f.Start.Line), ":", strconv.Itoa(f.Start.Column), ": ", display.Text(f.Message), " (", string(f.Rule), ")\n",
		} {
			t.w.WriteString(part)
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
