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

// SARIF reserves braces in a message for placeholders.
var escapeBraces = strings.NewReplacer("{", "{{", "}", "}}")

type sarif struct{ *array }

func newSARIF(w *bufio.Writer, version string) Report {
	var rules []object
	for _, rule := range Rules() {
		rules = append(rules, object{
			"id":               rule.ID,
			"shortDescription": sarifText(rule.Summary),
			"fullDescription":  sarifText(strings.TrimSpace(rule.Summary + " " + rule.Reason)),
		})
	}
	tool := marshal(object{"driver": object{"name": "cfnfmt", "version": version, "rules": rules}})
	opening := fmt.Sprintf(`{"$schema":%q,"version":"2.1.0","runs":[{"tool":%s,"columnKind":"unicodeCodePoints",`+
		`"newlineSequences":["\r\n","\n","\r"],"results":`, sarifSchema, tool)
	return sarif{array: openArray(w, opening, "}]}")}
}

func (r sarif) File(path string, findings []format.Finding) {
	artifact := object{"uri": fileURI(path)}
	for _, f := range findings {
		region := object{
			"startLine":   f.Start.Line,
			"startColumn": f.Start.Column,
			"endLine":     f.End.Line,
			"endColumn":   f.End.Column,
		}
		result := object{
			"ruleId":    f.Rule,
			"level":     level(f),
			"message":   sarifText(f.Message),
			"locations": []object{{"physicalLocation": object{"artifactLocation": artifact, "region": region}}},
		}
		// Tools apply fixes unasked, and a warning's would change what is deployed.
		if f.Severity != SeverityError && f.Applies() {
			replacement := object{"deletedRegion": region, "insertedContent": object{"text": f.Replacement}}
			change := object{"artifactLocation": artifact, "replacements": []object{replacement}}
			result["fixes"] = []object{{"description": sarifText(f.Message), "artifactChanges": []object{change}}}
		}
		r.add(result)
	}
}

func sarifText(text string) object { return object{"text": escapeBraces.Replace(text)} }

func fileURI(path string) string {
	uri := url.URL{Path: display.Relative(path)}
	if filepath.IsAbs(uri.Path) {
		uri.Scheme = "file"
		uri.Path = "/" + strings.TrimPrefix(uri.Path, "/") // C:/a needs one too
	}
	return uri.String()
}
