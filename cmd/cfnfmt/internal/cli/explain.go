package cli

import (
	"fmt"
	"strings"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/config"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/report"
)

func explain(id string, streams Streams) int {
	var ids []string
	for _, rule := range report.Rules() {
		if ids = append(ids, string(rule.ID)); string(rule.ID) != id {
			continue
		}
		fmt.Fprintf(streams.Out, "%s: %s\n", rule.ID, rule.Summary)
		if rule.Reason != "" {
			fmt.Fprintf(streams.Out, "\n%s\n", wrap(rule.Reason))
		}
		if rule.Before != "" {
			indent := strings.NewReplacer("\n", "\n    ")
			fmt.Fprintf(streams.Out, "\nBefore:\n    %s\nAfter:\n    %s\n", indent.Replace(rule.Before), indent.Replace(rule.After))
		}
		return exitOK
	}
	return fail(streams, config.Unknown("rule", id, ids))
}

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
