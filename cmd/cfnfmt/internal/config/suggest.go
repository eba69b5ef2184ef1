package config

import (
	"fmt"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Unknown returns an error for a name that is not among the choices. It lists
// them, and suggests the nearest if one is near.
func Unknown(what, name string, choices []string) error {
	const longest = 60
	if len(name) > longest {
		name = strings.ToValidUTF8(name[:longest], "") + "…"
	}
	suggestion, nearest := "", len(name)/3+2
	for _, choice := range choices {
		distance := levenshtein.ComputeDistance(strings.ToLower(name), choice)
		if len(name) > 2 && (strings.Contains(choice, name) || strings.Contains(name, choice)) {
			distance = min(distance, 2)
		}
		if distance < nearest {
			suggestion, nearest = fmt.Sprintf("; did you mean %q?", choice), distance
		}
	}
	return fmt.Errorf("unknown %s %q%s (choose from %s)", what, name, suggestion, strings.Join(choices, ", "))
}
