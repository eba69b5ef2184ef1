// Package initconfig chooses the configuration that -init writes: the style that is closest to how a team's templates
// are already written.
//
// [Choose] makes the choice. Without a preset, it tries every combination of the quoting keys and picks the combination
// that needs the fewest edits (fewest.go). With a preset, the templates vote on each key separately (voting.go and
// order.go), and the result is corrected if a similar style would change nothing at all (exact.go). A key is pinned if
// its value is fixed beforehand, by -set or by [PinForTaskcat], and a pinned key is never changed.
package initconfig

import (
	"slices"
	"sync"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/config"
	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/style"
)

// A Visitor examines the template t, whose text is src. It must be safe for concurrent use.
type Visitor func(t *format.Template, src []byte) error

// Templates calls visit for each of a team's templates, and reports any error from visit to the user. It is a function,
// and not a list, so that the parsed templates need not all be in memory at once.
type Templates func(visit Visitor)

// sum calls score for each template with n zeros to fill in, and adds up those scores element by element. A template
// does not count if score returns an error for it.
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

// Choose returns the configuration that is closest to how the templates are written. The keys that options set are
// pinned.
func Choose(templates Templates, options config.Options) (Choice, error) {
	pinned := options.Overridden()
	base, err := config.StyleOf(pinned)
	if err != nil {
		return Choice{}, err
	}
	_, isGetAttPinned := pinned[getAttKey]
	if !isGetAttPinned {
		// The final style never converts a GetAtt between [A, B] and A.B, because keepGetAtts adds "getatt: keep" if it
		// would. So the other keys are chosen with that conversion turned off.
		base.GetAtt = style.GetAttKeep
	}
	choose := chooseByEdits
	if hasPreset(pinned) {
		choose = chooseByVote
	}
	choice, err := choose(templates, base, pinned)
	if err == nil && !isGetAttPinned {
		err = keepGetAtts(templates, &choice)
	}
	if hasPreset(pinned) {
		choice.Summary = describeAdded(choice.Values, pinned)
	}
	return choice, err
}

// hasPreset reports whether values name a preset other than the default.
func hasPreset(values map[string][]string) bool {
	return slices.ContainsFunc(values[config.PresetKey], func(name string) bool { return name != config.DefaultPreset })
}

// A keyChoices is a key, and the values that -init may give it. On a tie, the first value wins.
type keyChoices struct {
	key    string
	values []string
}

// cost returns the total weight of the edits that formatting t in style s would make. Warnings do not count.
func cost(t *format.Template, s style.Style, weigh func(format.Finding) int) (int, error) {
	findings, err := t.Check(s)
	total := 0
	for _, f := range findings {
		if f.Applies() {
			total += weigh(f)
		}
	}
	return total, err
}

// weighEqually gives every finding the weight 1, so that cost returns the number of edits.
func weighEqually(format.Finding) int { return 1 }

// weighOnly gives the weight 1 to a finding that may make the given kind of change, and 0 to any other finding.
func weighOnly(change style.Changes) func(format.Finding) int {
	return func(f format.Finding) int {
		if f.May().Has(change) {
			return 1
		}
		return 0
	}
}

// weighByLines gives an indentation finding the weight of the lines that it spans, because one such finding can cover
// most of a file. Any other finding has the weight 1.
func weighByLines(f format.Finding) int {
	if f.Rule == style.Indentation {
		return 1 + f.End.Line - f.Start.Line
	}
	return 1
}
