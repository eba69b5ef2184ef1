package initconfig

import (
	"cmp"
	"maps"
	"math"
	"strings"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/style"
)

// votedKeys are the keys on which the templates vote. The first value of each key is the preset's value, and the other
// values are the alternatives to it.
var votedKeys = []choice{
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

// An alternative is a value that a key could have in place of the preset's value.
type alternative struct{ key, presetValue, value string }

// A votingSurvey adapts a preset to the templates. For each alternative to a value of the preset, every template votes
// for whichever of the two values would change the template less.
type votingSurvey struct {
	base         style.Style         // the preset, with the pinned keys applied
	pinned       map[string][]string // the keys whose values are fixed, such as by -set
	alternatives []alternative       // the alternatives to vote on, grouped by key
}

func newVotingSurvey(base style.Style, pinned map[string][]string) Survey {
	survey := votingSurvey{base: base, pinned: pinned}
	for _, voted := range votedKeys {
		// There is no vote on a key that the user has fixed, or on a rule that the preset leaves turned off.
		if _, isPinned := pinned[voted.key]; isPinned || base.Get(voted.key) == "keep" {
			continue
		}
		for _, value := range voted.values[1:] {
			alt := alternative{key: voted.key, presetValue: voted.values[0], value: value}
			survey.alternatives = append(survey.alternatives, alt)
		}
	}
	return survey
}

// Score returns the vote of t on each alternative: 1 if the alternative changes t less than the preset's value does, -1
// if it changes t more, and 0 on a tie.
func (s votingSurvey) Score(t *format.Template) ([]int, error) {
	votes := make([]int, len(s.alternatives))
	presetCost := 0
	for i, alt := range s.alternatives {
		var presetErr error
		// The alternatives of one key are adjacent, so the cost of the preset's value is computed once for each key.
		if i == 0 || alt.key != s.alternatives[i-1].key {
			presetCost, presetErr = costOfValue(t, alt.key, alt.presetValue)
		}
		altCost, altErr := costOfValue(t, alt.key, alt.value)
		if err := cmp.Or(presetErr, altErr); err != nil {
			return nil, err
		}
		votes[i] = cmp.Compare(presetCost, altCost)
		if alt.value == "keep" && presetCost == 0 {
			// The value "keep" makes no edits, so it could never lose a vote. A template that already follows the
			// preset's rule therefore votes against "keep", instead of counting as a tie.
			votes[i] = -1
		}
	}
	return votes, nil
}

// costOfValue measures how much formatting would change t if key had the given value and the unrelated rules were
// turned off.
func costOfValue(t *format.Template, key, value string) (int, error) {
	alone := style.Style{
		Strings: style.StringsKeep, Keys: style.KeysKeep, Literals: style.LiteralsKeep,
		Intrinsics: style.IntrinsicsKeep, Names: style.NamesKeep,
	}
	quotes := []style.Quote{style.QuoteDouble}
	switch key {
	case "quote":
		// With all strings to be quoted, every string in the other kind of quotes costs an edit. An unquoted string
		// costs an edit under both values, so it does not affect the vote.
		alone.Strings, alone.Intrinsics, alone.Names = style.StringsQuoted, style.IntrinsicsQuoted, style.NamesQuoted
	case "intrinsics", "names":
		// These keys decide whether a string is quoted, and not with which quotes. So both kinds of quotes are tried,
		// and the lower cost counts.
		quotes = append(quotes, style.QuoteSingle)
	}
	least := math.MaxInt
	for _, alone.Quote = range quotes {
		if err := alone.Set(key, value); err != nil {
			return 0, err
		}
		total, err := cost(t, alone, weighByLines)
		if err != nil {
			return 0, err
		}
		least = min(least, total)
	}
	return least, nil
}

// weighByLines gives an indentation finding the weight of the lines that it spans, because one such finding can cover
// most of a file. Any other finding has the weight 1.
func weighByLines(f format.Finding) int {
	if f.Rule == style.Indentation {
		return 1 + f.End.Line - f.Start.Line
	}
	return 1
}

// Choose returns the pinned keys, and for each other key the alternative with the most votes, if it beat the preset's
// value.
func (s votingSurvey) Choose(votes []int) (map[string][]string, map[string]string) {
	chosen, most := map[string]string{}, map[string]int{}
	for i, alt := range s.alternatives {
		if votes[i] > most[alt.key] {
			chosen[alt.key], most[alt.key] = alt.value, votes[i]
		}
		if alt.key == "names" && votes[i] < 0 {
			// By default, "names" follows the key "intrinsics". So "names: quoted" must be written if the vote makes
			// "intrinsics" plain.
			chosen[alt.key] = alt.presetValue
		}
	}
	if chosen["names"] == cmp.Or(chosen["intrinsics"], s.base.Intrinsics.String()) {
		// The key "names" follows "intrinsics" by default, so it need not be written if both have the same value.
		delete(chosen, "names")
	}
	values := maps.Clone(s.pinned)
	for key, value := range chosen {
		values[key] = []string{value}
	}
	return values, map[string]string{}
}

// Describe lists the keys that the vote added to the preset.
func (s votingSurvey) Describe(values map[string][]string, _ []int) string {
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
