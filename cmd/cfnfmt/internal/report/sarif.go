package report

import (
	"bufio"
	"fmt"
	"net/url"
	"path/filepath"
	"strings"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/display"
	"github.com/cfnfmt/cfnfmt/format"
)

const sarifSchema = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"

// escapeBraces doubles the braces in a message, because SARIF reads {0} as a placeholder for an argument.
var escapeBraces = strings.NewReplacer("{", "{{", "}", "}}")

// resultsPerRun is the largest number of results that GitHub accepts in one "run", which is a section of a SARIF log. A
// report with more results is split into several runs.
const resultsPerRun = 25_000

// A sarifReport prints findings as a SARIF 2.1.0 log, the format that GitHub code scanning reads.
type sarifReport struct {
	w       *bufio.Writer
	tool    []byte       // The JSON that describes cfnfmt and its rules. It is repeated in every SARIF run.
	run     *arrayWriter // The results array of the current run.
	results int          // The number of results so far, in all runs.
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
	r := &sarifReport{w: w, tool: marshal(object{"driver": driver})}
	fmt.Fprintf(w, `{"$schema":%q,"version":"2.1.0","runs":[`, sarifSchema)
	r.openRun("")
	return r
}

// openRun starts a SARIF run and opens the run's array of results. The argument extra is JSON text that is inserted
// into the run object. It is either empty or a list of members that ends with a comma, such as `"name":1,`.
func (r *sarifReport) openRun(extra string) {
	opening := fmt.Sprintf(`{"tool":%s,%s"columnKind":"unicodeCodePoints",`+
		`"newlineSequences":["\r\n","\n","\r"],"results":`, r.tool, extra)
	r.run = openArray(r.w, opening, "}")
}

func (r *sarifReport) add(result object) {
	if r.results > 0 && r.results%resultsPerRun == 0 {
		r.run.Close()
		r.w.WriteString(",")
		// GitHub rejects a log in which two runs have the same tool and the same category. The id in automationDetails
		// sets the category, so give each additional run its own id.
		r.openRun(fmt.Sprintf(`"automationDetails":{"id":"cfnfmt-%d/"},`, r.results/resultsPerRun+1))
	}
	r.results++
	r.run.add(result)
}

func (r *sarifReport) Close() {
	r.run.Close()
	r.w.WriteString("]}\n")
}

func (r *sarifReport) File(path string, src []byte, findings []format.Finding) {
	if len(findings) == 0 {
		return
	}
	artifact := object{"uri": fileURI(path)}
	hashes := lineHashes(src)
	for _, f := range findings {
		line, shown := f.Place().Line, region(f.Place(), f.End)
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
		if f.Severity != SeverityError && f.Applies() {
			replacement := object{
				"deletedRegion":   region(f.Start, f.End),
				"insertedContent": object{"text": f.Replacement},
			}
			change := object{"artifactLocation": artifact, "replacements": []object{replacement}}
			result["fixes"] = []object{{"description": sarifText(f.Message), "artifactChanges": []object{change}}}
		}
		r.add(result)
	}
}

func region(start, end format.Position) object {
	return object{"startLine": start.Line, "startColumn": start.Column, "endLine": end.Line, "endColumn": end.Column}
}

func sarifText(text string) object { return object{"text": escapeBraces.Replace(text)} }

// fileURI converts a path to a URI. A relative path, or a path inside the working directory, becomes a relative URI.
// Any other path becomes an absolute "file:" URI.
func fileURI(path string) string {
	uri := url.URL{Path: display.Relative(path)}
	if filepath.IsAbs(uri.Path) {
		uri.Scheme = "file"
		uri.Path = "/" + strings.TrimPrefix(uri.Path, "/") // A Windows path such as C:/a needs a leading slash too.
	}
	return uri.String()
}
