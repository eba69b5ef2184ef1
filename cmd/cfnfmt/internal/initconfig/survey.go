// Package initconfig chooses the configuration that -init writes: the style that is closest to how a team's templates
// are already written.
//
// A [Survey] makes the choice. Without a preset, it tries every combination of the quoting keys and picks the
// combination that needs the fewest edits (fewest.go). With a preset, the templates vote on each key separately
// (voting.go). A key is pinned if its value is fixed beforehand, by -set or by [PinForTaskcat], and no survey changes a
// pinned key.
package initconfig

import (
	"maps"
	"slices"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/config"
	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/style"
)

// A Survey chooses a configuration from a set of templates. The caller scores each template, adds up the scores element
// by element, and passes the sums to Choose.
type Survey interface {
	// Score measures how well one template fits each option that the survey considers. The slice has the same length
	// for every template. Score is safe for concurrent use.
	Score(*format.Template) ([]int, error)
	// Choose returns the keys and values to write and, by key, a reason for each value that needs explaining.
	Choose(sums []int) (values map[string][]string, reasons map[string]string)
	// Describe returns a short summary for the user of the values that Choose returned for sums.
	Describe(values map[string][]string, sums []int) string
}

// New returns a survey that chooses values for the keys that options do not set.
func New(options config.Options) (Survey, error) {
	pinned := options.Overridden()
	base, err := config.StyleOf(pinned)
	if err != nil {
		return nil, err
	}
	_, isPinned := pinned[getAttKey]
	if isPinned || base.Functions == style.FunctionsKeep {
		return newSurvey(base, pinned)
	}
	// The final style never converts a GetAtt between [A, B] and A.B, because getAttSurvey adds "getatt: keep" if it
	// would. So the other keys are scored with that conversion turned off.
	base.GetAtt = style.GetAttKeep
	others, err := newSurvey(base, pinned)
	return getAttSurvey{Survey: others, base: base}, err
}

// newSurvey returns the voting survey if the pinned keys name a preset, and otherwise the survey for the fewest edits.
// base is the style that the pinned keys give.
func newSurvey(base style.Style, pinned map[string][]string) (Survey, error) {
	if hasPreset(pinned) {
		return newVotingSurvey(base, pinned), nil
	}
	values := config.Defaults()
	maps.Copy(values, pinned)
	return newFewestEditsSurvey(candidate{style: base, values: values}, pinned)
}

// hasPreset reports whether values name a preset other than the default.
func hasPreset(values map[string][]string) bool {
	return slices.ContainsFunc(values[config.PresetKey], func(name string) bool { return name != config.DefaultPreset })
}

// A choice is a key, and the values that a survey may give it. On a tie, the first value wins.
type choice struct {
	key    string
	values []string
}

// cost returns the total weight of the edits that formatting t in style s would make. Warnings do not count.
func cost(t *format.Template, s style.Style, weigh func(format.Finding) int) (int, error) {
	findings, err := t.Check(s)
	total := 0
	for _, f := range findings {
		if f.Applies() {
			total += weigh(f)
		}
	}
	return total, err
}

// weighEqually gives every finding the weight 1, so that cost returns the number of edits.
func weighEqually(format.Finding) int { return 1 }
