package layout_test

import (
	"testing"

	"github.com/cfnfmt/cfnfmt/format/internal/formattest"
	"github.com/cfnfmt/cfnfmt/style"
)

func TestIndentation(t *testing.T) {
	formattest.CheckExamplesWithLFAndCRLF(t, "indent: 2, lists: indented", "", formattest.Examples{
		"commented-out item of a flush list": {
			Src:  "A:\n- a\n- B:\n  - b\n  # - c\n  D: d\n",
			Want: "A:\n  - a\n  - B:\n      - b\n      # - c\n    D: d\n",
		},
		"comment that would join a block scalar": {
			Src: "A: |\n      a\n   # c\nB: b\n", Want: "A: |\n  a\n# c\nB: b\n",
		},
		"spaces that would join a block scalar": {
			Src: "A: |\n      a\n    \n      b\n", Want: "A: |\n  a\n\n  b\n",
		},
		"block scalar header on its own line": {
			Src: "A:\n    |\n        a\n", Want: "A:\n  |\n    a\n",
		},
		"anchor without a value": {
			Src: "A:\n    B: &b\n    C: c\n", Want: "A:\n  B: &b\n  C: c\n",
		},
	})
	formattest.CheckExamples(t, "lists: indented", "", formattest.Examples{
		"only the flush list moves": {Src: "A:\n    B:\n    - b\n", Want: "A:\n    B:\n      - b\n"},
	})
}

func TestSpacing(t *testing.T) {
	formattest.CheckExamples(t, "spacing: tight", "", formattest.Examples{
		"alias as a key":               {Src: "A: &a a\n*a   : b\n", Want: "A: &a a\n*a : b\n"},
		"block beside a colon":         {Src: "? a\n:   - b\n    - c\n", Want: formattest.Stays},
		"nested collection in a key":   {Src: "? - [ a ]\n: [ b ]\n", Want: "? - [ a ]\n: [b]\n"},
		"directive":                    {Src: "A: [ a ] # cfnfmt: ignore\n", Want: formattest.Stays},
		"tab after a respelled scalar": {Src: "A: 'a'\t\nB: b\n", Want: "A: a\nB: b\n"},
	})
	formattest.CheckExamples(t, "spacing: padded", "", formattest.Examples{
		"brackets and braces":      {Src: "A: [a, {b: c}, []]\n", Want: "A: [ a, { b: c }, [] ]\n"},
		"unquoted dash at the end": {Src: "A: [a, -]\n", Want: "A: [ a, -]\n"},
	})
	formattest.CheckExamples(t, "spacing: braces", "", formattest.Examples{
		"brackets in braces":       {Src: "A: {a: [ b ], c: { }}\n", Want: "A: { a: [b], c: {} }\n"},
		"braces in brackets":       {Src: "A: [ {a: b} ]\n", Want: "A: [{ a: b }]\n"},
		"pair without braces":      {Src: "A: [ a: b ]\n", Want: "A: [a: b]\n"},
		"unquoted dash at the end": {Src: "A: {a: -}\n", Want: "A: { a: -}\n"},
	})
}

func TestOtherRulesAgreeWithBraces(t *testing.T) {
	const fits = "A: !If [b, { c: dddddddddddddddddd }, e]\n" // exactly 40 columns
	formattest.CheckExamples(t, "spacing: braces, width: 40", "", formattest.Examples{
		"the padded line fits": {Src: "A: !If\n  - b\n  - {c: dddddddddddddddddd}\n  - e\n", Want: fits},
		"only the tight line fits": {
			Src:  "A: !If [b, {c: ddddddddddddddddddd}, e]\n",
			Want: "A: !If\n  - b\n  - { c: ddddddddddddddddddd }\n  - e\n",
		},
	})
	formattest.CheckExamples(t, "spacing: braces, functions: long", "", formattest.Examples{
		"long form in a list": {Src: "A: [!Ref b]\n", Want: "A: [{ Ref: b }]\n"},
	})
}

func TestADashIsPaddedOnceItIsQuoted(t *testing.T) {
	const src, want = "A: !Split [a, -]\n", "A: !Split [ \"a\", \"-\" ]\n"
	if got := formattest.CheckPromises(t, []byte(src), style.Style{Spacing: style.SpacingPadded}); string(got) != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestADashInBracesIsPaddedOnceItIsQuoted(t *testing.T) {
	const src, want = "A: [{Ref: -}]\n", "A: [{ Ref: \"-\" }]\n"
	if got := formattest.CheckPromises(t, []byte(src), style.Style{Spacing: style.SpacingBraces}); string(got) != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestBlankLines(t *testing.T) {
	formattest.CheckExamplesWithLFAndCRLF(t, "blank-lines: tidy", "", formattest.Examples{
		"several in a row": {Src: "A: a\n\n\n\nB: b\n", Want: "A: a\n\nB: b\n"},
	})
	formattest.CheckExamplesWithLFAndCRLF(t, "blank-lines: spaced", "", formattest.Examples{
		"sections and resources": {
			Src:  "Resources:\n  A:\n    Type: t\n  B: b\nOutputs: {}\n",
			Want: "Resources:\n  A:\n    Type: t\n\n  B: b\n\nOutputs: {}\n",
		},
	})
}

func TestOnlyACommentInTheSameColumnContinuesAnother(t *testing.T) {
	formattest.CheckExamples(t, "comments: aligned", "", formattest.Examples{
		"same column":  {Src: "A: a # b\n     # c\n", Want: "A: a  # b\n      # c\n"},
		"other column": {Src: "A: a # b\n    # c\n", Want: "A: a  # b\n    # c\n"},
	})
}
