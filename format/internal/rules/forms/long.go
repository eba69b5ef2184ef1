package forms

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/printer"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
	"github.com/cfnfmt/cfnfmt/style"
)

// operandSuitsLongForm reports whether the short-form call c can switch to the long form, judging by its operand (the
// value after the tag). It reports false in two cases:
//   - The long form of !GetAtt A.B needs the list [A, B], but splitAttribute refuses to split the string.
//   - The operand is unquoted and ends in a colon, as in [!Sub a:]. Some parsers would read it as a key.
func (r *functionRewriter) operandSuitsLongForm(c call) bool {
	if c.name == cfn.GetAtt && c.Kind == syntax.Scalar {
		_, ok := r.splitAttribute(c)
		return ok
	}
	endsInColon := c.Form == syntax.Plain && strings.HasSuffix(c.Value, ":")
	return !endsInColon
}

// writeLongForm rewrites a short-form function in the long form. In block style, the function's key goes on the next
// line, or beside the dash of a list item. The operand is indented further to match:
//
//	before         | after
//	Name: !Join    | Name:
//	  - "-"        |   Fn::Join:
//	  - !Ref List  |     - "-"
//	               |     - Ref: List
func (r *functionRewriter) writeLongForm(c call, at position) {
	if c.InFlow {
		r.writeLongFormInFlow(c)
		return
	}
	owner := position{start: c.nameEnd, oldColumn: at.oldColumn, newColumn: at.newColumn + printer.ItemOffset}
	if at.isItem {
		r.Write(" ")
	} else {
		owner.newColumn = at.newColumn + r.Indents().Mapping
		r.StartLine(owner.newColumn)
	}
	r.Write(cfn.LongFormKey(c.name), ":")
	r.SkipTo(c.nameEnd)
	if split, ok := r.splitAttribute(c); ok {
		r.replaceOperand(c, split)
		return
	}
	shift := owner.newColumn - owner.oldColumn
	isBesideKey := !at.isItem && !lex.SpansLines(r.Body[at.start:c.Head])
	if !isBesideKey && r.operandMovesFreely(c) {
		// The tag followed a dash or had its own line, so the operand was not indented from a key, and its old indent
		// is no guide. The operand is now under a key such as Fn::Join. Give it the indent that is usual under a key.
		shift = owner.newColumn + r.Indents().Of(c.Node) - c.Indent()
	}
	r.moveOperand(c, owner, shift, r.visitUntagged)
}

// writeLongFormInFlow writes the long form inside a flow collection: [!Sub a] becomes [{"Fn::Sub": a}].
func (r *functionRewriter) writeLongFormInFlow(c call) {
	r.Write("{", spellFlowKey(cfn.LongFormKey(c.name), r.style), ": ")
	r.SkipTo(c.Start)
	if split, ok := r.splitAttribute(c); ok {
		r.Write(split)
		r.SkipTo(c.End)
	} else {
		r.visitUntagged(c.Node, position{start: c.Start})
		r.CopyTo(c.End)
	}
	r.Write("}")
	r.EndToken()
}

// spellFlowKey returns the given key, with quotes if it needs them in a flow mapping. A key such as Fn::Sub is quoted,
// because CloudFormation has been known to reject an unquoted colon in flow style.
func spellFlowKey(key string, st *style.Style) string {
	if strings.Contains(key, ":") {
		return scalar.AddQuotes(key, st)
	}
	return key
}
