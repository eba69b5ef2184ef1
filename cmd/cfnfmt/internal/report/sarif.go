package report

import (
	"bufio"
	"fmt"
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/display"
	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/style"
)

const sarifSchema = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"

// escapeBraces doubles the braces in a message, because SARIF reads {0} as a placeholder for an argument.
var escapeBraces = strings.NewReplacer("{", "{{", "}", "}}")

// A SARIF log is divided into "runs". These are GitHub's limits on them.
const (
	shownPerRun = 5_000 // GitHub shows no more results of one run, although it accepts up to 25,000
	maxRuns     = 20    // GitHub rejects a log with more runs
)

// A sarifReport prints findings as a SARIF 2.1.0 log, the format that GitHub code scanning reads. It prints nothing
// until it is closed, because the warnings come first. They matter most, and so must not be the results that GitHub
// leaves out.
type sarifReport struct {
	w                *bufio.Writer
	tool             []byte   // The JSON that describes cfnfmt and its rules. It is repeated in every run.
	warnings, others [][]byte // The JSON of each result.
}

func newSARIF(w *bufio.Writer, version string) Report {
	var rules []object
	for _, rule := range Rules() {
		description := strings.TrimSpace(rule.Summary + " " + rule.Reason)
		help := description
		if rule.Before != "" {
			help += "\n\nBefore:\n" + rule.Before + "\n\nAfter:\n" + rule.After
		}
		rules = append(rules, object{
			"id":               rule.ID,
			"shortDescription": sarifText(rule.Summary),
			"fullDescription":  sarifText(description),
			"help":             sarifText(help),
		})
	}
	driver := object{"name": "cfnfmt", "version": version, "rules": rules}
	return &sarifReport{w: w, tool: marshal(object{"driver": driver})}
}

func (r *sarifReport) Close() {
	fmt.Fprintf(r.w, `{"$schema":%q,"version":"2.1.0","runs":[`, sarifSchema)
	results := slices.Concat(r.warnings, r.others)
	perRun := max(shownPerRun, (len(results)+maxRuns-1)/maxRuns)
	for i := 0; i == 0 || i*perRun < len(results); i++ {
		category := ""
		if i > 0 {
			r.w.WriteString(",")
			// GitHub rejects a log in which two runs have the same tool and the same category. The id in
			// automationDetails sets the category, so give each additional run its own id.
			category = fmt.Sprintf(`"automationDetails":{"id":"cfnfmt-%d/"},`, i+1)
		}
		const opening = `{"tool":%s,%s"columnKind":"unicodeCodePoints","newlineSequences":["\r\n","\n","\r"],"results":`
		run := openArray(r.w, fmt.Sprintf(opening, r.tool, category), "}")
		for _, result := range results[i*perRun : min((i+1)*perRun, len(results))] {
			run.add(result)
		}
		run.Close()
	}
	r.w.WriteString("]}\n")
}

// These types are the parts of a SARIF result. They are structs and not maps, because a log can have many thousands of
// results, and structs are several times faster to encode.
type (
	sarifResult struct {
		Fixes        []sarifFix       `json:"fixes,omitempty"`
		Level        string           `json:"level"`
		Locations    [1]sarifLocation `json:"locations"`
		Message      sarifMessage     `json:"message"`
		Fingerprints struct {
			LineHash string `json:"primaryLocationLineHash"`
		} `json:"partialFingerprints"`
		RuleID style.RuleID `json:"ruleId"`
	}
	sarifMessage struct {
		Text string `json:"text"`
	}
	sarifArtifact struct {
		URI string `json:"uri"`
	}
	sarifLocation struct {
		Physical struct {
			Artifact sarifArtifact `json:"artifactLocation"`
			Region   sarifRegion   `json:"region"`
		} `json:"physicalLocation"`
	}
	sarifRegion struct {
		EndColumn   int `json:"endColumn,omitempty"`
		EndLine     int `json:"endLine,omitempty"`
		StartColumn int `json:"startColumn,omitempty"`
		StartLine   int `json:"startLine"`
	}
	sarifFix struct {
		Changes     [1]sarifChange `json:"artifactChanges"`
		Description sarifMessage   `json:"description"`
	}
	sarifChange struct {
		Artifact     sarifArtifact       `json:"artifactLocation"`
		Replacements [1]sarifReplacement `json:"replacements"`
	}
	sarifReplacement struct {
		Deleted  sarifRegion  `json:"deletedRegion"`
		Inserted sarifMessage `json:"insertedContent"`
	}
)

func (r *sarifReport) File(path string, src []byte, findings []format.Finding) {
	if len(findings) == 0 {
		return
	}
	artifact, hashes := sarifArtifact{fileURI(path)}, lineHashes(src)
	for f, isEnclosed := range withEnclosure(findings) {
		result := sarifResult{RuleID: f.Rule, Level: level(f), Message: sarifText(f.Message)}
		location := &result.Locations[0].Physical
		location.Artifact, location.Region = artifact, region(f.At, f.End)
		if IsBlock(f) {
			location.Region = sarifRegion{StartLine: f.At.Line}
		}
		result.Fingerprints.LineHash = hashes[min(f.At.Line, len(hashes))-1].String()
		// Offer a fix only for an edit that formatting itself would make. Some tools apply SARIF fixes without asking
		// the user, and the edit that a warning suggests would change what the template deploys.
		if f.Severity == format.SeverityStyle && !isEnclosed {
			replacement := sarifReplacement{region(f.Start, f.End), sarifMessage{f.Replacement}}
			result.Fixes = []sarifFix{{Changes: [1]sarifChange{{artifact, [1]sarifReplacement{replacement}}}, Description: result.Message}}
		}
		if f.Severity == format.SeverityWarning {
			r.warnings = append(r.warnings, marshal(&result))
		} else {
			r.others = append(r.others, marshal(&result))
		}
	}
}

func region(start, end format.Position) sarifRegion {
	return sarifRegion{StartLine: start.Line, StartColumn: start.Column, EndLine: end.Line, EndColumn: end.Column}
}

func sarifText(text string) sarifMessage { return sarifMessage{escapeBraces.Replace(text)} }

// fileURI converts a path to a URI. The URI is relative, unless the path is absolute and leads outside both the
// repository and the working directory.
func fileURI(path string) string {
	uri := url.URL{Path: display.FromRoot(path)}
	if filepath.IsAbs(uri.Path) {
		uri.Scheme = "file"
		uri.Path = "/" + strings.TrimPrefix(uri.Path, "/") // A Windows path such as C:/a needs a leading slash too.
	}
	return uri.String()
}
