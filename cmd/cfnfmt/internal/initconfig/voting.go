package initconfig

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/config"
	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/style"
)

// votedKeys are the keys on which the templates vote, in the order of the votes. The first value of each key is the
// preset's value. The keys "order" and "parameter-order" have votes of their own, in order.go.
var votedKeys = []keyChoices{
	{key: "quote", values: []string{"double", "single"}},
	{key: "intrinsics", values: []string{"quoted", "plain"}},
	{key: "names", values: []string{"quoted", "plain"}},
	{key: "symbols", values: []string{"quoted", "plain"}},
	{key: "indent", values: []string{"2", "4"}},
	{key: "lists", values: []string{"indented", "flush"}},
	{key: "spacing", values: []string{"tight", "padded", "braces"}},
	{key: "functions", values: []string{"short", "long"}},
	{key: "width", values: []string{"100", "80", "120"}},
}

// noRules is the style with every rule turned off, except the repairs. A vote turns on only the rules that it is about.
var noRules = style.Style{
	Strings: style.StringsKeep, Keys: style.KeysKeep, Literals: style.LiteralsKeep,
	Intrinsics: style.IntrinsicsKeep, Names: style.NamesKeep,
}

// chooseByVote adapts a preset to the templates. base is the preset with the pinned keys applied.
func chooseByVote(templates Templates, base style.Style, pinned map[string][]string) (Choice, error) {
	// There is no vote on a key that the user has fixed, or on a rule that the preset leaves turned off.
	isFixed := func(key string) bool {
		_, isPinned := pinned[key]
		return isPinned || base.Get(key) == "keep"
	}
	open := slices.DeleteFunc(slices.Clone(votedKeys), func(k keyChoices) bool { return isFixed(k.key) })
	chosen := base
	for _, k := range open {
		if err := chosen.Set(k.key, voteOn(templates, k, chosen)); err != nil {
			return Choice{}, err
		}
	}
	if base.Order != style.OrderKeep && !isFixed(config.ParameterOrderKey) {
		chosen.ParameterOrder = voteOnParameterOrder(templates)
	}
	if !isFixed(orderKey) {
		chosen.Order = voteOnOrder(templates, chosen.ParameterOrder)
	}
	similar, err := similarStyles(chosen, open, !isFixed(orderKey))
	if err != nil {
		return Choice{}, err
	}
	if exact, ok := firstExactFit(templates, similar); ok {
		chosen = exact
	}
	values := differences(chosen, base)
	maps.Copy(values, pinned)
	return Choice{Values: values, Reasons: map[string]string{}}, nil
}

// voteOn returns the value of a key that the templates vote for. chosen has the results of the earlier votes.
func voteOn(templates Templates, k keyChoices, chosen style.Style) string {
	values := k.values
	if k.key == "names" && chosen.Intrinsics == style.IntrinsicsPlain {
		// By default "names" follows the key "intrinsics", so that key's value wins a tie.
		values = []string{"plain", "quoted"}
	}
	contexts, weigh := contextsFor(k.key, chosen), weighByLines
	if k.key == "width" {
		// The edits of "spacing" must not count, or they would favour the width whose edits swallow most of them.
		weigh = weighOnly(style.ChangeBrackets)
	}
	return values[vote(templates, len(values), func(t *format.Template, i int) (int, error) {
		least := math.MaxInt
		for _, s := range contexts {
			if err := s.Set(k.key, values[i]); err != nil {
				return 0, err
			}
			total, err := cost(t, s, weigh)
			if err != nil || total == 0 {
				return 0, err
			}
			least = min(least, total)
		}
		return least, nil
	})]
}

// contextsFor returns the styles in which the values of key are tried. They turn off the rules that have nothing to do
// with key. If there are several, the lowest cost counts.
func contextsFor(key string, chosen style.Style) []style.Style {
	s := noRules
	s.GetAtt = chosen.GetAtt
	switch key {
	case "quote":
		// With all strings to be quoted, every string in the other kind of quotes costs an edit. An unquoted string
		// costs an edit under both values, so it does not affect the vote.
		s.Strings, s.Intrinsics, s.Names = style.StringsQuoted, style.IntrinsicsQuoted, style.NamesQuoted
	case "intrinsics", "names":
		// These keys decide whether a string is quoted, and not with which quotes, so both kinds are tried. So are both
		// values of "symbols", because that key can also explain the quotes in !Sub "${A}".
		var contexts []style.Style
		for _, s.Quote = range []style.Quote{style.QuoteDouble, style.QuoteSingle} {
			for _, s.Symbols = range []style.Symbols{style.SymbolsQuoted, style.SymbolsPlain} {
				contexts = append(contexts, s)
			}
		}
		return contexts
	case "symbols":
		// This key matters only for the strings that the other keys leave unquoted.
		s.Quote, s.Strings, s.Intrinsics, s.Names = chosen.Quote, chosen.Strings, chosen.Intrinsics, chosen.Names
	case "width":
		// The spaces inside brackets count towards the width of a line.
		s.Spacing = chosen.Spacing
	}
	return []style.Style{s}
}

// vote returns the index of the best of n options, where costOf measures how much an option would change a template.
// Option 0 is the default. Each template votes for or against each other option, by whether it costs less or more than
// the default. The option with the largest majority wins, and the default wins if no option has a majority.
func vote(templates Templates, n int, costOf func(t *format.Template, option int) (int, error)) int {
	sums := templates.sum(2*n, func(t *format.Template, _ []byte, scores []int) (err error) {
		votes, costs := scores[:n], scores[n:]
		for i := 0; i < n && err == nil; i++ {
			costs[i], err = costOf(t, i)
			votes[i] = cmp.Compare(costs[0], costs[i])
		}
		return err
	})
	votes, costs := sums[:n], sums[n:]
	best := 0
	for i := range n {
		// Two options can have the same majority: a template full of { a: b } prefers both "padded" and "braces" to
		// "tight". The lower total cost then decides.
		if votes[i] > votes[best] || votes[i] == votes[best] && best > 0 && costs[i] < costs[best] {
			best = i
		}
	}
	return best
}

// differences returns the keys and values that turn the style base into the style chosen.
func differences(chosen, base style.Style) map[string][]string {
	if chosen.Names.String() == chosen.Intrinsics.String() {
		// The key "names" follows "intrinsics" by default, so it need not be written if both have the same value.
		chosen.Names = base.Names
	}
	values := map[string][]string{}
	for _, setting := range style.Settings() {
		if value := chosen.Get(setting.Key); value != base.Get(setting.Key) {
			values[setting.Key] = []string{value}
		}
	}
	if chosen.Order != style.OrderKeep && len(chosen.ParameterOrder) > 0 {
		values[config.ParameterOrderKey] = chosen.ParameterOrder
	}
	return values
}

// describeAdded returns the summary of a choice that is based on a preset. It lists the keys that were not pinned.
func describeAdded(values, pinned map[string][]string) string {
	var added []string
	for _, setting := range style.Settings() {
		if value := values[setting.Key]; value != nil && pinned[setting.Key] == nil {
			added = append(added, setting.Key+": "+value[0])
		}
	}
	if keys := values[config.ParameterOrderKey]; keys != nil && pinned[config.ParameterOrderKey] == nil {
		added = append(added, config.ParameterOrderKey+": ["+strings.Join(keys, ", ")+"]")
	}
	if added == nil {
		return "the preset, with nothing added"
	}
	return "the preset, with " + strings.Join(added, ", ")
}
