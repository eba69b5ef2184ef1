package format_test

import (
	"slices"
	"testing"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/format/internal/formattest"
)

func FuzzTokens(f *testing.F) {
	f.Add([]byte{23, 17, 0, 36, 23, 7}, 0)
	f.Fuzz(func(t *testing.T, picks []byte, seed int) {
		checkAnyInput(t, formattest.PickTokens(formattest.Tokens, picks), seed)
	})
}

func FuzzSource(f *testing.F) {
	for i, c := range formattest.GoldenCases(f) {
		f.Add(c.Read(f, ".yaml"), i)
	}
	f.Fuzz(func(t *testing.T, src []byte, seed int) { checkAnyInput(t, src, seed) })
}

func checkAnyInput(t testing.TB, src []byte, seed int) {
	t.Helper()
	template, err := format.Parse(src)
	if err != nil {
		return
	}
	g := formattest.NewGenerator(seed)
	s := g.Style()
	formattest.CheckPromises(t, src, s)
	checkSubset(t, src, s, func() bool { return g.OneIn(2) })
	formattest.CheckShifted(t, src, s)
	first := 1 + g.IntN(10)
	some, err := template.CheckLines(s, []format.LineRange{{First: first, Last: first + g.IntN(5)}})
	if err == nil {
		_, err = template.Apply(some)
	}
	if err != nil {
		t.Fatalf("%+v, from line %d: %v in %q", s, first, err, src)
	}
	if findings, _ := template.Check(s); len(findings) > 0 && !formattest.IsUTF16(src) {
		f := findings[g.IntN(len(findings))]
		if edit, ok := template.Ignore(f); ok {
			ignored := slices.Concat(src[:edit.Start.Offset], []byte(edit.Replacement), src[edit.End.Offset:])
			// Under rules other than quoting, the same edits may be folded into different findings.
			if _, left := formattest.MustCheck(t, ignored, s); formattest.OnlyQuotes(s) && len(left) >= len(findings) {
				t.Fatalf("%q silences nothing", ignored)
			}
		}
	}
}

// FuzzGenerated tries more seeds than the property tests have time for.
func FuzzGenerated(f *testing.F) {
	f.Add(0)
	f.Fuzz(func(t *testing.T, seed int) { checkAnyInput(t, formattest.NewGenerator(seed).Template(), seed) })
}
