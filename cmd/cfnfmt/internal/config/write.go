package config

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/cfnfmt/cfnfmt/style"
)

const (
	header = `# The quoting style of the CloudFormation templates in and below this folder.
# cfnfmt -w applies it, and cfnfmt -check enforces it. Each key's first choice is the default.
`
	disableSummary = "Warnings to turn off."
	excludeSummary = `Files and folders to leave alone, as globs relative to this file, such as "legacy/**".`
	includeSummary = `Files that count as templates whatever their name or text, such as "serverless.yml".`
)

// Text returns a commented configuration file. values holds one value for each
// of [style.Settings], and the items of the lists that are not empty.
func Text(values map[string][]string) []byte {
	text := []byte(header)
	for _, setting := range style.Settings() {
		text = appendKey(text, setting.Key, values[setting.Key][0], setting.Summary)
	}
	text = appendKey(text, disableKey, list(values[disableKey]), disableSummary)
	text = appendKey(text, excludeKey, list(values[excludeKey]), excludeSummary)
	return appendKey(text, includeKey, list(values[includeKey]), includeSummary)
}

func list(items []string) string {
	quoted := make([]string, len(items))
	for i, item := range items {
		quoted[i] = strconv.Quote(item)
	}
	return "[" + strings.Join(quoted, ", ") + "]"
}

func appendKey(text []byte, key, value, summary string) []byte {
	text = fmt.Appendf(text, "\n# %s\n", summary)
	if values := choices(key); values != nil {
		text = fmt.Appendf(text, "# Choices: %s\n", strings.Join(values, ", "))
	}
	return fmt.Appendf(text, "%s: %s\n", key, value)
}
