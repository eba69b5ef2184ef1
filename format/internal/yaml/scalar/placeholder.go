package scalar

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/yaml/preprocessor"
)

// IsPlaceholder reports whether another program fills in value, or part of it.
// What it puts there may need the quotes that the author chose, or none.
// ownBraces says that {{ }} is the service's own here.
func IsPlaceholder(value string, ownBraces bool) bool {
	switch {
	case value == "", value == "$LATEST":
		return false
	case value[0] == '<' && value[len(value)-1] == '>':
		return true
	}
	return isMarkedName(value) || holdsCode(value, ownBraces)
}

// isMarkedName reports whether all of value is a name in capitals between marks, such as %%NAME%%.
func isMarkedName(value string) bool {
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

func holdsCode(value string, ownBraces bool) bool {
	for i := range preprocessor.Code {
		p := &preprocessor.Code[i]
		if !p.IsPlaceholder || !strings.Contains(value, p.Open) {
			continue
		}
		if p.Open != preprocessor.Braces || !ownBraces && strings.Count(value, p.Open) > strings.Count(value, DynamicReferencePrefix) {
			return true
		}
	}
	return false
}
