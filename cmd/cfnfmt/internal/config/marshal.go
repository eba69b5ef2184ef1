package config

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/cfnfmt/cfnfmt/style"
)

const header = `# The style of the CloudFormation templates in and below this folder.
# cfnfmt -w applies it, and cfnfmt -check enforces it. Each key's first choice is the default.
`

// Marshal returns the text of a configuration file that sets the given values, and no other keys. Above each key, it
// writes a comment that describes the key and lists the choices. If the map reasons has an entry for the key, that
// entry is added to the comment, to explain why the value was chosen.
func Marshal(values map[string][]string, reasons map[string]string) []byte {
	text := []byte(header)
	for _, key := range keys() {
		items, isWritten := values[key.Key]
		if !isWritten {
			continue
		}
		text = fmt.Appendf(text, "\n# %s\n", key.Summary)
		if reason := reasons[key.Key]; reason != "" {
			text = fmt.Appendf(text, "# %s\n", reason)
		}
		if key.Values != nil {
			text = fmt.Appendf(text, "# Choices: %s\n", key.Choices())
		}
		text = fmt.Appendf(text, "%s: %s\n", key.Key, formatValue(key.Key, items))
	}
	return text
}

// Defaults returns the default values of all keys except "preset" and "extends".
func Defaults() map[string][]string {
	values := map[string][]string{ParameterOrderKey: nil, disableKey: nil, excludeKey: nil, includeKey: nil}
	for _, setting := range style.Settings() {
		values[setting.Key] = setting.Values[:1]
	}
	return values
}

// formatValue returns the YAML text for the value of the given key. If the key takes a list, the text has the form
// ["a", "b"]. Otherwise there is only one item, which is returned as it is.
func formatValue(key string, items []string) string {
	if !isList(key) {
		return items[0]
	}
	quoted := make([]string, len(items))
	for i, item := range items {
		quoted[i] = strconv.Quote(item)
	}
	return "[" + strings.Join(quoted, ", ") + "]"
}
