package scalar

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/yaml/preprocessor"
)

// IsPlaceholder reports whether value contains text that another program replaces before deployment, such as {{ name
// }}, <NAME> or %%NAME%%. The replacement may depend on the quotes that the author wrote or left out, so those must not
// change. Lambda's version name $LATEST is not a placeholder.
//
// bracesAreSSM says that value is in a place where {{ name }} is a variable of AWS Systems Manager, which is no
// placeholder either.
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

// containsCode reports whether value contains the opening delimiter of a preprocessor's code, such as {% or <%. The {{
// that starts a dynamic reference does not count, and no {{ counts if bracesAreSSM is set.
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
