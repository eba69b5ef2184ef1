package main

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
)

// These tests and testdata/script/release.txtar use all that the first release
// promised. Add to them, but change nothing: someone's scripts depend on each line.
// They allow new keys, rules and fields, and any wording.

const releasedSample = `Resources:
  'Q':
    Type: 'AWS::SQS::Queue'
    Properties:
      DelaySeconds: '20'
      QueueName: '30'
      Tags: [{Key: a, Value: !Ref B}, {Key: '* "x"', Value: !Ref 'C'}, {Key: !Sub d, Value: !Sub 'e'}]
`

// releasedEffects holds a part of the formatted sample for each key and value.
var releasedEffects = map[string][]string{
	"quote=double":      {`QueueName: "30"`},
	"quote=single":      {`QueueName: '30'`},
	"strings=plain":     {`Type: AWS`, `Key: a,`},
	"strings=quoted":    {`Type: "AWS`, `Key: "a",`},
	"strings=keep":      {`Type: 'AWS`, `Key: a,`},
	"keys=plain":        {` Q:`},
	"keys=keep":         {` 'Q':`},
	"intrinsics=quoted": {`!Sub "d"`, `!Sub "e"`},
	"intrinsics=plain":  {`!Sub d`, `!Sub e`},
	"intrinsics=keep":   {`!Sub d`, `!Sub 'e'`},
	"names=intrinsics":  {`!Ref "B"`, `!Ref "C"`},
	"names=quoted":      {`!Ref "B"`, `!Ref "C"`},
	"names=plain":       {`!Ref B`, `!Ref C`},
	"names=keep":        {`!Ref B`, `!Ref 'C'`},
	"literals=typed":    {`DelaySeconds: 20`, `QueueName: "30"`},
	"literals=plain":    {`DelaySeconds: 20`, `QueueName: 30`},
	"literals=keep":     {`DelaySeconds: "20"`},
	"escapes=avoid":     {`'* "x"'`},
	"escapes=allow":     {`"* \"x\""`},
}

func TestReleasedConfiguration(t *testing.T) {
	for setting, parts := range releasedEffects {
		key, value, _ := strings.Cut(setting, "=")
		dir := folderWith(t, map[string]string{
			"t.yaml":            releasedSample,
			"team/t.yaml":       releasedSample,
			"team/.cfnfmt.yaml": key + ": " + value + "\n",
		})
		byFile, _ := run(t, 0, command(t, dir, "cfnfmt", "team/t.yaml"))
		byFlag, _ := run(t, 0, command(t, dir, "cfnfmt", "-set", setting, "t.yaml"))
		for _, part := range parts {
			if !strings.Contains(byFile, part) || byFlag != byFile {
				t.Errorf("%s: want %s in both of\n%s\n%s", setting, part, byFile, byFlag)
			}
		}
	}
}

// releasedReports holds what each JSON format says of a finding, a warning and an
// error. "*" stands for any text.
var releasedReports = map[string]string{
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

func TestReleasedReports(t *testing.T) {
	dir := folderWith(t, map[string]string{"t.yaml": "A: 'a'\nB: 012\n"})
	for name, released := range releasedReports {
		report, _ := run(t, 2, command(t, dir, "cfnfmt", "-check", "-format", name, "t.yaml", "missing.yaml"))
		var got, want any
		must(t, json.Unmarshal([]byte(report), &got))
		must(t, json.Unmarshal([]byte(released), &want))
		if !includes(got, want) {
			t.Errorf("%s: got\n%s\nwant at least\n%s", name, report, released)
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
