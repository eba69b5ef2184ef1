// Package joins says which Sub a Join may be written as. The formatter makes that
// change, and a comparison calls exactly that change respelled.
package joins

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// A Result describes the text that a Join, or a part of one, becomes.
type Result struct {
	Size  int
	IsSub bool // it holds a reference; otherwise it is a string

	startsWithBrace bool
	startsWithCall  bool // a reference or a Sub, even an empty one
	endsWithDollar  bool
	isRefused       bool
}

var refused = Result{isRefused: true}

// then returns r followed by next. It refuses a $ that would run into what follows:
//
//	"$", "{HOME}"     would become a reference
//	"$", !Ref A       would become $${A}, which some readers take for an escape
func (r Result) then(next Result) Result {
	if r.isRefused || next.isRefused || r.endsWithDollar && (next.startsWithBrace || next.startsWithCall) {
		return refused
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

// A Checker remembers each Join that it has seen, so that nested ones take linear time.
type Checker struct {
	template cfn.Template
	known    map[*syntax.Node]Result
}

// NewChecker returns one for the Joins of t.
func NewChecker(t cfn.Template) *Checker {
	return &Checker{template: t, known: map[*syntax.Node]Result{}}
}

// Check reports whether v is a Join that may be written as a Sub or a string. When in doubt, it may not.
func (j *Checker) Check(v meaning.Value) (Result, bool) {
	if v.Call().Name != cfn.Join || !j.template.Role(v.Node).AllowsSub || v.HoldsAnchor || v.HoldsAlias {
		return refused, false
	}
	r := j.join(v)
	return r, !r.isRefused
}

func (j *Checker) join(v meaning.Value) Result {
	r, isKnown := j.known[v.Node]
	if isKnown {
		return r
	}
	separator, items, ok := v.Call().JoinParts()
	if !ok {
		return refused
	}
	between := j.part(separator)
	for i, item := range items {
		if i > 0 {
			r = r.then(between)
		}
		r = r.then(j.part(item))
	}
	// Without a reference it is a string, whatever it was made of.
	r.startsWithCall = r.startsWithCall && r.IsSub
	j.known[v.Node] = r
	return r
}

func (j *Checker) part(v meaning.Value) Result {
	name := v.Call().Name
	if name == cfn.Join {
		return j.join(v)
	}
	text, ok := textOf(v)
	r := Result{
		Size: len(text), startsWithCall: name != "",
		startsWithBrace: strings.HasPrefix(text, "{"), endsWithDollar: strings.HasSuffix(text, "$"),
	}
	// Of the ${ in a Sub, all but the escapes are references.
	openings := strings.Count(text, "${")
	r.IsSub = name != "" && openings > strings.Count(text, "${!")
	if !ok || openings > 0 && !r.IsSub || j.template.Role(v.Node).IsPlaceholder(text) {
		return refused
	}
	return r
}

// textOf returns what stands in the Sub for an item that is no Join.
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

// Text returns the text for a Join that [Checker.Check] has accepted, with the escapes that its parts are written with.
//
//	!Join ["-", [!Ref Stage, 2, !Sub "${A}-b"]]   →   ${Stage}-2-${A}-b
func (j *Checker) Text(join meaning.Value) scalar.Text {
	var out scalar.TextBuilder
	j.write(&out, join)
	return out.Text()
}

func (j *Checker) write(out *scalar.TextBuilder, v meaning.Value) {
	switch call := v.Call(); call.Name {
	case "":
		out.Add(v.TextIn(j.template.File))
	case cfn.Sub:
		out.Add(call.Operand.TextIn(j.template.File))
	case cfn.Join:
		separator, items, _ := call.JoinParts()
		j.writeAll(out, separator.TextIn(j.template.File), items)
	default:
		names := []meaning.Value{call.Operand}
		if call.Operand.Kind == syntax.Sequence {
			names = call.Operand.Items() // the resource and the attribute of a GetAtt
		}
		out.Add(scalar.Text{Value: "${"})
		j.writeAll(out, scalar.Text{Value: "."}, names)
		out.Add(scalar.Text{Value: "}"})
	}
}

func (j *Checker) writeAll(out *scalar.TextBuilder, separator scalar.Text, items []meaning.Value) {
	for i, item := range items {
		if i > 0 {
			out.Add(separator)
		}
		j.write(out, item)
	}
}
