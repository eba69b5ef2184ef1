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

// defaultSubWidth keeps a long list of values from becoming one very long line. If a Join lists comma-separated values
// on separate lines, it is rewritten only if the result fits in the style's width. If the style sets no width, the
// result must fit in this many columns.
const defaultSubWidth = 100

// isHarderToRead reports whether replacing a Join with r would make the template harder to read. That is the case if
// several lines of text, or a long list of values, would end up on a single line.
func (w *joinRewriter) isHarderToRead(r replacement) bool {
	if r.text.HasSeveralLines() {
		return !r.isLiteral
	}
	return w.containsValueList(r.join) && !w.fitsWidth(r)
}

// containsValueList reports whether v is or contains a Join that is laid out as a list of values. Such a Join has a
// comma as its separator, and each of its values is on a separate line.
func (w *joinRewriter) containsValueList(v meaning.Value) bool {
	call := v.Call()
	if call.Name != cfn.Join {
		return false
	}
	separator, items, _ := call.JoinParts()
	// If the style sets a width, values on one line count as a list too, because the Width pass might have folded them
	// into "- [a, b, c]". Otherwise the Joins pass would leave the Join alone, Width would fold it, and the
	// RemainingJoins pass would then rewrite it after all.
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

// fitsWidth reports whether the line would fit in the style's width once the Join is replaced with r. The [Functions]
// pass can later switch between !Sub and Fn::Sub, so fitsWidth measures the form that the Sub will have in the end.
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
