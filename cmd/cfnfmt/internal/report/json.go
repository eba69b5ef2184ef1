package report

import (
	"bufio"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/style"
)

// A jsonReport prints one JSON object, whose "findings" array has a jsonFinding for each finding.
type jsonReport struct{ *arrayWriter }

func newJSON(w *bufio.Writer) Report {
	return jsonReport{arrayWriter: openArray(w, `{"findings":`, "}")}
}

type jsonFinding struct {
	Path        string          `json:"path"`
	Line        int             `json:"line"`
	Column      int             `json:"column"`
	EndLine     int             `json:"endLine"`
	EndColumn   int             `json:"endColumn"`
	Rule        style.RuleID    `json:"rule"`
	Severity    format.Severity `json:"severity"`
	Message     string          `json:"message"`
	Replacement string          `json:"replacement"`
}

func (r jsonReport) File(path string, _ []byte, findings []format.Finding) {
	for f, isEnclosed := range withEnclosure(findings) {
		if isEnclosed {
			f.End, f.Replacement = f.Start, ""
		}
		r.add(marshal(jsonFinding{
			Path:        path,
			Line:        f.Start.Line,
			Column:      f.Start.Column,
			EndLine:     f.End.Line,
			EndColumn:   f.End.Column,
			Rule:        f.Rule,
			Severity:    f.Severity,
			Message:     f.Message,
			Replacement: f.Replacement,
		}))
	}
}

// A jsonReview is a jsonReport with a second array, "resources", which has a jsonResource for each affected resource.
type jsonReview struct {
	Report
	w         *bufio.Writer
	resources []jsonResource
}

type jsonResource struct {
	Path     string        `json:"path"`
	ID       string        `json:"id"`
	Type     string        `json:"type"`
	Effect   format.Effect `json:"effect"`
	Reason   string        `json:"reason"`
	Stateful bool          `json:"stateful"`
	Access   bool          `json:"access"`
	Fails    bool          `json:"fails"`
}

func (r *jsonReview) Change(c Change) {
	r.File(c.Path, c.Src, findingsOf(c.Differences))
	for _, res := range c.Resources {
		r.resources = append(r.resources, jsonResource{c.Path, res.ID, res.Type, res.Effect, res.Reason, res.Stateful, res.Access, res.Fails})
	}
}

func (*jsonReview) Skip(bool) {}

func (r *jsonReview) Close() {
	r.Report.Close()
	array := openArray(r.w, `"resources":`, "}")
	for _, resource := range r.resources {
		array.add(marshal(resource))
	}
	array.Close()
}
