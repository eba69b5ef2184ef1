package config

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/fsys"
	"github.com/cfnfmt/cfnfmt/style"
)

// A sample is the text of a configuration file. If the file is invalid, wantError is a part of the error message.
type sample struct{ name, text, wantError string }

var valid = []sample{
	{name: "an empty file", text: ""},
	{name: "only a comment", text: "# nothing\n"},
	{name: "an empty document", text: "---\n"},
	{name: "a BOM and CRLF", text: "\uFEFFquote: single\r\n"},
	{name: "JSON", text: `{"quote": "single"}`},
	{name: "empty lists", text: "disable:\nexclude: []"},
	{name: "a key before the preset", text: "indent: 4\npreset: canonical"},
	{name: "a quoted number", text: "indent: '2'"},
	{name: "a list in flow style", text: "disable: [yes-no, size-limit]"},
	{name: "a list in block style", text: "exclude:\n  - legacy/\n  - '**/*.gen.yaml'"},
	{name: "extends and include", text: "extends: ../base.yaml\ninclude: [serverless.yml]"},
	{name: "the smallest width", text: "preset: 2027\nwidth: 40"},
	{name: "a width that is not a number", text: "width: keep"},
	{name: "padded braces", text: "spacing: braces"},
	{name: "an order for parameters", text: "parameter-order: [Type, Default]"},
	{name: "a warning that is disabled twice", text: "disable: [yes-no, yes-no]"},
	{name: "a quoted width", text: "width: '120'"},
}

var invalid = []sample{
	{
		"a typo in a key", "quote: double\nqoute: single",
		`2:1: unknown key "qoute"; did you mean "quote"? (choose from preset, quote, strings,`,
	},
	{
		"a value in the wrong case", "\nquote: Single",
		`2:8: unknown quote value "Single"; did you mean "single"? (choose from double, single)`,
	},
	{"another key's value", "keys: quoted", `1:7: unknown keys value "quoted" (choose from plain, keep)`},
	{"an unknown preset", "preset: x", `1:9: unknown preset value "x" (choose from default, canonical, 2027)`},
	{"a missing value", "quote:", `unknown quote value ""`},
	{"a list for a single value", "quote: [single]", "1:8: expected one value of quote"},
	{
		"a typo in a warning's id", "disable:\n- leading-zeros",
		`2:3: unknown disable value "leading-zeros"; did you mean "leading-zero"?`,
	},
	{"a disabled rule that is not a warning", "disable: [intrinsic-quote]", "set the key intrinsics or names"},
	{"a disabled id that does not exist", "disable: [everything]", "choose from leading-zero,"},
	{"a single value for disable", "disable: yes-no", `1:10: disable takes a list, such as ["yes-no"]`},
	{
		"a typo in a parameter's key", "parameter-order: [Type, Defualt]",
		`1:25: unknown parameter-order value "Defualt"; did you mean "Default"?`,
	},
	{"a repeated parameter key", "parameter-order: [Type, Default, Type]", `1:34: parameter-order lists "Type" twice`},
	{"a single parameter key", "parameter-order: Type", `1:18: parameter-order takes a list, such as ["Type"]`},
	{"an empty glob", "exclude: ['']", "not a glob"},
	{"a single value for include", "include: a", "include takes a list"},
	{"extends without a path", "extends:", "extends takes the path of a file"},
	{"extends with two paths", "extends: [a, b]", "1:10: expected one value of extends"},
	{"a width that is too small", "width: 39", `1:8: width takes keep, or a number from 40 to 400, not "39"`},
	{"a width that is too large", "width: 401", "width takes keep"},
	{"a word for the width", "width: wide", "width takes keep"},
	{"a list at the top level", "- quote", "1:1: expected lines of key: value"},
}

// invalidBeyondSchema contains the invalid files that a JSON Schema cannot detect.
var invalidBeyondSchema = []sample{
	{"a duplicate key", "quote: single\nquote: double", "2:1: quote is set twice"},
	{"an unquoted glob that looks like an alias", "exclude:\n  - **/old", `2:5: use "**/old"`},
	{"an unclosed bracket in a glob", "exclude: ['[a']", "not a glob"},
	{"a negated glob", "exclude: ['!a']", "not a glob"},
	{"a tab as indentation", "quote: single\n\tkeys: keep", "2:1: a tab"},
}

func TestParseAcceptsValidFiles(t *testing.T) {
	for _, test := range valid {
		t.Run(test.name, func(t *testing.T) {
			if _, err := parse([]byte(test.text), fsys.Place{}); err != nil {
				t.Error(err)
			}
		})
	}
}

func TestParseRejectsInvalidFiles(t *testing.T) {
	for _, test := range slices.Concat(invalid, invalidBeyondSchema) {
		t.Run(test.name, func(t *testing.T) {
			_, err := parse([]byte(test.text), fsys.Place{})
			if err == nil || !strings.Contains(err.Error(), test.wantError) {
				t.Errorf("got %v, want %s", err, test.wantError)
			}
		})
	}
}

func TestTheStyleOfAFile(t *testing.T) {
	wide := style.Preset2027()
	wide.Width = 120
	for _, test := range []struct {
		name, text string
		want       style.Style
	}{
		{
			"a setting and a disabled warning", "names: plain\ndisable: [yes-no]",
			style.Style{Names: style.NamesPlain, Disable: []style.RuleID{style.YesNo}},
		},
		{"the default preset", "preset: default", style.Style{}},
		{"the canonical preset", "preset: canonical", style.Canonical()},
		{"a key overrides a preset that follows it", "width: 120\npreset: 2027", wide},
	} {
		t.Run(test.name, func(t *testing.T) {
			f, _ := parse([]byte(test.text), fsys.Place{})
			if got, err := f.style(); err != nil || !reflect.DeepEqual(got, test.want) {
				t.Errorf("got %+v, %v; want %+v", got, err, test.want)
			}
		})
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range slices.Concat(valid, invalid) {
		f.Add([]byte(seed.text))
	}
	f.Fuzz(func(t *testing.T, src []byte) {
		c, err := parse(src, fsys.Place{})
		s, styleErr := c.style()
		if err != nil && (err.Line < 1 || err.Message == "") || styleErr != nil || s.Validate() != nil {
			t.Errorf("got %+v, %v", c, err)
		}
		c.matches(excludeKey, "a/b.yaml") // no glob that parse accepts may cause a panic
	})
}
