package compare

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
)

// maxValueRunes is the maximum number of characters of one value that a message shows.
const maxValueRunes = 60

// firstRunes returns s cut to the given number of characters. Its running time does not depend on the size of s.
func firstRunes(s string, characters int) string {
	for i := range s {
		if characters == 0 {
			return s[:i]
		}
		characters--
	}
	return s
}

// truncate returns s for use in a message. A long s is cut to maxValueRunes characters, followed by an ellipsis.
func truncate(s string) string {
	if short := firstRunes(s, maxValueRunes); len(short) < len(s) {
		return short + "…"
	}
	return s
}

// quote returns s truncated and in double quotes. It escapes invisible characters, so that a message shows a change
// such as a space that became a no-break space.
func quote(s string) string { return strconv.Quote(truncate(s)) }

// describe returns v for use in a message, in a notation like JSON. A long value is truncated.
func (s *side) describe(v meaning.Value) string {
	var out strings.Builder
	s.writeValue(&out, v)
	if s.Resolve(v).Shape() == meaning.Scalar {
		return out.String()
	}
	return truncate(out.String())
}

// describeKey returns key for use in a message. The result has quotes only if the key has quotes in the file.
func (s *side) describeKey(key meaning.Value) string {
	if key = s.Resolve(key); key.IsUnquoted() {
		return truncate(key.Value)
	}
	return quote(key.Value)
}

// writeValue writes v to out in a notation like JSON. It stops once out contains more than a message can show, because
// nested aliases can expand to a value of any size.
func (s *side) writeValue(out *strings.Builder, v meaning.Value) {
	brackets, separators := "[]", [2]string{", ", ", "}
	switch v = s.Resolve(v); v.Shape() {
	case meaning.Scalar:
		if value := v.Scalar(); value.Type == scalar.String && !s.isMisread(v) {
			out.WriteString(quote(value.Text))
		} else {
			out.WriteString(truncate(value.Text))
		}
		return
	case meaning.Foreign:
		out.WriteString(truncate(v.Tag) + " ")
		s.writeValue(out, v.Operand())
		return
	case meaning.Map:
		brackets, separators = "{}", [2]string{", ", ": "}
	}
	out.WriteString(brackets[:1])
	for i, content := range v.Contents() {
		if out.Len() > maxValueRunes*utf8.UTFMax {
			return
		}
		if i > 0 {
			out.WriteString(separators[i%2])
		}
		s.writeValue(out, content)
	}
	out.WriteString(brackets[1:])
}

// A path is the keys and list indexes that lead from a document's root to a value.
type path []step

// A step is one element of a path: a list index, a mapping key, or a document other than the file's first.
type step struct {
	name  string // the key or the document's label; empty for a list index
	index int    // the list index, or else keyStep or documentStep
}

// These values of step.index mark a step as a mapping key or a document, and not a list index.
const (
	keyStep      = -1
	documentStep = -2
)

// section returns the first key of the path, such as Resources, or "" if the path does not start with a key.
func (p path) section() string {
	if len(p) > 0 && p[0].index == documentStep {
		p = p[1:]
	}
	if len(p) == 0 {
		return ""
	}
	return p[0].name
}

// String formats the path like Resources.Queue.Properties.Tags[1]. It omits the middle of a very long path.
func (p path) String() string {
	const maxSteps = 40
	if len(p) > maxSteps {
		return p[:maxSteps/2].String() + "…" + p[len(p)-maxSteps/2:].String()
	}
	var out strings.Builder
	for _, s := range p {
		needsQuotes := s.name == "" || strings.ContainsFunc(truncate(s.name), func(r rune) bool {
			return unicode.IsSpace(r) || !unicode.IsPrint(r) || strings.ContainsRune(`.[]"`, r)
		})
		switch {
		case s.index >= 0:
			out.WriteString("[" + strconv.Itoa(s.index) + "]")
		case s.index == keyStep && needsQuotes:
			out.WriteString("[" + quote(s.name) + "]")
		default:
			out.WriteString("." + truncate(s.name))
		}
	}
	return strings.TrimPrefix(out.String(), ".")
}
