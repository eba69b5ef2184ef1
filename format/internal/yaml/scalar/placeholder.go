package scalar

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/yaml/preprocessor"
)

// IsPlaceholder reports whether the given value contains a placeholder, such as {{ name }}, <NAME> or %%NAME%%. A
// placeholder is text that another program replaces before deployment. The formatter must not add or remove quotes
// around a placeholder, because the replacement text might depend on the quotes.
//
// Lambda's version name $LATEST is not a placeholder. Set bracesAreSSM for a value in a resource of AWS Systems Manager
// (SSM). There, {{ name }} is an SSM variable, and not a placeholder either.
func IsPlaceholder(value string, bracesAreSSM bool) bool {
	switch {
	case value == "", value == "$LATEST":
		return false
	case value[0] == '<' && value[len(value)-1] == '>':
		return true
	}
	return isDelimitedName(value) || containsCode(value, bracesAreSSM)
}

// isDelimitedName reports whether the whole value is an upper-case name between delimiters, such as %%NAME%%.
func isDelimitedName(value string) bool {
	for i := range preprocessor.Names {
		p := &preprocessor.Names[i]
		if value[0] != p.Open[0] || !p.IsPlaceholder {
			continue
		}
		rest, opens := strings.CutPrefix(value, p.Open)
		name, closes := strings.CutSuffix(rest, p.Close)
		if opens && closes && name != "" && strings.TrimLeft(name, digits+"_ABCDEFGHIJKLMNOPQRSTUVWXYZ") == "" {
			return true
		}
	}
	return false
}

// containsCode reports whether the given value contains a delimiter that opens preprocessor code, such as {% or <%. The
// {{ of a dynamic reference does not count. If bracesAreSSM is true, every {{ is taken to be part of a variable of AWS
// Systems Manager, and does not count either.
func containsCode(value string, bracesAreSSM bool) bool {
	for i := range preprocessor.Code {
		p := &preprocessor.Code[i]
		if !p.IsPlaceholder || !strings.Contains(value, p.Open) {
			continue
		}
		if p.Open != preprocessor.Braces ||
			!bracesAreSSM && strings.Count(value, p.Open) > strings.Count(value, DynamicReferencePrefix) {
			return true
		}
	}
	return false
}
