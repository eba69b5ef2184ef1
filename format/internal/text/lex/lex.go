// Package lex scans the text between YAML's tokens: white space, line breaks and comments. It also scans tags and
// anchors. It follows the same rules as yaml.v3, so that this package and the parser agree on where lines and tokens
// end.
//
// The functions keep no state. Most take a text s and a byte offset i in that text, and return another offset or a fact
// about that position. The other functions examine a whole string or a single byte, or build indentation.
package lex

import (
	"iter"
	"strings"
	"unicode/utf8"
)

// The sets of characters that separate tokens.
const (
	// UnicodeBreaks are the characters, other than CR and LF, that end a line in YAML 1.1. yaml.v3 treats them as line
	// breaks too. YAML 1.2 treats them as ordinary text.
	UnicodeBreaks = "\u0085\u2028\u2029"
	Breaks        = "\r\n" + UnicodeBreaks
	Blanks        = " \t"
	Whitespace    = Blanks + Breaks
)

// mayStartBreak is a table that is true for each byte that can start a line break in UTF-8. With it, a loop that
// searches for line breaks can rule out most bytes in one lookup.
var mayStartBreak = [256]bool{'\n': true, '\r': true, 0xC2: true, 0xE2: true}

// BreakAt returns the size in bytes of the line break at i, or 0 if there is none. CRLF is one line break.
func BreakAt(s string, i int) int {
	switch {
	case i >= len(s) || !mayStartBreak[s[i]]:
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

// EndsLine reports whether offset i is at a line break or at the end of s.
func EndsLine(s string, i int) bool { return i >= len(s) || mayStartBreak[s[i]] && BreakAt(s, i) > 0 }

// EndsToken reports whether offset i is at white space or at the end of s.
func EndsToken(s string, i int) bool { return EndsLine(s, i) || s[i] == ' ' || s[i] == '\t' }

// EndsWithBreak reports whether the last character of s is a line break.
func EndsWithBreak(s string) bool {
	r, size := utf8.DecodeLastRuneInString(s)
	return size > 0 && mayStartBreak[s[len(s)-size]] && strings.ContainsRune(Breaks, r)
}

// StartsLine reports whether there are only spaces and tabs before i on its line.
func StartsLine(s string, i int) bool {
	for i > 0 && (s[i-1] == ' ' || s[i-1] == '\t') {
		i--
	}
	return i == 0 || EndsWithBreak(s[:i])
}

// LineStart returns the offset of the start of the line that contains the given offset.
func LineStart(s string, from int) int {
	for i := from - 1; i >= 0; i-- {
		if mayStartBreak[s[i]] && BreakAt(s, i) > 0 {
			return min(from, i+BreakAt(s, i))
		}
	}
	return 0
}

// LineEnd returns the offset of the first line break at or after i, or len(s) if there is none.
func LineEnd(s string, i int) int {
	for ; ; i++ {
		for i < len(s) && !mayStartBreak[s[i]] {
			i++
		}
		if EndsLine(s, i) {
			return i
		}
	}
}

// NextLine returns the offset at which the next line after offset i starts, or len(s) if there is no next line.
func NextLine(s string, i int) int {
	end := LineEnd(s, i)
	return end + BreakAt(s, end)
}

// Lines yields the start offset and the text of each line of s. The text does not include the line break.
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

// SpansLines reports whether s contains a line break.
func SpansLines(s string) bool { return LineEnd(s, 0) < len(s) }

// HasUnicodeBreak reports whether s contains one of the [UnicodeBreaks].
func HasUnicodeBreak(s string) bool {
	// In UTF-8, each of these line breaks starts with the byte 0xC2 or 0xE2. Searching for those two bytes rules out
	// most text, and is far faster than searching for a set of runes.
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

// manySpaces is a long run of spaces, from which [Spaces] returns substrings to avoid allocating. It is longer than the
// deepest indentation that a rule writes.
var manySpaces = strings.Repeat(" ", 1024)

// Spaces returns a string of n spaces. It allocates only if n is very large.
func Spaces(n int) string {
	if n <= len(manySpaces) {
		return manySpaces[:n]
	}
	return strings.Repeat(" ", n)
}

// SkipBlanks returns the first offset at or after i that is not a space or a tab.
func SkipBlanks(s string, i int) int {
	for i < len(s) && (s[i] == ' ' || s[i] == '\t') {
		i++
	}
	return i
}

// SkipWhitespace returns the first offset at or after i that is not a space, a tab or a line break.
func SkipWhitespace(s string, i int) int {
	for i < len(s) {
		switch c := s[i]; {
		case c == ' ', c == '\n', c == '\t':
			i++
		case mayStartBreak[c] && BreakAt(s, i) > 0:
			i += BreakAt(s, i)
		default:
			return i
		}
	}
	return i
}

// NextToken returns the first offset at or after i that is neither white space nor part of a comment. The offset i must
// be outside any scalar, because a # inside a scalar would be mistaken for a comment.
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

// PropertyEnd returns the offset of the end of the tag or anchor that starts at i. An anchor ends at the first byte
// that is not allowed in a name, but a tag ends only at white space.
func PropertyEnd(s string, i int) int {
	end := i + 1
	for !EndsToken(s, end) && (s[i] == '!' || IsNameByte(s[end])) {
		end++
	}
	return end
}

// Column returns the column of the offset i, counted in bytes from 0.
func Column(s string, i int) int { return i - LineStart(s, i) }

// LooksLikeMarker reports whether the text at i starts with ---, ... or %. If such text were moved to the start of a
// line, a parser could take it for a document marker or for a YAML directive such as %TAG.
func LooksLikeMarker(s string, i int) bool {
	isDashesOrDots := strings.HasPrefix(s[i:], "---") || strings.HasPrefix(s[i:], "...")
	return isDashesOrDots || strings.HasPrefix(s[i:], "%")
}

// IsCommentedItem reports whether the given comment is one line of a commented-out list item. The item's first line
// starts with a dash, and its later lines are indented:
//
//	# - Key: team
//	#   Value: orders
//
// An indented comment counts only if afterItem is true, which means that the previous line was part of such an item.
func IsCommentedItem(comment string, afterItem bool) bool {
	code := strings.TrimLeft(comment, "# \t")
	return code == "-" || strings.HasPrefix(code, "- ") || afterItem && strings.HasPrefix(comment, "#  ")
}
