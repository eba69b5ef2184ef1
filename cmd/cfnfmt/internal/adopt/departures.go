package adopt

import (
	"cmp"
	"errors"
	"maps"
	"strings"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/style"
)

// habits are the keys in which a team may depart from the preset, whose value comes first.
var habits = []choice{
	{key: "quote", values: []string{"double", "single"}},
	{key: "indent", values: []string{"2", "4"}},
	{key: "lists", values: []string{"indented", "flush"}},
	{key: "spacing", values: []string{"tight", "padded"}},
	{key: "functions", values: []string{"short", "long"}},
}

// A departure is a key's other value. Its two styles have no other rule on, so it is judged on its own.
type departure struct {
	key, value    string
	preset, other style.Style
}

// departures lets each template vote for the value that changes less of it.
type departures struct {
	pinned map[string][]string
	open   []departure
}

func newDepartures(pinned map[string][]string) (Survey, error) {
	survey := departures{pinned: pinned}
	for _, habit := range habits {
		if _, isPinned := pinned[habit.key]; isPinned {
			continue
		}
		alone := style.Style{
			Strings: style.StringsKeep, Keys: style.KeysKeep, Intrinsics: style.IntrinsicsKeep, Literals: style.LiteralsKeep,
		}
		if habit.key == "quote" {
			// Every quote then counts, and a plain scalar costs the same under both.
			alone.Strings = style.StringsQuoted
			alone.Intrinsics = style.IntrinsicsQuoted
		}
		d := departure{key: habit.key, value: habit.values[1], preset: alone, other: alone}
		if err := errors.Join(d.preset.Set(d.key, habit.values[0]), d.other.Set(d.key, d.value)); err != nil {
			return nil, err
		}
		survey.open = append(survey.open, d)
	}
	return survey, nil
}

// Score is 1 for each departure that t favours, -1 for each that it does not, and 0 if it has no say.
func (s departures) Score(t *format.Template) ([]int, error) {
	votes := make([]int, len(s.open))
	for i, d := range s.open {
		underPreset, presetErr := cost(t, d.preset, weigh)
		underOther, otherErr := cost(t, d.other, weigh)
		if err := cmp.Or(presetErr, otherErr); err != nil {
			return nil, err
		}
		votes[i] = cmp.Compare(underPreset, underOther)
	}
	return votes, nil
}

// weigh counts a wrongly indented block by its lines, since one finding may hold most of a file.
func weigh(f format.Finding) int {
	if f.Rule == style.Indentation {
		return 1 + f.End.Line - f.Start.Line
	}
	return 1
}

func (s departures) Choose(votes []int) (map[string][]string, string) {
	values := maps.Clone(s.pinned)
	var added []string
	for i, d := range s.open {
		if votes[i] > 0 {
			values[d.key] = []string{d.value}
			added = append(added, d.key+": "+d.value)
		}
	}
	if added == nil {
		return values, "the preset, with nothing added"
	}
	return values, "the preset, with " + strings.Join(added, ", ")
}
