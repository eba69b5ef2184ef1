package diagnose

import (
	"regexp"
	"slices"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// A typo is a small mistake for which yaml.v3 gives many different messages, depending on the surrounding text. So a
// typo is recognized by trying its fix, and checking that the error goes away.
type typo struct {
	pattern string // a regular expression whose first group is the text to replace
	fix     string // the replacement for that group, in which $1 is the original text; empty to delete the group
	advice  string // the message for the user, in which $1 is the text of the group
	// mayFailLater says whether the parser may fail on a later line than the one with the typo.
	mayFailLater bool
}

var typos = []typo{
	{
		pattern:      tokenStart + `(![A-Z]\w*)["'\[{$|>]`,
		fix:          "$1 ",
		advice:       "a space must follow the tag $1",
		mayFailLater: true,
	},
	{
		pattern: `["'\]}][ \t]*(,)[ \t]*(?:#.*)?$`,
		advice:  "outside [ ] and { }, entries have no comma between them; delete it",
	},
	{
		pattern: `([\]}])`,
		advice:  "the bracket $1 has no partner; delete it, or add the one that opens it",
	},
}

// maxTries limits how many places are tested for one suspected cause, because each test parses the text again.
const maxTries = 4

// tryFix applies the fix for t at each of the last few places that match its pattern, starting with the last. It
// returns the first place where the fix removes the error.
func (m mistake) tryFix(t typo) (offset int, advice string, ok bool) {
	from := m.line.Start
	if t.mayFailLater {
		from = 0
	}
	matches := regexp.MustCompile(t.pattern).FindAllStringSubmatchIndex(m.Input[from:m.line.End], -1)
	for _, match := range slices.Backward(matches[max(0, len(matches)-maxTries):]) {
		start, end := from+match[2], from+match[3]
		culprit := m.Input[start:end]
		upToLine := m.Input[:start] + strings.ReplaceAll(t.fix, "$1", culprit) + m.Input[end:m.line.End]
		if m.isFixedBy(upToLine+m.Input[m.line.End:]) && (t.mayFailLater || !m.leavesBracketOpen(upToLine)) {
			return start, strings.ReplaceAll(t.advice, "$1", culprit), true
		}
	}
	return 0, "", false
}

// leavesBracketOpen reports whether a fix only postpones the error, by leaving a bracket open on the fixed line.
// upToLine is the fixed text through the end of that line.
func (m mistake) leavesBracketOpen(upToLine string) bool {
	return syntax.TryParse(upToLine) != nil && syntax.TryParse(m.Input[:m.line.Start]) == nil
}

// isFixedBy reports whether the parser gets past the line with the error when it parses fixed. That text is a copy of
// the input in which only that line and earlier lines have changed. An error on a later line does not count.
func (m mistake) isFixedBy(fixed string) bool {
	again := syntax.TryParse(fixed)
	if again == nil {
		return true
	}
	lineEnd := m.line.End + len(fixed) - len(m.Input)
	return again.Read > lineEnd && mistakeOf(again).earliest().line.Start > lineEnd
}
