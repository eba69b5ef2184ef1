package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/config"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/report"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/suggest"
)

// explain implements -explain. It prints the summary, reason, configuration keys and example of the rule with the given
// id, and returns the exit status.
func explain(id string, streams Streams) int {
	rules := report.Rules()
	ids := make([]string, len(rules))
	for i, rule := range rules {
		ids[i] = string(rule.ID)
	}
	i := slices.Index(ids, id)
	if i < 0 {
		return exitWithError(streams, suggest.UnknownError("rule", id, ids))
	}
	rule := rules[i]
	fmt.Fprintf(streams.Out, "%s: %s\n", rule.ID, rule.Summary)
	if rule.Reason != "" {
		fmt.Fprintf(streams.Out, "\n%s\n", wrap(rule.Reason))
	}
	if keys := report.KeysOf(rule); keys != "" {
		fmt.Fprintf(streams.Out, "\nIn %s, see: %s\n", config.FileName, keys)
	}
	if rule.Before != "" {
		fmt.Fprintf(streams.Out, "\nBefore:\n%s\nAfter:\n%s\n", indent(rule.Before), indent(rule.After))
	}
	return exitOK
}

func indent(lines string) string {
	const margin = "    "
	return margin + strings.ReplaceAll(strings.TrimSuffix(lines, "\n"), "\n", "\n"+margin)
}

// wrap breaks a paragraph between words into lines that fit an 80-column terminal.
func wrap(paragraph string) string {
	const width = 79
	var lines []string
	for word := range strings.FieldsSeq(paragraph) {
		if last := len(lines) - 1; last >= 0 && len(lines[last])+len(word) < width {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return strings.Join(lines, "\n")
}
