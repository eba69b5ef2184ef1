package printer

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
	"github.com/cfnfmt/cfnfmt/style"
)

// A Speller returns the text of a scalar in brackets, and false if the node may not
// stand there. It is asked about a collection too, whose text is not used.
type Speller func(*syntax.Node) (string, bool)

// Brackets returns n in brackets, without its own tag. It reports false if a node may not stand there,
// or if the text passes room columns. It then stops, so its time does not depend on the size of n.
//
//   - "-"
//   - - a          →     ["-", [a, {Ref: B}]]
//   - Ref: B
func (p *Printer) Brackets(n *syntax.Node, room int, spell Speller) (string, bool) {
	line := bracketsLine{printer: p, spell: spell, room: room}
	fits := line.node(n)
	return line.text.String(), fits
}

type bracketsLine struct {
	printer *Printer
	spell   Speller
	text    strings.Builder
	room    int
}

// add reports whether the line still fits.
func (l *bracketsLine) add(part string) bool {
	l.room -= text.Width(part)
	l.text.WriteString(part)
	return l.room >= 0
}

func (l *bracketsLine) node(n *syntax.Node) bool {
	spelling, mayStand := l.spell(n)
	if !mayStand || !n.IsCollection() {
		return mayStand && l.add(spelling)
	}
	opening, closing := "[", "]"
	if n.Kind == syntax.Mapping {
		opening, closing = "{", "}"
	}
	if l.printer.style.Spacing == style.SpacingPadded && len(n.Content) > 0 {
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
		if !l.add(l.printer.PropertiesOf(child)) || !l.node(child) {
			return false
		}
	}
	return l.add(closing)
}

// OutsideBrackets returns the text of a one-line node that leaves its brackets.
// A lone dash would start a list there, so it gains quotes.
func OutsideBrackets(f *syntax.File, n *syntax.Node, st *style.Style) string {
	if written := f.Slice(n.Span); written != "-" {
		return written
	}
	return scalar.AddQuotes("-", st)
}
