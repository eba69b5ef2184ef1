package initconfig

import (
	"fmt"
	"maps"
	"slices"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/config"
	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/style"
)

// quotingChoices lists the configuration keys and values that -init tries when there is no preset. The value "keep" is
// left out, because it makes no edits and so would always win. The keys whose rules are off by default are left out
// too, because turning a rule on can only add edits.
var quotingChoices = []keyChoices{
	{key: "quote", values: []string{"double", "single"}},
	{key: "strings", values: []string{"plain", "quoted"}},
	{key: "intrinsics", values: []string{"quoted", "plain"}},
	{key: "names", values: []string{"intrinsics", "quoted", "plain"}},
	{key: "literals", values: []string{"typed", "plain"}},
	{key: "escapes", values: []string{"avoid", "allow"}},
}

// A candidate is a style that -init tries on the templates. It has one value for each key in quotingChoices.
type candidate struct {
	style       style.Style
	values      map[string][]string // the configuration keys and values that give the style
	nonDefaults int                 // the number of chosen values that differ from the default
}

// chooseByEdits chooses a configuration when there is no preset. For the keys that control quotes, it picks the values
// that need the fewest edits. The other keys get their default values. The keys in pinned keep their given values, and
// baseStyle is the style with only those keys set.
func chooseByEdits(templates Templates, baseStyle style.Style, pinned map[string][]string) (Choice, error) {
	values := config.Defaults()
	maps.Copy(values, pinned)
	if baseStyle.KeepParameterQuotes {
		delete(values, config.LiteralsKey)
	}
	all, err := combinations(candidate{style: baseStyle, values: values}, pinned)
	if err != nil {
		return Choice{}, err
	}
	// Measure the default style too, because the summary shows how many edits it needs. The default style is not always
	// among the candidates, since -set can pin a key to another value. The extra element at the end of the slice stays
	// the zero Style, which is the default style.
	styles := make([]style.Style, len(all)+1)
	for i, c := range all {
		styles[i] = c.style
	}
	sums := templates.sum(len(styles), func(t *format.Template, _ []byte, edits []int) (err error) {
		for i := 0; i < len(styles) && err == nil; i++ {
			edits[i], err = cost(t, styles[i], weighEqually)
		}
		return err
	})
	fewest, underDefault := slices.Min(sums[:len(all)]), sums[len(all)]
	noun := "edits"
	if fewest == 1 {
		noun = "edit"
	}
	return Choice{
		Values:  all[slices.Index(sums, fewest)].values,
		Reasons: map[string]string{},
		Summary: fmt.Sprintf("%d %s under this style, %d under the default", fewest, noun, underDefault),
	}, nil
}

// combinations returns a candidate style for every combination of the values in quotingChoices. All combinations are
// needed, because those keys affect each other. Each candidate starts as a copy of the base candidate, and the keys in
// the map pinned are not varied. The candidates closest to the default style come first, so that they win ties.
func combinations(base candidate, pinned map[string][]string) ([]candidate, error) {
	all := []candidate{base}
	for _, c := range quotingChoices {
		if _, isPinned := pinned[c.key]; isPinned || base.values[c.key] == nil {
			continue
		}
		var next []candidate
		for _, partial := range all {
			for i, value := range c.values {
				grown := partial
				grown.values = maps.Clone(partial.values)
				grown.values[c.key] = []string{value}
				grown.nonDefaults += min(i, 1)
				if err := grown.style.Set(c.key, value); err != nil {
					return nil, err
				}
				next = append(next, grown)
			}
		}
		all = next
	}
	slices.SortStableFunc(all, func(a, b candidate) int { return a.nonDefaults - b.nonDefaults })
	return all, nil
}
