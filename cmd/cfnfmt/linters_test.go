//go:build integration

package main

import (
	"path/filepath"
	"strings"
	"testing"
)

const linterTemplate = `AWSTemplateFormatVersion: '2010-09-09'
Parameters:
  Flag:
    Type: String
    Default: 'true'
    AllowedValues: ['true', "false"]
Conditions:
  IsOn: !Equals [!Ref Flag, "true"]
Resources:
  'Queue':
    Type: "AWS::SQS::Queue" # a comment
    Properties:
      QueueName: !Sub '${AWS::StackName}-orders'
      DelaySeconds: "20"
      FifoQueue: True
      KmsMasterKeyId: !GetAtt Key.Arn
      Tags:
        - Key: 'account'
          Value: '012345678901'
        - {Key: scope, Value: *}
        - Key: "yes"
          Value: "it's: here"
        - Key: a*b
          Value: 'say: "hi"'
        - Key: ''
          Value: 'digits: \d+'
        - Key: "tab\there"
          Value: !Sub it's
`

// layoutForPrettier contains the keys that docs/linters.md adds to a preset.
const layoutForPrettier = "spacing: braces\ncomments: keep"

// compatibleSettings lists configurations in which cfnfmt, Prettier and yamllint must accept each other's output. keys
// is added to the .cfnfmt.yaml in docs/linters.md. prettier and yamllint are the headings on that page under which each
// tool's matching settings appear.
var compatibleSettings = []struct {
	keys               string
	prettier, yamllint string
}{
	{keys: "", prettier: "Prettier", yamllint: "yamllint"},
	{keys: "quote: single", prettier: "Prettier with single quotes", yamllint: "yamllint"},
	{keys: "strings: quoted\nliterals: declared\nequals: quoted", prettier: "Prettier", yamllint: "yamllint"},
	{keys: "intrinsics: plain\nliterals: plain\nequals: plain", prettier: "Prettier", yamllint: "yamllint"},
	{keys: "preset: canonical\n" + layoutForPrettier, prettier: "Prettier with layout rules", yamllint: "yamllint"},
	{keys: "preset: 2027\n" + layoutForPrettier, prettier: "Prettier with layout rules", yamllint: "yamllint"},
	{keys: "names: plain\nversions: quoted\nsymbols: quoted", prettier: "Prettier", yamllint: "yamllint"},
}

// runPrettier rewrites t.yaml in dir.
func runPrettier(t *testing.T, dir string) {
	t.Helper()
	program, err := filepath.Abs("../../testdata/tools/node_modules/.bin/prettier")
	must(t, err)
	run(t, 0, command(t, dir, program, "--write", "t.yaml"))
}

func TestDocumentedLintersAgree(t *testing.T) {
	for _, row := range compatibleSettings {
		t.Run(row.keys, func(t *testing.T) {
			dir := folderWith(t, map[string]string{
				".cfnfmt.yaml":     recipe(t, "linters.md", "cfnfmt") + row.keys,
				".prettierrc.yaml": recipe(t, "linters.md", row.prettier),
				".yamllint.yaml":   recipe(t, "linters.md", row.yamllint),
				"t.yaml":           linterTemplate,
			})
			run(t, 0, command(t, dir, "cfnfmt", "-w", "t.yaml"))
			run(t, 0, command(t, dir, "yamllint", "--strict", "t.yaml"))
			runPrettier(t, dir)
			run(t, 0, command(t, dir, "cfnfmt", "-check", "t.yaml"))
			run(t, 0, command(t, dir, "yamllint", "--strict", "t.yaml"))
		})
	}
}

func TestPrettierDisagreesWhereDocumented(t *testing.T) {
	for name, c := range map[string]struct{ keys, template string }{
		"the other quote":  {keys: "quote: single", template: linterTemplate},
		"more escapes":     {keys: "escapes: allow", template: linterTemplate},
		"aligned comments": {keys: "comments: aligned", template: linterTemplate},
		"tight braces":     {keys: "spacing: tight", template: linterTemplate},
		"both quotes":      {template: `A: "both: ' and \""`},
	} {
		t.Run(name, func(t *testing.T) {
			dir := folderWith(t, map[string]string{".cfnfmt.yaml": c.keys, "t.yaml": c.template})
			run(t, 0, command(t, dir, "cfnfmt", "-w", "t.yaml"))
			runPrettier(t, dir)
			run(t, 1, command(t, dir, "cfnfmt", "-check", "t.yaml"))
		})
	}
}

func TestInitLearnsPrettiersOptionsFromTheTemplates(t *testing.T) {
	template := strings.Replace(linterTemplate, "Value: *", `Value: "*"`, 1) +
		"Outputs:\n  A:\n    Value: !If [IsOn, " + strings.Repeat("a", 30) + ", " + strings.Repeat("b", 30) + "]\n"
	for name, files := range map[string]map[string]string{
		".editorconfig": {".prettierignore": "dist", ".editorconfig": "[*]\nindent_size = 4\nmax_line_length = 60\n"},
		"package.yaml":  {"package.yaml": "prettier: {singleQuote: true, bracketSpacing: false}"},
		"excludeFiles": {".prettierrc": `{"overrides": [{"files": "*.yaml", "excludeFiles": "t.yaml", ` +
			`"options": {"singleQuote": true}}]}`},
	} {
		t.Run(name, func(t *testing.T) {
			files["t.yaml"] = template
			dir := folderWith(t, files)
			runPrettier(t, dir)
			run(t, 0, command(t, dir, "cfnfmt", "-init", "-set", "preset=2027"))
			run(t, 0, command(t, dir, "cfnfmt", "-w"))
			runPrettier(t, dir)
			// Prettier spreads long brackets over lines, and cfnfmt then turns those into a block, which both accept.
			run(t, 0, command(t, dir, "cfnfmt", "-w"))
			settled := read(t, dir, "t.yaml")
			if runPrettier(t, dir); read(t, dir, "t.yaml") != settled {
				t.Errorf("Prettier changes:\n%s", settled)
			}
		})
	}
}
