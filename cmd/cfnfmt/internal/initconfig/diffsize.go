package initconfig

import (
	"cmp"
	"fmt"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/config"
	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/style"
)

// A DiffSize measures how many lines a commit that reformats the templates would change, both under the chosen style
// and under that style's preset alone.
type DiffSize struct{ chosen, preset style.Style }

// NewDiffSize returns a DiffSize for the style that values describe. It returns nil if values name no preset other than
// the default, since there is then nothing to compare the style with.
func NewDiffSize(values map[string][]string) (*DiffSize, error) {
	if !hasPreset(values) {
		return nil, nil
	}
	chosen, chosenErr := config.StyleOf(values)
	preset, presetErr := config.StyleOf(map[string][]string{config.PresetKey: values[config.PresetKey]})
	return &DiffSize{chosen: chosen, preset: preset}, cmp.Or(chosenErr, presetErr)
}

// Score formats the template t, whose text is src, and returns two counts of lines removed plus lines added: first
// under the chosen style, and then under the preset alone.
func (d *DiffSize) Score(t *format.Template, src []byte) ([]int, error) {
	var changed []int
	for _, s := range []style.Style{d.chosen, d.preset} {
		findings, err := t.Check(s)
		if err != nil {
			return nil, err
		}
		formatted, err := t.Apply(findings)
		if err != nil {
			return nil, err
		}
		changed = append(changed, linesOnlyIn(src, formatted)+linesOnlyIn(formatted, src))
	}
	return changed, nil
}

// linesOnlyIn returns the number of lines of src that a diff from other to src would show as added.
func linesOnlyIn(src, other []byte) int {
	ranges, _ := format.ChangedLines(src, other)
	lines := 0
	for _, r := range ranges {
		lines += r.Last - r.First + 1
	}
	return lines
}

// Describe returns a one-line summary for the user, given the sums of all templates' scores.
func (*DiffSize) Describe(sums []int) string {
	return fmt.Sprintf("changed lines: %d under this style, %d under the bare preset", sums[0], sums[1])
}
