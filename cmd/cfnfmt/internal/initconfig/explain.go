package initconfig

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"sync"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/config"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/display"
	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/style"
)

// explain returns the reason for each key that is written. For a key in added that has no reason yet, the reason is how
// many more lines would change without that key.
func (c *chooser) explain(chosen style.Style, added map[string][]string) map[string]string {
	keys := slices.DeleteFunc(slices.Collect(maps.Keys(added)), func(key string) bool { return c.reasons[key] != "" })
	if len(keys) == 0 {
		return c.reasons
	}
	if added["names"] == nil {
		chosen.Names = c.base.Names // "names" follows "intrinsics" in the file, so it must do so in the trials too
	}
	styles := []style.Style{chosen}
	for _, key := range keys {
		without := chosen
		if key == config.ParameterOrderKey {
			without.ParameterOrder = nil
		} else {
			without = with(chosen, key, c.base.Get(key))
		}
		styles = append(styles, without)
	}
	where := ""
	if len(c.sample) < len(c.all) {
		where = fmt.Sprintf(", in a sample of %d templates", len(c.sample))
	}
	changed := c.sample.changedLines(styles...)
	for i, key := range keys {
		c.reasons[key] = "More templates are written this way than not."
		if saved := changed[i+1] - changed[0]; saved > 0 {
			c.reasons[key] = fmt.Sprintf("Without this key, %s would change%s.", display.Count(saved, "more line"), where)
		}
	}
	return c.reasons
}

// quotedArgumentsNote returns a note if the chosen style is "plain" and yet adds quotes to arguments, which surprises a
// team that has never written those quotes. Otherwise it returns nil.
func (c *chooser) quotedArgumentsNote(chosen style.Style) []string {
	trial, key := noRules, "intrinsics"
	switch {
	case chosen.Intrinsics == style.IntrinsicsPlain && chosen.Names != style.NamesQuoted:
		trial.Intrinsics, trial.Names = style.IntrinsicsPlain, style.NamesPlain
	case chosen.Names == style.NamesPlain:
		trial.Names, key = style.NamesPlain, "names"
	default:
		return nil
	}
	lines := c.all.matching(unquotedColonInBrackets).sum(1, func(_ *Template, t *format.Template, lines []int) (err error) {
		lines[0], err = touchedLines(t, trial, style.IntrinsicQuote)
		return err
	})
	if lines[0] == 0 {
		return nil
	}
	const note = "lines that gain quotes: %d, for arguments such as AWS::Region in brackets, " +
		"which some parsers reject unquoted; %s: keep avoids that"
	return []string{fmt.Sprintf(note, lines[0], key)}
}

// unquotedColonInBrackets reports whether a template might have a name such as AWS::Region inside brackets, without
// quotes. It spares the other templates a trial.
func unquotedColonInBrackets(src []byte) bool { return nameBeforeSeparator().Match(src) }

var nameBeforeSeparator = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`::\w+ *[,\]}]`) })
