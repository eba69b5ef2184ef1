package forms_test

import (
	"bytes"
	"regexp"
	"testing"

	"github.com/cfnfmt/cfnfmt/format/internal/formattest"
	"github.com/cfnfmt/cfnfmt/style"
)

func TestNewLinesFollowTheFilesHabit(t *testing.T) {
	const function = "    B:\n    - !If\n      - \"c\"\n    D: {e: [f,\n      g]}\n"
	for _, c := range []struct{ style, want string }{
		{"", "    B:\n    - Fn::If:\n      - \"c\"\n    D:\n        e:\n        - f\n        - g\n"},
		{"lists: indented", "    B:\n      - Fn::If:\n            - \"c\"\n    D:\n        e:\n            - f\n            - g\n"},
	} {
		s := formattest.ParseStyle(t, []byte(c.style))
		s.Functions, s.Flow = style.FunctionsLong, style.FlowOneLine
		if got := formattest.CheckPromises(t, []byte("A:\n"+function), s); string(got) != "A:\n"+c.want {
			t.Errorf("%q: got\n%s", c.style, got)
		}
	}
}

func TestTheDeeperOfTwoEqualHabitsWins(t *testing.T) {
	const src = "A:\n  B: b\nC:\n    D: d\nE:\n      F: f\nG: !Ref \"g\"\n"
	// Habits are counted in a map, whose order differs between runs.
	for range 20 {
		if got := formattest.MustFormat(t, []byte(src), style.Style{Functions: style.FunctionsLong}); !bytes.HasSuffix(got, []byte("G:\n      Ref: \"g\"\n")) {
			t.Fatalf("got\n%s", got)
		}
	}
}

func TestNoFormChangesBesideAnIndentingPlaceholder(t *testing.T) {
	const src = "Resources:\n  A:\n    Ref: \"a\"\n  B: [b,\n    c]\n  C: '{{ body | indent(4) }}'\n"
	if got := formattest.MustFormat(t, []byte(src), style.Canonical()); string(got) != src {
		t.Errorf("got\n%s", got)
	}
}

func TestFormFindings(t *testing.T) {
	for src, want := range map[string]string{
		"Resources:\n  A:\n    Ref: b\n":              `3:5 function-form: write !Ref "b" on the line above`,
		"Resources:\n  - Ref: b\n":                    `2:5 function-form: write !Ref "b"`,
		"Resources:\n  A:\n    Fn::Not:\n      - b\n": "3:5 function-form: write !Not",
		"Resources:\n  A: !GetAtt [B, C]\n":           `2:6 function-form: write !GetAtt "B.C"`,
		"Resources:\n  A: !Base64 {Ref: B}\n":         `2:6 function-form: write Fn::Base64: !Ref "B" on the next line`,
		"Resources:\n  A: [b,\n    c]\n":              "2:6 flow-lines: write brackets that span lines as a block",
		"Resources:\n    A:\n        Ref: b\n":        "2:1 indentation: indent by 2, not 4 function-form",
	} {
		if _, findings := formattest.MustCheck(t, []byte(src), style.Canonical()); formattest.Describe(findings) != want {
			t.Errorf("%q: got\n%s", src, formattest.Describe(findings))
		}
	}
}

// keptByShort matches what functions: short leaves, and long does not: a short
// function on the line below its key, and the tags that it would not have written.
var keptByShort = regexp.MustCompile(`:\s*\n\s*![A-Z]\w* +[^\s#]|!(Contains|EachMember|ValueOf|RefAll|Length|GetAtt\s+[-[])`)

func TestTheStartingSpellingMakesNoDifference(t *testing.T) {
	opposite := style.Style{
		Functions: style.FunctionsLong, Quote: style.QuoteSingle, Literals: style.LiteralsDeclared, Equals: style.EqualsQuoted,
	}
	// Otherwise "\\d" and '\d' would both stay.
	preset := style.Canonical()
	preset.Escapes = style.EscapesAllow
	never := func(string) bool { return false }
	files, excepted := formattest.FilesUnder(t, "CFNFMT_CORPUS"), 0
	for name, src := range files {
		direct := formattest.MustFormat(t, src, preset)
		detour := formattest.MustFormat(t, formattest.MustFormat(t, src, opposite), preset)
		if isFragment := !bytes.Contains(src, []byte("Resources")); !bytes.Equal(direct, detour) && (isFragment || keptByShort.Match(direct)) {
			excepted++
			direct = formattest.MustFormat(t, formattest.MustFormat(t, direct, style.Style{Functions: style.FunctionsLong}), preset)
		}
		if line := formattest.FirstDifference(direct, detour, never); line != "" {
			t.Errorf("%s: %s", name, line)
		}
	}
	t.Logf("%d of %d files differ in functions that short leaves as written", excepted, len(files))
}

func TestAKeyLosesItsQuotesOnlyWithTheSpaceBeforeATag(t *testing.T) {
	src := []byte(`Resources: {"A":{Ref: "b"}, "B" :{Ref: "b"}}`)
	_, findings := formattest.MustCheck(t, src, style.Style{Functions: style.FunctionsShort})
	if len(findings) != 2 || findings[0].Replacement != `A: !Ref "b"` || findings[1].Replacement != `B : !Ref "b"` {
		t.Errorf("got %+v", findings)
	}
}
