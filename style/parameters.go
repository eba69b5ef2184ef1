package style

import (
	"fmt"
	"slices"
	"strings"
)

// ParameterKeys returns the keys that a parameter may have, in the conventional order. They are the values that
// [Style.ParameterOrder] may list.
func ParameterKeys() []string {
	return []string{
		"Description", "Type", "Default", "AllowedValues", "AllowedPattern", "MinLength", "MaxLength",
		"MinValue", "MaxValue", "NoEcho", "ConstraintDescription",
	}
}

// validateParameterOrder returns an error that names the first unknown or repeated key in order.
func validateParameterOrder(order []string) error {
	for i, key := range order {
		if known := ParameterKeys(); !slices.Contains(known, key) {
			return fmt.Errorf("style: parameter-order lists %q, which is not one of %s", key, strings.Join(known, ", "))
		}
		if slices.Contains(order[:i], key) {
			return fmt.Errorf("style: parameter-order lists %q twice", key)
		}
	}
	return nil
}
