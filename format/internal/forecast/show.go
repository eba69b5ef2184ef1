package forecast

import (
	"strconv"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn/term"
)

// These are the most bytes that a forecast shows of a template's text. An alias can repeat a long text in every row.
const (
	maxNameSize  = 255 // a logical id, a type, a path or an export; CloudFormation allows no longer id
	maxValueSize = 72  // a value or a key in a reason
)

// shorten cuts a text to the given size, and marks the cut.
func shorten(text string, size int) string {
	if len(text) <= size {
		return text
	}
	return strings.ToValidUTF8(text[:size], "") + "…"
}

// contrast returns "old → new". It reports false if either value cannot be shown, or if both look alike.
func contrast(before, after *term.Term) (string, bool) {
	old, isOldShort := show(before)
	text, isShort := show(after)
	if before.IsScalar() && after.IsScalar() && old == text {
		if before.Kind == term.String {
			old = strconv.Quote(old)
		} else {
			text = strconv.Quote(text)
		}
	}
	return old + " → " + text, isOldShort && isShort && old != text
}

// show returns a value in a notation like that of a Sub. It reports false if the value is long or has no such notation.
func show(x *term.Term) (string, bool) { return showUpTo(x, maxValueSize) }

func showUpTo(x *term.Term, size int) (string, bool) {
	p := printer{size: size}
	isShown := p.print(x)
	return p.String(), isShown
}

// A printer's methods report false as soon as its text would exceed its size.
type printer struct {
	strings.Builder
	size int
}

func (p *printer) write(texts ...string) bool {
	for _, text := range texts {
		if p.Len()+len(text) > p.size || strings.Contains(text, "\n") {
			return false
		}
		p.WriteString(text)
	}
	return true
}

func (p *printer) print(x *term.Term) bool {
	switch {
	case x.Kind == term.String && x.Text == "":
		return p.write(`""`)
	case x.IsScalar():
		return p.write(x.Text)
	case x.Kind == term.Input, x.Kind == term.Reference && x.Keys[0] == "":
		return p.write("${", x.Text, "}")
	case x.Kind == term.Reference:
		return p.write("${", x.Text, ".", x.Keys[0], "}")
	case x.Kind == term.If && x.Args[0].IsDefaultTest() && x.Args[2] == x.Args[0].Defaulted:
		return p.print(x.Args[2])
	case x.Kind == term.Concat:
		return p.printParts(x, "")
	case x.Kind == term.List:
		return p.write("[") && p.printParts(x, ", ") && p.write("]")
	case x.Kind == term.Map:
		return p.write("{") && p.printParts(x, ", ") && p.write("}")
	case x.Kind == term.Call && x.Text == "ImportValue":
		return p.write("!ImportValue ") && p.print(x.Args[0])
	}
	return false
}

func (p *printer) printParts(x *term.Term, separator string) bool {
	for i, part := range x.Args {
		if i > 0 && !p.write(separator) || x.Kind == term.Map && !p.write(x.Keys[i], ": ") || !p.print(part) {
			return false
		}
	}
	return true
}
