package syntax

import (
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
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
	// Each node is shown as "indicator|tag and anchor|span".
	for _, c := range []struct {
		name, src string
		want      []string
	}{
		{"flow sequence with a tag and an anchor", "a: &x !T [b, c: d] # e\n",
			[]string{"||a: &x !T [b, c: d]", "||a", ":|&x !T |[b, c: d]", "||b", "||c: d", "||c", ":||d"}},
		{"empty items", "- !T\n- ! a: b\n-\n",
			[]string{"||- !T\n- ! a: b\n-", "-|!T|", "-||! a: b", "|! |a", ":||b", "-||"}},
		{"tags on a mapping and its keys", "!T\n&x a:\n! b: *x",
			[]string{"|!T\n|&x a:\n! b: *x", "|&x |a", ":||", "|! |b", ":||*x"}},
		{"explicit keys", "? ? a\n: b", []string{"||? ? a\n: b", "?||? a", "?||a", "||", ":||b"}},
		{"scalars of several lines", "- a\n\n  b\n- 'c''\n d'",
			[]string{"||- a\n\n  b\n- 'c''\n d'", "-||a\n\n  b", "-||'c''\n d'"}},
		{"block that keeps empty lines", "|+ # c\n a\n\n \n# d", []string{"|||+ # c\n a\n\n \n"}},
		{"block with a line of spaces", "|\n a \n  \n \n", []string{"|||\n a \n  \n"}},
		{"stripped block with CRLF", ">-\r\n a\r\n\r\n", []string{"||>-\r\n a"}},
		{"indent indicator and empty block", "- |1\n  a\n- |\n\n- b",
			[]string{"||- |1\n  a\n- |\n\n- b", "-|||1\n  a\n", "-|||", "-||b"}},
		{"two documents", "%YAML 1.1\n---\n--- !T a", []string{"||", "|!T |a"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			var got []string
			for _, n := range mustParse(t, c.src).Nodes {
				indicator := ""
				if n.Indicator != NoIndicator {
					indicator = c.src[n.Indicator : n.Indicator+1]
				}
				got = append(got, indicator+"|"+c.src[n.Head:n.Start]+"|"+c.src[n.Start:n.End])
			}
			if !slices.Equal(got, c.want) {
				t.Errorf("got  %q\nwant %q", got, c.want)
			}
		})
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

// pieces are joined at random to make test input, because random bytes are seldom valid YAML.
var pieces = []string{
	"a", "b c", "'a'", `"a"`, "'", `"`, `\`, "!T ", "!T", "! ", "&x ", "&x", "*x", "k: ", "k:",
	": ", ":", "- ", "-", "? ", "?",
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
			if start > n.Head || utf8.RuneCountInString(src[start:n.Head]) != y.Column-1 ||
				lex.SpansLines(src[start:n.Head]) {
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

// checkBlockScalar checks that the span of the block scalar n, parsed on its own, has the same value as n.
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
	const want = `"a\/b" is a/b¦"\\/\\\/" is \/\/¦'c\/d' is c\/d¦e\/f is e\/f¦* is *`
	if strings.Join(got, "¦") != want {
		t.Errorf("got %q", got)
	}
}
