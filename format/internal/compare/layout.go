package compare

import (
	"strconv"
	"strings"
	"unicode"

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

	// kind says which of the two fields below contains the body.
	kind  bodyKind
	lines []string
	parts []entry

	script *syntax.Node // the scalar that the lines come from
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
		l = layoutOfScalar(v)
	case meaning.Foreign:
		l = d.layoutOf(s, v.Operand()).withTag(v.Tag)
	case meaning.List:
		if l = (layout{kind: list, parts: entriesOfItems(v.Items())}); len(l.parts) == 0 {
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

func layoutOfScalar(v meaning.Value) layout {
	text := v.Scalar().Text
	lines, endsLine := strings.CutSuffix(text, "\n")
	switch {
	case !isString(v):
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
	return layout{head: header, kind: script, lines: strings.Split(lines, "\n"), script: v.Node}
}

// spell returns the given text as a YAML scalar on one line. It has quotes only if the text needs them, and then the
// kind of quotes that needs fewer escapes.
func spell(text string) string {
	switch isInvisible := func(r rune) bool { return !unicode.IsPrint(r) }; {
	case scalar.IsSimple(text, false):
		return text
	case strings.ContainsFunc(text, isInvisible), scalar.Double.CountEscapes(text) <= scalar.Single.CountEscapes(text):
		return strconv.Quote(text)
	}
	return scalar.Single.Enclose(text)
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
	return layout{kind: mapping, parts: entries}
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
	if operand.Shape() != meaning.List && (!isString(operand) || name == cfn.GetAtt) {
		return layout{}, false
	}
	l := d.layoutOf(s, operand)
	if dotted, ok := s.dottedAttribute(l.parts); ok && name == cfn.GetAtt {
		l = layout{head: spell(dotted)}
	}
	l.function = e.name
	return l.withTag("!" + name), true
}

// dottedAttribute returns the string A.B for the items of a GetAtt list [A, B]. It reports false unless the items are
// two strings. It also reports false if A contains a dot, because the result would then name a different resource.
func (s *side) dottedAttribute(items []entry) (string, bool) {
	if len(items) != 2 {
		return "", false
	}
	resource, attribute := s.Resolve(items[0].Value), s.Resolve(items[1].Value)
	if !isString(resource) || !isString(attribute) {
		return "", false
	}
	return resource.Scalar().Text + "." + attribute.Scalar().Text, !strings.Contains(resource.Scalar().Text, ".")
}

// labelOf returns the text that precedes the value of a part: the dash of a list item, or a key with its colon.
func (s *side) labelOf(part entry) string {
	if part.isItem() {
		return dash
	}
	switch _, isName := s.Resolve(part.Key).Name(); {
	case !isName:
		return "? " + s.renderUpTo(part.Key, syntax.MaxSize) + " :"
	case part.spelling != 0, part.IsMerge():
		return part.name + ":" // quotes would change what this key means
	}
	return spell(part.name) + ":"
}

// dash is the text that starts a list item.
const dash = "-"
