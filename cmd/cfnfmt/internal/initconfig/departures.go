package initconfig

import (
	"cmp"
	"maps"
	"math"
	"strings"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/style"
)

// habits are the keys in which a team may depart from a preset that has their first value.
var habits = []choice{
	{key: "quote", values: []string{"double", "single"}},
	{key: "intrinsics", values: []string{"quoted", "plain"}},
	{key: "names", values: []string{"quoted", "plain"}},
	{key: "indent", values: []string{"2", "4"}},
	{key: "lists", values: []string{"indented", "flush"}},
	{key: "spacing", values: []string{"tight", "padded"}},
	{key: "functions", values: []string{"short", "long"}},
	{key: "width", values: []string{"100", "80", "120"}},
	{key: "order", values: []string{"conventional", "keep"}},
}

// A departure is another value of a key than the usual one.
type departure struct{ key, usual, value string }

// departures lets each template vote for the value that changes less of it.
type departures struct {
	base   style.Style
	pinned map[string][]string
	open   []departure
}

func newDepartures(base style.Style, pinned map[string][]string) Survey {
	survey := departures{base: base, pinned: pinned}
	for _, habit := range habits {
		if _, isPinned := pinned[habit.key]; isPinned || base.Get(habit.key) == "keep" {
			continue
		}
		for _, value := range habit.values[1:] {
			survey.open = append(survey.open, departure{key: habit.key, usual: habit.values[0], value: value})
		}
	}
	return survey
}

// Score is 1 for each departure that t favours, -1 for each that it does not, and 0 if it has no say.
func (s departures) Score(t *format.Template) ([]int, error) {
	votes := make([]int, len(s.open))
	usual := 0
	for i, d := range s.open {
		var usualErr error
		if i == 0 || d.key != s.open[i-1].key { // the departures of one key stand together
			usual, usualErr = costAlone(t, d.key, d.usual)
		}
		other, otherErr := costAlone(t, d.key, d.value)
		if err := cmp.Or(usualErr, otherErr); err != nil {
			return nil, err
		}
		votes[i] = cmp.Compare(usual, other)
		if d.value == "keep" && usual == 0 {
			votes[i] = -1 // keep never changes more, so a template that follows the rule votes for it
		}
	}
	return votes, nil
}

// costAlone returns how much of t one value changes, with no other rule on.
func costAlone(t *format.Template, key, value string) (int, error) {
	alone := style.Style{
		Strings: style.StringsKeep, Keys: style.KeysKeep, Literals: style.LiteralsKeep,
		Intrinsics: style.IntrinsicsKeep, Names: style.NamesKeep,
	}
	quotes := []style.Quote{style.QuoteDouble}
	switch key {
	case "quote":
		// Every quote then counts, and a plain scalar costs the same under both.
		alone.Strings, alone.Intrinsics, alone.Names = style.StringsQuoted, style.IntrinsicsQuoted, style.NamesQuoted
	case "intrinsics", "names":
		quotes = append(quotes, style.QuoteSingle) // the question is whether there are quotes, and not which
	}
	least := math.MaxInt
	for _, alone.Quote = range quotes {
		if err := alone.Set(key, value); err != nil {
			return 0, err
		}
		total, err := cost(t, alone, weigh)
		if err != nil {
			return 0, err
		}
		least = min(least, total)
	}
	return least, nil
}

// weigh counts a wrongly indented block by its lines, since one finding may hold most of a file.
func weigh(f format.Finding) int {
	if f.Rule == style.Indentation {
		return 1 + f.End.Line - f.Start.Line
	}
	return 1
}

func (s departures) Choose(votes []int) (map[string][]string, map[string]string) {
	chosen, most := map[string]string{}, map[string]int{}
	for i, d := range s.open {
		if votes[i] > most[d.key] {
			chosen[d.key], most[d.key] = d.value, votes[i]
		}
		if d.key == "names" && votes[i] < 0 {
			chosen[d.key] = d.usual // which is a departure if the other arguments are plain
		}
	}
	if chosen["names"] == cmp.Or(chosen["intrinsics"], s.base.Intrinsics.String()) {
		delete(chosen, "names") // they follow the other arguments
	}
	values := maps.Clone(s.pinned)
	for key, value := range chosen {
		values[key] = []string{value}
	}
	return values, map[string]string{}
}

func (s departures) Describe(values map[string][]string, _ []int) string {
	var added []string
	for _, setting := range style.Settings() {
		_, isPinned := s.pinned[setting.Key]
		if value, isWritten := values[setting.Key]; isWritten && !isPinned {
			added = append(added, setting.Key+": "+value[0])
		}
	}
	if added == nil {
		return "the preset, with nothing added"
	}
	return "the preset, with " + strings.Join(added, ", ")
}
