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

// votedKeys lists the configuration keys that the templates vote on, in the order in which the votes are held. For each
// key, the preset's own value is listed first. The keys "order" and "parameter-order" are chosen separately, in
// order.go.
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

// noRules is a style in which every rule that can be turned off is off. (The rules that add quotes which CloudFormation
// requires, as around a lone *, are always on.) To measure one configuration key, a vote starts from this style and
// turns on only the rules for that key.
var noRules = style.Style{
	Strings: style.StringsKeep, Keys: style.KeysKeep, Literals: style.LiteralsKeep,
	Intrinsics: style.IntrinsicsKeep, Names: style.NamesKeep,
}

// chooseByVote adapts a preset to the templates, by letting the templates vote on the value of each key. The keys in
// pinned keep their given values, and baseStyle is the preset with those keys applied.
func chooseByVote(templates Templates, baseStyle style.Style, pinned map[string][]string) (Choice, error) {
	// There is no vote on a key that the user has fixed, or on a rule that the preset leaves turned off.
	isFixed := func(key string) bool {
		_, isPinned := pinned[key]
		return isPinned || baseStyle.Get(key) == "keep"
	}
	open := slices.DeleteFunc(slices.Clone(votedKeys), func(k keyChoices) bool { return isFixed(k.key) })
	chosen := baseStyle
	for _, k := range open {
		if err := chosen.Set(k.key, voteOn(templates, k, chosen)); err != nil {
			return Choice{}, err
		}
	}
	if baseStyle.Order != style.OrderKeep && !isFixed(config.ParameterOrderKey) {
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
	values := differences(chosen, baseStyle)
	maps.Copy(values, pinned)
	return Choice{Values: values, Reasons: map[string]string{}}, nil
}

// voteOn lets the templates vote on the configuration key k, and returns the winning value. The style chosenSoFar
// contains the results of the earlier votes.
func voteOn(templates Templates, k keyChoices, chosenSoFar style.Style) string {
	values := k.values
	if k.key == "names" && chosenSoFar.Intrinsics == style.IntrinsicsPlain {
		// By default, "names" has the same value as "intrinsics", which is "plain" here. Put that value first, so that
		// it wins a tie.
		values = []string{"plain", "quoted"}
	}
	trialStyles, weigh := trialStylesFor(k.key, chosenSoFar), weighByLines
	if k.key == "width" {
		// Count only the edits that can switch between flow style and block style. Counting the edits for "spacing" too
		// would favor a width that rewrites many lists. A rewritten list gets the right spacing as part of the rewrite,
		// while a list that stays as it is needs separate edits to fix its spacing.
		weigh = weighOnly(style.LineWidth)
	}
	return values[vote(templates, len(values), func(t *format.Template, i int) (int, error) {
		least := math.MaxInt
		for _, s := range trialStyles {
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

// trialStylesFor returns the styles in which voteOn tries out each value of the given key. The rules that are unrelated
// to the key are off in these styles, so that their edits do not affect the vote.
//
// For most keys there is one style. For "intrinsics" and "names" there are several, and voteOn uses whichever style
// changes the template least.
func trialStylesFor(key string, chosenSoFar style.Style) []style.Style {
	s := noRules
	s.GetAtt = chosenSoFar.GetAtt
	switch key {
	case "quote":
		// Require quotes on all strings. A string with the wrong kind of quotes then needs an edit. An unquoted string
		// needs an edit under both "single" and "double", so it does not affect the vote.
		s.Strings, s.Intrinsics, s.Names = style.StringsQuoted, style.IntrinsicsQuoted, style.NamesQuoted
	case "intrinsics", "names":
		// These two keys decide only whether a string is quoted. A template must not count against "quoted" because of
		// the kind of quotes that it uses, so try both single and double quotes.
		//
		// Also try both values of "symbols". "symbols: quoted" quotes any value that contains a character such as $. A
		// team that writes !Sub "${A}" might therefore still use "intrinsics: plain".
		var styles []style.Style
		for _, s.Quote = range []style.Quote{style.QuoteDouble, style.QuoteSingle} {
			for _, s.Symbols = range []style.Symbols{style.SymbolsQuoted, style.SymbolsPlain} {
				styles = append(styles, s)
			}
		}
		return styles
	case "symbols":
		// "symbols: quoted" makes a difference only to strings that the other keys leave unquoted, such as s3:Get*
		// under "strings: plain". So use the values that have been chosen for those keys.
		s.Quote, s.Strings = chosenSoFar.Quote, chosenSoFar.Strings
		s.Intrinsics, s.Names = chosenSoFar.Intrinsics, chosenSoFar.Names
	case "width":
		// The spaces inside brackets count towards the width of a line.
		s.Spacing = chosenSoFar.Spacing
	}
	return []style.Style{s}
}

// vote lets the templates choose among n options, and returns the index of the winner. Option 0 is the default. The
// function costOf measures how much an option would change a template.
//
// Each template gives an option +1 if it costs less than the default, and -1 if it costs more. The option with the
// highest score wins. If no option scores above 0, the default wins.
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
		// If two options have the same score, prefer the one with the lower total cost over all templates. For example,
		// a template with many { a: b } and one [a, b] gives +1 to both "spacing: padded" and "spacing: braces". The
		// tie goes to "braces", which costs less because it leaves [a, b] alone.
		if votes[i] > votes[best] || votes[i] == votes[best] && best > 0 && costs[i] < costs[best] {
			best = i
		}
	}
	return best
}

// differences returns the configuration keys and values that must be set to turn baseStyle into chosenStyle.
func differences(chosenStyle, baseStyle style.Style) map[string][]string {
	if chosenStyle.Get("names") == chosenStyle.Get("intrinsics") {
		// By default, the key "names" has the same value as "intrinsics". So "names" need not be written if the two
		// values are equal.
		chosenStyle.Names = baseStyle.Names
	}
	values := map[string][]string{}
	for _, setting := range style.Settings() {
		if value := chosenStyle.Get(setting.Key); value != baseStyle.Get(setting.Key) {
			values[setting.Key] = []string{value}
		}
	}
	if chosenStyle.Order != style.OrderKeep && len(chosenStyle.ParameterOrder) > 0 {
		values[config.ParameterOrderKey] = chosenStyle.ParameterOrder
	}
	return values
}

// describeAdded returns a summary of what -init added to a preset, such as "the preset, with indent: 4". It leaves out
// the keys in the map pinned, because their values were fixed in advance and not chosen.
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
