package forms

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
	"github.com/cfnfmt/cfnfmt/style"
)

// joinedAttribute returns A.B for the operand [A, B] of GetAtt.
func (r *rewriter) joinedAttribute(c call) (spelling string, ok bool) {
	if c.operand.Kind != syntax.Sequence {
		return "", false
	}
	resource, attribute, ok := r.attribute(c)
	if !ok || strings.Contains(r.Body[c.operand.Start:c.End], "#") {
		return "", false
	}
	model := c.operand.Content[0]
	if !model.IsQuoted() {
		model = c.operand.Content[1]
	}
	return r.spellLike(model, resource+"."+attribute, c.InFlow), true
}

// splitAttribute returns [A, B] for the operand A.B of GetAtt.
func (r *rewriter) splitAttribute(c call) (spelling string, ok bool) {
	if c.operand.Kind != syntax.Scalar {
		return "", false
	}
	resource, attribute, ok := r.attribute(c)
	if !ok {
		return "", false
	}
	return "[" + r.spellLike(c.operand, resource, true) + ", " + r.spellLike(c.operand, attribute, true) + "]", true
}

// keepsDottedString reports whether c is a GetAtt with the operand A.B, and the style keeps that operand. The function
// then stays in its form too, because the AWS CLI loads !GetAtt A.B as a list and Fn::GetAtt: A.B as a string.
func (r *rewriter) keepsDottedString(c call) bool {
	return c.name == cfn.GetAtt && c.operand.Kind == syntax.Scalar && r.style.GetAtt == style.GetAttKeep
}

// attribute returns the two parts of GetAtt's operand. It reports false if the style keeps the operand,
// or if something would be lost in writing the parts again.
func (r *rewriter) attribute(c call) (resource, attribute string, ok bool) {
	if c.name != cfn.GetAtt || r.style.GetAtt == style.GetAttKeep || r.allowed.HasExempt(c.Span) {
		return "", "", false
	}
	resource, attribute, ok = cfn.SplitAttribute(c.operand)
	if !ok || resource == "" || attribute == "" {
		return "", "", false
	}
	for _, part := range r.Subtree(c.operand) {
		written := r.Slice(part.Span)
		isVerbatim := part.Form == syntax.BlockScalar || lex.SpansLines(written) || scalar.HasSpecialEscape(written)
		if part.Kind == syntax.Scalar && isVerbatim {
			return "", "", false
		}
	}
	for _, value := range []string{resource, attribute, resource + "." + attribute} {
		if _, _, isWarned := scalar.CutWideSpaceComment(value); isWarned || scalar.IsPlaceholder(value, false) {
			return "", "", false
		}
	}
	return resource, attribute, true
}

// spellLike spells value with the quotes of model, or with none if model has none and value needs none.
func (r *rewriter) spellLike(model *syntax.Node, value string, inFlow bool) string {
	switch {
	case model.IsQuoted():
		return scalar.Quote(r.Body[model.Start]).Enclose(value)
	case scalar.IsSimple(value, inFlow):
		return value
	}
	return scalar.AddQuotes(value, r.style)
}

// replaceOperand writes spelling beside the function's name, in place of the rest of the function.
func (r *rewriter) replaceOperand(c call, spelling string) {
	r.Write(" ", spelling)
	r.SkipTo(c.End)
	r.EndToken()
}
