package report

import (
	"bufio"
	"encoding/hex"
	"fmt"
	"hash/fnv"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/display"
	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/style"
)

// A gitLabReport prints findings in GitLab's Code Quality format, which is a JSON array of issues.
type gitLabReport struct{ *arrayWriter }

func newGitLab(w *bufio.Writer) Report { return gitLabReport{arrayWriter: openArray(w, "", "")} }

func (r gitLabReport) File(path string, _ []byte, findings []format.Finding) {
	if len(findings) == 0 {
		return
	}
	path = display.FromRoot(path)
	occurrences := map[string]int{}
	for _, f := range findings {
		// GitLab identifies an issue by its fingerprint. The fingerprint leaves out the line number, so that GitLab
		// still recognizes the issue after lines have moved. Identical findings in one file are numbered, so that each
		// gets a different fingerprint.
		identity := fmt.Sprintf("%q %s %q", path, f.Rule, f.Replacement)
		occurrences[identity]++
		hash := fnv.New128a()
		fmt.Fprint(hash, occurrences[identity], identity)
		issue := gitLabIssue{
			Description: f.Message, CheckName: f.Rule, Fingerprint: hex.EncodeToString(hash.Sum(nil)),
			Severity: gitLabSeverity(f.Severity),
		}
		issue.Location.Path, issue.Location.Lines.Begin = path, f.At.Line
		r.add(marshal(&issue))
	}
}

type gitLabIssue struct {
	CheckName   style.RuleID `json:"check_name"`
	Description string       `json:"description"`
	Fingerprint string       `json:"fingerprint"`
	Location    struct {
		Lines struct {
			Begin int `json:"begin"`
		} `json:"lines"`
		Path string `json:"path"`
	} `json:"location"`
	Severity string `json:"severity"`
}

func gitLabSeverity(s format.Severity) string {
	switch s {
	case SeverityError:
		return "blocker"
	case format.SeverityWarning:
		return "major"
	default:
		return "minor"
	}
}
