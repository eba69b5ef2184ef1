package report

import (
	"bufio"
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/style"
)

// A countsReport prints a table with one row for each rule that has findings, the most frequent rule first:
//
//	findings  files  rule             key                lines
//	    1204     87  intrinsic-quote  intrinsics, names   1130
//	       1      1  syntax-error     -                      1
//
// The key column lists the configuration keys that control the rule. If there are none, the column contains a dash. An
// empty column would mislead a program that splits each row on white space.
type countsReport struct {
	w        *bufio.Writer
	findings map[style.RuleID]int // The number of findings of each rule.
	files    map[style.RuleID]int // The number of files in which each rule has a finding.
	lines    map[style.RuleID]int // The number of lines that each rule's findings cover.
}

func newCounts(w *bufio.Writer) Report {
	return countsReport{
		w: w, findings: map[style.RuleID]int{}, files: map[style.RuleID]int{}, lines: map[style.RuleID]int{},
	}
}

func (c countsReport) File(_ string, _ []byte, findings []format.Finding) {
	linesInFile := map[style.RuleID]*LineSet{}
	for _, f := range findings {
		c.findings[f.Rule]++
		if linesInFile[f.Rule] == nil {
			linesInFile[f.Rule] = &LineSet{}
		}
		linesInFile[f.Rule].Add(f)
	}
	for id, lines := range linesInFile {
		c.files[id]++
		c.lines[id] += lines.Count()
	}
}

func (c countsReport) Close() {
	ids := slices.SortedFunc(maps.Keys(c.findings), func(a, b style.RuleID) int {
		return cmp.Or(cmp.Compare(c.findings[b], c.findings[a]), cmp.Compare(a, b))
	})
	keys := map[style.RuleID]string{}
	ruleWidth, keyWidth := len("rule"), len("key")
	for _, id := range ids {
		rule, _ := style.Lookup(id)
		keys[id] = cmp.Or(KeysOf(rule), "-")
		ruleWidth, keyWidth = max(ruleWidth, len(id)), max(keyWidth, len(keys[id]))
	}
	writeRow := func(findings, files, rule, key, lines any) {
		fmt.Fprintf(c.w, "%8v  %5v  %-*v  %-*v  %5v\n", findings, files, ruleWidth, rule, keyWidth, key, lines)
	}
	if len(ids) > 0 {
		writeRow("findings", "files", "rule", "key", "lines")
	}
	for _, id := range ids {
		writeRow(c.findings[id], c.files[id], id, keys[id], c.lines[id])
	}
}

// KeysOf returns the configuration keys that control a rule, separated by commas. The result is empty for errors and
// repairs, because they cannot be configured. A repair is a rule that fixes a broken template, such as the rule that
// quotes the * in "Action: *".
func KeysOf(rule style.Rule) string {
	if rule.Kind == style.KindWarning {
		return "disable"
	}
	return strings.Join(rule.Keys, ", ")
}
