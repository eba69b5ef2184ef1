package compare

import (
	"strconv"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
)

// quote shortens the string s and puts it in double quotes. It also escapes invisible characters, so that a message can
// show a change such as a space that became a no-break space.
func quote(s string) string { return strconv.Quote(shorten(s)) }

// describe returns the text that shows the value v in a message, in a notation like JSON. A long value is shortened.
func (s *side) describe(v meaning.Value) string {
	if v = s.Resolve(v); isString(v) {
		return quote(v.Scalar().Text)
	}
	return shortenRendered(s.render(v))
}

// isString reports whether v is a string both to the AWS CLI and to CloudFormation. It is false for an unquoted
// 012345678901, which the AWS CLI loads as a string but CloudFormation reads as a number.
func isString(v meaning.Value) bool {
	return v.Shape() == meaning.Scalar && v.Scalar().Type == scalar.String && !v.IsMisread()
}

// describeAround returns the text that shows the collection v in a message, with one nested value left out. The
// parameter inner is that nested value, and the given phrase is written in its place:
//
//	["a", <the old value>]
//
// If the nested value is no longer than the phrase, the value itself is shown.
func (s *side) describeAround(v, inner meaning.Value, phrase string) string {
	r := renderer{side: s, maxSize: maxRenderedSize}
	if len(s.render(inner)) > len(phrase) {
		r.omitted, r.phrase = inner, phrase
	}
	r.value(v)
	// Allow a longer text than usual, because the message shows only this one value. Other messages need room for both
	// an old and a new value.
	rendered := r.String()
	if start := firstRunes(rendered, 3*maxValueRunes); start != rendered {
		return start + ellipsis
	}
	return rendered
}

// describeKey returns the text that shows a mapping key in a message. The text has quotes only if the key has quotes in
// the file.
func (s *side) describeKey(key meaning.Value) string {
	if key = s.Resolve(key); key.IsUnquoted() {
		return shorten(key.Value)
	}
	return quote(key.Value)
}

// describeReplacement returns the message for a change that replaces one value with another.
func (t *Tree) describeReplacement(ch *change) string {
	before, after := ch.before, ch.after
	switch w := ch.wrapping; {
	case w != nil && w.isUnwrapped:
		return "was " + wrapperName(before) + ", and only one value from inside it remains; it was " +
			t.before.describeAround(before, w.inner, "<the new value>")
	case w != nil:
		return "is now " + wrapperName(after) + ", with the old value inside: " +
			t.after.describeAround(after, w.inner, "<the old value>")
	case ch.kind == Respelled && isSameNumber(before, after):
		return t.contrastValues(before, after) + "; version 2 of the AWS CLI packages an octal number as if it were decimal"
	case after.Call().Name == conditional:
		return t.contrastValues(before, after) + "; neither branch of the Fn::If has the old value"
	case before.Call().Name == conditional:
		return t.contrastValues(before, after) + "; neither branch of the Fn::If had the new value"
	}
	return t.contrastValues(before, after)
}

// contrastValues returns a message such as `was 1, is "a"` for an old and a new value.
func (t *Tree) contrastValues(before, after meaning.Value) string {
	oldText, newText := t.before.render(before), t.after.render(after)
	if oldText == newText && len(oldText) > maxRenderedSize {
		return "differs after a start that is too long to show; -compare -d shows the change"
	}
	if prefix, _ := commonEnds(oldText, newText); prefix > contextRunes {
		return contrast(oldText, newText, func(s string) string { return s })
	}
	return "was " + t.before.describe(before) + ", is " + t.after.describe(after)
}

// maxRenderedSize is the number of bytes after which the render method stops writing a value. The limit is needed
// because nested aliases can expand to a value of any size.
const maxRenderedSize = 500

// render returns the value v as one line of text, in a notation like JSON. The text of a very large value is cut off,
// and ends in an ellipsis.
func (s *side) render(v meaning.Value) string { return s.renderUpTo(v, maxRenderedSize) }

// renderUpTo returns the value v as one line of text, and cuts that text off after about maxSize bytes.
func (s *side) renderUpTo(v meaning.Value, maxSize int) string {
	r := renderer{side: s, maxSize: maxSize}
	r.value(v)
	return r.String()
}

// shortenRendered shortens text from the render method, so that the text fits in a message. Usually it keeps the start
// and the end of the text. If render has already cut the text off, the value's real end is missing, so only the start
// is kept.
func shortenRendered(rendered string) string {
	if len(rendered) > maxRenderedSize {
		return firstRunes(rendered, maxValueRunes) + ellipsis
	}
	return shorten(rendered)
}

// A renderer writes values on one line, in a notation like JSON. It stops soon after it has written maxSize bytes.
type renderer struct {
	*side
	out     strings.Builder
	maxSize int

	omitted meaning.Value // a value to leave out, if any
	phrase  string        // the text to write in place of that value
}

// String returns the text that has been written, followed by an ellipsis if it was cut off.
func (r *renderer) String() string {
	if r.out.Len() > r.maxSize {
		return r.out.String() + ellipsis
	}
	return r.out.String()
}

func (r *renderer) value(v meaning.Value) {
	if v == r.omitted {
		r.out.WriteString(r.phrase)
		return
	}
	switch v = r.Resolve(v); v.Shape() {
	case meaning.Scalar:
		text := firstRunes(v.Scalar().Text, r.maxSize+1)
		if isString(v) {
			text = strconv.Quote(text)
		} else if isDisputedOctal(v) {
			text = firstRunes(v.Value, r.maxSize+1) // readers disagree on the number, so show what the file says
		}
		r.out.WriteString(text)
	case meaning.Foreign:
		r.out.WriteString(firstRunes(v.Tag, r.maxSize) + " ")
		r.value(v.Operand())
	case meaning.List:
		r.collection(v, "[]", ", ")
	default:
		r.collection(v, "{}", ": ")
	}
}

// collection writes a list or a mapping. afterOdd is the separator that follows the first element, the third, and so
// on. In a mapping, those elements are the keys.
//
//	collection(v, "[]", ", ")   writes   [1, 2, 3]
//	collection(v, "{}", ": ")   writes   {"a": 1, "b": 2}
func (r *renderer) collection(v meaning.Value, brackets, afterOdd string) {
	r.out.WriteString(brackets[:1])
	for i, content := range v.Contents() {
		if r.out.Len() > r.maxSize {
			return
		}
		if i%2 == 1 {
			r.out.WriteString(afterOdd)
		} else if i > 0 {
			r.out.WriteString(", ")
		}
		r.value(content)
	}
	if r.out.Len() <= r.maxSize {
		r.out.WriteString(brackets[1:])
	}
}
