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

func TestRulesAndMessages(t *testing.T) {
	long := strings.Repeat("é", 200)
	for _, c := range []struct{ style, src, want string }{
		{"", "A: !Ref Bucket", `intrinsic-quote: use "Bucket"`},
		{"", "Fn::Sub: '${A}'", `intrinsic-quote: use "${A}"`},
		{"", "A: !Sub a\r\n  b", `intrinsic-quote: use "a b"`},
		{"", "A: '" + long + "'", "plain-string: use " + long[:198] + "…" + long[:40]},
		{"", "'on': a", `quote-style: use "on"`},
		{"intrinsics: plain", "A: !Ref 'B'", "plain-string: use B"},
		{"intrinsics: plain", "A: !Sub '${B}'", `quote-style: use "${B}"`},
		{"strings: quoted", "A: b", `quoted-string: use "b"`},
		{"strings: keep", "A: *", `quote-wildcard: use "*": a bare * starts an alias`},
		{"", "A: 0755", `leading-zero: 0755 is read as the number 493 (octal); if it is text, write "0755"`},
		{"quote: single", "A: 3.10", "lossy-number: 3.10 is read as the number 3.1; if it is text, write '3.10'"},
		{"", "A: !Equals [1, Off]", `yes-no: Off is read as false; if it is text, write "Off"`},
		{"", "A: 012345678901", `leading-zero: 012345678901 is read as the number 1.2345678901E10; if it is text, write "012345678901"`},
		{"", "A: 0.0001", `lossy-number: 0.0001 is read as the number 1.0E-4; if it is text, write "0.0001"`},
		{"", "A: 1\nB: 2\n'A': 3", "duplicate-key: 'A' is already a key on line 1, and only one of the values counts"},
		{"", "\"\": 1\n? [a]\n: 2\n? [a]\n: 3\n\"\": 4", `duplicate-key: "" is already a key on line 1, and only one of the values counts`},
		{"", "A: !Fn::Sub: a", "tag-colon: the colon is part of the tag !Fn::Sub:, which calls no function; delete either the ! or the colon"},
		{"", "\u3000A: a", "wide-space-key: a no-break or ideographic space is part of the key A, and no indentation; replace it with ordinary spaces"},
		{"", "200: a", `non-string-key: 200 is read as a number; if it is text, write "200"`},
		{"", "A: !Join [a:, 1]", `not-a-string: a: is read as a mapping; if it is text, write "a:"`},
		{"", `A: "{{ resolve:ssm:${B} }}"`, `spaced-reference: a dynamic reference with a space after {{ is never resolved; write "{{resolve:ssm:${B}}}"`},
		{"", "A: {{ resolve:a }}", `spaced-reference: a dynamic reference with a space after {{ is never resolved; write "{{resolve:a}}"`},
		{"", "A: !Sub ‘it’s’", `curly-quotes: typographic quotes are deployed with the value; write "it’s"`},
		{"symbols: quoted", `A: ^\d+`, `quote-symbols: use '^\d+'`},
		{"booleans: lower\nequals: quoted", "Conditions: {A: !Equals [True]}", `lowercase-boolean: use "true"`},
	} {
		_, findings := formattest.MustCheck(t, []byte(c.src), formattest.ParseStyle(t, []byte(c.style)))
		if len(findings) != 1 || fmt.Sprintf("%s: %s", findings[0].Rule, findings[0].Message) != c.want {
			t.Errorf("%q: got %+v, want %s", c.src, findings, c.want)
		}
	}
}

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

const parameterWithPartners = `Parameters:
  Public:
    Type: String
    Default: "true"
    AllowedValues: ["true", "false"]
  Size: {Type: String, Default: "1"}
Conditions:
  IsPublic: !Equals [!Ref "Public", "true"]
`

func TestAParameterIsRetypedWholeOrNotAtAll(t *testing.T) {
	bare := strings.NewReplacer(`"true"`, "true", `"false"`, "false").Replace(parameterWithPartners)
	declared := style.Style{Literals: style.LiteralsDeclared, Equals: style.EqualsQuoted}
	ignored := strings.Replace(parameterWithPartners, `"false"]`, `"false"]  # cfnfmt: ignore`, 1)
	for _, c := range []struct {
		src   string
		style style.Style
		lines []format.LineRange
		want  string
	}{
		{parameterWithPartners, style.Canonical(), []format.LineRange{{4, 4}}, parameterWithPartners},
		{parameterWithPartners, style.Canonical(), []format.LineRange{{4, 6}}, strings.Replace(parameterWithPartners, `"1"`, "1", 1)},
		{parameterWithPartners, style.Canonical(), []format.LineRange{{4, 5}, {8, 8}}, bare},
		{strings.Replace(bare, "true", `"true"`, 1), style.Canonical(), []format.LineRange{{4, 4}}, bare},
		{bare, declared, []format.LineRange{{8, 8}}, bare},
		{bare, declared, []format.LineRange{{1, 8}}, parameterWithPartners},
		{ignored, style.Canonical(), []format.LineRange{{1, 8}}, strings.Replace(ignored, `"1"`, "1", 1)},
	} {
		template, _ := formattest.MustCheck(t, []byte(c.src), c.style)
		findings, err := template.CheckLines(c.style, c.lines)
		if got := formattest.MustApply(t, template, findings); err != nil || string(got) != c.want {
			t.Errorf("%v: got %v and:\n%s", c.lines, err, got)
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
		for _, f := range template.WithPartners(all[i:i+1], all) {
			lines = append(lines, f.Start.Line)
		}
		if fmt.Sprint(lines) != want {
			t.Errorf("%s: got the lines %v", formattest.Describe(all[i:i+1]), lines)
		}
	}
}

func TestARepairIsNeverHidden(t *testing.T) {
	const src = "A:\n    B: * # note\n    C: {{resolve:c}}\nD:  *\nE: * # note\n"
	template, findings := formattest.MustCheck(t, []byte(src), style.Canonical())
	var got []string
	for _, f := range findings {
		got = append(got, fmt.Sprint(f.Start, " ", f.Rule, " ", f.Applies()))
	}
	want := []string{
		"2:1 indentation true", "2:8 quote-wildcard false", "3:8 quote-dynamic-reference false",
		"4:3 spacing true", "4:5 quote-wildcard false", "5:4 quote-wildcard true",
	}
	if !slices.Equal(got, want) {
		t.Fatalf("got %q", got)
	}
	if alone := formattest.MustApply(t, template, findings[1:2]); string(alone) != strings.Replace(src, "*", `"*"`, 1) {
		t.Errorf("alone, the repair gives %q", alone)
	}
	slices.Reverse(findings)
	if got, want := formattest.MustApply(t, template, findings), formattest.MustFormat(t, []byte(src), style.Canonical()); string(got) != string(want) {
		t.Errorf("in reverse, the findings give %q", got)
	}
}

func TestCheckLines(t *testing.T) {
	filler := strings.Repeat("# filler\n", 100)
	template, _ := formattest.MustCheck(t, []byte("A: 'a'\r\nB: 012\rC: !Sub c\n  d\n"+filler+"E: *"), style.Style{})
	for want, lines := range map[string][]format.LineRange{
		"[]":          {{First: 5, Last: 104}, {First: 2, Last: 1}, {First: 106, Last: 107}},
		"[1]":         {{First: 0, Last: 1}},
		"[2 3]":       {{First: 4, Last: 4}, {First: 2, Last: 2}},
		"[105]":       {{First: 105, Last: math.MaxInt}},
		"[1 2 3 105]": {{First: 1, Last: 3}, {First: 2, Last: 105}},
	} {
		findings, err := template.CheckLines(style.Style{}, lines)
		var got []int
		for _, f := range findings {
			got = append(got, f.Start.Line)
		}
		if err != nil || fmt.Sprint(got) != want {
			t.Errorf("%v: got %v, %v", lines, got, err)
		}
	}
}

func TestSizeLimit(t *testing.T) {
	const entry = "A: !Ref B\n#"
	for size, want := range map[int]int{51_198: 0, 51_199: 1, 51_200: 1, 51_201: 0, 999_998: 0, 999_999: 1} {
		src := []byte(entry + strings.Repeat("x", size-len(entry)))
		_, findings := formattest.MustCheck(t, src, style.Style{})
		if formattest.CountRule(findings, style.SizeLimit) != want || want == 1 && findings[0].Start.String() != "1:1" {
			t.Errorf("%d bytes: got %+v", size, findings)
		}
		if _, findings = formattest.MustCheck(t, src, style.Style{Disable: []style.RuleID{style.SizeLimit}}); len(findings) != 1 {
			t.Errorf("%d bytes, disabled: got %+v", size, findings)
		}
	}
}

func TestIgnore(t *testing.T) {
	for src, want := range map[string]string{
		"A: 'a'\n":                       "A: 'a' # cfnfmt: ignore\n",
		"A: 012 # note\r\n":              "A: 012 # note # cfnfmt: ignore\r\n",
		"'A': |\n  text\n":               "'A': | # cfnfmt: ignore\n  text\n",
		"A:\r\n  B: 'one\r\n    two'":    "A:\r\n  # cfnfmt: ignore\r\n  B: 'one\r\n    two'",
		"- ['a', \"one\n  two\"]":        "# cfnfmt: ignore\n- ['a', \"one\n  two\"]",
		"- [\"a\n  b\", 'c', \"d\n e\"]": "",
		"'A': a\n \t\nB: b\n":            "# cfnfmt: ignore\n'A': a\n \t\nB: b\n",
		"A: *\n":                         "",
	} {
		template, findings := formattest.MustCheck(t, []byte(src), style.Style{})
		got := ""
		if edit, ok := template.Ignore(findings[0]); ok {
			got = src[:edit.Start.Offset] + edit.Replacement + src[edit.End.Offset:]
		}
		if got != want {
			t.Errorf("%q: got %q, want %q", src, got, want)
		}
	}
}

// The race detector gives this test its teeth.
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
