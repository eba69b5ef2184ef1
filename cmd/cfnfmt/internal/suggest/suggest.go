// Package suggest finds the name that a user probably meant when they mistyped a flag, key, value or rule id.
package suggest

import (
	"fmt"
	"strings"

	"github.com/agnivade/levenshtein"
)

// UnknownError returns the error for a name that is not among the choices. what is the kind of name, such as "key". The
// message lists the choices, and suggests the nearest choice if name looks like a typo. A very long name is cut short.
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

// Nearest returns the choice with the smallest edit distance from name, or false if no choice is close enough. It
// allows one typo, plus one more for every three letters of name. The choices must be in lower case. On a tie, the
// first wins.
func Nearest(name string, choices []string) (nearest string, ok bool) {
	tooFar := len(name)/3 + 2
	for _, choice := range choices {
		distance := levenshtein.ComputeDistance(strings.ToLower(name), choice)
		// If one name contains the other, as "blank-lines" contains "blank", they count as close however many letters
		// are missing.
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
