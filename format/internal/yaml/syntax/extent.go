package syntax

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
)

// The functions in this file find where tokens end, because yaml.v3 reports only where they start. The functions assume
// that the input is valid YAML.

// isProperty reports whether a tag or an anchor starts at offset i. YAML's term for tags and anchors is "properties".
func isProperty(input string, i int) bool {
	return i < len(input) && (input[i] == '!' || input[i] == '&')
}

// onlyPropertiesOnLine reports whether the text from offset i to the end of the line contains only tags, anchors and an
// optional comment.
func onlyPropertiesOnLine(input string, i int) bool {
	for isProperty(input, i) {
		i = lex.SkipBlanks(input, lex.PropertyEnd(input, i))
	}
	return lex.EndsLine(input, i) || input[i] == '#'
}

// leafEnd returns the offset at which the scalar or alias n ends. n.Start must already be set.
func leafEnd(input string, n *Node) int {
	switch n.Form {
	case AliasForm:
		return n.Start + len("*") + len(n.Value)
	case SingleQuoted, DoubleQuoted:
		return closingQuote(input, n.Start) + 1
	case BlockScalar:
		return blockScalarEnd(input, n)
	}
	if strings.HasPrefix(input[n.Start:], n.Value) {
		return n.Start + len(n.Value)
	}
	// This is an unquoted scalar that spans several lines. The parser joined the lines, so the value differs from the
	// input, but only in white space. Find the end by skipping one non-space byte of the input for each non-space byte
	// of the value.
	end := n.Start
	for v := 0; v < len(n.Value); v = lex.SkipWhitespace(n.Value, v+1) {
		end = lex.SkipWhitespace(input, end) + 1
	}
	return end
}

// closingQuote returns the offset of a string's closing quote, given the offset of its opening quote.
func closingQuote(input string, open int) int {
	quote := input[open]
	for i := open + 1; ; i++ {
		i += strings.IndexByte(input[i:], quote)
		switch {
		case quote == '\'' && strings.HasPrefix(input[i:], "''"):
			i++
		case quote == '\'' || !isEscaped(input, i):
			return i
		}
	}
}

// isEscaped reports whether the character at offset i follows an odd number of backslashes.
func isEscaped(input string, i int) bool { return (i-len(strings.TrimRight(input[:i], `\`)))%2 == 1 }

// A Header is the first token of a block scalar, such as |2+.
type Header string

// Header returns the header of a block scalar.
func (f *File) Header(n *Node) Header { return headerAt(f.Body, n.Start) }

func headerAt(input string, i int) Header {
	rest := strings.TrimLeft(input[i+1:], "+-123456789")
	return Header(input[i : len(input)-len(rest)])
}

// IndentIndicator returns the digit in a block scalar's header, such as 2 for |2+, or 0 if there is no digit. The digit
// is the number of columns by which the scalar's text is indented, relative to the parent collection.
func (h Header) IndentIndicator() int {
	if i := strings.IndexAny(string(h), "123456789"); i >= 0 {
		return int(h[i] - '0')
	}
	return 0
}

// StripsFinalBreak reports whether the header has a minus sign, as in |-. The value then has no final line break.
func (h Header) StripsFinalBreak() bool { return strings.Contains(string(h), "-") }

// KeepsTrailingLines reports whether the header has a plus sign, as in |+. The value then includes any empty lines that
// follow the text.
func (h Header) KeepsTrailingLines() bool { return strings.Contains(string(h), "+") }

// blockScalarEnd returns the end of the block scalar n, and sets n.indent to the column of its text. The scalar ends
// with the last line that contributes to its value. In this example, a dot is a space:
//
//	YAML    │ role
//	────────┼─────────────────────────────────────────────────────────────────────────────────────
//	A: |    │ The scalar starts at the header.
//	··text  │ Text, which sets the indent to 2.
//	···     │ Also text, because it has more than 2 spaces. The scalar ends after this line's break.
//	··      │ An empty line. It would be part of the scalar only with the header |+.
//	B: b    │ The next entry.
func blockScalarEnd(input string, n *Node) int {
	header := headerAt(input, n.Start)
	indent := textIndent(input, n, header)
	n.indent = int32(indent)

	lineEnd := lex.LineEnd(input, n.Start)
	end := n.Start + len(header)
	for lineEnd < len(input) {
		start := lineEnd + lex.BreakAt(input, lineEnd)
		spaces := lex.Indent(input[start:])
		isEmpty := spaces <= indent && lex.EndsLine(input, start+spaces)
		if !isEmpty && spaces < indent {
			break
		}
		lineEnd = lex.LineEnd(input, start+spaces)
		breakSize := lex.BreakAt(input, lineEnd)
		switch {
		case !isEmpty && header.StripsFinalBreak():
			end = lineEnd
		case !isEmpty, header.KeepsTrailingLines() && breakSize > 0:
			end = lineEnd + breakSize
		}
	}
	return end
}

// textIndent returns the column at which a block scalar's text starts. If the header has a digit, as in |2, the result
// is the parent's column plus that digit. Otherwise the result is the indentation of the first line of text, with one
// exception: if an earlier line has only spaces, and has more of them, the longest such line sets the column.
func textIndent(input string, n *Node, header Header) int {
	parent := 0
	if n.Parent != nil {
		parent = n.Parent.Indent()
	}
	if digit := header.IndentIndicator(); digit > 0 {
		return parent + digit
	}
	indent := parent + 1
	for start := lex.NextLine(input, n.Start); start < len(input); start = lex.NextLine(input, start) {
		spaces := lex.Indent(input[start:])
		indent = max(indent, spaces)
		if !lex.EndsLine(input, start+spaces) {
			break
		}
	}
	return indent
}
