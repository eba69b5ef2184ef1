package compare

import (
	"strconv"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// A layout says how a diff writes one value. It depends only on the value's meaning: collections are in block style,
// functions are in short form where YAML allows it, and a string of several lines is a literal block.
//
//	Script: !Sub |     The head is "!Sub |", and the body is the line below it.
//	  echo ${Name}
type layout struct {
	value    meaning.Value // never an alias
	head     string        // the text after the value's key or dash: a scalar, a tag or a block scalar's header; may be empty
	function string        // the long-form key of the function that the head calls, such as Fn::Sub; empty if it calls none

	// kind says which of the three fields below contains the body.
	kind    bodyKind
	lines   []string
	items   []meaning.Value
	entries []entry
}

type bodyKind uint8

const (
	oneLine bodyKind = iota // the head is the whole value
	script
	list
	mapping
)

// layoutOf returns the layout of the value v of the side s.
func (d *differ) layoutOf(s *side, v meaning.Value) layout {
	v = s.Resolve(v)
	var l layout
	switch v.Shape() {
	case meaning.Scalar:
		l = s.layoutOfScalar(v)
	case meaning.Foreign:
		l = d.layoutOf(s, v.Operand()).withTag(v.Tag)
	case meaning.List:
		if l = (layout{kind: list, items: v.Items()}); len(l.items) == 0 {
			l = layout{head: "[]"}
		}
	case meaning.Map:
		l = d.layoutOfMapping(s, v)
	}
	l.value = v
	return l
}

func (l layout) withTag(tag string) layout {
	l.head = strings.TrimSuffix(tag+" "+l.head, " ")
	return l
}

func (s *side) layoutOfScalar(v meaning.Value) layout {
	text := v.Scalar().Text
	lines, endsLine := strings.CutSuffix(text, "\n")
	switch {
	case !s.isString(v):
		return layout{head: text}
	case !strings.Contains(lines, "\n"):
		return layout{head: spell(text)}
	}
	header := "|-"
	if strings.HasSuffix(text, "\n\n") {
		header = "|+"
	} else if endsLine {
		header = "|"
	}
	return layout{head: header, kind: script, lines: strings.Split(lines, "\n")}
}

// spell returns a string on one line, with quotes if it needs them.
func spell(text string) string {
	if scalar.IsSimple(text, false) {
		return text
	}
	return strconv.Quote(text)
}

func (d *differ) layoutOfMapping(s *side, v meaning.Value) layout {
	merged, err := s.Entries(v)
	if err != nil {
		d.fail(s, err)
	}
	entries := s.prepareEntries(merged)
	if len(entries) == 0 {
		return layout{head: "{}"}
	}
	if len(entries) == 1 {
		if l, ok := d.layoutOfFunction(s, entries[0]); ok {
			return l
		}
	}
	return layout{kind: mapping, entries: entries}
}

// layoutOfFunction returns the short form of the mapping whose only entry is e. It reports false if the mapping is not
// an intrinsic function, or if the short form would have another meaning.
func (d *differ) layoutOfFunction(s *side, e entry) (layout, bool) {
	name := cfn.FunctionOfTag("!" + strings.TrimPrefix(e.name, "Fn::"))
	// Base64 needs its long form around another function. It always has that form, so that its lines stay in their
	// columns when a script gains or loses a Sub.
	if name == "" || name == "Condition" || name == "Base64" || cfn.LongFormKey(name) != e.name {
		return layout{}, false
	}
	operand := s.Resolve(e.Value)
	isString := operand.Shape() == meaning.Scalar && s.isString(operand)
	if operand.Shape() != meaning.List && (!isString || name == cfn.GetAtt) {
		return layout{}, false
	}
	l := d.layoutOf(s, operand)
	if dotted, ok := s.dottedAttribute(l.items); ok && name == cfn.GetAtt {
		l = layout{head: spell(dotted)}
	}
	l.function = e.name
	return l.withTag("!" + name), true
}

// dottedAttribute returns A.B for the items A and B of a GetAtt. It reports false if the string would split otherwise.
func (s *side) dottedAttribute(items []meaning.Value) (string, bool) {
	if len(items) != 2 {
		return "", false
	}
	resource, attribute := s.Resolve(items[0]), s.Resolve(items[1])
	for _, part := range []meaning.Value{resource, attribute} {
		if part.Shape() != meaning.Scalar || !s.isString(part) {
			return "", false
		}
	}
	return resource.Scalar().Text + "." + attribute.Scalar().Text, !strings.Contains(resource.Scalar().Text, ".")
}

// A child is an item of a list or an entry of a mapping.
type child struct {
	label string // the dash, or the key with its colon
	step  step
	value meaning.Value
}

// childOf returns the item or the entry with the index i, in the layout l of a collection of the side s.
func (d *differ) childOf(s *side, l layout, i int) child {
	if l.kind == list {
		return child{label: dash, step: step{index: i}, value: l.items[i]}
	}
	e := l.entries[i]
	key := spell(e.name)
	switch _, isName := s.Resolve(e.Key).Name(); {
	case !isName:
		key = "? " + s.renderUpTo(e.Key, syntax.MaxSize) + " "
	case e.spelling != 0, e.IsMerge():
		key = e.name // quotes would change what this key means
	}
	return child{label: key + ":", step: keyStepTo(e.name), value: e.Value}
}

const dash = "-"
