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
// The variations are worth trying because templates that are already formatted do not always vote for their own style.
// One reason is that each vote looks at a single key, and so can miss how two keys affect each other. Another is that
// templates formatted with "order: keep" might happen to be mostly in the conventional order.
func similarStyles(votedStyle style.Style, keys []keyChoices, mayKeepOrder bool) ([]style.Style, error) {
	styles := []style.Style{votedStyle}
	for _, k := range keys {
		for i, s := range styles {
			// Normally only styles[0] is varied, but "width" is also varied together with "spacing". The reason is that
			// the padding in [ a, b ] can make every list too long for one line. The templates then have no brackets to
			// reveal their spacing, so the vote on "width" measured the lists without the padding.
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
