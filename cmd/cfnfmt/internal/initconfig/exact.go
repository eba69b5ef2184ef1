package initconfig

import (
	"sync/atomic"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/style"
)

// similarStyles returns votedStyle, which is the style that the templates voted for, followed by its variations. Each
// variation has a different value for one of the given keys. If mayKeepOrder is true, the whole list is then repeated
// with "order: keep".
//
// The variations are needed because the votes can miss the style in which the templates are already formatted. Each
// vote looks at a single key, and so cannot see how two keys affect each other. Also, if only a few templates are
// unsorted, "order: keep" loses the vote although the team uses it.
func similarStyles(votedStyle style.Style, keys []keyChoices, mayKeepOrder bool) ([]style.Style, error) {
	styles := []style.Style{votedStyle}
	for _, k := range keys {
		for i, s := range styles {
			// Normally only styles[0] is varied. But each width is also tried with each spacing, because both votes can
			// go wrong together. Suppose that a team writes [ a, b ], and that the extra spaces make every list too
			// long for one line. Then no brackets remain to show the spacing, so the default spacing wins. The vote on
			// "width" then measures each list as [a, b], which is too short.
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
	// Once a style would change one template, that style is not tried on the remaining templates. This makes the search
	// very fast if the templates have never been formatted.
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
