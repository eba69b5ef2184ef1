package printer

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
	"github.com/cfnfmt/cfnfmt/style"
)

// A Speller is a function that returns the text that a scalar should have inside a flow collection. It reports false if
// the node cannot be written in flow style. It is also called for lists and mappings, and then only the boolean result
// is used.
type Speller func(*syntax.Node) (string, bool)

// Brackets returns the text of n in flow style on one line, without n's own tag or anchor. It reports false if the
// Speller rejects a node, or if the text is wider than maxWidth. It stops at the first such failure, so a huge
// collection takes no more time than a small one.
//
//	A:
//	  - "-"
//	  - - a          →     ["-", [a, {Ref: B}]]
//	    - Ref: B
func (p *Printer) Brackets(n *syntax.Node, maxWidth int, spell Speller) (string, bool) {
	line := flowLine{printer: p, spell: spell, room: maxWidth}
	fits := line.addNode(n)
	return line.text.String(), fits
}

// A flowLine accumulates the one-line text of a flow collection.
type flowLine struct {
	printer *Printer
	spell   Speller
	text    strings.Builder
	room    int // the number of columns still free; negative once the text is too wide
}

// add appends the given text to the line, and reports whether the line still fits.
func (l *flowLine) add(part string) bool {
	l.room -= text.Width(part)
	l.text.WriteString(part)
	return l.room >= 0
}

// addNode appends n and its contents to the line. It reports false if one of the nodes is not allowed in flow style, or
// if the line no longer fits.
func (l *flowLine) addNode(n *syntax.Node) bool {
	spelling, isAllowed := l.spell(n)
	if !isAllowed || !n.IsCollection() {
		return isAllowed && l.add(spelling)
	}
	opening, closing := "[", "]"
	if n.Kind == syntax.Mapping {
		opening, closing = "{", "}"
	}
	if IsPadded(opening, l.printer.style.Spacing) && len(n.Content) > 0 {
		opening, closing = opening+" ", " "+closing
	}
	l.add(opening)
	for i, child := range n.Content {
		switch {
		case i == 0:
		case child.IsKey, child.IsItem():
			l.add(", ")
		default:
			l.add(": ")
		}
		if !l.add(l.printer.PropertiesOf(child)) || !l.addNode(child) {
			return false
		}
	}
	return l.add(closing)
}

// IsPadded reports whether the given spacing setting puts a space on the inner side of a bracket, as in [ a ] or
// { a: b }. The bracket must be "[", "]", "{" or "}".
func IsPadded(bracket string, spacing style.Spacing) bool {
	isBrace := bracket == "{" || bracket == "}"
	return spacing == style.SpacingPadded || spacing == style.SpacingBraces && isBrace
}

// OutsideBrackets returns the text for a one-line node that moves out of a flow collection. The text is unchanged,
// except that a lone "-" is quoted, because in block style it would start a list.
func OutsideBrackets(f *syntax.File, n *syntax.Node, st *style.Style) string {
	if written := f.Slice(n.Span); written != "-" {
		return written
	}
	return scalar.AddQuotes("-", st)
}
