package diagnose

import (
	"regexp"
	"slices"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// A slip is a cause that yaml.v3 complains of in many ways, depending on where
// it stands. So it is recognized by its cure: the mistake is gone once that is made.
type slip struct {
	pattern string // its first group is the culprit
	cure    string // takes the culprit's place; may hold it as $1
	advice  string // may quote the culprit as $1
	// reachesFar says that the parser may stumble lines later.
	reachesFar bool
}

var slips = []slip{
	{
		pattern:    `(?:^|[\s\[{,])(![A-Z]\w*)["'\[{$|>]`,
		cure:       "$1 ",
		advice:     "a space must follow the tag $1",
		reachesFar: true,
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

// mostTries bounds the parses that one slip costs.
const mostTries = 4

// try tests the last few places that look like s.
func (m mistake) try(s slip) (offset int, advice string, ok bool) {
	from := m.line.Start
	if s.reachesFar {
		from = 0
	}
	matches := regexp.MustCompile(s.pattern).FindAllStringSubmatchIndex(m.Input[from:m.line.End], -1)
	for _, match := range slices.Backward(matches[max(0, len(matches)-mostTries):]) {
		start, end := from+match[2], from+match[3]
		culprit := m.Input[start:end]
		upToLine := m.Input[:start] + strings.ReplaceAll(s.cure, "$1", culprit) + m.Input[end:m.line.End]
		if m.isCuredBy(upToLine+m.Input[m.line.End:]) && (s.reachesFar || !m.leavesOpen(upToLine)) {
			return start, strings.ReplaceAll(s.advice, "$1", culprit), true
		}
	}
	return 0, "", false
}

// leavesOpen reports whether a cure only puts the mistake off, by leaving a bracket open on its line.
func (m mistake) leavesOpen(upToLine string) bool {
	return syntax.TryParse(upToLine) != nil && syntax.TryParse(m.Input[:m.line.Start]) == nil
}

// isCuredBy reports whether the parser gets past the mistake's line in a copy
// of the input that differs up to that line only. Another mistake may follow.
func (m mistake) isCuredBy(cured string) bool {
	again := syntax.TryParse(cured)
	if again == nil {
		return true
	}
	lineEnd := m.line.End + len(cured) - len(m.Input)
	return again.Read > lineEnd && mistakeOf(again).first().line.Start > lineEnd
}
