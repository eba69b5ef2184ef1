package initconfig

import (
	"cmp"
	"fmt"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/config"
	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/style"
)

// An DiffSize measures a reformatting commit under a chosen style, and under its bare preset.
type DiffSize struct{ chosen, bare style.Style }

// NewDiffSize returns nil if the values name no preset.
func NewDiffSize(values map[string][]string) (*DiffSize, error) {
	if !hasPreset(values) {
		return nil, nil
	}
	chosen, chosenErr := config.StyleOf(values)
	bare, bareErr := config.StyleOf(map[string][]string{config.PresetKey: values[config.PresetKey]})
	return &DiffSize{chosen: chosen, bare: bare}, cmp.Or(chosenErr, bareErr)
}

// Score returns the lines that each style removes from src, and adds to it, together.
func (u *DiffSize) Score(t *format.Template, src []byte) ([]int, error) {
	var changed []int
	for _, s := range []style.Style{u.chosen, u.bare} {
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

func linesOnlyIn(src, other []byte) int {
	ranges, _ := format.ChangedLines(src, other)
	lines := 0
	for _, r := range ranges {
		lines += r.Last - r.First + 1
	}
	return lines
}

// Describe returns a line on the sums of the scores.
func (*DiffSize) Describe(sums []int) string {
	return fmt.Sprintf("changed lines: %d under this style, %d under the bare preset", sums[0], sums[1])
}
