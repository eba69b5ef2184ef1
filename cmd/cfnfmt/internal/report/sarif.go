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

func (r *sarifReport) File(path string, src []byte, findings []format.Finding) {
	if len(findings) == 0 {
		return
	}
	artifact := object{"uri": fileURI(path)}
	hashes := lineHashes(src)
	for f, isEnclosed := range withEnclosure(findings) {
		line, shown := f.At.Line, region(f.At, f.End)
		if IsBlock(f) {
			shown = object{"startLine": line}
		}
		result := object{
			"ruleId":    f.Rule,
			"level":     level(f),
			"message":   sarifText(f.Message),
			"locations": []object{{"physicalLocation": object{"artifactLocation": artifact, "region": shown}}},
		}
		result["partialFingerprints"] = object{"primaryLocationLineHash": hashes[min(line, len(hashes))-1]}
		// Offer a fix only for an edit that formatting itself would make. Some tools apply SARIF fixes without asking
		// the user, and the edit that a warning suggests would change what the template deploys.
		if f.Severity == format.SeverityStyle && !isEnclosed {
			replacement := object{
				"deletedRegion":   region(f.Start, f.End),
				"insertedContent": object{"text": f.Replacement},
			}
			change := object{"artifactLocation": artifact, "replacements": []object{replacement}}
			result["fixes"] = []object{{"description": sarifText(f.Message), "artifactChanges": []object{change}}}
		}
		if f.Severity == format.SeverityWarning {
			r.warnings = append(r.warnings, marshal(result))
		} else {
			r.others = append(r.others, marshal(result))
		}
	}
}

func region(start, end format.Position) object {
	return object{"startLine": start.Line, "startColumn": start.Column, "endLine": end.Line, "endColumn": end.Column}
}

func sarifText(text string) object { return object{"text": escapeBraces.Replace(text)} }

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
