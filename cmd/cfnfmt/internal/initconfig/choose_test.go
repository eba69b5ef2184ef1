package initconfig_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/config"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/initconfig"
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

// templatesOf returns the templates with the given texts.
func templatesOf(texts ...string) []*initconfig.Template {
	templates := make([]*initconfig.Template, len(texts))
	for i, text := range texts {
		templates[i] = &initconfig.Template{Src: []byte(text)}
	}
	return templates
}

// choose returns what -init chooses for the templates, all of which must be valid.
func choose(t *testing.T, flags string, texts ...string) initconfig.Choice {
	t.Helper()
	templates := templatesOf(texts...)
	choice, err := initconfig.Choose(initconfig.Project{Templates: templates, Options: optionsOf(t, flags)})
	for _, template := range templates {
		err = cmp.Or(err, template.Err)
	}
	if err != nil {
		t.Fatal(err)
	}
	return choice
}

// unformatted is a template that needs an edit under a preset, whatever the votes decide. Adding it to a test's
// templates shows the result of the votes, because no similar style can then fit exactly.
const unformatted = "A: True\n"

func TestWithoutAPresetTheFewestLinesWin(t *testing.T) {
	const single, double = "A: !Sub '${B}-a'\n", "A: !Sub \"${B}-a\"\n"
	for _, test := range []struct {
		name, flags      string
		templates        []string
		want             string // the keys that are written, sorted
		changed, without int    // the lines that change under the chosen style, and under the default style
	}{
		{"the default wins a tie", "", []string{"A: 1\n"}, "", 0, 0},
		{"warnings change no line", "", []string{"Resources: {A: {Properties: {P: 012}}}\n"}, "", 0, 0},
		{"lines add up over the templates", "", []string{single, double, single}, "quote=single", 2, 4},
		{
			"several keys change together", "", []string{single + "B: 'b'\nC: !Ref D\n"},
			"names=plain quote=single strings=quoted", 0, 6,
		},
		{"no Sub has quotes", "", []string{"A: !Sub a-${B}\n"}, "intrinsics=plain", 0, 2},
		{
			"only the Subs have quotes", "", []string{double + "B: !Base64 b\nC: !Ref D\n"},
			"intrinsics=plain symbols=quoted", 0, 4,
		},
		{"a pinned key is kept although it costs lines", "quote=single", []string{double}, "quote=single", 2, 0},
		{"the default preset counts as no preset", "preset=default", []string{single}, "preset=default quote=single", 0, 2},
	} {
		t.Run(test.name, func(t *testing.T) {
			choice := choose(t, test.flags, test.templates...)
			var written []string
			for key, value := range choice.Values {
				written = append(written, key+"="+value[0])
				if choice.Reasons[key] == "" {
					t.Errorf("the key %s has no reason", key)
				}
			}
			slices.Sort(written)
			note := fmt.Sprintf("changed lines: %d under this style, %d under the default style", test.changed, test.without)
			if got := strings.Join(written, " "); got != test.want || !slices.Equal(choice.Notes, []string{note}) {
				t.Errorf("got %q and %q, want %q and %q", got, choice.Notes, test.want, note)
			}
		})
	}
}

func TestAReasonCountsTheLinesThatAKeySaves(t *testing.T) {
	const single = "A: !Sub '${B}-a'\n"
	for count, want := range map[int]string{
		3:   "Without this key, 6 more lines would change.",
		100: "Without this key, 128 more lines would change, in a sample of 64 templates.",
	} {
		if got := choose(t, "", slices.Repeat([]string{single}, count)...).Reasons["quote"]; got != want {
			t.Errorf("with %d templates, got %q, want %q", count, got, want)
		}
	}
}

func TestANoteCountsTheNamesInBracketsThatGainQuotes(t *testing.T) {
	const template = "A: !Join [a, [!Ref AWS::Region]]\nB: !Ref AWS::Region\nC: !Ref D\nE: !Base64 e\n"
	notes := choose(t, "", template, template).Notes
	if len(notes) != 2 || !strings.HasPrefix(notes[1], "lines that gain quotes: 2,") ||
		!strings.HasSuffix(notes[1], "intrinsics: keep avoids that") {
		t.Errorf("got the notes %q", notes)
	}
}

func TestTheNoteOnQuotesCountsArgumentsThatMoveIntoBrackets(t *testing.T) {
	const template = "A: !If\n  - B\n  - !Ref AWS::NoValue\n  - !Ref AWS::Region\nC: !If\n  - B\n  - !Ref 'AWS::NoValue'\n  - d\n" +
		"E: !Equals\n  - !Ref AWS::Region\n  - f\nG: !Ref AWS::Region\n"
	for flags, want := range map[string]string{"width=100": "lines that gain quotes: 2,", "width=keep": "changed lines"} {
		notes := choose(t, "preset=2027 intrinsics=plain names=plain functions=short "+flags, template).Notes
		if !strings.HasPrefix(notes[len(notes)-1], want) {
			t.Errorf("with %s, got the notes %q", flags, notes)
		}
	}
}

func TestATemplateThatIsHeldBackIsCountedAndMentioned(t *testing.T) {
	const line = "A: !Ref B\n"
	template := line + "#" + strings.Repeat("x", 51_200-len(line)-1)
	notes := choose(t, "intrinsics=quoted names=quoted", template).Notes
	if len(notes) != 2 || !strings.HasPrefix(notes[0], "changed lines: 2 under this style, 2 under") ||
		!strings.Contains(notes[1], "1 template which formatting would take past a size limit") {
		t.Errorf("got the notes %q", notes)
	}
	if notes := choose(t, "intrinsics=quoted names=quoted disable=size-limit", template).Notes; len(notes) != 1 {
		t.Errorf("with the limit disabled, got the notes %q", notes)
	}
}

func TestABrokenTemplateGetsAnErrorAndNoVote(t *testing.T) {
	templates := templatesOf("A: !Sub '${B}-a'\n", "A: !Sub \"${B}\"\nC: !Sub \"${B}\"\nD: [\n")
	choice, err := initconfig.Choose(initconfig.Project{Templates: templates})
	if want := "the default style, with quote: single"; err != nil || choice.Summary != want {
		t.Errorf("got %q and the error %v, want %q", choice.Summary, err, want)
	}
	if templates[0].Err != nil || templates[1].Err == nil {
		t.Errorf("got the errors %v and %v, want only the second", templates[0].Err, templates[1].Err)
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
	wide := "A: [" + strings.Repeat("abcdefghijklmnopqr, ", 5) + "a]\n"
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
			"an indented block counts by its lines", "preset=2027 blank-lines=spaced",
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
			"the width is measured with the padding", "preset=2027 blank-lines=spaced",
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
			choice := choose(t, test.flags, append(test.templates, unformatted)...)
			if want := "the preset, with " + test.want; choice.Summary != want {
				t.Errorf("got %q, want %q", choice.Summary, want)
			}
			for key, want := range optionsOf(t, test.flags).Overridden() {
				if !slices.Equal(choice.Values[key], want) {
					t.Errorf("the pinned key %s is %q, want %q", key, choice.Values[key], want)
				}
			}
		})
	}
}
