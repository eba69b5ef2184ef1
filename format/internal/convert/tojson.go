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

// JSON returns the one document of r, with its keys in their order. The error is a [*text.Error].
//
//	Zones: &z [a, 0x1F]        {
//	Name: !GetAtt Q.Name   →     "Zones": [
//	                               "a",
//	                               31 ...
func JSON(r *meaning.Reader, indent int) (string, error) {
	switch {
	case len(r.Roots) == 0:
		return "", r.ErrorAt(0, text.Syntax, "the file is empty, so there is nothing to convert")
	case len(r.Roots) == 1 && meaning.Of(r.Roots[0]).Shape() == meaning.Scalar:
		return "", r.ErrorAt(r.Roots[0].Head, text.Syntax, "the file is a single value, and no template")
	case len(r.Roots) > 1:
		return "", r.ErrorAt(r.Roots[1].Head, text.Syntax, "a second document starts here, and JSON holds only one")
	}
	w := writer{Reader: r, indent: indent}
	w.out.Grow(min(2*len(r.Body), syntax.MaxSize))
	err := w.value(meaning.Of(r.Roots[0]), 0)
	w.out.WriteByte('\n')
	if err == nil {
		err = w.checkSize(meaning.Of(r.Roots[0]))
	}
	return w.out.String(), err
}

type writer struct {
	*meaning.Reader
	indent int
	out    strings.Builder
}

func (w *writer) refuse(v meaning.Value, message string) error {
	return w.ErrorAt(v.Head, text.Syntax, "%s", message)
}

// checkSize is called for each value, and each takes room. So the time is bounded, whatever aliases stand for.
func (w *writer) checkSize(at meaning.Value) error {
	if w.out.Len() > syntax.MaxSize {
		return w.ErrorAt(at.Head, text.Limit, "as JSON, the file would be %s", syntax.ErrTooLarge.Message)
	}
	return nil
}

func (w *writer) value(written meaning.Value, depth int) error {
	if err := w.checkSize(written); err != nil {
		return err
	}
	v := w.Resolve(written)
	switch shape := v.Shape(); {
	case shape == meaning.Scalar:
		return w.scalar(v)
	case shape == meaning.Foreign:
		return w.refuse(v, "JSON has no form for the tag "+text.Excerpt(v.Tag)+" here; run the tool that reads it first")
	case depth >= syntax.MaxDepth:
		return w.ErrorAt(v.Head, text.Limit, "as JSON, the file would be %s", syntax.TooDeepError(text.Text{}, 0).Message)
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

func (w *writer) collection(brackets string, size, depth int, element func(i int) error) error {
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

func (w *writer) startLine(depth int) {
	w.out.WriteByte('\n')
	w.out.WriteString(lex.Spaces(depth * w.indent))
}

const placeholderAdvice = "a bare placeholder has no form in JSON; fill it in first, or quote it if it stands for a string"

func (w *writer) entry(e meaning.Entry, depth int) error {
	key := w.Resolve(e.Key)
	_, isName := key.Name()
	switch {
	case e.IsMerge():
		return w.refuse(e.Value, "<< can merge only mappings, and none that has a tag")
	case key.Kind == syntax.Mapping && key.InFlow && key.IsWhole():
		return w.refuse(meaning.Of(key.Parent), placeholderAdvice) // such as {{ name }}
	case !isName:
		return w.refuse(key, "this key is a collection or has a tag, and JSON has only text for keys")
	case key.IsWhole() && w.isBarePlaceholder(key):
		return w.refuse(key, placeholderAdvice)
	}
	w.string(key)
	w.out.WriteString(": ")
	return w.value(e.Value, depth)
}

func (w *writer) isBarePlaceholder(v meaning.Value) bool {
	return v.Form == syntax.Plain && w.Role(v.Node).IsPlaceholder(v.Value)
}

func (w *writer) scalar(v meaning.Value) error {
	value := v.Scalar()
	isNumber := value.Type == scalar.Int || value.Type == scalar.Float
	switch written := w.Slice(v.Span); {
	case w.isBarePlaceholder(v):
		return w.refuse(v, placeholderAdvice)
	case value.Type == scalar.String:
		w.string(v)
	case isNumber && v.Form == syntax.Plain && json.Valid([]byte(written)):
		w.out.WriteString(written) // it keeps its digits
	case isNumber && !json.Valid([]byte(value.Text)):
		return w.refuse(v, "JSON has no number "+text.Excerpt(v.Value)+"; if it is text, quote it")
	default:
		w.out.WriteString(value.Text)
	}
	return nil
}

var escapes = [...]string{'"': `\"`, '\\': `\\`, '\n': `\n`, '\r': `\r`, '\t': `\t`, '\b': `\b`, '\f': `\f`}

// string writes the text of a scalar or a key. A character that was escaped stays escaped.
func (w *writer) string(v meaning.Value) {
	w.out.WriteByte('"')
	v.TextIn(w.File).Visit(w.characters, w.escape)
	w.out.WriteByte('"')
}

// escape keeps the spelling of a \u escape, and turns YAML's other escapes into one or two of those.
func (w *writer) escape(e scalar.Escape) {
	if strings.HasPrefix(e.Spelling, `\u`) {
		w.out.WriteString(e.Spelling)
		return
	}
	for _, unit := range utf16.AppendRune(nil, e.Rune) {
		fmt.Fprintf(&w.out, `\u%04x`, unit)
	}
}

// characters escapes only what JSON requires. encoding/json always escapes U+2028 and U+2029 too.
func (w *writer) characters(s string) {
	done := 0
	for i := range len(s) {
		if c := s[i]; c < ' ' || c == '"' || c == '\\' {
			w.out.WriteString(s[done:i])
			done = i + 1
			if escapes[c] != "" {
				w.out.WriteString(escapes[c])
			} else {
				fmt.Fprintf(&w.out, `\u%04x`, c)
			}
		}
	}
	w.out.WriteString(s[done:])
}
