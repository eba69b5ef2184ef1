package syntax

import (
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf8"

	"gopkg.in/yaml.v3"

	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
)

func mustParse(t *testing.T, src string) *File {
	t.Helper()
	f, err := ParseYAML(text.FromUTF8(src))
	if err != nil {
		t.Fatalf("%q: %v", src, err)
	}
	return f
}

func TestSpans(t *testing.T) {
	// Each node is its indicator, its properties and its span, between bars.
	for src, want := range map[string][]string{
		"a: &x !T [b, c: d] # e\n": {"||a: &x !T [b, c: d]", "||a", ":|&x !T |[b, c: d]", "||b", "||c: d", "||c", ":||d"},
		"- !T\n- ! a: b\n-\n":      {"||- !T\n- ! a: b\n-", "-|!T|", "-||! a: b", "|! |a", ":||b", "-||"},
		"!T\n&x a:\n! b: *x":       {"|!T\n|&x a:\n! b: *x", "|&x |a", ":||", "|! |b", ":||*x"},
		"? ? a\n: b":               {"||? ? a\n: b", "?||? a", "?||a", "||", ":||b"},
		"- a\n\n  b\n- 'c''\n d'":  {"||- a\n\n  b\n- 'c''\n d'", "-||a\n\n  b", "-||'c''\n d'"},
		"|+ # c\n a\n\n \n# d":     {"|||+ # c\n a\n\n \n"},
		"|\n a \n  \n \n":          {"|||\n a \n  \n"},
		">-\r\n a\r\n\r\n":         {"||>-\r\n a"},
		"- |1\n  a\n- |\n\n- b":    {"||- |1\n  a\n- |\n\n- b", "-|||1\n  a\n", "-|||", "-||b"},
		"%YAML 1.1\n---\n--- !T a": {"||", "|!T |a"},
	} {
		var got []string
		for _, n := range mustParse(t, src).Nodes {
			indicator := ""
			if n.Indicator != NoIndicator {
				indicator = src[n.Indicator : n.Indicator+1]
			}
			got = append(got, indicator+"|"+src[n.Head:n.Start]+"|"+src[n.Start:n.End])
		}
		if strings.Join(got, "¦") != strings.Join(want, "¦") {
			t.Errorf("%q:\ngot  %q\nwant %q", src, got, want)
		}
	}
}

func TestTokens(t *testing.T) {
	const src = "%TAG ! t: # a\n---\n? &x k\n: !T [b , {c: *x}] # d\ne: >- # f\n  # g\n...\n"
	const want = "%TAG ! t:¦# a¦---¦?¦&x¦k¦:¦!T¦[¦b¦,¦{¦c¦:¦*x¦}¦]¦# d¦e¦:¦>-¦# f¦  # g¦..."
	var got []string
	for _, token := range mustParse(t, src).Tokens() {
		got = append(got, src[token.Start:token.End])
	}
	if strings.Join(got, "¦") != want {
		t.Errorf("got %q", got)
	}
}

var pieces = []string{
	"a", "b c", "'a'", `"a"`, "'", `"`, `\`, "!T ", "!T", "! ", "&x ", "&x", "*x", "k: ", "k:", ": ", ":", "- ", "-", "? ", "?",
	",", "[", "]", "{", "}", "\n", "\n", "\n ", "\n  ", "\r\n", "\r", "\u2028", "é", " ", "\t", "#", " # c",
	"|", "|+", ">-", "|1", "---", "...", "%YAML 1.1\n", "%",
}

func join(picks []byte) string {
	var src strings.Builder
	for _, pick := range picks {
		src.WriteString(pieces[int(pick)%len(pieces)])
	}
	return src.String()
}

func FuzzLocate(f *testing.F) {
	f.Add([]byte{13, 7, 22, 0, 23})
	f.Fuzz(func(t *testing.T, picks []byte) { checkLocated(t, join(picks)) })
}

func TestRandomInputIsLocated(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	located := 0
	for range 30_000 {
		picks := make([]byte, 1+random.IntN(10))
		for i := range picks {
			picks[i] = byte(random.IntN(len(pieces)))
		}
		if checkLocated(t, join(picks)) {
			located++
		}
	}
	if located < 5000 {
		t.Errorf("only %d inputs parse", located)
	}
}

func TestFilesAreLocated(t *testing.T) {
	corpora := filepath.SplitList(os.Getenv("CFNFMT_CORPUS"))
	for _, root := range append(corpora, "../../../../testdata/golden", os.Getenv("CFNFMT_YAML_SUITE")) {
		if root == "" {
			continue
		}
		err := filepath.WalkDir(root, func(path string, _ fs.DirEntry, err error) error {
			if err != nil || filepath.Ext(path) != ".yaml" {
				return err
			}
			src, err := os.ReadFile(path)
			if decoded, err := text.Decode(string(src)); err == nil {
				checkLocated(t, decoded.Body)
			}
			return err
		})
		if err != nil {
			t.Error(err)
		}
	}
}

// checkLocated compares the tree with the positions and values that yaml.v3
// gives, which the locator does not use. It reports whether src parses.
func checkLocated(t *testing.T, src string) bool {
	t.Helper()
	documents, parseErr := decode(src)
	if parseErr != nil {
		return false
	}
	f, err := locate(text.FromUTF8(src), src, documents)
	if err != nil {
		return false
	}
	lineStarts := []int{0, 0} // lines count from 1, and decode adds one
	for start := range lex.Lines(src + "\n.") {
		lineStarts = append(lineStarts, start)
	}
	var check func(n *Node, y *yaml.Node)
	check = func(n *Node, y *yaml.Node) {
		if n.Head < n.End {
			start := lineStarts[y.Line]
			if start > n.Head || utf8.RuneCountInString(src[start:n.Head]) != y.Column-1 || lex.SpansLines(src[start:n.Head]) {
				t.Fatalf("%q: a node at line %d, column %d was placed at %d", src, y.Line-1, y.Column, n.Head)
			}
		}
		if n.Form == BlockScalar {
			checkBlockScalar(t, f, n)
		}
		for i, child := range n.Content {
			check(child, y.Content[i])
		}
	}
	for i, root := range f.Roots {
		check(root, documents[i].Content[0])
	}
	checkTokens(t, f)
	return true
}

// checkBlockScalar expects the span alone to have the whole value.
func checkBlockScalar(t *testing.T, f *File, n *Node) {
	t.Helper()
	alone := f.Slice(n.Span)
	if n.Parent != nil {
		alone = strings.Repeat(" ", n.Parent.Indent()) + "- " + alone
	}
	again := mustParse(t, alone)
	if got := again.Nodes[len(again.Nodes)-1].Value; got != n.Value {
		t.Fatalf("%q: the span %q has the value %q, not %q", f.Body, alone, got, n.Value)
	}
}

func checkTokens(t *testing.T, f *File) {
	t.Helper()
	starts := map[TokenKind]string{
		BlockHeader: "|>", Property: "!&", Dash: "-", Question: "?", Colon: ":", Comma: ",", Open: "[{", Close: "]}",
		Comment: "#", Marker: "-.%",
	}
	end := 0
	for _, token := range f.Tokens() {
		first, isFixed := starts[token.Kind]
		if token.Start < end || strings.Trim(f.Body[end:token.Start], lex.Whitespace) != "" ||
			isFixed && !strings.Contains(first, f.Body[token.Start:token.Start+1]) {
			t.Fatalf("%q: a wrong token %+v after %d", f.Body, token, end)
		}
		end = token.End
	}
	if strings.Trim(f.Body[end:], lex.Whitespace) != "" {
		t.Fatalf("%q: no token after %d", f.Body, end)
	}
}

func TestEscapedSlashes(t *testing.T) {
	f := mustParse(t, `["a\/b", "\\/\\\/", 'c\/d', e\/f, *]`+" # \\/")
	var got []string
	for _, n := range f.Roots[0].Content {
		got = append(got, f.Slice(n.Span)+" is "+n.Value)
	}
	if want := `"a\/b" is a/b¦"\\/\\\/" is \/\/¦'c\/d' is c\/d¦e\/f is e\/f¦* is *`; strings.Join(got, "¦") != want {
		t.Errorf("got %q", got)
	}
}
