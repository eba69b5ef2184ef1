package format_test

import (
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/format/internal/formattest"
	"github.com/cfnfmt/cfnfmt/style"
)

func TestStructureFindings(t *testing.T) {
	s := style.Style{
		Width: 40, Order: style.OrderConventional, BlankLines: style.BlankLinesSpaced, Escapes: style.EscapesFewest, Joins: style.JoinsSub,
	}
	for src, want := range map[string]string{
		"A: !Not\n  - \"b\"\n":                      "1:4 line-width: write the function's list in brackets: it fits in 40 columns",
		"A: [" + strings.Repeat("b, ", 12) + "c]\n": "1:4 line-width: write the brackets as a block: the line is wider than 40 columns",
		"A:\n  b\n":                         "2:3 line-width: move the value up beside its key",
		"A:\n  !Sub |\n    b\n":             "2:3 line-width: move !Sub | up beside its key",
		"Resources: {}\nDescription: a\n":   "1:1 key-order: put Description before Resources",
		"A:\n  B: b\nC: c\n":                "3:1 blank-lines: put a blank line between A and C",
		"Outputs:\n\n  A: a\n":              "2:1 blank-lines: remove the blank line below Outputs:",
		`A: "b\nc"` + "\n":                  "1:4 literal-block: write the lines of the string as a literal block, below |",
		`A: "\"b\""` + "\n":                 `1:4 quote-style: use '"b"'`,
		"Outputs: !Join [a, [b, !Ref C]]\n": `1:10 join-as-sub: write !Sub "ba${C}"`,
	} {
		if _, findings := formattest.MustCheck(t, []byte(src), s); formattest.Describe(findings) != want {
			t.Errorf("%q: got\n%s", src, formattest.Describe(findings))
		}
	}
}

func TestStructureAtItsEdges(t *testing.T) {
	for src, want := range map[string]string{
		"Resources: !GetAtt {Ref: []}\n": "Resources:\n  Fn::GetAtt: !Ref []\n",
		// yaml.v3 allows the tab below a comment, and not below a value.
		"Resources:\n  A:\n    Properties:\n    Type:\n      #\n\t#\n": "Resources:\n  A:\n    Properties:\n    Type:\n      #\n\t#\n",
		// The quotes that it gains make it a quoted value of two lines.
		"A: !Sub a\n\n  b\n": "A: !Sub |-\n  a\n  b\n",
	} {
		if got := formattest.CheckPromises(t, []byte(src), formattest.WithJoins(style.Preset2027())); string(got) != want {
			t.Errorf("%q: got %q", src, got)
		}
	}
}

// untidy has work for each rule of structure, on lines of its own.
const untidy = `Resources:
  A:
    Properties: {}
    Type: A::B
  B:
    Type: A::B
    Properties:
      Width: !Not
        - "c"
      Literal: "d\ne"
      Join: !Join ["-", [!Ref "F", "g"]]
`

func TestStructureOfSomeLines(t *testing.T) {
	template, _ := formattest.MustCheck(t, []byte(untidy), style.Style{})
	for lines, want := range map[format.LineRange]style.RuleID{
		{First: 3, Last: 3}:   "",
		{First: 3, Last: 4}:   style.KeyOrder,
		{First: 5, Last: 5}:   style.ExtraBlankLines,
		{First: 9, Last: 9}:   "",
		{First: 8, Last: 9}:   style.LineWidth,
		{First: 10, Last: 10}: style.LiteralBlock,
		{First: 11, Last: 11}: style.JoinAsSub,
	} {
		findings, err := template.CheckLines(formattest.WithJoins(style.Preset2027()), []format.LineRange{lines})
		if err != nil || len(findings) != min(1, len(want)) || formattest.CountRule(findings, want) != len(findings) {
			t.Errorf("%v: got %v and\n%s", lines, err, formattest.Describe(findings))
		}
		formattest.MustApply(t, template, findings)
	}
}

func TestStructureObeysDirectives(t *testing.T) {
	s := formattest.WithJoins(style.Preset2027())
	if _, findings := formattest.MustCheck(t, []byte("# cfnfmt: off\n"+untidy), s); len(findings) > 0 {
		t.Errorf("turned off, got\n%s", formattest.Describe(findings))
	}
	template, findings := formattest.MustCheck(t, []byte(untidy), s)
	for _, f := range findings {
		edit, ok := template.Ignore(f)
		if !ok {
			t.Fatalf("%s cannot be ignored", f.Rule)
		}
		ignored := untidy[:edit.Start.Offset] + edit.Replacement + untidy[edit.End.Offset:]
		if _, left := formattest.MustCheck(t, []byte(ignored), s); formattest.CountRule(left, f.Rule) > 0 {
			t.Errorf("%s is still found in\n%s", f.Rule, ignored)
		}
	}
}

func TestThePresetRetypesWhatTheDefaultDoes(t *testing.T) {
	t.Parallel()
	for name, src := range formattest.FilesUnder(t, "CFNFMT_CORPUS") {
		if got := formattest.MustCompare(t, formattest.MustFormat(t, src, style.Style{}), formattest.MustFormat(t, src, formattest.KeepsGetAtts())); got != nil {
			t.Errorf("%s: %s", name, formattest.ListDifferences(got))
		}
	}
}
