package config

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"gopkg.in/yaml.v3"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/fsys"
	"github.com/cfnfmt/cfnfmt/style"
)

var valid = []string{
	"", "# nothing\n", "---\n", "\uFEFFquote: single\r\n", `{"quote": "single"}`, "disable:\nexclude: []",
	"indent: 4\npreset: canonical", "indent: '2'", "disable: [yes-no, size-limit]", "exclude:\n  - legacy/\n  - '**/*.gen.yaml'",
	"extends: ../base.yaml\ninclude: [serverless.yml]", "preset: 2027\nwidth: 40", "width: keep", "width: '120'",
}

var invalid = map[string]string{
	"quote: double\nqoute: single": `2:1: unknown key "qoute"; did you mean "quote"? (choose from preset, quote, strings,`,
	"\nquote: Single":              `2:8: unknown quote value "Single"; did you mean "single"? (choose from double, single)`,
	"keys: quoted":                 `1:7: unknown keys value "quoted" (choose from plain, keep)`,
	"quote:":                       `unknown quote value ""`,
	"quote: [single]":              "1:8: expected one value of quote",
	"disable:\n- leading-zeros":    `2:3: unknown disable value "leading-zeros"; did you mean "leading-zero"?`,
	"disable: [plain-string]":      "choose from leading-zero,",
	"disable: yes-no":              `1:10: disable takes a list, such as ["yes-no"]`,
	"exclude: ['']":                "not a glob",
	"include: a":                   "include takes a list",
	"extends:":                     "extends takes the path of a file",
	"extends: [a, b]":              "1:10: expected one value of extends",
	"width: 39":                    `1:8: width takes keep, or a number from 40 to 400, not "39"`,
	"width: 401":                   "width takes keep",
	"width: wide":                  "width takes keep",
	"- quote":                      "1:1: expected lines of key: value",
}

// invalidBeyondSchema holds the errors that a JSON Schema cannot see.
var invalidBeyondSchema = map[string]string{
	"quote: single\nquote: double": "2:1: quote is set twice",
	"exclude:\n  - **/old":         `2:5: use "**/old"`,
	"exclude: ['[a']":              "not a glob",
	"exclude: ['!a']":              "not a glob",
	"quote: single\n\tkeys: keep":  "2:1: a tab",
}

func TestParse(t *testing.T) {
	for _, text := range valid {
		if _, err := parse([]byte(text), fsys.Place{}); err != nil {
			t.Errorf("%q: %v", text, err)
		}
	}
	for _, table := range []map[string]string{invalid, invalidBeyondSchema} {
		for text, want := range table {
			if _, err := parse([]byte(text), fsys.Place{}); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%q: got %v, want %s", text, err, want)
			}
		}
	}
	want := style.Style{Names: style.NamesPlain, Disable: []style.RuleID{style.YesNo}}
	f, _ := parse([]byte("names: plain\ndisable: [yes-no]"), fsys.Place{})
	if got, err := f.style(); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestExcluded(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, FileName), []byte(`exclude: [old/, ./a.yaml, "**/*.gen.yaml", "v/*"]`), 0o644); err != nil {
		t.Fatal(err)
	}
	r := NewResolver(Options{})
	for path, want := range map[string]bool{
		"old": true, "old/x/y.yaml": true, "a.yaml": true, "x/y.gen.yaml": true, "v/x/y.yaml": true,
		".": false, "x/old/y.yaml": false, "x/a.yaml": false, "older/y.yaml": false, "../y.gen.yaml": false,
	} {
		at, err := fsys.PlaceOf(filepath.Join(dir, path))
		if got := r.Excluded(at); err != nil || got != want {
			t.Errorf("Excluded(%s) = %v", path, got)
		}
	}
}

func TestTheSchemaJudgesAsTheCodeDoes(t *testing.T) {
	schema, err := jsonschema.NewCompiler().Compile(schemaPath)
	if err != nil {
		t.Fatal(err)
	}
	samples := slices.Clone(valid)
	for text := range invalid {
		samples = append(samples, text)
	}
	for _, text := range samples {
		var value any
		if err := yaml.Unmarshal([]byte(text), &value); err != nil {
			t.Fatal(err)
		}
		if err := schema.Validate(value); (err == nil) != slices.Contains(valid, text) {
			t.Errorf("%q: the schema says %v", text, err)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, text := range valid {
		f.Add([]byte(text))
	}
	for text := range invalid {
		f.Add([]byte(text))
	}
	f.Fuzz(func(t *testing.T, src []byte) {
		c, err := parse(src, fsys.Place{})
		s, styleErr := c.style()
		if err != nil && (err.Line < 1 || err.Message == "") || styleErr != nil || s.Validate() != nil {
			t.Errorf("got %+v, %v", c, err)
		}
		c.matches(excludeKey, "a/b.yaml")
	})
}
