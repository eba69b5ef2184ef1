// Package suggest finds the name that a user probably meant.
package suggest

import (
	"fmt"
	"strings"

	"github.com/agnivade/levenshtein"
)

// UnknownError returns an error for a name that is not among the choices. It lists
// them, and suggests the nearest if one is near.
func UnknownError(what, name string, choices []string) error {
	const longest = 60
	if len(name) > longest {
		name = strings.ToValidUTF8(name[:longest], "") + "…"
	}
	suggestion := ""
	if choice, ok := Nearest(name, choices); ok {
		suggestion = fmt.Sprintf("; did you mean %q?", choice)
	}
	return fmt.Errorf("unknown %s %q%s (choose from %s)", what, name, suggestion, strings.Join(choices, ", "))
}

// Nearest allows a typing error, and one more for every three letters.
func Nearest(name string, choices []string) (nearest string, ok bool) {
	tooFar := len(name)/3 + 2
	for _, choice := range choices {
		distance := levenshtein.ComputeDistance(strings.ToLower(name), choice)
		// A part of a name is near to it, however much is missing.
		if len(name) > 2 && (strings.Contains(choice, name) || strings.Contains(name, choice)) {
			distance = min(distance, 2)
		}
		if distance < tooFar {
			nearest = choice
			tooFar = distance
		}
	}
	return nearest, nearest != ""
}
