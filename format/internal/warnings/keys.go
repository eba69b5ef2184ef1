package warnings

import (
	"fmt"

	"github.com/cfnfmt/cfnfmt/format/internal/scalar"
	"github.com/cfnfmt/cfnfmt/format/internal/syntax"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/style"
)

// checkKeys warns of each later use of a key. A template's keys are strings, so 1 and "1" are one key.
func (f *finder) checkKeys(mapping *syntax.Node) {
	if mapping.Kind != syntax.Mapping || len(mapping.Content) <= 2 {
		return
	}
	// Most mappings are small, and quicker to search than to hash.
	const small = 16
	var byText map[string]*syntax.Node
	if len(mapping.Content) > 2*small {
		byText = make(map[string]*syntax.Node, len(mapping.Content)/2)
		for key := range mapping.Pairs() {
			if _, seen := byText[key.Text()]; !seen {
				byText[key.Text()] = key
			}
		}
	}
	for key := range mapping.Pairs() {
		first := byText[key.Text()]
		for i := 0; first == nil; i += 2 {
			if earlier := mapping.Content[i]; earlier.Text() == key.Text() {
				first = earlier
			}
		}
		isMerge := key.Form == syntax.Plain && key.Value == "<<" // each one counts
		if first != key && key.Text() != "" && first.Tag == key.Tag && !isMerge {
			message := fmt.Sprintf("%s is already a key on line %d, and only one of the values counts",
				text.Excerpt(f.Slice(key.Span)), f.index().Position(first.Start).Line)
			f.warn(key.Span, style.DuplicateKey, message, "")
		}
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
	case key.Value == "null", key.Value == "Null", key.Value == "NULL", key.Value == "~":
		return style.NonStringKey, "null"
	case scalar.IsNumber(key.Value):
		return style.NonStringKey, "a number"
	}
	return "", ""
}
