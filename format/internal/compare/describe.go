package compare

import (
	"strconv"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
)

// quote returns s shortened and in double quotes. It escapes invisible characters, so that a message shows a change
// such as a space that became a no-break space.
func quote(s string) string { return strconv.Quote(shorten(s)) }

// describe returns v for use in a message, in a notation like JSON. A long value is shortened.
func (s *side) describe(v meaning.Value) string {
	if v = s.Resolve(v); v.Shape() == meaning.Scalar && s.isString(v) {
		return quote(v.Scalar().Text)
	}
	return shortenRendered(s.render(v))
}

// isString reports whether the scalar v deploys as the string that it is loaded as.
func (s *side) isString(v meaning.Value) bool {
	return v.Scalar().Type == scalar.String && !s.isMisread(v)
}

// describeAround describes the collection v, and writes phrase in place of the value inner, which v contains. A value
// that is no longer than the phrase is shown as it is.
func (s *side) describeAround(v, inner meaning.Value, phrase string) string {
	r := renderer{side: s, maxSize: maxRenderedSize}
	if len(s.render(inner)) > len(phrase) {
		r.omitted, r.phrase = inner, phrase
	}
	r.value(v)
	// The rest of v is the whole change, so it gets the room that two values have in other messages.
	if rendered := r.String(); len(rendered) <= 3*maxValueRunes {
		return rendered
	}
	return firstRunes(r.String(), 3*maxValueRunes) + ellipsis
}

// describeKey returns key for use in a message. The result has quotes only if the key has quotes in the file.
func (s *side) describeKey(key meaning.Value) string {
	if key = s.Resolve(key); key.IsUnquoted() {
		return shorten(key.Value)
	}
	return quote(key.Value)
}

// contrastValues returns a message such as `was 1, is "a"` for an old and a new value.
func (c *comparer) contrastValues(before, after meaning.Value) string {
	oldText, newText := c.before.render(before), c.after.render(after)
	if prefix, _ := commonEnds(oldText, newText); prefix > contextRunes {
		return contrast(oldText, newText, func(s string) string { return s })
	}
	return "was " + c.before.describe(before) + ", is " + c.after.describe(after)
}

// maxRenderedSize is the size in bytes at which a value is cut off before it is shortened for a message. The limit is
// needed because nested aliases can expand to a value of any size.
const maxRenderedSize = 500

// render returns v on one line, in a notation like JSON. A very large value is cut off, and then ends in an ellipsis.
func (s *side) render(v meaning.Value) string { return s.renderUpTo(v, maxRenderedSize) }

// renderUpTo renders v, and cuts it off after about maxSize bytes.
func (s *side) renderUpTo(v meaning.Value, maxSize int) string {
	r := renderer{side: s, maxSize: maxSize}
	r.value(v)
	return r.String()
}

// shortenRendered shortens the result of render. If that result was cut off, its end is not the end of the value, so
// only its start is shown.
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
		if r.isString(v) {
			text = strconv.Quote(text)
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

// collection writes a list or a mapping. afterOdd is the separator that follows the first, third and so on of its
// contents, which in a mapping are the keys.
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
