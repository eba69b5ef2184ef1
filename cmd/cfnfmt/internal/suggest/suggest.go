// Package suggest finds the name that a user probably meant when they mistyped a flag, key, value or rule id.
package suggest

import (
	"fmt"
	"strings"

	"github.com/agnivade/levenshtein"
)

// UnknownError returns an error that says that the given name is not among the choices. The parameter kind says what
// the name is meant to be, such as "key". The message lists the choices, and suggests the nearest one if the name looks
// like a typo. A very long name is cut short.
func UnknownError(kind, name string, choices []string) error {
	const longest = 60
	if len(name) > longest {
		name = strings.ToValidUTF8(name[:longest], "") + "…"
	}
	suggestion := ""
	if choice, ok := Nearest(name, choices); ok {
		suggestion = fmt.Sprintf("; did you mean %q?", choice)
	}
	return fmt.Errorf("unknown %s %q%s (choose from %s)", kind, name, suggestion, strings.Join(choices, ", "))
}

// Nearest returns the choice with the smallest edit distance from the given name, or false if no choice is close
// enough. A longer name can have more typos: the largest accepted distance is len(name)/3 + 1. The choices must be in
// lower case. On a tie, the first choice wins.
func Nearest(name string, choices []string) (nearest string, ok bool) {
	tooFar := len(name)/3 + 2
	for _, choice := range choices {
		distance := levenshtein.ComputeDistance(strings.ToLower(name), choice)
		// If the name contains the choice, or the choice contains the name, treat them as close even if their lengths
		// differ a lot. For example, "blank" is close to "blank-lines".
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
