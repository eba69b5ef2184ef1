package initconfig

import (
	"cmp"
	"math"
	"slices"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/config"
	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/style"
)

// votedKeys lists the configuration keys that the templates vote on, in the order in which the votes are held. The key
// "parameter-order" is chosen separately, in order.go.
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

// keep is the value that turns off the rules of a key.
const keep = "keep"

// chooseByVote adapts a preset to the templates, by letting the templates vote on the value of each key.
func (c *chooser) chooseByVote() style.Style {
	// There is no vote on a key that is pinned, or on a rule that the preset leaves turned off.
	isOpen := func(key string) bool { return !c.isPinned(key) && c.base.Get(key) != keep }
	open := slices.DeleteFunc(slices.Clone(votedKeys), func(k keyChoices) bool { return !isOpen(k.key) })
	chosen := c.base
	if c.hasPrettier && isOpen("spacing") {
		chosen.Spacing = style.SpacingBraces // Prettier's default wins if the templates have no braces to vote with
	}
	for _, k := range open {
		chosen = with(chosen, k.key, voteOn(c.sample, k, chosen))
	}
	if c.base.Order != style.OrderKeep && !c.isPinned(config.ParameterOrderKey) {
		chosen.ParameterOrder = voteOnParameterOrder(c.sample)
	}
	for _, h := range habits {
		if isOpen(h.key) && h.isFound(c, chosen) {
			chosen, c.reasons[h.key] = with(chosen, h.key, h.value), h.reason
		}
	}
	if exact, ok := c.firstExactFit(c.similarStyles(chosen, open)); ok {
		return exact
	}
	return chosen
}

// voteOn lets the templates vote on the configuration key k, and returns the winning value. The style chosenSoFar
// contains the results of the earlier votes.
func voteOn(voters templates, k keyChoices, chosenSoFar style.Style) string {
	// The value that the key has so far comes first, so that it wins a tie. By default, "names" copies "intrinsics".
	current := chosenSoFar.Get(k.key)
	if k.key == "names" && chosenSoFar.Names == style.NamesAsIntrinsics {
		current = chosenSoFar.Get("intrinsics")
	}
	others := slices.DeleteFunc(slices.Clone(k.values), func(value string) bool { return value == current })
	values := append([]string{current}, others...)
	costOf := func(t *format.Template, s style.Style) (int, error) { return touchedLines(t, s) }
	if k.key == "width" {
		costOf = countWidthEdits
	}
	trialStyles := trialStylesFor(k.key, chosenSoFar)
	return values[vote(voters, len(values), func(t *format.Template, i int) (int, error) {
		least := math.MaxInt
		for _, s := range trialStyles {
			cost, err := costOf(t, with(s, k.key, values[i]))
			if err != nil || cost == 0 {
				return 0, err
			}
			least = min(least, cost)
		}
		return least, nil
	})]
}

// countWidthEdits returns the number of edits that switch between flow style and block style. Counting the lines that
// they cover would favor a small width, because a block covers several lines and a list in brackets covers one.
// Counting the edits for "spacing" too would favor a width that rewrites many lists, because a rewritten list gets the
// right spacing at no further cost.
func countWidthEdits(t *format.Template, s style.Style) (int, error) {
	edits, err := editsIn(t, s, style.LineWidth)
	return len(edits), err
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
func vote(voters templates, n int, costOf func(t *format.Template, option int) (int, error)) int {
	sums := voters.sum(2*n, func(_ *Template, t *format.Template, scores []int) (err error) {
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
