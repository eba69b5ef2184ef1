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

// checkDuplicateKeys warns about each key that repeats an earlier key of the same mapping. The keys of a template are
// strings, so 1 and "1" are the same key.
func (f *finder) checkDuplicateKeys(mapping *syntax.Node) {
	if mapping.Kind != syntax.Mapping || !mayRepeatKey(mapping) {
		return
	}
	firsts := make(map[string]*syntax.Node, len(mapping.Content)/2)
	for key := range mapping.Pairs() {
		// A mapping is allowed to have several << merge keys, and all of them take effect.
		isMerge := key.Form == syntax.Plain && key.Value == "<<"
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

// mayRepeatKey reports whether the mapping might have a duplicate key. It is a quick test that avoids hashing the keys
// of most mappings. If no two keys have both the same length and the same first letter, there can be no duplicate.
func mayRepeatKey(mapping *syntax.Node) bool {
	var lettersByLength [64]uint32 // for each key length, a bit set of the first letters seen so far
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

// checkWideSpaceKey warns about an unquoted key that starts with a no-break or ideographic space. Such a space looks
// like indentation, but YAML reads it as part of the key.
func (f *finder) checkWideSpaceKey(key *syntax.Node) {
	name := strings.TrimLeft(key.Value, " \u00a0\u3000")
	if name != key.Value {
		message := "a no-break or ideographic space is part of the key " + text.Excerpt(name) +
			", and no indentation; replace it with ordinary spaces"
		f.warn(key.Span, style.WideSpaceKey, message, "")
	}
}

// misreadingOfKey checks whether YAML reads an unquoted key as a boolean, null or a number. If so, it returns the id of
// the warning to give, and a phrase for the message, such as "a number". Otherwise it returns empty strings.
func misreadingOfKey(key *syntax.Node) (rule style.RuleID, reading string) {
	literal, _ := scalar.ReadBoolean(key.Value)
	switch {
	case key.InKey:
		return "", "" // The key is part of another tool's placeholder, like the 1 in {{ 1 }}.
	case literal != "":
		return style.NonStringKey, "the boolean " + literal
	case scalar.IsNull(key.Value):
		return style.NonStringKey, "null"
	case scalar.IsNumber(key.Value):
		return style.NonStringKey, "a number"
	}
	return "", ""
}
