package style

import (
	"fmt"
	"slices"
	"strings"
)

// ParameterKeys returns the keys that CloudFormation allows in a parameter, in the conventional order. Only these keys
// are allowed in [Style.ParameterOrder].
func ParameterKeys() []string {
	return []string{
		"Description", "Type", "Default", "AllowedValues", "AllowedPattern", "MinLength", "MaxLength",
		"MinValue", "MaxValue", "NoEcho", "ConstraintDescription",
	}
}

// validateParameterOrder returns an error if the given list has an unknown or repeated key. The error names the first
// such key.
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
