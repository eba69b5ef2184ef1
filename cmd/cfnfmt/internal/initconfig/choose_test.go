package initconfig_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/config"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/initconfig"
	"github.com/cfnfmt/cfnfmt/format"
)

// optionsOf returns the options for some -set flags, given as key=value and separated by spaces.
func optionsOf(t *testing.T, flags string) config.Options {
	t.Helper()
	var options config.Options
	for text := range strings.FieldsSeq(flags) {
		override, err := config.ParseOverride(text)
		if err != nil {
			t.Fatal(err)
		}
		options.Overrides = append(options.Overrides, override)
	}
	return options
}

// templatesOf returns the templates with the given texts. Any error fails the test.
func templatesOf(t *testing.T, texts ...string) initconfig.Templates {
	t.Helper()
	parsed := make([]*format.Template, len(texts))
	for i, text := range texts {
		var err error
		if parsed[i], err = format.Parse([]byte(text)); err != nil {
			t.Fatal(err)
		}
	}
	return func(visit initconfig.Visitor) {
		for i, template := range parsed {
			if err := visit(template, []byte(texts[i])); err != nil {
				t.Fatal(err)
			}
		}
	}
}

// choose returns the values, the reasons and the summary that -init chooses for the templates.
func choose(t *testing.T, flags string, templates ...string) (map[string][]string, map[string]string, string) {
	t.Helper()
	choice, err := initconfig.Choose(templatesOf(t, templates...), optionsOf(t, flags), false)
	if err != nil {
		t.Fatal(err)
	}
	return choice.Values, choice.Reasons, choice.Summary
}

// unformatted is a template that needs an edit under a preset, whatever the votes decide. Adding it to a test's
// templates shows the result of the votes, because no similar style can then fit exactly.
const unformatted = "A: True\n"

func TestWithoutAPresetTheFewestEditsWin(t *testing.T) {
	const single, double = "A: !Sub '${B}-a'\n", "A: !Sub \"${B}-a\"\n"
	for _, test := range []struct {
		name, flags string
		templates   []string
		want        string // the keys whose values are not the default, sorted
		wantSummary string
	}{
		{
			name: "the default wins a tie", templates: []string{"A: 1\n"},
			wantSummary: "0 edits under this style, 0 under the default",
		},
		{
			name: "warnings are not edits", templates: []string{"Resources: {A: {Properties: {P: 012}}}\n"},
			wantSummary: "0 edits under this style, 0 under the default",
		},
		{
			name: "edits add up over the templates", templates: []string{single, double, single},
			want: "quote=single", wantSummary: "1 edit under this style, 2 under the default",
		},
		{
			name: "several keys change together", templates: []string{single + "B: 'b'\nC: !Ref D\n"},
			want:        "names=plain quote=single strings=quoted",
			wantSummary: "0 edits under this style, 3 under the default",
		},
		{
			name: "a pinned key is kept although it costs edits", flags: "quote=single", templates: []string{double},
			want: "quote=single", wantSummary: "1 edit under this style, 0 under the default",
		},
		{
			name: "the default preset counts as no preset", flags: "preset=default", templates: []string{single},
			want: "preset=default quote=single", wantSummary: "0 edits under this style, 1 under the default",
		},
	} {
		t.Run(test.name, func(t *testing.T) {
			values, _, summary := choose(t, test.flags, test.templates...)
			defaults := config.Defaults()
			var changed []string
			for key, value := range values {
				if !slices.Equal(value, defaults[key]) {
					changed = append(changed, key+"="+value[0])
				}
				delete(defaults, key)
			}
			slices.Sort(changed)
			if got := strings.Join(changed, " "); got != test.want || summary != test.wantSummary {
				t.Errorf("got %q and %q, want %q and %q", got, summary, test.want, test.wantSummary)
			}
			if len(defaults) > 0 {
				t.Errorf("these keys are not written: %v", defaults)
			}
		})
	}
}

func TestWithAPresetTheTemplatesVote(t *testing.T) {
	const (
		nothing   = "nothing added"
		single    = "A: !Sub '${B}-a'\n"
		double    = "A: !Sub \"${B}-a\"\n"
		ordered   = "Resources:\n  A:\n    Type: X::Y::Z\n    Properties: {}\n"
		unordered = "Resources:\n  A:\n    Properties: {}\n    Type: X::Y::Z\n"
	)
	manyDoubles := "A: [!Sub \"${B}\", !Sub \"${C}\", !Sub \"${D}\"]\n"
	wide := "A: [" + strings.Repeat("abcdefgh, ", 10) + "a]\n"
	for _, test := range []struct {
		name, flags string
		templates   []string
		want        string
	}{
		{"a tie keeps the preset's value", "preset=2027", []string{single, double}, nothing},
		{"each template has one vote", "preset=2027", []string{single, manyDoubles, single}, "quote: single"},
		{"a pinned key gets no vote", "preset=2027 quote=double", []string{single}, nothing},
		{"an indent of four", "preset=2027", []string{"A:\n    B: 1\n"}, "indent: 4"},
		{
			"an indented block counts by its lines", "preset=2027",
			[]string{"A:\n    B: 1\n    C: 1\n    D: 1\n    E: 1\nF:\n  G: 1\nH:\n  I: 1\n"}, "indent: 4",
		},
		{"the second alternative of a key", "preset=2027", []string{wide}, "width: 120"},
		{"a rule that the preset leaves off stays off", "preset=canonical", []string{wide}, nothing},
		{"keys out of order", "preset=2027", []string{unordered, unordered}, "order: keep"},
		{"keys in order are a vote against keep", "preset=2027", []string{unordered, unordered, ordered}, nothing},
		{"only braces are padded", "preset=2027", []string{"A: [{ a: b }, { c: d }]\n"}, "spacing: braces"},
		{"brackets are padded too", "preset=2027", []string{"A: [ { a: b }, { c: d } ]\n"}, "spacing: padded"},
		{"only brackets are padded", "preset=2027", []string{"A: [ a ]\n"}, "spacing: padded"},
		{"a wildcard is unquoted", "preset=2027", []string{"A: a/*\n"}, "symbols: plain"},
		{"a Sub is unquoted", "preset=2027", []string{"A: !Sub a-${B}\n"}, "intrinsics: plain, symbols: plain"},
		{
			"only the arguments with symbols are quoted", "preset=2027",
			[]string{double, double, "A: !Base64 a\n"}, "intrinsics: plain",
		},
		{
			"the width is measured with the padding", "preset=2027",
			[]string{"A: !If\n  - { a: " + strings.Repeat("b", 84) + " }\nB: [" + strings.Repeat("b", 90) + "]\n" +
				"C: !If\n  - { a: " + strings.Repeat("b", 84) + " }\n"},
			"spacing: braces",
		},
		{"only names are unquoted", "preset=2027", []string{"A: !Base64 \"a\"\nC: !Ref D\n"}, "names: plain"},
		{"names follow intrinsics", "preset=2027", []string{"A: !Base64 a\nC: !Ref D\n"}, "intrinsics: plain"},
		{
			"only names are quoted", "preset=2027", []string{"A: !Base64 a\nC: !Ref 'D'\n"},
			"quote: single, intrinsics: plain, names: quoted",
		},
	} {
		t.Run(test.name, func(t *testing.T) {
			values, _, summary := choose(t, test.flags, append(test.templates, unformatted)...)
			if want := "the preset, with " + test.want; summary != want {
				t.Errorf("got %q, want %q", summary, want)
			}
			for key, want := range optionsOf(t, test.flags).Overridden() {
				if !slices.Equal(values[key], want) {
					t.Errorf("the pinned key %s is %q, want %q", key, values[key], want)
				}
			}
		})
	}
}
