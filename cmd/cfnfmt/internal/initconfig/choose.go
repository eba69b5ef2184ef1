// Package initconfig chooses the configuration that -init writes: the style that is closest to how a team's templates
// are already written.
//
// Without a preset, [Choose] picks the values of the keys that control quotes so that the fewest lines change
// (fewest.go).
//
// With a preset, Choose decides each key separately: every template of a sample "votes" for the values that would
// change it less than the preset's value does (voting.go and order.go). A rule that goes against a team's habit is
// turned off (habits.go). Choose then tries small variations of the resulting style, in case one of them leaves every
// template unchanged (exact.go).
//
// Last, Choose counts what formatting in the chosen style would change (impact.go).
//
// A key is "pinned" if its value was fixed beforehand, by -set or to suit Prettier (prettier.go). A pinned key is never
// changed.
package initconfig

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/config"
	"github.com/cfnfmt/cfnfmt/style"
)

// A Project is what -init knows about a team's repository.
type Project struct {
	Templates []*Template
	Options   config.Options // the keys that the user has set with -set
	// UsesTaskcat is true if any template is in a taskcat project. The key "literals" is then left out, because setting
	// it would let formatting unquote the parameters that taskcat needs quoted.
	UsesTaskcat bool
	Prettier    string // the result of [FindPrettier]
	// Inherited has the keys and values of the configuration that the new file will extend. They take the place of the
	// defaults.
	Inherited map[string][]string
}

// A Choice is the configuration that -init writes.
type Choice struct {
	Values  map[string][]string // the values to write, by key
	Reasons map[string]string   // the reason for each value, by key
	Summary string              // a short description of the choice, such as "the preset, with indent: 4"
	Notes   []string            // how many lines would change, followed by any advice
}

// A chooser is the state of one call of [Choose].
type chooser struct {
	all, sample templates
	pinned      map[string][]string
	base        style.Style // the preset or the default style, with the inherited and the pinned keys applied
	hasPrettier bool
	reasons     map[string]string // the reasons that are known when a key is decided; see [chooser.explain] for the rest
}

// Choose returns the configuration that is closest to how the project's templates are written.
func Choose(p Project) (Choice, error) {
	given := p.Options.Overridden()
	c := chooser{all: p.Templates, pinned: maps.Clone(given), hasPrettier: p.Prettier != "", reasons: map[string]string{}}
	c.sample = c.all.sample()
	for key := range given {
		c.reasons[key] = "Given with -set."
	}
	unpinned, err := config.StyleOf(p.Inherited, given)
	if err != nil {
		return Choice{}, err
	}
	for key, value := range valuesForPrettier {
		if c.hasPrettier && !c.isPinned(key) && unpinned.Get(key) != keep {
			c.pinned[key], c.reasons[key] = []string{value}, "Prettier could undo any other value."
		}
	}
	if c.base, err = config.StyleOf(p.Inherited, c.pinned); err != nil {
		return Choice{}, err
	}
	c.base.KeepParameterQuotes = p.UsesTaskcat && given[config.LiteralsKey] == nil

	// The bare style is what the user would get without -init. It is the yardstick for the chosen style.
	preset := maps.Clone(given)
	maps.DeleteFunc(preset, func(key string, _ []string) bool { return key != config.PresetKey })
	bare, err := config.StyleOf(p.Inherited, preset)
	bare.KeepParameterQuotes = p.UsesTaskcat
	choose, name, bareName := c.chooseByFewestLines, "the default style", "the default style"
	if bare.Indent != style.IndentKeep {
		choose, name, bareName = c.chooseByVote, "the preset", "the bare preset"
	}
	if len(p.Inherited) > 0 {
		name, bareName = "the inherited style", "the inherited style"
	}
	chosen := choose()

	added := differences(chosen, unpinned)
	choice := Choice{Values: maps.Clone(added), Reasons: c.explain(chosen, added), Summary: name + ", with " + describe(added)}
	maps.Copy(choice.Values, given)
	if len(c.all) > 0 {
		choice.Notes = c.describeImpact(chosen, bare, bareName)
	}
	if c.hasPrettier {
		choice.Notes = append(choice.Notes, prettierAdvice(p.Prettier))
	}
	return choice, err
}

func (c *chooser) isPinned(key string) bool {
	_, isPinned := c.pinned[key]
	return isPinned
}

// A keyChoices is a configuration key, together with the values that -init can choose for it. If several values fit the
// templates equally well, the first of them is chosen.
type keyChoices struct {
	key    string
	values []string
}

// with returns a copy of s in which the given key has the given value. The key and the value come from this package's
// own tables or from another style, so they are always valid.
func with(s style.Style, key, value string) style.Style {
	if err := s.Set(key, value); err != nil {
		panic(err)
	}
	return s
}

// differences returns the configuration keys and values that must be set to turn baseStyle into chosenStyle.
func differences(chosenStyle, baseStyle style.Style) map[string][]string {
	if chosenStyle.Get("names") == chosenStyle.Get("intrinsics") && baseStyle.Names == style.NamesAsIntrinsics {
		// By default, the key "names" has the same value as "intrinsics". So "names" need not be written if the two
		// values are equal.
		chosenStyle.Names = style.NamesAsIntrinsics
	}
	values := map[string][]string{}
	for _, setting := range style.Settings() {
		if value := chosenStyle.Get(setting.Key); value != baseStyle.Get(setting.Key) {
			values[setting.Key] = []string{value}
		}
	}
	if chosenStyle.Order != style.OrderKeep && !slices.Equal(chosenStyle.ParameterOrder, baseStyle.ParameterOrder) {
		values[config.ParameterOrderKey] = append([]string{}, chosenStyle.ParameterOrder...) // never nil
	}
	return values
}

// describe lists the keys that -init has chosen, as in "indent: 4, lists: flush".
func describe(added map[string][]string) string {
	var parts []string
	for _, setting := range style.Settings() {
		if value := added[setting.Key]; value != nil {
			parts = append(parts, setting.Key+": "+value[0])
		}
	}
	if keys := added[config.ParameterOrderKey]; keys != nil {
		parts = append(parts, config.ParameterOrderKey+": ["+strings.Join(keys, ", ")+"]")
	}
	return cmp.Or(strings.Join(parts, ", "), "nothing added")
}
