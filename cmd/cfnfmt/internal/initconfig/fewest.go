package initconfig

import (
	"fmt"
	"maps"
	"slices"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/config"
	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/style"
)

// quotingChoices are the keys and values that are tried when there is no preset. The value "keep" is left out, because
// it makes no edits and would always win. So are the rules that are off by default, because turning a rule on only adds
// edits.
var quotingChoices = []keyChoices{
	{key: "quote", values: []string{"double", "single"}},
	{key: "strings", values: []string{"plain", "quoted"}},
	{key: "intrinsics", values: []string{"quoted", "plain"}},
	{key: "names", values: []string{"intrinsics", "quoted", "plain"}},
	{key: "literals", values: []string{"typed", "plain"}},
	{key: "escapes", values: []string{"avoid", "allow"}},
}

// A candidate is a style to try, with one value for each of the quotingChoices.
type candidate struct {
	style       style.Style
	values      map[string][]string // the configuration keys and values that give the style
	nonDefaults int                 // the number of chosen values that differ from the default
}

// chooseByEdits chooses the quoting keys that need the fewest edits, and gives the other keys their default values.
// base is the style that the pinned keys give.
func chooseByEdits(templates Templates, base style.Style, pinned map[string][]string) (Choice, error) {
	values := config.Defaults()
	maps.Copy(values, pinned)
	all, err := combinations(candidate{style: base, values: values}, pinned)
	if err != nil {
		return Choice{}, err
	}
	// The default style is measured too, for the summary. A pinned key can keep it out of the candidates.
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

// combinations varies base by every combination of the quotingChoices that are not pinned, because the quoting keys
// affect each other. The candidates closest to the default style come first, and so win ties.
func combinations(base candidate, pinned map[string][]string) ([]candidate, error) {
	all := []candidate{base}
	for _, c := range quotingChoices {
		if _, isPinned := pinned[c.key]; isPinned {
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
