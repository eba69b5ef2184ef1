package compare

import (
	"strconv"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// A layout describes how a diff writes one value. It depends only on the value's meaning, and not on how the file
// writes the value. Collections are in block style, most functions are in short form, and a multi-line string is a
// literal block.
//
// A layout has two parts. The head is the text on the value's first line, and the body is the lines below. In this
// example, the head is "!Sub |" and the body is the echo command:
//
//	Script: !Sub |
//	  echo ${Name}
type layout struct {
	value meaning.Value // the value to write, which is never an alias

	// head is the text that follows the value's key or dash: a scalar, a tag or a block scalar's header. It is empty
	// for an untagged list or mapping that starts on the next line.
	head string
	// function is set if the diff writes the value as a function in short form, and is otherwise empty. It holds the
	// function's long-form key, such as Fn::Sub for !Sub.
	function string

	// kind says which of the three fields below contains the body.
	kind    bodyKind
	lines   []string
	items   []meaning.Value
	entries []entry
}

// A bodyKind says what a diff writes below the first line of a value.
type bodyKind uint8

const (
	oneLine bodyKind = iota // nothing, because the whole value is on its first line
	script                  // the lines of a multi-line string, such as a shell script
	list
	mapping
)

// layoutOf returns the layout in which the diff writes the value v. The argument s is the file that contains v.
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

// spell returns the given text as a YAML scalar on one line, with quotes only if the text needs them.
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

// layoutOfFunction returns the layout of an intrinsic function in short form, such as !Ref A. The argument e is the
// only entry of the long form, such as Ref: A.
//
// layoutOfFunction reports false if e is not a function, or if the function must be shown in long form. For example,
// Ref: 1 must stay long, because !Ref 1 would turn the number into a string.
func (d *differ) layoutOfFunction(s *side, e entry) (layout, bool) {
	name := cfn.FunctionOfTag("!" + strings.TrimPrefix(e.name, "Fn::"))
	// Always write Base64 in long form, so that adding a Sub to a script does not reindent the whole script. A node can
	// have only one tag, so adding !Sub would force !Base64 to become Fn::Base64, with the script one level deeper.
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

// dottedAttribute returns the string A.B for the items of a GetAtt list [A, B]. It reports false unless the items are
// two strings. It also reports false if A contains a dot, because the result would then name a different resource.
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

// childOf returns the list item or mapping entry at index i of the collection whose layout is l. The argument s is the
// file that contains the collection.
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

// dash is the text that starts a list item.
const dash = "-"
