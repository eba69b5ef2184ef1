// Package lex scans YAML's white space and comments as yaml.v3 does. Each
// function takes a text and an offset in it.
package lex

import (
	"iter"
	"strings"
	"unicode/utf8"
)

// The sets of characters that separate tokens.
const (
	// UnicodeBreaks end a line in YAML 1.1, and so in yaml.v3. YAML 1.2 takes them for text.
	UnicodeBreaks = "\u0085\u2028\u2029"
	Breaks        = "\r\n" + UnicodeBreaks
	Blanks        = " \t"
	Whitespace    = Blanks + Breaks
)

// mayBreak marks the first bytes of line breaks, so that hot loops pass the rest with one look.
var mayBreak = [256]bool{'\n': true, '\r': true, 0xC2: true, 0xE2: true}

// BreakAt returns the size of the line break at i, or 0.
func BreakAt(s string, i int) int {
	switch {
	case i >= len(s) || !mayBreak[s[i]]:
		return 0
	case s[i] == '\n':
		return 1
	case strings.HasPrefix(s[i:], "\r\n"):
		return 2
	}
	if r, size := utf8.DecodeRuneInString(s[i:]); strings.ContainsRune(Breaks, r) {
		return size
	}
	return 0
}

// EndsLine reports whether a line break or the end of s is at i.
func EndsLine(s string, i int) bool { return i >= len(s) || mayBreak[s[i]] && BreakAt(s, i) > 0 }

// EndsToken reports whether white space or the end of s is at i.
func EndsToken(s string, i int) bool { return EndsLine(s, i) || s[i] == ' ' || s[i] == '\t' }

// EndsWithBreak reports whether the last character of s is a line break.
func EndsWithBreak(s string) bool {
	r, size := utf8.DecodeLastRuneInString(s)
	return size > 0 && mayBreak[s[len(s)-size]] && strings.ContainsRune(Breaks, r)
}

// StartsLine reports whether only blanks stand before i on its line.
func StartsLine(s string, i int) bool {
	before := strings.TrimRight(s[:i], Blanks)
	return before == "" || EndsWithBreak(before)
}

// LineStart returns the start of the line that holds from.
func LineStart(s string, from int) int {
	for i := from - 1; i >= 0; i-- {
		if mayBreak[s[i]] && BreakAt(s, i) > 0 {
			return min(from, i+BreakAt(s, i))
		}
	}
	return 0
}

// LineEnd returns the offset of the first line break from i on, or the end of s.
func LineEnd(s string, i int) int {
	for ; ; i++ {
		for i < len(s) && !mayBreak[s[i]] {
			i++
		}
		if EndsLine(s, i) {
			return i
		}
	}
}

// NextLine returns the start of the line after the one that holds i, or the end of s.
func NextLine(s string, i int) int {
	end := LineEnd(s, i)
	return end + BreakAt(s, end)
}

// Lines yields the offset and text of each line, without its break.
func Lines(s string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for start := 0; start < len(s); {
			end := LineEnd(s, start)
			if !yield(start, s[start:end]) {
				return
			}
			start = end + BreakAt(s, end)
		}
	}
}

// SpansLines reports whether s holds a line break.
func SpansLines(s string) bool { return LineEnd(s, 0) < len(s) }

// HasUnicodeBreak reports whether s holds one of [UnicodeBreaks].
func HasUnicodeBreak(s string) bool {
	// A search for one byte is far quicker than one for a set of runes.
	mayHave := strings.IndexByte(s, 0xC2) >= 0 || strings.IndexByte(s, 0xE2) >= 0
	return mayHave && (strings.Contains(s, "\u0085") || strings.Contains(s, "\u2028") || strings.Contains(s, "\u2029"))
}

// Indent returns the number of spaces that s starts with.
func Indent(s string) int {
	width := 0
	for width < len(s) && s[width] == ' ' {
		width++
	}
	return width
}

// manySpaces is wider than the deepest indentation that a rule writes.
var manySpaces = strings.Repeat(" ", 1024)

// Spaces returns n spaces, most often without allocating.
func Spaces(n int) string {
	if n <= len(manySpaces) {
		return manySpaces[:n]
	}
	return strings.Repeat(" ", n)
}

// SkipBlanks skips spaces and tabs.
func SkipBlanks(s string, i int) int {
	for i < len(s) && (s[i] == ' ' || s[i] == '\t') {
		i++
	}
	return i
}

// SkipWhitespace skips spaces, tabs and line breaks.
func SkipWhitespace(s string, i int) int {
	for i < len(s) {
		switch c := s[i]; {
		case c == ' ', c == '\n', c == '\t':
			i++
		case mayBreak[c] && BreakAt(s, i) > 0:
			i += BreakAt(s, i)
		default:
			return i
		}
	}
	return i
}

// NextToken skips white space and comments. i must be outside a scalar.
func NextToken(s string, i int) int {
	for {
		i = SkipWhitespace(s, i)
		if i == len(s) || s[i] != '#' {
			return i
		}
		i = LineEnd(s, i)
	}
}

// IsNameByte reports whether yaml.v3 allows c in the name of an anchor or alias.
func IsNameByte(c byte) bool {
	return c == '_' || c == '-' || '0' <= c && c <= '9' || 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z'
}

// PropertyEnd returns the end of the tag or anchor at i. A tag ends only at white space.
func PropertyEnd(s string, i int) int {
	end := i + 1
	for !EndsToken(s, end) && (s[i] == '!' || IsNameByte(s[end])) {
		end++
	}
	return end
}

// Column returns the number of bytes between the start of its line and i.
func Column(s string, i int) int { return i - LineStart(s, i) }

// LooksLikeMarker reports whether a line that starts at i would end the document, or be a % line.
func LooksLikeMarker(s string, i int) bool {
	isDashesOrDots := strings.HasPrefix(s[i:], "---") || strings.HasPrefix(s[i:], "...")
	return isDashesOrDots || strings.HasPrefix(s[i:], "%")
}

// IsCommentedItem reports whether a comment is part of a list item that is commented out.
// afterItem says that the comment on the line above is.
//
//	# - Key: team
//	#   Value: orders
func IsCommentedItem(comment string, afterItem bool) bool {
	code := strings.TrimLeft(comment, "# \t")
	return code == "-" || strings.HasPrefix(code, "- ") || afterItem && strings.HasPrefix(comment, "#  ")
}
