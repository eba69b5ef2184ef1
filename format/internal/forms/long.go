package forms

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/scalar"
	"github.com/cfnfmt/cfnfmt/format/internal/syntax"
	"github.com/cfnfmt/cfnfmt/style"
)

func (r *rewriter) mayLengthenOperand(c call) bool {
	if c.name == cfn.GetAtt && c.Kind == syntax.Scalar {
		_, ok := r.splitAttribute(c)
		return ok
	}
	endsInColon := c.Form == syntax.Plain && strings.HasSuffix(c.Value, ":")
	return !endsInColon
}

// lengthen writes a function that has a tag as a mapping.
func (r *rewriter) lengthen(c call, at site) {
	if c.InFlow {
		r.lengthenInBrackets(c)
		return
	}
	owner := site{start: c.nameEnd, from: at.from, to: at.to + itemOffset}
	if at.isItem {
		r.write(" ")
	} else {
		owner.to = at.to + r.habit().mapping
		r.write(r.newline, lex.Spaces(owner.to))
	}
	r.write(cfn.KeyFor(c.name), ":")
	r.skipTo(c.nameEnd)
	if split, ok := r.splitAttribute(c); ok {
		r.replaceOperand(c, split)
		return
	}
	shift := owner.to - owner.from
	isBesideKey := !at.isItem && !lex.SpansLines(r.Body[at.start:c.Head])
	if !isBesideKey && r.hasOwnColumn(c) {
		// Its offset from the old owner says nothing of the habit under a key.
		shift = owner.to + r.habit().of(c.Node) - c.Indent()
	}
	r.moveOperand(c, owner, shift, r.untagged)
}

func (r *rewriter) lengthenInBrackets(c call) {
	r.write("{", keyInBrackets(cfn.KeyFor(c.name), r.style), ": ")
	r.skipTo(c.Start)
	if split, ok := r.splitAttribute(c); ok {
		r.write(split)
		r.skipTo(c.End)
	} else {
		r.untagged(c.Node, site{start: c.Start})
		r.copyTo(c.End)
	}
	r.write("}")
	r.endToken()
}

// keyInBrackets quotes a key with a colon: the service has refused plain ones there.
func keyInBrackets(key string, st *style.Style) string {
	if strings.Contains(key, ":") {
		return scalar.Enclose(key, st)
	}
	return key
}
