package detect_test

import (
	"testing"

	"github.com/cfnfmt/cfnfmt/format"
)

func TestDetect(t *testing.T) {
	for want, texts := range map[format.Notation][]string{
		format.YAML: {
			"AWSTemplateFormatVersion: 2010-09-09",
			"\uFEFF'AWSTemplateFormatVersion' : x",
			"\xFF\xFE" + "T\x00r\x00a\x00n\x00s\x00f\x00o\x00r\x00m\x00:\x00 \x00A\x00W\x00S\x00:\x00:\x00",
			"Transform:\r- Macro\r- AWS::LanguageExtensions",
			"Transform:\n  Name: 'AWS::Include'",
			"# note\n---\n\"Resources\":\r\n# note\r\n  A:\r\n    \"Type\": 'Custom::B'",
			"Resources: {A: {Type: AWS::S3::Bucket}}",
			"Resources:\n  'Fn::ForEach::A': []",
			"  Description: indented\n  Resources:\n    A:\n      Type: A::B",
			"```yaml\nResources:\n\u00a0A:\n\u00a0\u00a0Type:\u00a0A::B",
			"{% raw %}\nResources:\n  A:\n    Type: A::B",
			"{# a note #}\nAWSTemplateFormatVersion: x",
			"{#\n{ a note\n#}\nResources:\n{# another,\nlonger one #}\n  A:\n    Type: A::B",
			"Resources:\n{% for a in b %}\n{{- if .X }}\n<% if x %>\n%%MORE%%\n  A:\n    Type: A::B",
			"%YAML 1.1\n--- # one\nResources:\n  A:\n    Type: A::B",
			"{Resources: {A: {Type: AWS::S3::Bucket}}}",
			"# note\n{\n  Description: it's, # a note\n  'AWSTemplateFormatVersion': x\n}",
			`{"Description":"a #1","Resources":{"A":{"Name":"a #1","Type":"A::B","C":!Ref D}}}`,
			"--- {Transform: [AWS::LanguageExtensions]}",
			"{Resources: {A: {Type: A::B",
			"T\x00r\x00a\x00n\x00s\x00f\x00o\x00r\x00m\x00:\x00 \x00A\x00W\x00S\x00:\x00:\x00",
			"\x00T\x00r\x00a\x00n\x00s\x00f\x00o\x00r\x00m\x00:\x00 \x00A\x00W\x00S\x00:\x00:",
			"Resources:\n  A:\n    Type: # below\n\n      'A::B'",
			"Resources:\n  A:\n    Type: >-\n      A::B",
			"Resources:\n  A:\n    Type: !!str A::B",
			"Resources:\n  A:\n    Type: !Rain::Module ./a.yaml",
			"Metadata: {T: &t A::B}\nResources:\n  A:\n    Type: *t",
			"Resources:\n  Fn::Transform:\n    Name: Macro",
			"kind: x\n---\nResources:\n\tA:\n\t\tType: A::B",
		},
		format.JSON: {
			"{\n\"AWSTemplateFormatVersion\": \"2010-09-09\"\n}",
			"{\n// it's loose\n\"Resources\": {\"A\": {\"Type\": \"A::B\", \"N\": 1},},\n}",
			`{"AWSTemplateFormatVersion": "x", "Broken": {{ a }}`,
			`/* it's: loose */ {"Description": "a \" b: 'c' \\", "Transform": "AWS::Include"}`,
			`{"Transform": "AWS::Include" /*:`,
		},
		format.NotATemplate: {
			`{"name": "a", "Description": "\", \"Transform\": \"AWS::Include"}`,
			"",
			"# AWSTemplateFormatVersion: x",
			"service: a\nresources:\n  Resources:\n    A:\n      Type: A::B",
			"jobs:\n  run: |\n    AWSTemplateFormatVersion: x",
			"Transform: upper # not AWS::Anything\nNote: AWS::X",
			"Resources:\n  cpu: 1\nOther:\n  Type: A::B",
			"Resources:\n  ResourceType: A::B\n  # Type: A::B\n  Type: plain",
			"- AWSTemplateFormatVersion: x",
			"version: 0.0\nResources:\n  - TargetService:\n      Type: AWS::ECS::Service",
			"{service: a, resources: {Resources: {A: {Type: A::B}}}}",
			"{Resources: [{Target: {Type: AWS::ECS::Service}}]}",
			"[{AWSTemplateFormatVersion: x}]",
			"Resources:\n  A:\n    Type:\n      Name: A::B",
			"Resources:\n  A:\n    Type: '*'",
			"openapi: 3.0.0\npaths:\n  /a:\n    uri:\n      Fn::Sub: x",
		},
	} {
		for _, text := range texts {
			if got := format.Detect([]byte(text)); got != want {
				t.Errorf("Detect(%q) = %v, want %v", text, got, want)
			}
		}
	}
}

func TestDeclaresResourcesResolvesWhatDetectDoesNot(t *testing.T) {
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
		"unused anchors":       {anchors + "Resources:\n  cpu: 1", false},
		"overridden type":      {anchors + "Resources:\n  A:\n    <<: *one\n    Type: plain", false},
		"list as in AppSpec":   {anchors + "Resources:\n  - *some", false},
		"section below a root": {anchors + "resources: *all", false},
		"broken":               {anchors + "Resources: *missing", false},
		"empty":                {"", false},
	} {
		t.Run(name, func(t *testing.T) {
			if got := format.DeclaresResources([]byte(c.text)); got != c.want {
				t.Errorf("DeclaresResources = %v, want %v", got, c.want)
			}
			// A walk that took more files than a release did would fail repositories that were clean.
			if got := format.Detect([]byte(c.text)); got != format.NotATemplate {
				t.Errorf("Detect = %v, want NotATemplate", got)
			}
		})
	}
}
