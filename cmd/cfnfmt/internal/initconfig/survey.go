// Package initconfig implements -init: it chooses the configuration that suits a team's templates.
package initconfig

import (
	"maps"
	"slices"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/config"
	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/style"
)

// A Survey scores each template, and chooses from the sums of the scores.
type Survey interface {
	// Score is safe for concurrent use. It returns as many numbers for every template.
	Score(*format.Template) ([]int, error)
	// Choose returns the keys to write, and the reasons for those keys whose values need explaining.
	Choose(sums []int) (values map[string][]string, reasons map[string]string)
	// Describe returns a few words on the values that Choose returned for the sums.
	Describe(values map[string][]string, sums []int) string
}

// New returns the survey for the keys that the options leave open.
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
	// The chosen style converts no GetAtt, whether or not it needs the key for that.
	base.GetAtt = style.GetAttKeep
	others, err := newSurvey(base, pinned)
	return getAttSurvey{Survey: others, base: base}, err
}

func newSurvey(base style.Style, pinned map[string][]string) (Survey, error) {
	if hasPreset(pinned) {
		return newDepartures(base, pinned), nil
	}
	values := config.Defaults()
	maps.Copy(values, pinned)
	return newFewestEdits(candidate{style: base, values: values}, pinned)
}

func hasPreset(values map[string][]string) bool {
	return slices.ContainsFunc(values[config.PresetKey], func(name string) bool { return name != config.DefaultPreset })
}

// A choice is a key, and the values that a survey may give it. The first wins a tie.
type choice struct {
	key    string
	values []string
}

// cost checks t in style s, and adds up the weights of the edits.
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

func once(format.Finding) int { return 1 }
