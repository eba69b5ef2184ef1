package convert

import (
	"encoding/json"
	"fmt"
	"strings"
	"unicode/utf16"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// JSON converts the template in r to JSON. It expands aliases, writes functions in long form, and keeps the order of
// the keys. indent is the number of spaces for each level of nesting. The file must contain exactly one document. Any
// error is a [*text.Error].
//
// For example, this YAML:
//
//	Size: &size 0x1F
//	Limit: *size
//	Name: !Ref Queue
//
// becomes this JSON:
//
//	{
//	  "Size": 31,
//	  "Limit": 31,
//	  "Name": {
//	    "Ref": "Queue"
//	  }
//	}
func JSON(r *meaning.Reader, indent int) (string, error) {
	switch {
	case len(r.Roots) == 0:
		return "", r.ErrorAt(0, text.Syntax, "the file is empty, so there is nothing to convert")
	case len(r.Roots) == 1 && meaning.Of(r.Roots[0]).Shape() == meaning.Scalar:
		return "", r.ErrorAt(r.Roots[0].Head, text.Syntax, "the file is a single value, and no template")
	case len(r.Roots) > 1:
		return "", r.ErrorAt(r.Roots[1].Head, text.Syntax, "a second document starts here, and JSON holds only one")
	}
	w := jsonWriter{Reader: r, indent: indent}
	w.out.Grow(min(2*len(r.Body), syntax.MaxSize))
	err := w.value(meaning.Of(r.Roots[0]), 0)
	w.out.WriteByte('\n')
	if err == nil {
		err = w.checkSize(meaning.Of(r.Roots[0]))
	}
	return w.out.String(), err
}

// A jsonWriter writes the values of one template as JSON.
type jsonWriter struct {
	*meaning.Reader
	indent int // the number of spaces for each level of nesting
	out    strings.Builder
}

// errorAt returns the error for a value v that JSON cannot represent.
func (w *jsonWriter) errorAt(v meaning.Value, message string) error {
	return w.ErrorAt(v.Head, text.Syntax, "%s", message)
}

// checkSize returns an error if the output has grown past the size limit. Nested aliases can make a small file expand
// to a huge one. The writer therefore checks before every value, and gives up early instead of running for a very long
// time.
func (w *jsonWriter) checkSize(at meaning.Value) error {
	if w.out.Len() > syntax.MaxSize {
		return w.ErrorAt(at.Head, text.Limit, "as JSON, the file would be %s", syntax.ErrTooLarge.Message)
	}
	return nil
}

// The value method writes one value as JSON. depth is the number of collections around the value. An alias is replaced
// by the value that it refers to.
func (w *jsonWriter) value(written meaning.Value, depth int) error {
	if err := w.checkSize(written); err != nil {
		return err
	}
	v := w.Resolve(written)
	switch shape := v.Shape(); {
	case shape == meaning.Scalar:
		return w.scalar(v)
	case shape == meaning.Foreign:
		tag := text.Excerpt(v.Tag)
		return w.errorAt(v, "JSON has no form for the tag "+tag+" here; run the tool that reads it first")
	case depth >= syntax.MaxDepth:
		tooDeep := syntax.TooDeepError(text.Text{}, 0).Message
		return w.ErrorAt(v.Head, text.Limit, "as JSON, the file would be %s", tooDeep)
	case shape == meaning.List:
		items := v.Items()
		return w.collection("[]", len(items), depth, func(i int) error { return w.value(items[i], depth+1) })
	}
	entries, err := w.Entries(v)
	if err != nil {
		return err
	}
	return w.collection("{}", len(entries), depth, func(i int) error { return w.entry(entries[i], depth+1) })
}

// collection writes a JSON array or object, with one element on each line. brackets is "[]" or "{}", and size is the
// number of elements. The element callback is called with each index, and writes that element.
func (w *jsonWriter) collection(brackets string, size, depth int, element func(i int) error) error {
	w.out.WriteByte(brackets[0])
	for i := range size {
		if i > 0 {
			w.out.WriteByte(',')
		}
		w.startLine(depth + 1)
		if err := element(i); err != nil {
			return err
		}
	}
	if size > 0 {
		w.startLine(depth)
	}
	w.out.WriteByte(brackets[1])
	return nil
}

func (w *jsonWriter) startLine(depth int) {
	w.out.WriteByte('\n')
	w.out.WriteString(lex.Spaces(depth * w.indent))
}

const placeholderAdvice = "an unquoted placeholder has no form in JSON; " +
	"fill it in first, or quote it if it stands for a string"

func (w *jsonWriter) entry(e meaning.Entry, depth int) error {
	key := w.Resolve(e.Key)
	_, isName := key.Name()
	switch {
	case e.IsMerge():
		// Reader.Entries has already replaced every << key that it could merge, so this key has a value that cannot be
		// merged.
		return w.errorAt(e.Value, "<< can merge only mappings, and none that has a tag")
	case key.Kind == syntax.Mapping && key.InFlow && key.IsWhole():
		// YAML parses a placeholder such as {{ name }} as a mapping whose key is another mapping.
		return w.errorAt(meaning.Of(key.Parent), placeholderAdvice)
	case !isName:
		return w.errorAt(key, "this key is a collection or has a tag, and JSON has only text for keys")
	case key.IsWhole() && w.isUnquotedPlaceholder(key):
		return w.errorAt(key, placeholderAdvice)
	case key.IsMisreadAsKey():
		return w.disagreement(key)
	}
	w.string(key)
	w.out.WriteString(": ")
	return w.value(e.Value, depth)
}

// disagreement returns the error for an unquoted scalar that would be a string in JSON, but that CloudFormation reads
// as something else in YAML. Only the author can say which of the two readings is meant.
func (w *jsonWriter) disagreement(v meaning.Value) error {
	reading, isNumber := v.NumberReading()
	if !isNumber {
		reading = v.Scalar().Text
	}
	other := "the AWS CLI reads it as"
	if v.IsKey {
		other = "a key in JSON would be"
	}
	const message = "CloudFormation reads %[1]s as %[2]s, but %[3]s the string %[1]q; quote it, or write the value that you mean"
	return w.errorAt(v, fmt.Sprintf(message, text.Excerpt(v.Value), reading, other))
}

// isUnquotedPlaceholder reports whether v is unquoted text that another program fills in, such as <ACCOUNT_ID>. The
// type of the final value is unknown, so cfnfmt cannot tell whether to quote it in JSON.
func (w *jsonWriter) isUnquotedPlaceholder(v meaning.Value) bool {
	return v.Form == syntax.Plain && w.Role(v.Node).IsPlaceholder(v.Value)
}

func (w *jsonWriter) scalar(v meaning.Value) error {
	value := v.Scalar()
	isNumber := value.Type == scalar.Int || value.Type == scalar.Float
	switch written := w.Slice(v.Span); {
	case w.isUnquotedPlaceholder(v):
		return w.errorAt(v, placeholderAdvice)
	case v.IsMisread():
		return w.disagreement(v)
	case value.Type == scalar.String:
		w.string(v)
	case isNumber && v.Form == syntax.Plain && json.Valid([]byte(written)):
		// Keep the author's digits, so that 3.10 does not become 3.1.
		w.out.WriteString(written)
	case isNumber && !json.Valid([]byte(value.Text)):
		return w.errorAt(v, "JSON has no number "+text.Excerpt(v.Value)+"; if it is text, quote it")
	default:
		w.out.WriteString(value.Text)
	}
	return nil
}

// escapes maps a byte to its two-character JSON escape, if it has one.
var escapes = [...]string{'"': `\"`, '\\': `\\`, '\n': `\n`, '\r': `\r`, '\t': `\t`, '\b': `\b`, '\f': `\f`}

// The string method writes a scalar or a key as a JSON string. A character that was escaped in the input stays escaped.
func (w *jsonWriter) string(v meaning.Value) {
	w.out.WriteByte('"')
	v.TextIn(w.File).Visit(w.characters, w.escape)
	w.out.WriteByte('"')
}

// The escape method writes a character that was escaped in the input. A \u escape is copied unchanged. Any other
// escape, such as YAML's \x7F or \U0001F69A, becomes one \u escape or a surrogate pair.
func (w *jsonWriter) escape(e scalar.Escape) {
	if strings.HasPrefix(e.Spelling, `\u`) {
		w.out.WriteString(e.Spelling)
		return
	}
	for _, unit := range utf16.AppendRune(nil, e.Rune) {
		fmt.Fprintf(&w.out, `\u%04x`, unit)
	}
}

// The characters method writes s, and escapes only the characters that JSON requires to be escaped. It avoids
// encoding/json, because that package would also escape U+2028 and U+2029.
func (w *jsonWriter) characters(s string) {
	copied := 0
	for i := range len(s) {
		if c := s[i]; c < ' ' || c == '"' || c == '\\' {
			w.out.WriteString(s[copied:i])
			copied = i + 1
			if escapes[c] != "" {
				w.out.WriteString(escapes[c])
			} else {
				fmt.Fprintf(&w.out, `\u%04x`, c)
			}
		}
	}
	w.out.WriteString(s[copied:])
}
