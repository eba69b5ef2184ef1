// Package joins decides whether a Join can be written as a Sub or a plain string, and builds the text of the
// replacement:
//
//	!Join ["-", [!Ref Stage, orders]]   →   !Sub "${Stage}-orders"
//
// The join-as-sub rule uses this package to rewrite Joins. Package compare uses it to recognize those rewrites, which
// it reports as "respelled" rather than "changed". The verifier stays independent of this package, and checks each
// rewrite with [meaning.GivesSameString].
package joins

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// A Result describes the text that replaces a Join, or one item of a Join.
type Result struct {
	Size  int  // the length of the text in bytes
	IsSub bool // the text contains a reference such as ${Stage}, so it must be written as a Sub

	startsWithBrace bool
	startsWithCall  bool // the start of the text comes from a Ref, a GetAtt or a Sub (even an empty Sub)
	endsWithDollar  bool
	isRejected      bool // the Join must stay as it is
}

var rejected = Result{isRejected: true}

// followedBy returns the Result for two texts joined together: first r, then next. If r ends in a $ that would combine
// with the start of next, the Join must stay as it is, and followedBy returns [rejected]:
//
//	r     │  next      │  problem in a Sub
//	"$"   │  "{HOME}"  │  ${HOME} would be a reference
//	"$"   │  !Ref A    │  some tools read $${A} as an escape
func (r Result) followedBy(next Result) Result {
	if r.isRejected || next.isRejected || r.endsWithDollar && (next.startsWithBrace || next.startsWithCall) {
		return rejected
	}
	if r.Size == 0 {
		r.startsWithBrace = next.startsWithBrace
		r.startsWithCall = r.startsWithCall || next.startsWithCall
	}
	if next.Size > 0 {
		r.endsWithDollar = next.endsWithDollar
	}
	r.Size += next.Size
	r.IsSub = r.IsSub || next.IsSub
	return r
}

// A Checker decides which Joins of a template can be rewritten. It caches the result for each Join, so that checking
// every level of nested Joins takes linear time in total.
type Checker struct {
	template cfn.Template
	results  map[*syntax.Node]Result
}

// NewChecker returns a Checker for the Joins of t.
func NewChecker(t cfn.Template) *Checker {
	return &Checker{template: t, results: map[*syntax.Node]Result{}}
}

// Check reports whether v is a Join that can safely be written as a Sub or a string, and describes the replacement. It
// reports false whenever the Join and its replacement could deploy different strings.
func (c *Checker) Check(v meaning.Value) (Result, bool) {
	if v.Call().Name != cfn.Join || !c.template.Role(v.Node).AllowsSub || v.ContainsAnchor || v.ContainsAlias {
		return rejected, false
	}
	r := c.checkJoin(v)
	return r, !r.isRejected
}

func (c *Checker) checkJoin(v meaning.Value) Result {
	r, isKnown := c.results[v.Node]
	if isKnown {
		return r
	}
	separator, items, ok := v.Call().JoinParts()
	if !ok {
		return rejected
	}
	between := c.checkItem(separator)
	for i, item := range items {
		if i > 0 {
			r = r.followedBy(between)
		}
		r = r.followedBy(c.checkItem(item))
	}
	// If this Join is an item of another Join, followedBy needs to know whether it starts with a function call. A Join
	// with no reference never does, because it becomes a plain string. For example, !Join ["", [!Sub a, b]] becomes
	// "ab".
	r.startsWithCall = r.startsWithCall && r.IsSub
	c.results[v.Node] = r
	return r
}

// checkItem returns the Result for an item or the separator of a Join.
func (c *Checker) checkItem(v meaning.Value) Result {
	name := v.Call().Name
	if name == cfn.Join {
		return c.checkJoin(v)
	}
	text, ok := textOf(v)
	r := Result{
		Size: len(text), startsWithCall: name != "",
		startsWithBrace: strings.HasPrefix(text, "{"), endsWithDollar: strings.HasSuffix(text, "$"),
	}
	// Literal text must not turn into a reference, as the plain string "${HOME}" would in a Sub. So an item whose text
	// contains ${ is accepted only if it already has a real reference. Only a Ref, a GetAtt or a Sub can have one. In
	// their text, each ${ starts a reference, except for the escape "${!".
	openings := strings.Count(text, "${")
	r.IsSub = name != "" && openings > strings.Count(text, "${!")
	if !ok || openings > 0 && !r.IsSub || c.template.Role(v.Node).IsPlaceholder(text) {
		return rejected
	}
	return r
}

// textOf returns the text that an item of a Join becomes in a Sub, such as ${A} for !Ref A. It reports false if the
// item cannot be written in a Sub. The item must not be a Join itself.
func textOf(item meaning.Value) (string, bool) {
	call := item.Call()
	switch call.Name {
	case "":
		return item.JoinedText()
	case cfn.Sub:
		_, isReadable := item.Pieces(syntax.MaxSize)
		return call.Operand.Value, isReadable
	}
	name, ok := call.SubVariable()
	return "${" + name + "}", ok
}

// Text returns the text that replaces the given Join, which [Checker.Check] must have accepted:
//
//	!Join ["-", [!Ref Stage, 2, !Sub "${A}-b"]]   →   ${Stage}-2-${A}-b
//
// The result also records which characters the Join wrote as escapes, such as \u00e9, so that they stay escaped.
func (c *Checker) Text(join meaning.Value) scalar.Text {
	var out scalar.TextBuilder
	c.write(&out, join)
	return out.Text()
}

func (c *Checker) write(out *scalar.TextBuilder, v meaning.Value) {
	switch call := v.Call(); call.Name {
	case "":
		out.Add(v.TextIn(c.template.File))
	case cfn.Sub:
		out.Add(call.Operand.TextIn(c.template.File))
	case cfn.Join:
		separator, items, _ := call.JoinParts()
		c.writeAll(out, separator.TextIn(c.template.File), items)
	default:
		names := []meaning.Value{call.Operand}
		if call.Operand.Kind == syntax.Sequence {
			names = call.Operand.Items() // the resource and the attribute of a GetAtt
		}
		out.Add(scalar.Text{Value: "${"})
		c.writeAll(out, scalar.Text{Value: "."}, names)
		out.Add(scalar.Text{Value: "}"})
	}
}

func (c *Checker) writeAll(out *scalar.TextBuilder, separator scalar.Text, items []meaning.Value) {
	for i, item := range items {
		if i > 0 {
			out.Add(separator)
		}
		c.write(out, item)
	}
}
