package initconfig

import (
	"runtime"
	"slices"
	"sync/atomic"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/style"
)

// similarStyles returns the styles to try in case the votes have narrowly missed the team's style. The votes can miss
// it in two ways. Each vote looks at a single key, and cannot see how two keys affect each other. Also, a habit goes
// unnoticed if only a few templates show it, although the team might have turned its rule off.
//
// The list starts with votedStyle, the winner of the votes. Its variations follow, each with a different value for one
// of the given keys. The whole list is then repeated with the rule of each habit in layout turned off. The key
// "strings" is not turned off here, because a few stray quotes are what a team wants cfnfmt to remove.
func (c *chooser) similarStyles(votedStyle style.Style, keys []keyChoices) []style.Style {
	styles := []style.Style{votedStyle}
	for _, k := range keys {
		for i, s := range styles {
			// Normally a variation changes one key of votedStyle, which is styles[0]. But "width" and "spacing" are
			// also varied together, because a wrong vote on "spacing" can mislead the vote on "width".
			//
			// Suppose that a team uses "spacing: padded", as in [ a, b ], and none of its lists fits on one line. The
			// lists are then all in block style. With no brackets to look at, the vote on "spacing" picks the default,
			// [a, b]. The vote on "width" measures each list without the two extra spaces, so it can pick a width that
			// is too small.
			if isVaried := i == 0 || k.key == "width" && s.Spacing != votedStyle.Spacing; !isVaried {
				continue
			}
			for _, value := range k.values {
				if value != votedStyle.Get(k.key) {
					styles = append(styles, with(s, k.key, value))
				}
			}
		}
	}
	for _, key := range []string{"order", "comments", "width"} {
		for _, s := range styles {
			if !c.isPinned(key) && s.Get(key) != keep {
				styles = append(styles, with(s, key, keep))
			}
		}
	}
	return styles
}

// firstExactFit returns the first of the given styles in which all templates are already formatted. It returns false if
// there is no such style.
func (c *chooser) firstExactFit(styles []style.Style) (style.Style, bool) {
	// Try each style on the templates that have ruled out an earlier style first, smallest first. Such a template is
	// likely to rule out this style too, so most styles cost only one small trial.
	var telling templates
	bySize := slices.SortedFunc(slices.Values(c.sample), func(a, b *Template) int { return len(a.Src) - len(b.Src) })
	for _, s := range styles {
		if telling.firstChangedBy(s) != nil {
			continue
		}
		changed := templates(bySize).firstChangedBy(s)
		if changed == nil && len(c.sample) < len(c.all) {
			changed = c.all.firstChangedBy(s)
		}
		if changed == nil {
			return s, true
		}
		telling = append(telling, changed)
	}
	return style.Style{}, false
}

// firstChangedBy returns one of the first templates that formatting in style s would change, or nil if there is none.
func (all templates) firstChangedBy(s style.Style) *Template {
	for batch := range slices.Chunk(all, runtime.GOMAXPROCS(0)) {
		var changed atomic.Pointer[Template]
		batch.sum(0, func(t *Template, parsed *format.Template, _ []int) error {
			findings, err := editsIn(parsed, s)
			if len(findings) > 0 {
				changed.Store(t)
			}
			return err
		})
		if changed.Load() != nil {
			return changed.Load()
		}
	}
	return nil
}
