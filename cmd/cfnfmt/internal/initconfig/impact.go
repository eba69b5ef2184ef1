package initconfig

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/display"
	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/style"
)

// describeImpact returns notes that say what formatting all templates in the chosen style would change. The style bare,
// which the notes call bareName, is the yardstick.
func (c *chooser) describeImpact(chosen, bare style.Style, bareName string) []string {
	const chosenLines, bareLines, heldBack, quotedLines, counters = 0, 1, 2, 3, 4
	argumentsOnly, plainKey := plainArgumentsOf(chosen)
	sums := c.all.sum(counters, func(t *Template, parsed *format.Template, counts []int) (err error) {
		var isHeldBack bool
		if counts[chosenLines], isHeldBack, err = changedLines(t, parsed, chosen); err != nil {
			return err
		}
		if isHeldBack {
			counts[heldBack] = 1
		}
		if counts[bareLines], _, err = changedLines(t, parsed, bare); err == nil && plainKey != "" && counts[chosenLines] > 0 {
			counts[quotedLines], err = linesThatGainQuotes(t, parsed, argumentsOnly)
		}
		return err
	})
	notes := []string{fmt.Sprintf("changed lines: %d under this style, %d under %s", sums[chosenLines], sums[bareLines], bareName)}
	if sums[heldBack] > 0 {
		notes = append(notes, "that includes "+display.Count(sums[heldBack], "template")+" which formatting would take "+
			"past a size limit, and so holds back; see cfnfmt -explain size-limit")
	}
	if sums[quotedLines] > 0 {
		// These quotes surprise a team whose style is "plain", and which has never written them.
		const note = "lines that gain quotes: %d, for arguments such as AWS::Region in brackets, " +
			"which some parsers reject unquoted; %s: keep avoids that"
		notes = append(notes, fmt.Sprintf(note, sums[quotedLines], plainKey))
	}
	return notes
}

// changedLines returns the number of lines that a diff of the template in style s would remove or add. It counts them
// even if the size limit holds the template back, and reports whether it does.
func changedLines(t *Template, parsed *format.Template, s style.Style) (count int, isHeldBack bool, err error) {
	findings, err := parsed.Check(s)
	if slices.ContainsFunc(findings, func(f format.Finding) bool { return f.Rule == style.SizeLimit }) {
		allowed := slices.DeleteFunc(findings, func(f format.Finding) bool { return f.Severity != format.SeverityStyle })
		findings, err = editsIn(parsed, s)
		isHeldBack = !slices.EqualFunc(allowed, findings, func(a, b format.Finding) bool { return a.Edit == b.Edit })
	}
	if err != nil {
		return 0, false, err
	}
	edits, err := parsed.Edits(findings)
	for _, c := range format.DiffLines(linesOf(t.Src), linesOf(edited(t.Src, edits))) {
		count += c.OldEnd - c.OldStart + c.NewEnd - c.NewStart
	}
	return count, isHeldBack, err
}

// edited returns src with the edits made. Unlike [format.Template.Apply], it does not verify the result, which takes a
// second parse and is needless for a text that is only measured.
func edited(src []byte, edits []format.Edit) []byte {
	out, done := make([]byte, 0, len(src)), 0
	for _, e := range edits {
		out, done = append(append(out, src[done:e.Start.Offset]...), e.Replacement...), e.End.Offset
	}
	return append(out, src[done:]...)
}

// plainArgumentsOf returns the key by which style s leaves the arguments of functions unquoted, or "" if there is none.
// It also returns a style that adds quotes only to those arguments, but moves them into brackets wherever s does.
func plainArgumentsOf(s style.Style) (trial style.Style, key string) {
	trial = noRules
	trial.Indent, trial.Lists, trial.Spacing = s.Indent, s.Lists, s.Spacing
	trial.Functions, trial.GetAtt, trial.Flow, trial.Width = s.Functions, s.GetAtt, s.Flow, s.Width
	if s.Names == style.NamesPlain || s.Names == style.NamesAsIntrinsics && s.Intrinsics == style.IntrinsicsPlain {
		trial.Names, key = style.NamesPlain, "names"
	}
	if s.Intrinsics == style.IntrinsicsPlain {
		trial.Intrinsics, key = style.IntrinsicsPlain, "intrinsics"
	}
	return trial, key
}

var quotedText = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`"[^"\n]*"|'[^'\n]*'`) })

// linesThatGainQuotes returns the number of lines on which formatting in style s puts quotes around unquoted text. One
// finding can rewrite a whole block, so its rule does not show that. Its old and its new text are compared instead.
func linesThatGainQuotes(t *Template, parsed *format.Template, s style.Style) (int, error) {
	findings, err := editsIn(parsed, s)
	gaining := map[int]bool{}
	for _, f := range findings {
		wasQuoted := map[string]int{}
		for _, text := range quotedText().FindAll(t.Src[f.Start.Offset:f.End.Offset], -1) {
			wasQuoted[string(text[1:len(text)-1])]++
		}
		for i, line := range strings.Split(f.Replacement, "\n") {
			for _, text := range quotedText().FindAllString(line, -1) {
				inside := text[1 : len(text)-1]
				if wasQuoted[inside]--; wasQuoted[inside] < 0 {
					gaining[f.Start.Line+i] = true
				}
			}
		}
	}
	return len(gaining), err
}
