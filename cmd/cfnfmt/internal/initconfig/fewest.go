package initconfig

import (
	"fmt"
	"maps"
	"slices"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/style"
)

// quotingChoices leave out "keep", which would always win, and the rules that are off by default, which never could.
var quotingChoices = []choice{
	{key: "quote", values: []string{"double", "single"}},
	{key: "strings", values: []string{"plain", "quoted"}},
	{key: "intrinsics", values: []string{"quoted", "plain"}},
	{key: "names", values: []string{"intrinsics", "quoted", "plain"}},
	{key: "literals", values: []string{"typed", "plain"}},
	{key: "escapes", values: []string{"avoid", "allow"}},
}

// A candidate is one combination of the choices.
type candidate struct {
	style   style.Style
	values  map[string][]string
	changed int // how many are not the default
}

// fewestEdits tries every combination, because the quoting keys bear on each
// other. Those nearest the default come first, and so win ties.
type fewestEdits []candidate

func newFewestEdits(base candidate, pinned map[string][]string) (Survey, error) {
	all := fewestEdits{base}
	for _, c := range quotingChoices {
		if _, isPinned := pinned[c.key]; isPinned {
			continue
		}
		var next fewestEdits
		for _, partial := range all {
			for i, value := range c.values {
				grown := partial
				grown.values = maps.Clone(partial.values)
				grown.values[c.key] = []string{value}
				grown.changed += min(i, 1)
				if err := grown.style.Set(c.key, value); err != nil {
					return nil, err
				}
				next = append(next, grown)
			}
		}
		all = next
	}
	slices.SortStableFunc(all, func(a, b candidate) int { return a.changed - b.changed })
	return all, nil
}

// Score counts the edits under each candidate, and last under the default, which a pin may rule out.
func (all fewestEdits) Score(t *format.Template) ([]int, error) {
	edits := make([]int, len(all)+1)
	for i, c := range slices.Concat(all, fewestEdits{{}}) {
		var err error
		edits[i], err = cost(t, c.style, once)
		if err != nil {
			return nil, err
		}
	}
	return edits, nil
}

func (all fewestEdits) Choose(sums []int) (map[string][]string, map[string]string) {
	edits := sums[:len(all)]
	return all[slices.Index(edits, slices.Min(edits))].values, map[string]string{}
}

func (all fewestEdits) Describe(_ map[string][]string, sums []int) string {
	fewest, underDefault := slices.Min(sums[:len(all)]), sums[len(all)]
	noun := "edits"
	if fewest == 1 {
		noun = "edit"
	}
	return fmt.Sprintf("%d %s under this style, %d under the default", fewest, noun, underDefault)
}
