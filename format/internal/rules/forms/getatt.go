package forms

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
	"github.com/cfnfmt/cfnfmt/style"
)

// joinedAttribute returns the text A.B for a GetAtt whose operand is the list [A, B]. It reports false if c is not such
// a GetAtt, or if the list must not be changed.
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

// splitAttribute returns the text [A, B] for a GetAtt whose operand is the string A.B. It reports false if c is not
// such a GetAtt, or if the string must not be changed.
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

// keepsDottedString reports whether c is a GetAtt whose operand is a string such as A.B, and the style says to keep
// that operand as written. Such a GetAtt must not switch between the short form and the long form either. The AWS CLI
// would load a different value: a list for "!GetAtt A.B", but a string for "Fn::GetAtt: A.B".
func (r *functionRewriter) keepsDottedString(c call) bool {
	return c.name == cfn.GetAtt && c.operand.Kind == syntax.Scalar && r.style.GetAtt == style.GetAttKeep
}

// attributeParts returns the logical id and the attribute name of a GetAtt. It reports false if the operand must stay
// as written, which happens in these cases:
//   - The style or a "# cfnfmt:" directive says to keep the operand.
//   - The operand contains an escape or a multi-line scalar, whose spelling a rewrite would lose.
//   - The operand contains another tool's placeholder, or text that cfnfmt warns about.
func (r *functionRewriter) attributeParts(c call) (resource, attribute string, ok bool) {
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

// spellLike returns the given value in the same kind of quotes that the model node has. If the model is unquoted, the
// value gets quotes only if it needs them.
func (r *functionRewriter) spellLike(model *syntax.Node, value string, inFlow bool) string {
	switch {
	case model.IsQuoted():
		return scalar.Quote(r.Body[model.Start]).Enclose(value)
	case scalar.IsSimple(value, inFlow):
		return value
	}
	return scalar.AddQuotes(value, r.style)
}

// replaceOperand replaces the operand of c with the given text, which it writes on the same line as the function's
// name.
func (r *functionRewriter) replaceOperand(c call, spelling string) {
	r.Write(" ", spelling)
	r.SkipTo(c.End)
	r.EndToken()
}
