package config

import (
	"fmt"
	"strings"

	"github.com/cfnfmt/cfnfmt/style"
)

// Text returns a commented configuration file. values holds a value for each
// of [style.Settings], in order.
func Text(values []string) []byte {
	text := []byte("# The quoting style of the CloudFormation templates in and below this folder.\n" +
		"# cfnfmt -w applies it, and cfnfmt -check enforces it. Each key's first choice is the default.\n")
	for i, setting := range style.Settings() {
		text = fmt.Appendf(text, "\n# %s\n# Choices: %s\n%s: %s\n", setting.Summary, strings.Join(setting.Values, ", "), setting.Key, values[i])
	}
	text = fmt.Appendf(text, "\n# Warnings to turn off.\n# Choices: %s\n%s: []\n", strings.Join(choices(disableKey), ", "), disableKey)
	return fmt.Appendf(text, "\n# Files and folders to leave alone, as globs relative to this file, such as \"legacy/**\".\n%s: []\n", excludeKey)
}
