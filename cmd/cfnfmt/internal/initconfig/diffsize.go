package initconfig

import (
	"cmp"
	"fmt"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/config"
	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/style"
)

// DiffSize returns a message such as "changed lines: 12 under this style, 340 under the bare preset". Each number
// counts the lines that formatting the templates would remove or add: first with the given configuration values, and
// then with their preset alone. DiffSize returns "" if the values select no preset, or the default preset.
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

// linesOnlyIn counts the lines of src that are missing from the other text. These are the lines that a diff from the
// other text to src would show as added.
func linesOnlyIn(src, other []byte) int {
	ranges, _ := format.ChangedLines(src, other)
	lines := 0
	for _, r := range ranges {
		lines += r.Last - r.First + 1
	}
	return lines
}
