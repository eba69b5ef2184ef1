package initconfig

import (
	"fmt"
	"maps"
	"slices"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/style"
)

// quotingChoices are the keys and values that are tried when there is no preset. The value "keep" is left out, because
// it makes no edits and would always win. So are the rules that are off by default, because turning a rule on only adds
// edits.
var quotingChoices = []choice{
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

// A fewestEditsSurvey chooses the candidate that needs the fewest edits. It has a candidate for every combination of
// values, because the quoting keys affect each other. The candidates closest to the default style come first, and so
// win ties.
type fewestEditsSurvey []candidate

// newFewestEditsSurvey returns a survey that varies base by every combination of the quotingChoices that are not
// pinned.
func newFewestEditsSurvey(base candidate, pinned map[string][]string) (Survey, error) {
	all := fewestEditsSurvey{base}
	for _, c := range quotingChoices {
		if _, isPinned := pinned[c.key]; isPinned {
			continue
		}
		var next fewestEditsSurvey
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

// Score returns the number of edits that t needs under each candidate, followed by the number under the default style,
// which Describe reports. The default style is scored separately because a pinned key can keep it out of the
// candidates.
func (all fewestEditsSurvey) Score(t *format.Template) ([]int, error) {
	edits := make([]int, len(all)+1)
	for i, c := range slices.Concat(all, fewestEditsSurvey{{}}) {
		var err error
		edits[i], err = cost(t, c.style, weighEqually)
		if err != nil {
			return nil, err
		}
	}
	return edits, nil
}

// Choose returns the values of the first candidate with the fewest edits.
func (all fewestEditsSurvey) Choose(sums []int) (map[string][]string, map[string]string) {
	edits := sums[:len(all)]
	return all[slices.Index(edits, slices.Min(edits))].values, map[string]string{}
}

// Describe compares the number of edits under the chosen style with the number under the default style.
func (all fewestEditsSurvey) Describe(_ map[string][]string, sums []int) string {
	fewest, underDefault := slices.Min(sums[:len(all)]), sums[len(all)]
	noun := "edits"
	if fewest == 1 {
		noun = "edit"
	}
	return fmt.Sprintf("%d %s under this style, %d under the default", fewest, noun, underDefault)
}
