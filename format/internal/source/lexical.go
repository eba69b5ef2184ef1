package source

import (
	"iter"
	"strings"
	"unicode/utf8"

	"gopkg.in/yaml.v3"
)

// YAML 1.1, and so yaml.v3, also ends a line at NEL, U+2028 and U+2029.
// YAML 1.2 takes them for text.
const (
	oldBreaks = "\u0085\u2028\u2029"
	breaks    = "\r\n" + oldBreaks
	blanks    = " \t"
	white     = blanks + breaks
)

// mayBreak marks the first bytes of line breaks, so that hot loops pass the rest with one look.
var mayBreak = [256]bool{'\n': true, '\r': true, 0xC2: true, 0xE2: true}

// breakAt returns the size of the line break at i, or 0.
func breakAt(s string, i int) int {
	switch s[i] {
	case '\n':
		return 1
	case '\r':
		if strings.HasPrefix(s[i:], "\r\n") {
			return 2
		}
		return 1
	case 0xC2, 0xE2:
		if r, size := utf8.DecodeRuneInString(s[i:]); strings.ContainsRune(oldBreaks, r) {
			return size
		}
	}
	return 0
}

// endsToken reports whether white space or the end of s is at i.
func endsToken(s string, i int) bool {
	return i >= len(s) || s[i] == ' ' || s[i] == '\t' || mayBreak[s[i]] && breakAt(s, i) > 0
}

func lineEnd(s string, i int) int {
	for i < len(s) && (!mayBreak[s[i]] || breakAt(s, i) == 0) {
		i++
	}
	return i
}

// SpansLines reports whether text holds a line break.
func SpansLines(text string) bool { return lineEnd(text, 0) < len(text) }

func skipWhite(s string, i int) int {
	for i < len(s) {
		switch c := s[i]; {
		case c == ' ', c == '\t', c == '\n':
			i++
		case mayBreak[c] && breakAt(s, i) > 0:
			i += breakAt(s, i)
		default:
			return i
		}
	}
	return i
}

// nextToken skips white space and comments. i must be outside a scalar.
func nextToken(s string, i int) int {
	for {
		if i = skipWhite(s, i); i == len(s) || s[i] != '#' {
			return i
		}
		i = lineEnd(s, i)
	}
}

// lines yields the offset and text of each line, as yaml.v3 divides them.
func lines(s string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for start := 0; start < len(s); {
			end := lineEnd(s, start)
			if !yield(start, s[start:end]) || end == len(s) {
				return
			}
			start = end + breakAt(s, end)
		}
	}
}

func indentOf(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }

// isNameByte reports whether yaml.v3 allows c in the name of an anchor or alias.
func isNameByte(c byte) bool {
	return c == '_' || c == '-' || '0' <= c && c <= '9' || 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z'
}

// A cursor turns yaml.v3's lines and columns into offsets. It only moves
// forward, because rescanning a long line for each node is quadratic.
type cursor struct {
	text                 string
	offset, line, column int // line and column count from 0
}

// seek returns the offset of n, or of its first tag or anchor.
func (c *cursor) seek(n *yaml.Node) int {
	line, column := n.Line-2, n.Column-1 // decodeAll adds a line
	for c.line < line && c.offset < len(c.text) {
		if c.offset = lineEnd(c.text, c.offset); c.offset < len(c.text) {
			c.offset += breakAt(c.text, c.offset)
		}
		c.line, c.column = c.line+1, 0
	}
	for c.line == line && c.column < column && c.offset < len(c.text) {
		_, size := utf8.DecodeRuneInString(c.text[c.offset:])
		c.offset, c.column = c.offset+size, c.column+1
	}
	return c.offset
}
