package initconfig

import (
	"fmt"
	"maps"
	"slices"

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
			without.ParameterOrder = c.base.ParameterOrder
		} else {
			without = with(chosen, key, c.base.Get(key))
		}
		styles = append(styles, without)
	}
	where := ""
	if len(c.sample) < len(c.all) {
		where = fmt.Sprintf(", in a sample of %d templates", len(c.sample))
	}
	changed := c.sample.sum(len(styles), func(t *Template, parsed *format.Template, lines []int) (err error) {
		for i := 0; i < len(styles) && err == nil; i++ {
			lines[i], _, err = changedLines(t, parsed, styles[i])
		}
		return err
	})
	for i, key := range keys {
		c.reasons[key] = "More templates are written this way than not."
		if saved := changed[i+1] - changed[0]; saved > 0 {
			c.reasons[key] = fmt.Sprintf("Without this key, %s would change%s.", display.Count(saved, "more line"), where)
		}
	}
	return c.reasons
}
