package config

import (
	"fmt"
	"strconv"
	"strings"
)

const header = `# The style of the CloudFormation templates in and below this folder.
# cfnfmt -w applies it, and cfnfmt -check enforces it.
`

// Marshal returns the text of a configuration file that sets the given values, and no other keys. Above each key, it
// writes a comment that describes the key, and gives the key's entry in the map reasons.
func Marshal(values map[string][]string, reasons map[string]string) []byte {
	text := []byte(header)
	for _, key := range keys() {
		if items, isWritten := values[key.Key]; isWritten {
			text = fmt.Appendf(text, "\n# %s\n# %s\n%s: %s\n", key.Summary, reasons[key.Key], key.Key, formatValue(key.Key, items))
		}
	}
	return text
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
