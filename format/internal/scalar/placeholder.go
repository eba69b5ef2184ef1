package scalar

import (
	"strings"
)

var markedName = newPattern(digits+"_%@$ABCDEFGHIJKLMNOPQRSTUVWXYZ",
	strings.ReplaceAll(`__X__|%X%|%%X%%|@X@|@@X@@|\$X`, "X", `[A-Z0-9_]+`))

// IsPlaceholder reports whether another program fills in value, or part of it.
// What it puts there may need the quotes that the author chose, or none.
// ownBraces says that {{ }} is the service's own here.
func IsPlaceholder(value string, ownBraces bool) bool {
	switch {
	case value == "", value == "$LATEST":
		return false
	case value[0] == '<' && value[len(value)-1] == '>':
		return true
	case strings.IndexByte("_%@$", value[0]) >= 0 && markedName.matches(value):
		return true
	case strings.Contains(value, "%") && (strings.Contains(value, "{%") || strings.Contains(value, "<%")):
		return true
	case ownBraces || !strings.Contains(value, "{{"):
		return false
	}
	return strings.Count(value, "{{") > strings.Count(value, ReferenceOpening)
}
