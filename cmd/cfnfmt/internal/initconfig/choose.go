// Package initconfig chooses the configuration that -init writes: the style that is closest to how a team's templates
// are already written.
//
// Without a preset, [Choose] tries every combination of the configuration keys that control quotes, and picks the
// combination that needs the fewest edits (fewest.go).
//
// With a preset, Choose decides each key separately: every template "votes" for the values that would change it less
// than the default does (voting.go and order.go). Choose then tries small variations of the resulting style, in case
// one of them leaves every template unchanged (exact.go).
//
// A key is "pinned" if its value was fixed beforehand, by -set. A pinned key is never changed.
package initconfig

import (
	"slices"
	"sync"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/config"
	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/style"
)

// A Visitor is a function that examines one parsed template t, whose source text is src. It must be safe for concurrent
// use.
type Visitor func(t *format.Template, src []byte) error

// Templates is an iterator over a team's templates. It calls the visitor for each template, and reports the visitor's
// errors to the user. An iterator is used instead of a list, so that the parsed templates need not all be in memory at
// once.
type Templates func(visit Visitor)

// sum computes n scores for each template, and returns the n totals over all templates. It calls score once per
// template, with a slice of n zeros to fill in. If score returns an error, the template is left out of the totals.
func (templates Templates) sum(n int, score func(t *format.Template, src []byte, scores []int) error) []int {
	var mu sync.Mutex
	sums := make([]int, n)
	templates(func(t *format.Template, src []byte) error {
		scores := make([]int, n)
		if err := score(t, src, scores); err != nil {
			return err
		}
		mu.Lock()
		defer mu.Unlock()
		for i := range sums {
			sums[i] += scores[i]
		}
		return nil
	})
	return sums
}

// A Choice is the configuration that -init writes.
type Choice struct {
	Values  map[string][]string // the values to write, by key
	Reasons map[string]string   // the reason for each value that needs explaining, by key
	Summary string              // a short description of the choice for the user
}

// Choose returns the configuration that is closest to how the templates are written. If the options already give a key
// a value, for example through -set, Choose keeps that value.
//
// If usesTaskcat is true, Choose leaves the key "literals" out, because setting it would let formatting unquote the
// parameters that taskcat needs quoted.
func Choose(templates Templates, options config.Options, usesTaskcat bool) (Choice, error) {
	pinned := options.Overridden()
	base, err := config.StyleOf(pinned)
	if err != nil {
		return Choice{}, err
	}
	base.KeepParameterQuotes = usesTaskcat
	choose := chooseByEdits
	if hasPreset(pinned) {
		choose = chooseByVote
	}
	choice, err := choose(templates, base, pinned)
	if hasPreset(pinned) {
		choice.Summary = describeAdded(choice.Values, pinned)
	}
	return choice, err
}

// hasPreset reports whether the given configuration values select a preset other than the default one.
func hasPreset(values map[string][]string) bool {
	return slices.ContainsFunc(values[config.PresetKey], func(name string) bool { return name != config.DefaultPreset })
}

// A keyChoices is a configuration key, together with the values that -init can choose for it. If several values fit the
// templates equally well, the first of them is chosen.
type keyChoices struct {
	key    string
	values []string
}

// cost measures how much the template t would change if it were formatted in the style s. It adds up the weight of each
// edit, as given by the function weigh. Warnings do not count.
func cost(t *format.Template, s style.Style, weigh func(format.Finding) int) (int, error) {
	// A style must not look cheap merely because it would make the template too large to be formatted.
	s.Disable = []style.RuleID{style.SizeLimit}
	findings, err := t.Check(s)
	total := 0
	for _, f := range findings {
		if f.Severity == format.SeverityStyle {
			total += weigh(f)
		}
	}
	return total, err
}

// weighEqually is a weight function for [cost]. It gives every finding the weight 1, so that the cost is the number of
// edits.
func weighEqually(format.Finding) int { return 1 }

// weighOnly returns a weight function for [cost] that counts only the findings of the given rules.
func weighOnly(rules ...style.RuleID) func(format.Finding) int {
	return func(f format.Finding) int {
		if slices.Contains(rules, f.Rule) {
			return 1
		}
		return 0
	}
}

// weighByLines is a weight function for [cost]. The weight of an indentation finding is the number of lines that it
// spans, because one such finding can cover most of a file. Any other finding has the weight 1.
func weighByLines(f format.Finding) int {
	if f.Rule == style.Indentation {
		return 1 + f.End.Line - f.Start.Line
	}
	return 1
}
