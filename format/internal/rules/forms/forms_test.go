package forms_test

import (
	"bytes"
	"regexp"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/format/internal/formattest"
	"github.com/cfnfmt/cfnfmt/style"
)

func TestNewLinesAreIndentedLikeTheFile(t *testing.T) {
	const function = "    B:\n    - !If\n      - \"c\"\n    D: {e: [f,\n      g]}\n"
	for name, c := range map[string]struct{ style, want string }{
		"the file's flush lists": {
			"", "    B:\n    - Fn::If:\n      - \"c\"\n    D:\n        e:\n        - f\n        - g\n",
		},
		"lists: indented": {
			"lists: indented",
			"    B:\n      - Fn::If:\n            - \"c\"\n    D:\n        e:\n            - f\n            - g\n",
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := formattest.ParseStyle(t, []byte(c.style))
			s.Functions, s.Flow = style.FunctionsLong, style.FlowOneLine
			if got := formattest.CheckPromises(t, []byte("A:\n"+function), s); string(got) != "A:\n"+c.want {
				t.Errorf("got\n%s", got)
			}
		})
	}
}

func TestTheLargerOfTwoEquallyCommonIndentsWins(t *testing.T) {
	const src = "A:\n  B: b\nC:\n    D: d\nE:\n      F: f\nG: !Ref \"g\"\n"
	// Indents are counted in a map, whose order differs between runs.
	for range 20 {
		got := formattest.MustFormat(t, []byte(src), style.Style{Functions: style.FunctionsLong})
		if !bytes.HasSuffix(got, []byte("G:\n      Ref: \"g\"\n")) {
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
	for name, c := range map[string]struct{ src, want string }{
		"Ref below a key": {
			"Resources:\n  A:\n    Ref: b\n", `3:5 function-form: write !Ref "b" on the line above`,
		},
		"Ref as an item": {
			"Resources:\n  - Ref: b\n", `2:5 function-form: write !Ref "b"`,
		},
		"function with a list": {
			"Resources:\n  A:\n    Fn::Not:\n      - b\n", "3:5 function-form: write !Not",
		},
		"GetAtt with a list": {
			"Resources:\n  A: !GetAtt [B, C]\n", `2:6 function-form: write !GetAtt "B.C"`,
		},
		"nested functions": {
			"Resources:\n  A: !Base64 {Ref: B}\n", `2:6 function-form: write Fn::Base64: !Ref "B" on the next line`,
		},
		"flow list on two lines": {
			"Resources:\n  A: [b,\n    c]\n", "2:6 flow-lines: write brackets that span lines as a block",
		},
		"inside an indentation finding": {
			"Resources:\n    A:\n        Ref: b\n", "2:1 indentation: indent by 2, not 4",
		},
	} {
		t.Run(name, func(t *testing.T) {
			_, findings := formattest.MustCheck(t, []byte(c.src), formattest.ConvertsGetAtts(style.Canonical()))
			if got := formattest.Describe(findings); got != c.want {
				t.Errorf("got\n%s\nwant\n%s", got, c.want)
			}
		})
	}
}

// keptByShort matches the functions that "functions: short" leaves as written, but would not write itself: a short
// form on the line below its key, and certain tags. A round trip through the long form changes them.
var keptByShort = regexp.MustCompile(
	`:\s*\n\s*![A-Z]\w* +[^\s#]|!(Contains|EachMember|ValueOf|RefAll|Length|GetAtt\s+[-[])`)

func TestTheStartingSpellingMakesNoDifference(t *testing.T) {
	opposite := style.Style{
		Functions: style.FunctionsLong, Quote: style.QuoteSingle,
		Literals: style.LiteralsDeclared, Equals: style.EqualsQuoted,
	}
	// Unless escapes are allowed, "\\d" and '\d' are both clean, so the result would depend on the input.
	preset := style.Canonical()
	preset.Escapes = style.EscapesAllow
	never := func(string) bool { return false }
	files, excepted := formattest.FilesUnder(t, "CFNFMT_CORPUS"), 0
	for name, src := range files {
		direct := formattest.MustFormat(t, src, preset)
		detour := formattest.MustFormat(t, formattest.MustFormat(t, src, opposite), preset)
		isFragment := !bytes.Contains(src, []byte("Resources"))
		if !bytes.Equal(direct, detour) && (isFragment || keptByShort.Match(direct)) {
			excepted++
			long := formattest.MustFormat(t, direct, style.Style{Functions: style.FunctionsLong})
			direct = formattest.MustFormat(t, long, preset)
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

func TestFindingsOfWidthLiteralBlocksAndJoins(t *testing.T) {
	for name, c := range map[string]struct{ src, want string }{
		"function's list that fits": {
			"A: !Not\n  - \"b\"\n", "1:4 line-width: write the function's list in brackets: it fits in 40 columns",
		},
		"flow list that is too wide": {
			"A: [" + strings.Repeat("bbbbb, ", 6) + "c]\n",
			"1:4 line-width: write the brackets as a block: the line is wider than 40 columns",
		},
		"value below its key": {
			"A:\n  b\n", "2:3 line-width: move the value up beside its key",
		},
		"header below its key": {
			"A:\n  !Sub |\n    b\n", "2:3 line-width: move !Sub | up beside its key",
		},
		"string of two lines": {
			`A: "b\nc"` + "\n", "1:4 literal-block: write the lines of the string as a literal block, below |",
		},
		"Join": {
			"Outputs: !Join [a, [b, !Ref C]]\n", `1:10 join-as-sub: write !Sub "ba${C}"`,
		},
	} {
		t.Run(name, func(t *testing.T) {
			_, findings := formattest.MustCheck(t, []byte(c.src), formattest.Restructuring)
			if got := formattest.Describe(findings); got != c.want {
				t.Errorf("got\n%s\nwant\n%s", got, c.want)
			}
		})
	}
}

func TestAFunctionInsideGetAttTakesTheTag(t *testing.T) {
	const src, want = "Resources: !GetAtt {Ref: []}\n", "Resources:\n  Fn::GetAtt: !Ref []\n"
	if got := formattest.CheckPromises(t, []byte(src), formattest.WithJoins(style.Preset2027())); string(got) != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
