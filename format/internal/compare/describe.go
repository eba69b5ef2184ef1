package compare

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
)

// longestValue is the most characters that a message shows of one value.
const longestValue = 60

// cutShort returns the first characters of s, in time that does not depend on its size.
func cutShort(s string, characters int) string {
	for i := range s {
		if characters == 0 {
			return s[:i]
		}
		characters--
	}
	return s
}

// abridge marks where it cuts s short.
func abridge(s string) string {
	if short := cutShort(s, longestValue); len(short) < len(s) {
		return short + "…"
	}
	return s
}

// quote escapes what cannot be seen, so that two strings that differ never look alike.
func quote(s string) string { return strconv.Quote(abridge(s)) }

// describe returns the start of v, much as JSON would write it.
func (s *side) describe(v meaning.Value) string {
	var out strings.Builder
	s.write(&out, v)
	if s.Resolve(v).Shape() == meaning.Scalar {
		return out.String()
	}
	return abridge(out.String())
}

// describeKey shows whether a key has quotes.
func (s *side) describeKey(key meaning.Value) string {
	if key = s.Resolve(key); key.IsUnquoted() {
		return abridge(key.Value)
	}
	return quote(key.Value)
}

// write stops once out has enough, since an alias may stand for any amount.
func (s *side) write(out *strings.Builder, v meaning.Value) {
	brackets, separators := "[]", [2]string{", ", ", "}
	switch v = s.Resolve(v); v.Shape() {
	case meaning.Scalar:
		if value := v.Scalar(); value.Type == scalar.String && !s.isMisread(v) {
			out.WriteString(quote(value.Text))
		} else {
			out.WriteString(abridge(value.Text))
		}
		return
	case meaning.Foreign:
		out.WriteString(abridge(v.Tag) + " ")
		s.write(out, v.Operand())
		return
	case meaning.Map:
		brackets, separators = "{}", [2]string{", ", ": "}
	}
	out.WriteString(brackets[:1])
	for i, content := range v.Contents() {
		if out.Len() > longestValue*utf8.UTFMax {
			return
		}
		if i > 0 {
			out.WriteString(separators[i%2])
		}
		s.write(out, content)
	}
	out.WriteString(brackets[1:])
}

// A path leads from a document's root to a value.
type path []step

// A step is a list's index, or else a name.
type step struct {
	name  string
	index int
}

// The indexes of a step that has a name.
const (
	isKey      = -1
	isDocument = -2
)

// section returns the top-level key that the path leads through, or "" if there is none.
func (p path) section() string {
	if len(p) > 0 && p[0].index == isDocument {
		p = p[1:]
	}
	if len(p) == 0 {
		return ""
	}
	return p[0].name
}

// String returns a path such as Resources.Queue.Properties.Tags[1]. It leaves out the middle of a very long one.
func (p path) String() string {
	const longest = 40
	if len(p) > longest {
		return p[:longest/2].String() + "…" + p[len(p)-longest/2:].String()
	}
	var out strings.Builder
	for _, s := range p {
		isOdd := s.name == "" || strings.ContainsFunc(abridge(s.name), func(r rune) bool {
			return unicode.IsSpace(r) || !unicode.IsPrint(r) || strings.ContainsRune(`.[]"`, r)
		})
		switch {
		case s.index >= 0:
			out.WriteString("[" + strconv.Itoa(s.index) + "]")
		case s.index == isKey && isOdd:
			out.WriteString("[" + quote(s.name) + "]")
		default:
			out.WriteString("." + abridge(s.name))
		}
	}
	return strings.TrimPrefix(out.String(), ".")
}
