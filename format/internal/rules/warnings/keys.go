package warnings

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
	"github.com/cfnfmt/cfnfmt/style"
)

// checkKeys warns of each later use of a key. A template's keys are strings, so 1 and "1" are one key.
func (f *finder) checkKeys(mapping *syntax.Node) {
	if mapping.Kind != syntax.Mapping || !mayRepeatKey(mapping) {
		return
	}
	firsts := make(map[string]*syntax.Node, len(mapping.Content)/2)
	for key := range mapping.Pairs() {
		isMerge := key.Form == syntax.Plain && key.Value == "<<" // each one counts
		switch first := firsts[key.Value]; {
		case key.Kind != syntax.Scalar, key.Form == syntax.Empty, isMerge:
		case first == nil:
			firsts[key.Value] = key
		case first.Tag == key.Tag:
			message := fmt.Sprintf("%s is already a key on line %d, and only one of the values counts",
				text.Excerpt(f.Slice(key.Span)), f.index().Position(first.Start).Line)
			f.warn(key.Span, style.DuplicateKey, message, "")
		}
	}
}

// mayRepeatKey spares most mappings the cost of hashing their keys: few have
// two of one length that start with the same letter.
func mayRepeatKey(mapping *syntax.Node) bool {
	var lettersByLength [64]uint32
	for key := range mapping.Pairs() {
		first, _ := utf8.DecodeRuneInString(key.Value)
		letter := uint32(1) << (first % 32)
		seen := &lettersByLength[len(key.Value)%len(lettersByLength)]
		if *seen&letter != 0 {
			return true
		}
		*seen |= letter
	}
	return false
}

// checkWideIndent finds a plain key that starts with a space which YAML takes for text.
func (f *finder) checkWideIndent(key *syntax.Node) {
	name := strings.TrimLeft(key.Value, " \u00a0\u3000")
	if name != key.Value {
		message := "a no-break or ideographic space is part of the key " + text.Excerpt(name) +
			", and no indentation; replace it with ordinary spaces"
		f.warn(key.Span, style.WideSpaceKey, message, "")
	}
}

// misreadingOfKey is misreading for a key.
func misreadingOfKey(key *syntax.Node) (rule style.RuleID, reading string) {
	literal, _ := scalar.ReadBoolean(key.Value)
	switch {
	case key.InKey:
		return "", "" // part of a placeholder, as in {{ 1 }}
	case literal != "":
		return style.NonStringKey, "the boolean " + literal
	case scalar.IsNull(key.Value):
		return style.NonStringKey, "null"
	case scalar.IsNumber(key.Value):
		return style.NonStringKey, "a number"
	}
	return "", ""
}
