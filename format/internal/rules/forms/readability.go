package forms

import (
	"cmp"
	"slices"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
	"github.com/cfnfmt/cfnfmt/style"
)

// defaultSubWidth is how wide a list of values may become as a Sub, in a style that sets no width.
const defaultSubWidth = 100

// readsWorse reports whether r would be harder to read than its Join. That is so for
// several lines of text, or a long list of values, that would have to share one line.
func (w *joiner) readsWorse(r replacement) bool {
	if r.text.HasSeveralLines() {
		return !r.isLiteral
	}
	return w.holdsListOfValues(r.join) && !w.fitsWidth(r)
}

// holdsListOfValues reports whether v, or a Join inside it, joins values by a comma and has them one to a line.
func (w *joiner) holdsListOfValues(v meaning.Value) bool {
	call := v.Call()
	if call.Name != cfn.Join {
		return false
	}
	separator, items, _ := call.JoinParts()
	// Width takes the values of a Join in a block onto one line if they fit there. That must not release the Join.
	mayHaveBeenFolded := w.Style.Width != style.WidthKeep && call.Operand.Form == syntax.Block
	isList := strings.TrimSpace(separator.Value) == "," && len(items) > 1
	return isList && (mayHaveBeenFolded || w.areOneToALine(items)) || slices.ContainsFunc(items, w.holdsListOfValues)
}

func (w *joiner) areOneToALine(items []meaning.Value) bool {
	for i, item := range items[1:] {
		if !lex.SpansLines(w.Body[items[i].Head:item.Head]) {
			return false
		}
	}
	return true
}

// fitsWidth reports whether the line of r fits the style's width, with the Sub in the form that the style wants.
func (w *joiner) fitsWidth(r replacement) bool {
	n, form := r.join.Node, w.Style.Functions
	isLong := r.isSub && (form == style.FunctionsLong || r.isLong && form == style.FunctionsKeep)
	var before string
	switch {
	case n.InFlow:
		before = w.Body[lex.LineStart(w.Body, n.Head):n.Head]
	case isLong:
		before = lex.Spaces(n.Parent.Indent() + w.TextOffset(n))
	default:
		before = w.Body[lex.LineStart(w.Body, n.Indicator):n.Indicator+1] + " "
	}
	switch {
	case isLong:
		before += cfn.LongFormKey(cfn.Sub) + ": "
	case r.isSub:
		before += "!Sub "
	}
	return text.FitsWidth(before+r.spelling, cmp.Or(int(w.Style.Width), defaultSubWidth))
}
