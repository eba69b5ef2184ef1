package syntax

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
)

// This file finds where a token ends. The input is known to parse.

func isProperty(input string, i int) bool {
	return i < len(input) && (input[i] == '!' || input[i] == '&')
}

// onlyPropertiesOnLine reports whether the rest of the line holds only tags, anchors and a comment.
func onlyPropertiesOnLine(input string, i int) bool {
	for isProperty(input, i) {
		i = lex.SkipBlanks(input, lex.PropertyEnd(input, i))
	}
	return lex.EndsLine(input, i) || input[i] == '#'
}

// leafEnd returns the end of a scalar or alias whose Start is known.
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
	// Folding touches white space alone, so the other bytes of value and input pair up.
	end := n.Start
	for v := 0; v < len(n.Value); v = lex.SkipWhitespace(n.Value, v+1) {
		end = lex.SkipWhitespace(input, end) + 1
	}
	return end
}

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

// isEscaped reports whether an odd number of backslashes comes before i.
func isEscaped(input string, i int) bool { return (i-len(strings.TrimRight(input[:i], `\`)))%2 == 1 }

// A Header is the first token of a block scalar, such as |2+.
type Header string

// Header returns the header of a block scalar.
func (f *File) Header(n *Node) Header { return headerAt(f.Body, n.Start) }

func headerAt(input string, i int) Header {
	rest := strings.TrimLeft(input[i+1:], "+-123456789")
	return Header(input[i : len(input)-len(rest)])
}

// IndentIndicator returns how much deeper than its parent the header says the text is, or 0.
func (h Header) IndentIndicator() int {
	if i := strings.IndexAny(string(h), "123456789"); i >= 0 {
		return int(h[i] - '0')
	}
	return 0
}

// StripsFinalBreak reports whether the value drops its last line break.
func (h Header) StripsFinalBreak() bool { return strings.Contains(string(h), "-") }

// KeepsTrailingLines reports whether the value keeps the empty lines after the text.
func (h Header) KeepsTrailingLines() bool { return strings.Contains(string(h), "+") }

// blockScalarEnd also sets the indent of n.
//
//	A: |      the span starts at the header,
//	··text
//	···       and holds a line of spaces that is deeper than the text, with its break.
//	··        This line is empty. Only |+ keeps it.
//	B: b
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

// textIndent returns the column of a block scalar's text. Without a digit, the
// first line of text sets it, or a longer line of spaces before that.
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
