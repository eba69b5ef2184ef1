package diagnose

import (
	"regexp"
	"slices"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// A typo describes a small mistake, such as a missing space, and its fix. yaml.v3's message for a typo varies with the
// surrounding text, so the message cannot identify the typo. Instead, the fix is tried, to see whether the error goes
// away.
type typo struct {
	pattern string // a regular expression whose first group is the text to replace
	fix     string // the replacement for that group, in which $1 is the original text; empty to delete the group
	advice  string // the message for the user, in which $1 is the text of the group
	// mayFailLater is true if the typo can make the parser fail on a later line, instead of on the typo's own line.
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

// tryFix checks whether the typo t caused the error. It finds the last few places that match the typo's pattern, and
// tries the fix at each place, from last to first. As soon as a fix removes the error, tryFix returns that place and
// the message for the user.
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

// leavesBracketOpen reports whether a trial fix, such as deleting a ], has left a bracket open. That would only move
// the error to a later line. upToLine is the fixed input, up to the end of the line with the error.
//
// A bracket counts as open if upToLine does not parse, although the lines above the error do.
func (m mistake) leavesBracketOpen(upToLine string) bool {
	return syntax.TryParse(upToLine) != nil && syntax.TryParse(m.Input[:m.line.Start]) == nil
}

// isFixedBy reports whether a trial fix gets the parser past the line with the error. An error on a later line does not
// matter. fixedInput is the whole input with the fix applied.
//
// The fix must not change anything below that line. To find where the line ends in fixedInput, isFixedBy assumes that
// its end has moved by as many bytes as the whole input has grown or shrunk.
func (m mistake) isFixedBy(fixedInput string) bool {
	again := syntax.TryParse(fixedInput)
	if again == nil {
		return true
	}
	lineEnd := m.line.End + len(fixedInput) - len(m.Input)
	return again.Read > lineEnd && mistakeOf(again).earliest().line.Start > lineEnd
}
