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

// defaultSubWidth is the widest line that a Join of comma-separated values may become, if the style sets no width.
const defaultSubWidth = 100

// isHarderToRead reports whether r would be harder to read than the Join that it replaces. That is the case if several
// lines of text, or a long list of values, would end up on a single line.
func (w *joinRewriter) isHarderToRead(r replacement) bool {
	if r.text.HasSeveralLines() {
		return !r.isLiteral
	}
	return w.containsValueList(r.join) && !w.fitsWidth(r)
}

// containsValueList reports whether v, or a Join nested in v, joins values with commas and has each value on its own
// line.
func (w *joinRewriter) containsValueList(v meaning.Value) bool {
	call := v.Call()
	if call.Name != cfn.Join {
		return false
	}
	separator, items, _ := call.JoinParts()
	// The Width pass may have put the values of a block-style Join on one line. Such a Join still counts as a list, or
	// a Join that was left alone would be rewritten after all once Width had run.
	mayHaveBeenFolded := w.Style.Width != style.WidthKeep && call.Operand.Form == syntax.Block
	isList := strings.TrimSpace(separator.Value) == "," && len(items) > 1
	return isList && (mayHaveBeenFolded || w.areOnSeparateLines(items)) ||
		slices.ContainsFunc(items, w.containsValueList)
}

func (w *joinRewriter) areOnSeparateLines(items []meaning.Value) bool {
	for i, item := range items[1:] {
		if !lex.SpansLines(w.Body[items[i].Head:item.Head]) {
			return false
		}
	}
	return true
}

// fitsWidth reports whether the line that contains r fits in the style's width. It measures the Sub in the form, short
// or long, that the Sub will have after the [Functions] pass.
func (w *joinRewriter) fitsWidth(r replacement) bool {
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
