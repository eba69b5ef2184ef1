package report

import (
	"bufio"
	"bytes"
	"fmt"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"

	"github.com/cfnfmt/cfnfmt/format"
)

func markdownOf(changes ...Change) []byte {
	var out bytes.Buffer
	w := bufio.NewWriter(&out)
	review := NewReview("markdown", w, "", false)
	for _, c := range changes {
		review.Change(c)
	}
	review.Close()
	w.Flush()
	return out.Bytes()
}

// parseMarkdown returns the kinds of a document's nodes other than text and code spans, the text that is outside code,
// and the text that is inside code spans.
func parseMarkdown(src []byte) (structure, prose, code string) {
	document := goldmark.New(goldmark.WithExtensions(extension.GFM)).Parser().Parse(text.NewReader(src))
	_ = ast.Walk(document, func(n ast.Node, isEntering bool) (ast.WalkStatus, error) {
		switch words, isText := n.(*ast.Text); {
		case !isEntering, n.Kind() == ast.KindCodeSpan:
		case isText && n.Parent().Kind() == ast.KindCodeSpan:
			code += string(words.Value(src))
		case isText:
			prose += string(words.Value(src))
		default:
			structure += n.Kind().String() + " "
		}
		return ast.WalkContinue, nil
	})
	return structure, prose, code
}

func TestUsersTextStaysTextInMarkdown(t *testing.T) {
	changeWith := func(s string) Change {
		return Change{
			Path: s, OldPath: s, Diff: []byte(" " + strings.ReplaceAll(s, "\n", "\n ") + "\n"),
			Differences: []format.Difference{{Kind: format.Suppression, Path: s, Message: s}},
			Forecast: format.Forecast{
				Resources: []format.Resource{{ID: s, Type: s, Effect: format.Updated, Reason: s}}, Others: []string{s},
			},
		}
	}
	want, _, _ := parseMarkdown(markdownOf(changeWith("a")))
	if !strings.Contains(want, "TableCell") || !strings.Contains(want, "FencedCodeBlock") {
		t.Fatalf("the report lacks its table or its diff: %s", want)
	}
	for _, hostile := range []string{
		"@team", "a|b", `a\|b`, `a\\|b|`, `a\`, "`", "``a`", "```", "````\n# a", "~~~", "</details><img src=a>", "<!--", "[a](b)",
		"![a](b)", "**a**", "_a_", "~~a~~", "www.example.com", "https://example.com", "a@example.com", "#1", "a #", ":x:", "&amp;",
		"a\n\n# b", "a\r| b |", " a ", "$a$", "- [ ] a",
	} {
		structure, prose, code := parseMarkdown(markdownOf(changeWith(hostile)))
		if structure != want {
			t.Errorf("%q gives the structure\n%s\nwant\n%s", hostile, structure, want)
		}
		if trimmed := strings.TrimSpace(hostile); len(trimmed) > 1 && strings.Contains(prose, trimmed) {
			t.Errorf("%q is outside code in %q", hostile, prose)
		}
		if !strings.ContainsAny(hostile, "\r\n") && !strings.Contains(code, hostile) {
			t.Errorf("%q is not among the code spans %q", hostile, code)
		}
	}
}

func TestMarkdownFitsAComment(t *testing.T) {
	change := func(path string, resources, diffLines int, effect format.Effect) Change {
		c := Change{Path: path, Diff: bytes.Repeat([]byte("+A: a\n"), diffLines)}
		for i := range resources {
			c.Resources = append(c.Resources, format.Resource{ID: fmt.Sprint("R", i), Type: "A::B::C", Effect: effect})
		}
		return c
	}
	var many []Change
	for i := range 2000 {
		many = append(many, change(fmt.Sprint(i, ".yaml"), 1, 1, format.Updated))
	}
	for name, c := range map[string]struct {
		changes []Change
		want    string // a pattern
	}{
		"the largest diffs go first": {
			[]Change{change("a", 1, 6000, format.Updated), change("b", 1, 5000, format.Updated), change("c", 1, 20_000, format.Updated)},
			"(?s)`a`[^#]*too long.*`b`[^#]*<details>.*`c`[^#]*too long.*comment:\\*\\* 2 diffs\\.",
		},
		"the least dangerous resources go next": {
			[]Change{change("a", 3000, 1, format.Created), change("b", 1, 1, format.Deleted)},
			"(?s)^[^#]*1 deleted, 3000 created[^#]*### `b`.*\\| deleted.* 2 diffs, \\d+ less dangerous resources\\.",
		},
		"whole files are counted": {many, `2000 diffs, \d+ less dangerous resources, \d+ file names\.`},
	} {
		t.Run(name, func(t *testing.T) {
			if got := markdownOf(c.changes...); len(got) >= 65_536 || !regexp.MustCompile(c.want).Match(got) {
				t.Errorf("got %d bytes, which start with %.300q and end with %q", len(got), got, got[len(got)-300:])
			}
		})
	}
}

func TestLongWordsAreBrokenSoThatTheTableFits(t *testing.T) {
	id, path := strings.Repeat("PublicSubnet", 8), strings.Repeat("Configuration.Rules[0].", 5)+strings.Repeat("é", 90)
	row := tableRow(format.Resource{ID: id, Type: "AWS::ElasticLoadBalancingV2::ListenerCertificate", Reason: path + " 1 → 2; " + id})
	for word := range strings.FieldsSeq(strings.NewReplacer(lineBreak, " ", "`", "").Replace(row)) {
		if utf8.RuneCountInString(word) > maxNoteWidth {
			t.Errorf("%s is too long", word)
		}
	}
	whole := strings.NewReplacer(lineBreak, "", "`", "").Replace(row)
	if !strings.Contains(whole, "| "+id+"AWS::") || !strings.Contains(whole, path+" 1 → 2"+id) ||
		!strings.Contains(row, "`AWS::ElasticLoadBalancingV2::`<br>`ListenerCertificate`") {
		t.Errorf("got %s", row)
	}
}
