package lex_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
)

// at removes the ^ from marked, and returns the remaining text and the offset that the ^ marked.
func at(marked string) (string, int) {
	return strings.Replace(marked, "^", "", 1), strings.Index(marked, "^")
}

func TestOffsets(t *testing.T) {
	for name, c := range map[string]struct {
		move       func(string, int) int
		from, want string
	}{
		"LineStart on the first line":                      {lex.LineStart, "ab^c", "^abc"},
		"LineStart after CRLF":                             {lex.LineStart, "a\r\nb^c", "a\r\n^bc"},
		"LineStart after U+2028":                           {lex.LineStart, "a\u2028b^", "a\u2028^b"},
		"LineEnd at CRLF":                                  {lex.LineEnd, "^a\r\nb", "a^\r\nb"},
		"LineEnd skips characters that start like a break": {lex.LineEnd, "^©…\u0085", "©…^\u0085"},
		"LineEnd on the last line":                         {lex.LineEnd, "a\n^b", "a\nb^"},
		"NextLine after CRLF":                              {lex.NextLine, "^a\r\nb", "a\r\n^b"},
		"NextLine after CR":                                {lex.NextLine, "^a\r\rb", "a\r^\rb"},
		"NextLine on the last line":                        {lex.NextLine, "^a", "a^"},
		"SkipBlanks stops at a break":                      {lex.SkipBlanks, "a^ \t\n", "a \t^\n"},
		"SkipBlanks to the end":                            {lex.SkipBlanks, "^ ", " ^"},
		"SkipWhitespace stops at a comment": {
			lex.SkipWhitespace, "^ \t\r\n\n\u2029#", " \t\r\n\n\u2029^#",
		},
		"SkipWhitespace stops at a no-break space": {lex.SkipWhitespace, "^ \u00a0", " ^\u00a0"},
		"NextToken skips comments":                 {lex.NextToken, "^ # a\n# b\n c", " # a\n# b\n ^c"},
		"NextToken to the end":                     {lex.NextToken, "^# a", "# a^"},
		"PropertyEnd of an anchor":                 {lex.PropertyEnd, "[^&azAZ09_-,b]", "[&azAZ09_-^,b]"},
		"PropertyEnd of a tag":                     {lex.PropertyEnd, "[^!a::b,c d]", "[!a::b,c^ d]"},
	} {
		t.Run(name, func(t *testing.T) {
			s, i := at(c.from)
			end := c.move(s, i)
			if got := s[:end] + "^" + s[end:]; got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}

func TestPredicates(t *testing.T) {
	whole := func(f func(string) bool) func(string, int) bool {
		return func(s string, _ int) bool { return f(s) }
	}
	isCommentedItem := func(afterItem bool) func(string, int) bool {
		return whole(func(s string) bool { return lex.IsCommentedItem(s, afterItem) })
	}
	for name, c := range map[string]struct {
		test    func(string, int) bool
		yes, no []string
	}{
		"EndsLine": {
			lex.EndsLine, []string{"a^", "^\n", "^\r", "^\u2028"}, []string{"^a", "^ ", "^…"},
		},
		"EndsToken": {lex.EndsToken, []string{"a^", "^ ", "^\t", "^\n"}, []string{"^,", "^\u00a0"}},
		"StartsLine": {
			lex.StartsLine, []string{"^a", "a\n \t^b", "a\u0085^b"}, []string{"- ^a", "…^"},
		},
		"LooksLikeMarker": {
			lex.LooksLikeMarker, []string{" ^---", "^...a", "^%TAG"}, []string{"^--", "^ ---"},
		},
		"EndsWithBreak": {
			whole(lex.EndsWithBreak), []string{"a\n", "a\r", "a\u2029"}, []string{"", "\na", "…"},
		},
		"SpansLines": {whole(lex.SpansLines), []string{"a\n", "a\u0085b"}, []string{"", "a b"}},
		"HasUnicodeBreak": {
			whole(lex.HasUnicodeBreak), []string{"\u0085", "\u2028", "\u2029"}, []string{"\r\n", "©…"},
		},
		"IsCommentedItem": {
			isCommentedItem(false), []string{"# - a", "#-", "## - a"}, []string{"# -a", "#   b: c"},
		},
		"IsCommentedItem after an item": {isCommentedItem(true), []string{"#   b: c"}, []string{"# note"}},
	} {
		t.Run(name, func(t *testing.T) {
			for i, marked := range slices.Concat(c.yes, c.no) {
				if got, want := c.test(at(marked)), i < len(c.yes); got != want {
					t.Errorf("%q: got %v, want %v", marked, got, want)
				}
			}
		})
	}
}

func TestLines(t *testing.T) {
	var got []string
	for start, line := range lex.Lines("a\r\n\nb\u2028c\n") {
		got = append(got, fmt.Sprintf("%d:%s", start, line))
	}
	if want := []string{"0:a", "3:", "4:b", "8:c"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestIndentation(t *testing.T) {
	for name, width := range map[string]int{"none": 0, "usual": 2, "very deep": 5000} {
		t.Run(name, func(t *testing.T) {
			spaces := lex.Spaces(width)
			if got := lex.Indent(spaces + "\t a"); got != width {
				t.Errorf("Indent: got %d", got)
			}
			if got := lex.Column(at("a\n" + spaces + "^b")); got != width {
				t.Errorf("Column: got %d", got)
			}
		})
	}
}
