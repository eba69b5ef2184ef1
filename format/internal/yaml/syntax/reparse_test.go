package syntax_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/formattest"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

func TestReparseEqualsAFullParseAfterRandomEdits(t *testing.T) {
	t.Parallel()
	for g, src := range formattest.GeneratedTemplates() {
		checkReparse(t, g, src)
	}
}

func FuzzReparse(f *testing.F) {
	f.Add([]byte{0, 32, 0, 44, 32, 0}, 0)
	f.Fuzz(func(t *testing.T, picks []byte, seed int) {
		g := formattest.NewGenerator(seed)
		checkReparse(t, g, formattest.PickTokens(formattest.Tokens, picks))
		checkReparse(t, g, g.Template())
	})
}

// checkReparse makes random edits to src, and checks that Reparse returns the same tree or error as ParseYAML.
func checkReparse(t *testing.T, g *formattest.Generator, src []byte) {
	t.Helper()
	f, err := syntax.Parse(string(src))
	if err != nil {
		return
	}
	for range 5 {
		edits := randomEdits(g, f.Body)
		got, gotErr := f.Reparse(edits)
		want, wantErr := syntax.ParseYAML(text.FromUTF8(edit.Splice(f.Body, edits)))
		if fmt.Sprint(gotErr) != fmt.Sprint(wantErr) || wantErr == nil && !formattest.SameTree(got, want) {
			t.Fatalf("Reparse (error %v) differs from ParseYAML (error %v) after %+v in %q", gotErr, wantErr, edits, src)
		}
	}
}

// randomEdits returns one or two edits, each of which deletes up to two bytes of body and may insert a token of YAML.
func randomEdits(g *formattest.Generator, body string) []edit.Edit {
	starts := []int{g.IntN(len(body) + 1), g.IntN(len(body) + 1)}[:1+g.IntN(2)]
	slices.Sort(starts)
	limits := append(slices.Clone(starts[1:]), len(body))
	var edits []edit.Edit
	for i, start := range starts {
		span := text.Span{Start: start, End: min(start+g.IntN(3), limits[i])}
		edits = append(edits, edit.Edit{Span: span, Replacement: g.Pick("", g.Pick(formattest.Tokens...))})
	}
	return edits
}
