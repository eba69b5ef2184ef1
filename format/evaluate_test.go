package format_test

import (
	"encoding/json"
	"strings"
)

// normalized returns a loaded template with GetAtt's operand as a list. If asText is set, each number and boolean
// becomes the string that CloudFormation converts it to.
func normalized(value any, asText bool) any {
	switch value := value.(type) {
	case map[string]any:
		copied := map[string]any{}
		for key, item := range value {
			text, _ := item.(string)
			if resource, attribute, ok := strings.Cut(text, "."); ok && key == "Fn::GetAtt" {
				item = []any{resource, attribute}
			}
			copied[key] = normalized(item, asText)
		}
		return copied
	case []any:
		copied := []any{}
		for _, item := range value {
			copied = append(copied, normalized(item, asText))
		}
		return copied
	case float64, bool:
		if asText {
			text, _ := json.Marshal(value)
			return string(text)
		}
	}
	return value
}
