package format_test

import (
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
