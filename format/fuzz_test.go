package format_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/format"
)

// tokens are the pieces that FuzzTokens joins. Random bytes seldom spell them.
var tokens = []string{
	"a", "b c", "'a'", `"a"`, "'1'", "'*'", `'a"'`, "*", "*.a", "{{resolve:a}}", "{{resolve:", "}}", "012", "yes", "'", `"`, `\`,
	"!Ref ", "!Join ", "! ", "&x ", "*x", "Ref: ", "k: ", "k:", ": ", ":", "- ", "-", "? ", "?", ",", "[", "]", "{", "}",
	"\n", "\n", "\n ", "\n  ", "\r\n", "\r", "\u2028", "\u0085", " ", "\t", "\u3000", "#", " # c", "# cfnfmt: ignore\n",
	"|\n ", ">", "---", "...", "%YAML 1.1\n", "%", strings.Repeat("k", 1020), strings.Repeat(" ", 510),
}

func FuzzTokens(f *testing.F) {
	f.Add([]byte{23, 17, 0, 36, 23, 7}, 0)
	f.Fuzz(func(t *testing.T, picks []byte, seed int) {
		var src []byte
		for _, pick := range picks {
			src = append(src, tokens[int(pick)%len(tokens)]...)
		}
		checkAnyInput(t, src, seed)
	})
}

func FuzzSource(f *testing.F) {
	for i, c := range goldenCases(f) {
		f.Add(c.read(f, ".yaml"), i)
	}
	f.Fuzz(checkAnyInput)
}

func checkAnyInput(t *testing.T, src []byte, seed int) {
	t.Helper()
	template, err := format.Parse(src)
	if err != nil {
		return
	}
	g := newGenerator(seed)
	s := g.style()
	checkPromises(t, src, s)
	checkSubset(t, src, s, func() bool { return g.oneIn(2) })
	if findings, _ := template.Check(s); len(findings) > 0 && !isUTF16(src) {
		f := findings[g.IntN(len(findings))]
		if edit, ok := template.Ignore(f); ok {
			ignored := slices.Concat(src[:edit.Start.Offset], []byte(edit.Replacement), src[edit.End.Offset:])
			if _, left := mustCheck(t, ignored, s); len(left) >= len(findings) {
				t.Fatalf("%q silences nothing", ignored)
			}
		}
	}
}
