package verify_test

import (
	"testing"

	"github.com/cfnfmt/cfnfmt/style"
)

func TestWhiteSpaceEdits(t *testing.T) {
	const src = "A:\n    B: [x, z] # note\n    C: |+\n        c\n\n    D: '20'\n    E: !Ref e\nF: >\n  f\n# last\n"
	checkEdits(t, src, []editCase{
		{"spaces inside brackets", "[x, z]", "[ x,z ]", style.TokenSpacing, accepted},
		{"a block scalar indented less", "        c", "      c", style.Indentation, accepted},
		{"an entry moved out", "    E:", "E:", style.Indentation, changedStructure},
		{"a kept line lost", "c\n\n", "c\n", style.ExtraBlankLines, changedValue},
		{"a comment made text", "# last", "  # last", style.Indentation, changedValue},
		{"a lost comment", " # note", "", style.CommentAlignment, changedToken},
		{"a lost last comment", "# last", "", style.ExtraBlankLines, changedToken},
		{"a new comment", "# last\n", "# last\n# new\n", style.FinalNewline, changedToken},
		{"a reworded comment", "# note", "#note", style.TokenSpacing, changedToken},
		{"a moved comment", "B: [x, z] # note", "# note\n    B: [x, z]", style.Indentation, changedToken},
		{"a new comma", "z]", "z,]", style.TokenSpacing, changedToken},
		{"brackets made a block", "[x, z]", "\n    - x\n    - z", style.Indentation, "gained or lost its brackets"},
		{"a split comment", "ote", "o te", style.TokenSpacing, changedToken},
		{"another header", ">", "|", style.Indentation, "a block scalar changed its form"},
		{"a number unquoted where none is declared", "'20'", "20", style.Indentation, changedType},
		{"another function form", "!Ref e", "{Ref: e}", style.Indentation, "a function changed its form"},
	})
}

func TestScalarsKeepTheirPlaceInTheText(t *testing.T) {
	checkEdits(t, "A: [ a]\nB: # note\n  b\n", []editCase{
		{"a scalar moved past a space", "[ a]", "[a ]", style.PlainString, changedGap},
		{"a scalar moved past a comment", "# note\n  b", "b # note", style.Indentation, changedToken},
	})
}

func TestTextBetweenAndAfterEdits(t *testing.T) {
	checkFiles(t, []fileCase{
		{
			"several edits that change the length", "A: 'a' # one\nB: [ b ]\nC: c # two\n",
			[]change{
				{"'a'", "a", style.PlainString}, {"[ b ]", "[b]", style.TokenSpacing}, {"c", `"c"`, style.QuotedString},
			},
			accepted,
		},
		{
			"an edit that ends where the next scalar starts", "'a': 'b'\n",
			[]change{{"'a': ", "a: ", style.PlainString}, {"'b'", "b", style.PlainString}},
			accepted,
		},
		{
			"a quote inserted after a scalar", "A: 'a'\n",
			[]change{{"'a'", `"a`, style.TokenSpacing}, {"", `"`, style.QuoteStyle}},
			changedGap,
		},
		{
			"two comments joined by a lost line break", "# one\n# two\nA: a\n",
			[]change{{"\n", "", style.Indentation}},
			changedToken,
		},
		{
			// The comment takes the place of the scalar's own line, so the value and the edit's tokens are unchanged.
			"a comment after the last edit pulled into a block scalar", "A: |\n  # same\n# same\n",
			[]change{{"  # same\n", "  ", style.Indentation}},
			changedToken,
		},
		{
			"a comment between edits pulled into a block scalar", "A: |\n  # same\n# same\nB:  b\n",
			[]change{{"  # same\n", "  ", style.Indentation}, {"  b", " b", style.TokenSpacing}},
			changedToken,
		},
	})
}
