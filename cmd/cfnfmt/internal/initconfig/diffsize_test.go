package initconfig_test

import (
	"testing"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/initconfig"
)

func TestDiffSizeCountsRemovedAndAddedLines(t *testing.T) {
	// Both styles remove one of the blank lines. Only the preset alone also changes the quotes on two lines.
	const text = "A: !Ref 'B'\nC: !Ref 'D'\n\n\nE: 1\n"
	got, err := initconfig.DiffSize(templatesOf(t, text), optionsOf(t, "preset=canonical quote=single").Overridden())
	if want := "changed lines: 1 under this style, 5 under the bare preset"; got != want || err != nil {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}

func TestThereIsNoDiffSizeWithoutAPreset(t *testing.T) {
	for name, flags := range map[string]string{"no preset": "quote=single", "the default preset": "preset=default"} {
		t.Run(name, func(t *testing.T) {
			size, err := initconfig.DiffSize(templatesOf(t, unformatted), optionsOf(t, flags).Overridden())
			if size != "" || err != nil {
				t.Errorf("got %q, %v", size, err)
			}
		})
	}
}
