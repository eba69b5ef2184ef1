package initconfig

import (
	"cmp"
	"fmt"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/config"
	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/style"
)

// DiffSize returns a one-line summary of how many lines a commit that reformats the templates would remove and add,
// both under the style that values describe and under that style's preset alone. It returns "" if values name no preset
// other than the default, since there is then nothing to compare the style with.
func DiffSize(templates Templates, values map[string][]string) (string, error) {
	if !hasPreset(values) {
		return "", nil
	}
	chosen, chosenErr := config.StyleOf(values)
	preset, presetErr := config.StyleOf(map[string][]string{config.PresetKey: values[config.PresetKey]})
	if err := cmp.Or(chosenErr, presetErr); err != nil {
		return "", err
	}
	sums := templates.sum(2, func(t *format.Template, src []byte, changed []int) error {
		for i, s := range []style.Style{chosen, preset} {
			findings, err := t.Check(s)
			if err != nil {
				return err
			}
			formatted, err := t.Apply(findings)
			if err != nil {
				return err
			}
			changed[i] = linesOnlyIn(src, formatted) + linesOnlyIn(formatted, src)
		}
		return nil
	})
	return fmt.Sprintf("changed lines: %d under this style, %d under the bare preset", sums[0], sums[1]), nil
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
