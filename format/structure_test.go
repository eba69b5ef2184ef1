package format_test

import (
	"testing"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/format/internal/formattest"
	"github.com/cfnfmt/cfnfmt/style"
)

func TestFewestEscapesSwitchesQuotesOnOneLine(t *testing.T) {
	_, findings := formattest.MustCheck(t, []byte(`A: "\"b\""`+"\n"), formattest.Restructuring)
	if got, want := formattest.Describe(findings), `1:4 quote-style: use '"b"'`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

// The quoting pass quotes the operand of Sub, which makes it a quoted string of two lines.
func TestAScalarThatGainsQuotesCanBecomeALiteralBlock(t *testing.T) {
	const src, want = "A: !Sub a\n\n  b\n", "A: !Sub |-\n  a\n  b\n"
	if got := formattest.CheckPromises(t, []byte(src), formattest.WithJoins(style.Preset2027())); string(got) != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

// untidy breaks each of the rules in docs/structure.md, and the blank-lines rule, on separate lines.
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
	for name, c := range map[string]struct {
		lines format.LineRange
		want  style.RuleID
	}{
		"part of an unsorted mapping": {format.LineRange{First: 3, Last: 3}, ""},
		"an unsorted mapping":         {format.LineRange{First: 3, Last: 4}, style.KeyOrder},
		"a missing blank line":        {format.LineRange{First: 5, Last: 5}, style.ExtraBlankLines},
		"part of a function":          {format.LineRange{First: 9, Last: 9}, ""},
		"a whole function":            {format.LineRange{First: 8, Last: 9}, style.LineWidth},
		"a string of two lines":       {format.LineRange{First: 10, Last: 10}, style.LiteralBlock},
		"a Join":                      {format.LineRange{First: 11, Last: 11}, style.JoinAsSub},
	} {
		t.Run(name, func(t *testing.T) {
			findings, err := template.CheckLines(formattest.WithJoins(style.Preset2027()), []format.LineRange{c.lines})
			wantCount := min(1, len(c.want))
			if err != nil || len(findings) != wantCount || formattest.CountRule(findings, c.want) != wantCount {
				t.Errorf("got %v and\n%s", err, formattest.Describe(findings))
			}
			formattest.MustApply(t, template, findings)
		})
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
		byDefault := formattest.MustFormat(t, src, style.Style{})
		byPreset := formattest.MustFormat(t, src, style.Preset2027())
		if got := formattest.MustCompare(t, byDefault, byPreset); got != nil {
			t.Errorf("%s: %s", name, formattest.ListDifferences(got))
		}
	}
}
