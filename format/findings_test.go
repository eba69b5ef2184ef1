package format_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/format/internal/formattest"
	"github.com/cfnfmt/cfnfmt/style"
)

func TestAParameterIsQuotedWithWhatItIsComparedTo(t *testing.T) {
	const src = `Parameters:
  Sure: {Type: String, Default: Yes, AllowedValues: [Yes, No]}
  Other: {Type: String, Default: on}
Conditions:
  A: !Equals [!Ref 'Sure', Yes]
  B: {Fn::Equals: [No, {Ref: 'Sure'}]} # cfnfmt: ignore
  C: !Equals [!Ref 'Unknown', off]
`
	template, findings := formattest.MustCheck(t, []byte(src), style.Style{Quote: style.QuoteSingle})
	if len(findings) != 6 {
		t.Fatalf("got %+v", findings)
	}
	for _, f := range findings {
		got := src
		for _, e := range slices.Backward(template.Suggest(f)) {
			got = got[:e.Start.Offset] + e.Replacement + got[e.End.Offset:]
		}
		isSure := f.Replacement == "'Yes'" || f.Replacement == "'No'"
		want := src[:f.Start.Offset] + f.Replacement + src[f.End.Offset:]
		if isSure {
			want = strings.NewReplacer("Yes", "'Yes'", "No", "'No'").Replace(src)
		}
		if got != want || strings.Contains(f.Message, "all 5 such values of the parameter Sure together") != isSure {
			t.Errorf("%v: %s gives:\n%s", f.Start, f.Message, got)
		}
	}
}

func TestPartnersHavePartners(t *testing.T) {
	const src = `Parameters:
  A: {Type: String, Default: "1"}
  B: {Type: String, Default: "2", Description: 'b'}
  C: {Type: String, Default: "3"}
Conditions:
    A: !Equals [!Ref "A", "1"]
    B: !Equals [!Ref "B", "2"]
`
	template, all := formattest.MustCheck(t, []byte(src), style.Canonical())
	for i, want := range []string{"[2 3 6]", "[2 3 6]", "[3]", "[4]", "[2 3 6]"} {
		var lines []int
		for _, e := range formattest.MustEdits(t, template, all[i:i+1]) {
			lines = append(lines, e.Start.Line)
		}
		if fmt.Sprint(lines) != want {
			t.Errorf("%s: got the lines %v", formattest.Describe(all[i:i+1]), lines)
		}
	}
}

func TestApplyingOneValueOfAParameterAppliesTheOthers(t *testing.T) {
	const src = "Parameters:\n  A: {Type: Number, Default: '1', AllowedValues: ['1', '2'], MinValue: '1'}\n"
	template, findings := formattest.MustCheck(t, []byte(src), style.Style{})
	if got := formattest.MustApply(t, template, findings[:1]); !strings.Contains(string(got), "1, AllowedValues: [1, 2], MinValue: '1'") {
		t.Errorf("got %s", got)
	}
}

func TestARepairIsNeverHidden(t *testing.T) {
	const src = "A:\n    B: * # note\n    C: {{resolve:c}}\nD:  *\nE: * # note\n"
	template, findings := formattest.MustCheck(t, []byte(src), style.Canonical())
	var got []string
	edits := formattest.MustEdits(t, template, findings)
	for _, f := range findings {
		got = append(got, fmt.Sprint(f.Start, " ", f.Rule, " ", slices.Contains(edits, f.Edit)))
	}
	want := []string{
		"2:1 indentation true", "2:8 quote-wildcard false", "3:8 quote-dynamic-reference false",
		"4:3 spacing true", "4:5 quote-wildcard false", "5:4 quote-wildcard true",
	}
	if !slices.Equal(got, want) {
		t.Fatalf("got %q", got)
	}
	alone := formattest.MustApply(t, template, findings[1:2])
	if string(alone) != strings.Replace(src, "*", `"*"`, 1) {
		t.Errorf("alone, the repair gives %q", alone)
	}
	slices.Reverse(findings)
	formatted := formattest.MustFormat(t, []byte(src), style.Canonical())
	if got := formattest.MustApply(t, template, findings); string(got) != string(formatted) {
		t.Errorf("in reverse, the findings give %q", got)
	}
}

func TestCheckLines(t *testing.T) {
	filler := strings.Repeat("# filler\n", 100)
	template, _ := formattest.MustCheck(t, []byte("A: 'a'\r\nB: 012\rC: !Sub c\n  d\n"+filler+"E: *"), style.Style{})
	for _, c := range []struct {
		name  string
		lines []format.LineRange
		want  string // the first line of each finding
	}{
		{"clean, reversed and missing lines", []format.LineRange{{5, 104}, {2, 1}, {106, 107}}, "[]"},
		{"from before the first line", []format.LineRange{{0, 1}}, "[1]"},
		{"out of order, and the second line of a scalar", []format.LineRange{{4, 4}, {2, 2}}, "[2 3]"},
		{"past the last line", []format.LineRange{{105, math.MaxInt}}, "[105]"},
		{"overlapping", []format.LineRange{{1, 3}, {2, 105}}, "[1 2 3 105]"},
	} {
		t.Run(c.name, func(t *testing.T) {
			findings, err := template.CheckLines(style.Style{}, c.lines)
			var got []int
			for _, f := range findings {
				got = append(got, f.Start.Line)
			}
			if err != nil || fmt.Sprint(got) != c.want {
				t.Errorf("got %v, %v; want %s", got, err, c.want)
			}
		})
	}
}

func TestIgnore(t *testing.T) {
	// An empty want means that no directive can silence the finding.
	for _, c := range []struct{ name, src, want string }{
		{"a simple line", "A: 'a'\n", "A: 'a' # cfnfmt: ignore\n"},
		{"after a comment", "A: 012 # note\r\n", "A: 012 # note # cfnfmt: ignore\r\n"},
		{"a block scalar", "'A': |\n  text\n", "'A': | # cfnfmt: ignore\n  text\n"},
		{"a scalar over two lines", "A:\r\n  B: 'one\r\n    two'", "A:\r\n  # cfnfmt: ignore\r\n  B: 'one\r\n    two'"},
		{"a line that ends inside a scalar", "- ['a', \"one\n  two\"]", "# cfnfmt: ignore\n- ['a', \"one\n  two\"]"},
		{"a line that starts and ends inside scalars", "- [\"a\n  b\", 'c', \"d\n e\"]", ""},
		{"above a blank line with a tab", "'A': a\n \t\nB: b\n", "# cfnfmt: ignore\n'A': a\n \t\nB: b\n"},
		{"a repair", "A: *\n", ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			template, findings := formattest.MustCheck(t, []byte(c.src), style.Style{})
			got := ""
			if edit, ok := template.Ignore(findings[0]); ok {
				got = c.src[:edit.Start.Offset] + edit.Replacement + c.src[edit.End.Offset:]
			}
			if got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}

// This test finds most errors only when it runs under the race detector.
func TestTemplateIsSafeForConcurrentUse(t *testing.T) {
	src := formattest.GoldenCase("../testdata/golden/typed-properties").Read(t, ".yaml")
	template, _ := formattest.MustCheck(t, src, style.Style{})
	var group sync.WaitGroup
	for _, s := range formattest.EveryStyleValue() {
		group.Go(func() {
			findings, _ := template.Check(s)
			got, err := template.Apply(findings)
			if want, _ := format.Source(src, s); err != nil || string(got) != string(want) {
				t.Errorf("%+v: got %s, %v", s, got, err)
			}
		})
	}
	group.Wait()
}
