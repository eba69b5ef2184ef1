package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/config"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/report"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/suggest"
	"github.com/cfnfmt/cfnfmt/style"
)

// listRules runs when -explain is given with no rule id. It prints a table of all rules and warnings, like the table in
// docs/rules.md, and returns the exit status.
func listRules(streams Streams) int {
	table := tabwriter.NewWriter(streams.Out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "rule\tkey\tsummary")
	for _, rule := range style.Rules() {
		fmt.Fprintf(table, "%s\t%s\t%s\n", rule.ID, cmp.Or(report.KeysOf(rule), "-"), rule.Summary)
	}
	if err := table.Flush(); err != nil {
		return exitWithError(streams, err)
	}
	return exitOK
}

// explain runs when -explain is given with a rule id. It prints that rule's summary, reason, configuration keys and
// example, and returns the exit status.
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
