package detect_test

import (
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/format"
)

// The tests call package format, which decodes the text and then calls each function of this package in turn.
func TestDetect(t *testing.T) {
	for want, cases := range map[format.Notation][]struct{ name, text string }{
		format.YAML: {
			{"the version", "AWSTemplateFormatVersion: 2010-09-09"},
			{"a BOM and a quoted key", "\uFEFF'AWSTemplateFormatVersion' : x"},
			{"UTF-16", "\xFF\xFE" + "T\x00r\x00a\x00n\x00s\x00f\x00o\x00r\x00m\x00:\x00 \x00A\x00W\x00S\x00:\x00:\x00"},
			{"a list of transforms with CR line breaks", "Transform:\r- Macro\r- AWS::LanguageExtensions"},
			{"AWS::Include", "Transform:\n  Name: 'AWS::Include'"},
			{"comments, quotes and CRLF", "# note\n---\n\"Resources\":\r\n# note\r\n  A:\r\n    \"Type\": 'Custom::B'"},
			{"Resources in flow style", "Resources: {A: {Type: AWS::S3::Bucket}}"},
			{"ForEach", "Resources:\n  'Fn::ForEach::A': []"},
			{"an indented document", "  Description: indented\n  Resources:\n    A:\n      Type: A::B"},
			{"pasted from a web page", "```yaml\nResources:\n\u00a0A:\n\u00a0\u00a0Type:\u00a0A::B"},
			{"a Jinja statement", "{% raw %}\nResources:\n  A:\n    Type: A::B"},
			{"a Jinja comment", "{# a note #}\nAWSTemplateFormatVersion: x"},
			{
				"Jinja comments of several lines",
				"{#\n{ a note\n#}\nResources:\n{# another,\nlonger one #}\n  A:\n    Type: A::B",
			},
			{
				"preprocessor lines inside Resources",
				"Resources:\n{% for a in b %}\n{{- if .X }}\n<% if x %>\n%%MORE%%\n  A:\n    Type: A::B",
			},
			{"a YAML directive", "%YAML 1.1\n--- # one\nResources:\n  A:\n    Type: A::B"},
			{"a root in braces", "{Resources: {A: {Type: AWS::S3::Bucket}}}"},
			{
				"a root in braces with comments",
				"# note\n{\n  Description: it's, # a note\n  'AWSTemplateFormatVersion': x\n}",
			},
			{"JSON but for a tag", `{"Description":"a #1","Resources":{"A":{"Name":"a #1","Type":"A::B","C":!Ref D}}}`},
			{"braces after a document marker", "--- {Transform: [AWS::LanguageExtensions]}"},
			{"unclosed braces", "{Resources: {A: {Type: A::B"},
			{
				"UTF-16LE without a BOM",
				"T\x00r\x00a\x00n\x00s\x00f\x00o\x00r\x00m\x00:\x00 \x00A\x00W\x00S\x00:\x00:\x00",
			},
			{
				"UTF-16BE without a BOM",
				"\x00T\x00r\x00a\x00n\x00s\x00f\x00o\x00r\x00m\x00:\x00 \x00A\x00W\x00S\x00:\x00:",
			},
			{"the type on a later line", "Resources:\n  A:\n    Type: # below\n\n      'A::B'"},
			{"the type as a block scalar", "Resources:\n  A:\n    Type: >-\n      A::B"},
			{"a type with a string tag", "Resources:\n  A:\n    Type: !!str A::B"},
			{"a Rain module", "Resources:\n  A:\n    Type: !Rain::Module ./a.yaml"},
			{"an alias as the type", "Metadata: {T: &t A::B}\nResources:\n  A:\n    Type: *t"},
			{"Fn::Transform", "Resources:\n  Fn::Transform:\n    Name: Macro"},
			{"tabs in a second document", "kind: x\n---\nResources:\n\tA:\n\t\tType: A::B"},
		},
		format.JSON: {
			{"valid JSON", "{\n\"AWSTemplateFormatVersion\": \"2010-09-09\"\n}"},
			{
				"JSON with a comment and trailing commas",
				"{\n// it's loose\n\"Resources\": {\"A\": {\"Type\": \"A::B\", \"N\": 1},},\n}",
			},
			{"broken JSON", `{"AWSTemplateFormatVersion": "x", "Broken": {{ a }}`},
			{
				"JSON with escapes and a block comment",
				`/* it's: loose */ {"Description": "a \" b: 'c' \\", "Transform": "AWS::Include"}`,
			},
			{"JSON with an unclosed comment", `{"Transform": "AWS::Include" /*:`},
		},
		format.NotATemplate: {
			{"a key inside a JSON string", `{"name": "a", "Description": "\", \"Transform\": \"AWS::Include"}`},
			{"an empty file", ""},
			{"a commented-out version", "# AWSTemplateFormatVersion: x"},
			{"a Serverless Framework file", "service: a\nresources:\n  Resources:\n    A:\n      Type: A::B"},
			{"the version inside a block scalar", "jobs:\n  run: |\n    AWSTemplateFormatVersion: x"},
			{"another meaning of Transform", "Transform: upper # not AWS::Anything\nNote: AWS::X"},
			{"a type in another section", "Resources:\n  cpu: 1\nOther:\n  Type: A::B"},
			{"no resource type", "Resources:\n  ResourceType: A::B\n  # Type: A::B\n  Type: plain"},
			{"a list as the root", "- AWSTemplateFormatVersion: x"},
			{"a CodeDeploy AppSpec", "version: 0.0\nResources:\n  - TargetService:\n      Type: AWS::ECS::Service"},
			{"a Serverless Framework file in braces", "{service: a, resources: {Resources: {A: {Type: A::B}}}}"},
			{"an AppSpec in braces", "{Resources: [{Target: {Type: AWS::ECS::Service}}]}"},
			{"a list in brackets as the root", "[{AWSTemplateFormatVersion: x}]"},
			{"a mapping as the type", "Resources:\n  A:\n    Type:\n      Name: A::B"},
			{"a wildcard as the type", "Resources:\n  A:\n    Type: '*'"},
			{"an OpenAPI file", "openapi: 3.0.0\npaths:\n  /a:\n    uri:\n      Fn::Sub: x"},
		},
	} {
		for _, c := range cases {
			t.Run(c.name, func(t *testing.T) {
				if got := format.Detect([]byte(c.text)); got != want {
					t.Errorf("Detect(%q) = %v, want %v", c.text, got, want)
				}
			})
		}
	}
}

func TestDetectResolvesAliasesAndEscapes(t *testing.T) {
	const anchors = "Metadata:\n  All: &all\n    Resources: &some\n      A: &one\n        Type: A::B\n"
	for name, c := range map[string]struct {
		text string
		want bool
	}{
		"merged type":          {anchors + "Resources:\n  A:\n    <<: *one", true},
		"list of merges":       {anchors + "Resources:\n  A:\n    <<: [{}, *one]", true},
		"aliased resource":     {anchors + "Resources:\n  A: *one", true},
		"aliased section":      {anchors + "Resources: *some", true},
		"merged section":       {anchors + "<<: *all", true},
		"second document":      {"a: b\n---\n" + anchors + "<<: *all", true},
		"tagged type":          {"M: &m {Type: !Rain::Module a.yaml}\nResources: {A: *m}", true},
		"aliased loop":         {"M: &m {'Fn::ForEach::A': []}\nResources: *m", true},
		"escaped key":          {`{"Resources": {"A": {"\u0054ype": "A::B"}}}`, true},
		"escaped section":      {`{"\u0052esources": {"A": {"Type": "A::B"}}}`, true},
		"unused anchors":       {anchors + "Resources:\n  cpu: 1", false},
		"overridden type":      {anchors + "Resources:\n  A:\n    <<: *one\n    Type: plain", false},
		"list as in AppSpec":   {anchors + "Resources:\n  - *some", false},
		"section below a root": {anchors + "resources: *all", false},
		"broken":               {anchors + "Resources: *missing", false},
		"empty":                {"", false},
	} {
		t.Run(name, func(t *testing.T) {
			if got := format.Detect([]byte(c.text)); (got != format.NotATemplate) != c.want || (got == format.JSON) != strings.HasPrefix(c.text, "{") {
				t.Errorf("got the notation %d", got)
			}
		})
	}
}
