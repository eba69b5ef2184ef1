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

// mayLengthenOperand reports whether the operand can follow a key. GetAtt's string must become a list there.
func (r *rewriter) mayLengthenOperand(c call) bool {
	if c.name == cfn.GetAtt && c.Kind == syntax.Scalar {
		_, ok := r.splitAttribute(c)
		return ok
	}
	endsInColon := c.Form == syntax.Plain && strings.HasSuffix(c.Value, ":")
	return !endsInColon
}

// lengthen writes a function that has a tag as a mapping. In a block, the key goes
// on the next line or beside the dash, and the operand moves as far as the key is deeper:
//
//	Name: !Join          Name:
//	  - "-"         →      Fn::Join:
//	  - !Ref List            - "-"
//	                         - Ref: List
func (r *rewriter) lengthen(c call, at site) {
	if c.InFlow {
		r.lengthenInBrackets(c)
		return
	}
	owner := site{start: c.nameEnd, from: at.from, to: at.to + printer.ItemOffset}
	if at.isItem {
		r.Write(" ")
	} else {
		owner.to = at.to + r.Indents().Mapping
		r.StartLine(owner.to)
	}
	r.Write(cfn.LongFormKey(c.name), ":")
	r.SkipTo(c.nameEnd)
	if split, ok := r.splitAttribute(c); ok {
		r.replaceOperand(c, split)
		return
	}
	shift := owner.to - owner.from
	isBesideKey := !at.isItem && !lex.SpansLines(r.Body[at.start:c.Head])
	if !isBesideKey && r.hasOwnColumn(c) {
		// Its offset from the old owner says nothing of the habit under a key.
		shift = owner.to + r.Indents().Of(c.Node) - c.Indent()
	}
	r.moveOperand(c, owner, shift, r.untagged)
}

// lengthenInBrackets turns [!Sub a] into [{"Fn::Sub": a}].
func (r *rewriter) lengthenInBrackets(c call) {
	r.Write("{", keyInBrackets(cfn.LongFormKey(c.name), r.style), ": ")
	r.SkipTo(c.Start)
	if split, ok := r.splitAttribute(c); ok {
		r.Write(split)
		r.SkipTo(c.End)
	} else {
		r.untagged(c.Node, site{start: c.Start})
		r.CopyTo(c.End)
	}
	r.Write("}")
	r.EndToken()
}

// keyInBrackets quotes a key with a colon: the service has refused plain ones there.
func keyInBrackets(key string, st *style.Style) string {
	if strings.Contains(key, ":") {
		return scalar.AddQuotes(key, st)
	}
	return key
}
