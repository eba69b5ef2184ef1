package report

import (
	"bufio"
	"strconv"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/display"
	"github.com/cfnfmt/cfnfmt/format"
)

type text struct{ w *bufio.Writer }

// File leaves out errors, which the command prints on standard error.
func (t text) File(path string, _ []byte, findings []format.Finding) {
	path = display.Path(path)
	for _, f := range findings {
		if f.Severity == SeverityError {
			continue
		}
		// Fprintf would be a twentieth of a whole check.
		line, column := strconv.Itoa(f.Start.Line), strconv.Itoa(f.Start.Column)
		for _, part := range [...]string{path, ":", line, ":", column, ": ", display.Text(f.Message), " (", string(f.Rule)} {
			t.w.WriteString(part)
		}
		t.w.WriteString(")\n")
	}
}

func (text) Close() {}
