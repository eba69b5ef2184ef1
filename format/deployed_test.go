package format_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/format/internal/formattest"
)

func TestTemplateBody(t *testing.T) {
	for name, c := range map[string]struct {
		src, want string
		wasString bool
	}{
		"a string":                     {`{"TemplateBody": "A: \ud83d\ude9a\n", "StagesAvailable": []}`, "A: 🚚\n", true},
		"only the string":              {` "A: \ud83d\ude9a\n"` + "\n", "A: 🚚\n", true},
		"an object keeps its place":    {"{\"StagesAvailable\": \"é\",\r\n \"TemplateBody\": {}}", "                        \r\n                 {}", false},
		"redirected by PowerShell":     {string(formattest.UTF16LE("{\"TemplateBody\": \"A: a\"}\r\n")), "A: a", true},
		"a response of an SDK":         {`{"TemplateBody": "A: a", "ResponseMetadata": {}}`, "A: a", true},
		"with --output yaml":           {"StagesAvailable: []\nTemplateBody: |\n  A: a\n", "A: a\n", true},
		"an object with --output yaml": {"TemplateBody:\n  A: a\n  B: b\n", "             \n  A: a\n  B: b", false},
	} {
		t.Run(name, func(t *testing.T) {
			if got, wasString := format.TemplateBody([]byte(c.src)); string(got) != c.want || wasString != c.wasString {
				t.Errorf("got %q, %t; want %q, %t", got, wasString, c.want, c.wasString)
			}
		})
	}
}

func TestTemplateBodyLeavesOtherInputAlone(t *testing.T) {
	for name, src := range map[string]string{
		"a template":             "Resources: {}",
		"a stack set's property": "Resources: {Set: {Properties: {TemplateBody: a}}}",
		"another key beside it":  `{"TemplateBody": "A: a", "Resources": {}}`,
		"two bodies":             `{"TemplateBody": "A: a", "TemplateBody": "A: b"}`,
		"two documents":          "TemplateBody: 'A: a'\n---\nB: b",
		"no body":                `{"TemplateBody": null}`,
		"a quoted first key":     `"Resources": {}`,
		"a damaged encoding":     "{\"TemplateBody\": \"A: \xFF\"}",
		"nothing":                "",
	} {
		t.Run(name, func(t *testing.T) {
			if got, wasString := format.TemplateBody([]byte(src)); string(got) != src || wasString {
				t.Errorf("got %q, %t", got, wasString)
			}
		})
	}
}

// These inputs have the shapes that AWS CLI 2.9 prints.
func TestOtherOutputsOfGetTemplateAreAnError(t *testing.T) {
	for name, src := range map[string]string{
		"JSON as yaml":                 "StagesAvailable:\n- Original\nTemplateBody: !!omap\n- Resources: !!omap\n  - A: b\n",
		"JSON as yaml, queried":        "!!omap\n- Resources: !!omap\n  - A: b\n",
		"JSON as yaml-stream":          "- StagesAvailable:\n  - Original\n  TemplateBody: !!omap\n  - Resources: a\n",
		"JSON as yaml-stream, queried": "- !!omap\n  - Resources: a\n",
		"YAML as yaml-stream":          "- StagesAvailable:\n  - Original\n  TemplateBody: \"Resources:\\n  A: b\"\n",
		"YAML as yaml-stream, queried": "- \"Resources:\\n  A: b\"\n",
		"YAML as text":                 "Resources:\n  A: b\n\nSTAGESAVAILABLE\tOriginal\n",
		"JSON as text":                 "STAGESAVAILABLE\tOriginal\nTEMPLATEBODY\t2010-09-09\nTOPIC\tAWS::SNS::Topic\n",
		"JSON as text, queried":        "2010-09-09\nTOPIC\tAWS::SNS::Topic\n",
		"JSON as a table":              "-----\n|  GetTemplate  |\n+---+\n",
	} {
		t.Run(name, func(t *testing.T) {
			body, _ := format.TemplateBody([]byte(src))
			_, err := format.Compare([]byte("Resources: {}"), body)
			if !errors.As(err, new(*format.SyntaxError)) || !strings.Contains(err.Error(), "--output json") {
				t.Errorf("got %v", err)
			}
		})
	}
}
