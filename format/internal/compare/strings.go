package compare

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/align"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
)

// reportStrings records the difference between two unequal strings.
func (r *reporter) reportStrings(before, after meaning.Value) {
	a, b := before.Scalar(), after.Scalar()
	message, offset := describeEdit(a.Text, b.Text)
	span := r.spanOf(after.Node)
	// If the scalar is written on several lines, report the difference at the line that changed. The exception is a
	// change to only the final line breaks. That change is reported at the start of the scalar, because a block
	// scalar's header (|, |- or |+) controls those line breaks.
	differsOnlyInFinalBreaks := strings.TrimRight(a.Text, "\n") == strings.TrimRight(b.Text, "\n")
	if r.reportNode == nil && b.Text == after.Value &&
		lex.SpansLines(r.after.Slice(after.Span)) && !differsOnlyInFinalBreaks {
		span = r.restOfLine(offsetInScalar(r.after.File, after.Node, offset), after.End)
	}
	r.report(Changed, span, message)
}

// describeEdit returns a message that describes how a string changed. It also returns the offset of the first change in
// the new string. For a multi-line string, such as a script, the message counts all changed lines and then shows the
// first change:
//
//	2 lines added, 3 removed; the first change: line 4 was "set -e", is "set +e"
func describeEdit(before, after string) (message string, offset int) {
	oldText, oldEndsLine := strings.CutSuffix(before, "\n")
	newText, newEndsLine := strings.CutSuffix(after, "\n")
	if !strings.Contains(oldText, "\n") && !strings.Contains(newText, "\n") {
		offset, _ = commonEnds(before, after)
		return contrast(before, after, strconv.Quote), offset
	}
	var parts []string
	if oldText != newText {
		message, offset = describeLines(strings.Split(oldText, "\n"), strings.Split(newText, "\n"))
		parts = append(parts, message)
	}
	switch {
	case oldEndsLine && !newEndsLine:
		parts = append(parts, "the final line break is gone")
	case newEndsLine && !oldEndsLine:
		parts = append(parts, "the final line break is new")
	}
	return strings.Join(parts, "; "), min(offset, len(after))
}

// describeLines returns a message that describes how a multi-line string changed, given its old and its new lines. It
// also returns the offset of the first change in the new string.
func describeLines(oldLines, newLines []string) (message string, offset int) {
	hunks := align.Hunks(oldLines, newLines)
	added, removed := 0, 0
	for _, h := range hunks {
		added, removed = added+h.After.Len(), removed+h.Before.Len()
	}
	i, j := hunks[0].Before.Start, hunks[0].After.Start
	for _, line := range newLines[:j] {
		offset += len(line) + len("\n")
	}
	// A hunk is a run of adjacent changed lines, so it can contain both an inserted line and an edited line. Pair the
	// old and new lines of the first hunk by similarity, so that the message does not describe an inserted line as an
	// edit of the old line.
	pairs := align.Similar(hunks[0], func(i, j int) float64 { return textScore(oldLines[i], newLines[j]) })
	var first string
	switch {
	case len(pairs) > 0 && pairs[0] == align.Pair{Before: i, After: j}:
		first = fmt.Sprintf("line %d %s", j+1, contrast(oldLines[i], newLines[j], strconv.Quote))
		prefix, _ := commonEnds(oldLines[i], newLines[j])
		offset += prefix
	case hunks[0].After.Len() == 0 || len(pairs) > 0 && pairs[0].Before > i:
		first = fmt.Sprintf("line %d is gone: %s", i+1, quote(oldLines[i]))
	default:
		first = fmt.Sprintf("line %d is new: %s", j+1, quote(newLines[j]))
	}
	if added > 1 || removed > 1 || len(hunks) > 1 {
		first = "the first change: " + first
	}
	return fmt.Sprintf("%s added, %d removed; %s", countOf(added, "line"), removed, first), offset
}
