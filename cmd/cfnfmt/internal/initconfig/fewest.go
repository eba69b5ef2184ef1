package initconfig

import (
	"slices"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/config"
	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/style"
)

// quotingChoices lists the configuration keys and values that -init tries when there is no preset. The keys of one
// group affect each other, so all their combinations are tried. For example, a team that quotes only its Subs needs
// both "intrinsics: plain" and "symbols: quoted".
//
// The value "keep" is left out, because it changes nothing and so would always win.
var quotingChoices = [][]keyChoices{
	{
		{key: "quote", values: []string{"double", "single"}},
		{key: "strings", values: []string{"plain", "quoted"}},
		{key: "intrinsics", values: []string{"quoted", "plain"}},
		{key: "names", values: []string{"intrinsics", "quoted", "plain"}},
		{key: "symbols", values: []string{"plain", "quoted"}},
	},
	{{key: config.LiteralsKey, values: []string{"typed", "plain"}}},
}

// chooseByFewestLines chooses a style when there is no preset. For the keys that control quotes, it picks the values
// that change the fewest lines.
func (c *chooser) chooseByFewestLines() style.Style {
	chosen := c.base
	for _, group := range quotingChoices {
		styles := c.combinations(chosen, group)
		sums := c.sample.sum(len(styles), func(_ *Template, t *format.Template, lines []int) (err error) {
			for i := 0; i < len(styles) && err == nil; i++ {
				lines[i], err = touchedLines(t, styles[i])
			}
			return err
		})
		chosen = styles[slices.Index(sums, slices.Min(sums))]
	}
	return chosen
}

// combinations returns a variant of the given style for every combination of values of the given keys. A pinned key is
// not varied, and neither is an inherited value such as "keep". The variants that need the fewest keys come first, so that they win ties.
func (c *chooser) combinations(start style.Style, keys []keyChoices) []style.Style {
	all := []style.Style{start}
	for _, k := range keys {
		if c.isPinned(k.key) || !slices.Contains(k.values, start.Get(k.key)) || k.key == config.LiteralsKey && start.KeepParameterQuotes {
			continue
		}
		var next []style.Style
		for _, s := range all {
			for _, value := range k.values {
				next = append(next, with(s, k.key, value))
			}
		}
		all = next
	}
	slices.SortStableFunc(all, func(a, b style.Style) int { return len(differences(a, start)) - len(differences(b, start)) })
	return all
}
