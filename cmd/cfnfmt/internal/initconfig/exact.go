package initconfig

import (
	"sync/atomic"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/style"
)

// similarStyles returns the styles to try in case the votes have narrowly missed the team's style. The votes can miss
// it in two ways. Each vote looks at a single key, and cannot see how two keys affect each other. Also, if only a few
// templates are unsorted, "order: keep" loses the vote although the team uses it.
//
// The list starts with votedStyle, the winner of the votes. Its variations follow, each with a different value for one
// of the given keys. If mayKeepOrder is true, the whole list is then repeated with "order: keep".
func similarStyles(votedStyle style.Style, keys []keyChoices, mayKeepOrder bool) ([]style.Style, error) {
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
				if err := s.Set(k.key, value); err != nil {
					return nil, err
				}
				if value != votedStyle.Get(k.key) {
					styles = append(styles, s)
				}
			}
		}
	}
	if mayKeepOrder && votedStyle.Order != style.OrderKeep {
		for _, s := range styles {
			s.Order = style.OrderKeep
			styles = append(styles, s)
		}
	}
	return styles, nil
}

// firstExactFit returns the first of the given styles in which all templates are already formatted. It returns false if
// there is no such style.
func firstExactFit(templates Templates, styles []style.Style) (style.Style, bool) {
	// A style is ruled out as soon as it would change one template, and is not tried on the remaining templates. If the
	// templates have never been formatted, the first few rule out every style, so the search is very fast.
	isRuledOut := make([]atomic.Bool, len(styles))
	templates(func(t *format.Template, _ []byte) error {
		for i, s := range styles {
			if isRuledOut[i].Load() {
				continue
			}
			if edits, err := cost(t, s, weighEqually); edits > 0 || err != nil {
				isRuledOut[i].Store(true)
			}
		}
		return nil
	})
	for i, s := range styles {
		if !isRuledOut[i].Load() {
			return s, true
		}
	}
	return style.Style{}, false
}
