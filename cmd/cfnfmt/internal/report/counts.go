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
//	findings  files  rule                     key
//	    1204     87  intrinsic-quote          intrinsics, names
type countsReport struct {
	w        *bufio.Writer
	findings map[style.RuleID]int // The number of findings of each rule.
	files    map[style.RuleID]int // The number of files in which each rule has a finding.
}

func newCounts(w *bufio.Writer) Report {
	return countsReport{w: w, findings: map[style.RuleID]int{}, files: map[style.RuleID]int{}}
}

func (c countsReport) File(_ string, _ []byte, findings []format.Finding) {
	isInFile := map[style.RuleID]bool{}
	for _, f := range findings {
		c.findings[f.Rule]++
		isInFile[f.Rule] = true
	}
	for id := range isInFile {
		c.files[id]++
	}
}

func (c countsReport) Close() {
	ids := slices.SortedFunc(maps.Keys(c.findings), func(a, b style.RuleID) int {
		return cmp.Or(cmp.Compare(c.findings[b], c.findings[a]), cmp.Compare(a, b))
	})
	width := 0
	for _, id := range ids {
		width = max(width, len(id))
	}
	writeRow := func(findings, files, rule, key any) {
		fmt.Fprintln(c.w, strings.TrimRight(fmt.Sprintf("%8v  %5v  %-*v  %v", findings, files, width, rule, key), " "))
	}
	if len(ids) > 0 {
		writeRow("findings", "files", "rule", "key")
	}
	for _, id := range ids {
		rule, _ := style.Lookup(id)
		writeRow(c.findings[id], c.files[id], id, KeysOf(rule))
	}
}

// KeysOf returns the configuration keys that control a rule, separated by commas. The result is empty for a repair or
// an error, because no key controls them.
func KeysOf(rule style.Rule) string {
	if rule.Kind == style.KindWarning {
		return "disable"
	}
	return rule.Keys
}
