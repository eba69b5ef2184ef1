package initconfig_test

import (
	"testing"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/initconfig"
)

func TestDiffSizeCountsRemovedAndAddedLines(t *testing.T) {
	// Both styles remove one of the blank lines. Only the preset alone also changes the quotes on two lines.
	const text = "A: !Ref 'B'\nC: !Ref 'D'\n\n\nE: 1\n"
	size, err := initconfig.NewDiffSize(optionsOf(t, "preset=canonical quote=single").Overridden())
	if err != nil {
		t.Fatal(err)
	}
	scores, err := size.Score(parse(t, text), []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	if got, want := size.Describe(scores), "changed lines: 1 under this style, 5 under the bare preset"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestThereIsNoDiffSizeWithoutAPreset(t *testing.T) {
	for name, flags := range map[string]string{"no preset": "quote=single", "the default preset": "preset=default"} {
		t.Run(name, func(t *testing.T) {
			if size, err := initconfig.NewDiffSize(optionsOf(t, flags).Overridden()); size != nil || err != nil {
				t.Errorf("got %+v, %v", size, err)
			}
		})
	}
}
