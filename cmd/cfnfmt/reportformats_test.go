package main

import (
	"encoding/json"
	"slices"
	"testing"
)

// documentedReports holds what each JSON format says of a finding, a warning and an
// error. "*" stands for any text.
var documentedReports = map[string]string{
	"json": `{"findings": [
		{"path": "t.yaml", "line": 1, "column": 4, "endLine": 1, "endColumn": 7,
			"rule": "plain-string", "severity": "style", "message": "*", "replacement": "a"},
		{"rule": "leading-zero", "severity": "warning", "replacement": "\"012\""},
		{"path": "missing.yaml", "line": 1, "column": 1, "endLine": 1, "endColumn": 1,
			"rule": "file-error", "severity": "error", "message": "*", "replacement": ""}
	]}`,
	"gitlab": `[
		{"check_name": "plain-string", "description": "*", "severity": "minor",
			"fingerprint": "18b78e386e75557d0bf66fa580199a5e", "location": {"path": "t.yaml", "lines": {"begin": 1}}},
		{"check_name": "leading-zero", "severity": "major"},
		{"check_name": "file-error", "severity": "blocker"}
	]`,
	"sarif": `{"$schema": "*", "version": "2.1.0", "runs": [{
		"tool": {"driver": {"name": "cfnfmt", "version": "*", "rules": [
			{"id": "plain-string", "shortDescription": {"text": "*"}, "fullDescription": {"text": "*"}},
			{"id": "unsafe-edit"}
		]}},
		"columnKind": "unicodeCodePoints",
		"newlineSequences": ["\r\n", "\n", "\r"],
		"results": [
			{"ruleId": "plain-string", "level": "error", "message": {"text": "*"},
				"locations": [{"physicalLocation": {"artifactLocation": {"uri": "t.yaml"},
					"region": {"startLine": 1, "startColumn": 4, "endLine": 1, "endColumn": 7}}}],
				"fixes": [{"description": {"text": "*"}, "artifactChanges": [{
					"artifactLocation": {"uri": "t.yaml"},
					"replacements": [{"insertedContent": {"text": "a"},
						"deletedRegion": {"startLine": 1, "startColumn": 4, "endLine": 1, "endColumn": 7}}]
				}]}]},
			{"ruleId": "leading-zero", "level": "warning"},
			{"ruleId": "file-error", "level": "error"}
		]
	}]}`,
}

func TestReportsHaveTheirDocumentedFields(t *testing.T) {
	dir := folderWith(t, map[string]string{"t.yaml": "A: 'a'\nB: 012\n"})
	for name, documented := range documentedReports {
		report, _ := run(t, 2, command(t, dir, "cfnfmt", "-check", "-format", name, "t.yaml", "missing.yaml"))
		var got, want any
		must(t, json.Unmarshal([]byte(report), &got))
		must(t, json.Unmarshal([]byte(documented), &want))
		if !includes(got, want) {
			t.Errorf("%s: got\n%s\nwant at least\n%s", name, report, documented)
		}
	}
}

// includes reports whether decoded JSON has all of want's fields and elements.
func includes(got, want any) bool {
	switch want := want.(type) {
	case object:
		fields, _ := got.(object)
		for name := range want {
			if !includes(fields[name], want[name]) {
				return false
			}
		}
		return true
	case []any:
		elements, _ := got.([]any)
		for _, wanted := range want {
			if !slices.ContainsFunc(elements, func(e any) bool { return includes(e, wanted) }) {
				return false
			}
		}
		return true
	}
	text, _ := got.(string)
	return got == want || want == "*" && text != ""
}
