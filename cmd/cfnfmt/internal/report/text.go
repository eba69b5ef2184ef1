package report

import (
	"bufio"
	"strconv"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/display"
	"github.com/cfnfmt/cfnfmt/format"
)

// A textReport prints one line for each finding, in the form "path:line:column: message (rule)".
type textReport struct{ w *bufio.Writer }

func (t textReport) File(path string, _ []byte, findings []format.Finding) {
	path = display.Path(path)
	for _, f := range findings {
		at := f.At
		// The line is built with append because fmt.Fprintf would take about 5% of the time of a whole -check run.
		line := append(t.w.AvailableBuffer(), path...)
		line = strconv.AppendInt(append(line, ':'), int64(at.Line), 10)
		line = strconv.AppendInt(append(line, ':'), int64(at.Column), 10)
		line = append(append(line, ": "...), display.Text(f.Message)...)
		line = append(append(line, " ("...), f.Rule...)
		t.w.Write(append(line, ")\n"...))
	}
}

func (textReport) Close() {}
