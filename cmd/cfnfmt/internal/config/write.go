package config

import (
	"fmt"
	"strings"

	"github.com/cfnfmt/cfnfmt/style"
)

const (
	header = `# The quoting style of the CloudFormation templates in and below this folder.
# cfnfmt -w applies it, and cfnfmt -check enforces it. Each key's first choice is the default.
`
	disableSummary = "Warnings to turn off."
	excludeSummary = `Files and folders to leave alone, as globs relative to this file, such as "legacy/**".`
)

// Text returns a commented configuration file. values holds a value for each
// of [style.Settings], in order.
func Text(values []string) []byte {
	text := []byte(header)
	for i, setting := range style.Settings() {
		text = appendKey(text, setting.Key, values[i], setting.Summary)
	}
	text = appendKey(text, disableKey, "[]", disableSummary)
	return appendKey(text, excludeKey, "[]", excludeSummary)
}

func appendKey(text []byte, key, value, summary string) []byte {
	text = fmt.Appendf(text, "\n# %s\n", summary)
	if values := choices(key); values != nil {
		text = fmt.Appendf(text, "# Choices: %s\n", strings.Join(values, ", "))
	}
	return fmt.Appendf(text, "%s: %s\n", key, value)
}
