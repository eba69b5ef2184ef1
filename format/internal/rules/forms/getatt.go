package forms

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
	"github.com/cfnfmt/cfnfmt/style"
)

// joinedAttribute returns the text A.B for a GetAtt whose operand is the list [A, B]. It reports false for any other
// function, and if the list must stay as it is.
func (r *functionRewriter) joinedAttribute(c call) (spelling string, ok bool) {
	if c.operand.Kind != syntax.Sequence {
		return "", false
	}
	resource, attribute, ok := r.attributeParts(c)
	if !ok || strings.Contains(r.Body[c.operand.Start:c.End], "#") {
		return "", false
	}
	model := c.operand.Content[0]
	if !model.IsQuoted() {
		model = c.operand.Content[1]
	}
	return r.spellLike(model, resource+"."+attribute, c.InFlow), true
}

// splitAttribute returns the text [A, B] for a GetAtt whose operand is the string A.B. It reports false for any other
// function, and if the string must stay as it is.
func (r *functionRewriter) splitAttribute(c call) (spelling string, ok bool) {
	if c.operand.Kind != syntax.Scalar {
		return "", false
	}
	resource, attribute, ok := r.attributeParts(c)
	if !ok {
		return "", false
	}
	return "[" + r.spellLike(c.operand, resource, true) + ", " + r.spellLike(c.operand, attribute, true) + "]", true
}

// keepsDottedString reports whether c is a GetAtt with the operand A.B, and the style keeps that operand. The function
// then stays in its form too, because the AWS CLI loads !GetAtt A.B as a list and Fn::GetAtt: A.B as a string.
func (r *functionRewriter) keepsDottedString(c call) bool {
	return c.name == cfn.GetAtt && c.operand.Kind == syntax.Scalar && r.style.GetAtt == style.GetAttKeep
}

// attributeParts returns the logical id and the attribute name of a GetAtt. It reports false if the style or a
// directive keeps the operand as it is. It also reports false if rewriting the parts would lose something: an escape,
// the layout of a multi-line scalar, a placeholder, or text that has a warning.
func (r *functionRewriter) attributeParts(c call) (resource, attributeParts string, ok bool) {
	if c.name != cfn.GetAtt || r.style.GetAtt == style.GetAttKeep || r.allowed.HasExempt(c.Span) {
		return "", "", false
	}
	resource, attributeParts, ok = cfn.SplitAttribute(c.operand)
	if !ok || resource == "" || attributeParts == "" {
		return "", "", false
	}
	for _, part := range r.Subtree(c.operand) {
		written := r.Slice(part.Span)
		isVerbatim := part.Form == syntax.BlockScalar || lex.SpansLines(written) || scalar.HasSpecialEscape(written)
		if part.Kind == syntax.Scalar && isVerbatim {
			return "", "", false
		}
	}
	for _, value := range []string{resource, attributeParts, resource + "." + attributeParts} {
		if _, _, isWarned := scalar.CutWideSpaceComment(value); isWarned || scalar.IsPlaceholder(value, false) {
			return "", "", false
		}
	}
	return resource, attributeParts, true
}

// spellLike returns value in the same kind of quotes as model. If model is unquoted, value is quoted only if it needs
// quotes.
func (r *functionRewriter) spellLike(model *syntax.Node, value string, inFlow bool) string {
	switch {
	case model.IsQuoted():
		return scalar.Quote(r.Body[model.Start]).Enclose(value)
	case scalar.IsSimple(value, inFlow):
		return value
	}
	return scalar.AddQuotes(value, r.style)
}

// replaceOperand writes spelling after the function's name, on the same line, and deletes the old operand.
func (r *functionRewriter) replaceOperand(c call, spelling string) {
	r.Write(" ", spelling)
	r.SkipTo(c.End)
	r.EndToken()
}
