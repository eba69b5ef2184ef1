package report

import (
	"bufio"
	"fmt"
	"strings"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/display"
	"github.com/cfnfmt/cfnfmt/format"
)

// maxShownAnnotations is GitHub's limit on annotations. For one step of a workflow, GitHub shows at most this many
// errors and this many warnings.
const maxShownAnnotations = 10

// These replacers escape the message and the property values of a GitHub Actions workflow command.
var (
	escapeData     = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A")
	escapeProperty = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A", ":", "%3A", ",", "%2C")
)

// A gitHubReport prints each finding as a GitHub Actions workflow command, which GitHub shows as an annotation.
type gitHubReport struct {
	w                *bufio.Writer
	errors, warnings interleaver
}

func (g *gitHubReport) File(path string, _ []byte, findings []format.Finding) {
	if len(findings) == 0 {
		return
	}
	path = escapeProperty.Replace(display.FromRoot(path))
	byLevel := map[string][]string{}
	for _, f := range findings {
		place := fmt.Sprintf("line=%d,col=%d,endLine=%d,endColumn=%d",
			f.At.Line, f.At.Column, f.End.Line, f.End.Column)
		if IsBlock(f) {
			place = fmt.Sprintf("line=%d,endLine=%[1]d", f.At.Line)
		}
		command := fmt.Sprintf("::%s file=%s,%s,title=%s::%s",
			level(f), path, place, f.Rule, escapeData.Replace(f.Message))
		byLevel[level(f)] = append(byLevel[level(f)], display.Text(command))
	}
	g.errors.add(g.w, byLevel["error"])
	g.warnings.add(g.w, byLevel["warning"])
}

func (g *gitHubReport) Close() {
	g.errors.flush(g.w)
	g.warnings.flush(g.w)
}

// level returns the severity level of a finding, as GitHub annotations and SARIF name it. A warning has the level
// "warning". Every other finding has the level "error", because it makes -check fail.
func level(f format.Finding) string {
	if f.Severity == format.SeverityWarning {
		return "warning"
	}
	return "error"
}

// An interleaver chooses the order in which annotations are printed. GitHub shows only the first few annotations, so
// those should cover as many files as possible. The interleaver waits until maxShownAnnotations files have annotations,
// or the report ends. It then prints them, taking one from each file in turn. After that, GitHub's limit has been
// reached, so the annotations of any further file are printed without waiting.
type interleaver struct {
	pending [][]string // The annotations that are not printed yet, in one list for each file.
	files   int        // The number of files with annotations so far.
}

func (v *interleaver) add(w *bufio.Writer, lines []string) {
	if len(lines) == 0 {
		return
	}
	v.pending = append(v.pending, lines)
	v.files++
	if v.files >= maxShownAnnotations {
		v.flush(w)
	}
}

// flush prints the first annotation of each pending file, then the second annotation of each, and so on.
func (v *interleaver) flush(w *bufio.Writer) {
	turns := 0
	for _, lines := range v.pending {
		turns = max(turns, len(lines))
	}
	for turn := range turns {
		for _, lines := range v.pending {
			if turn < len(lines) {
				fmt.Fprintln(w, lines[turn])
			}
		}
	}
	v.pending = nil
}
