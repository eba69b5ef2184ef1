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
		place := path + ":" + strconv.Itoa(f.Start.Line) + ":" + strconv.Itoa(f.Start.Column)
		t.w.WriteString(place + ": " + display.Text(f.Message) + " (" + string(f.Rule) + ")\n")
	}
}

func (text) Close() {}
