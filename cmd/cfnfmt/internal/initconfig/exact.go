package initconfig

import (
	"sync/atomic"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/style"
)

// similarStyles returns voted, followed by each style that differs from voted in one of the keys. If mayKeepOrder is
// set, the same styles follow again with "order: keep".
//
// These are the styles that already formatted templates may be in, although they did not vote for them. A vote looks at
// one key with most rules turned off, and so can miss how two keys affect each other. And templates that were formatted
// with "order: keep" may mostly be in the conventional order anyway.
func similarStyles(voted style.Style, keys []keyChoices, mayKeepOrder bool) ([]style.Style, error) {
	styles := []style.Style{voted}
	for _, k := range keys {
		for i, s := range styles {
			// Spacing and width also vary together. If the padding kept every list from fitting on one line, no
			// brackets show the spacing, and the vote on the width has then measured the lists without their padding.
			if isVaried := i == 0 || k.key == "width" && s.Spacing != voted.Spacing; !isVaried {
				continue
			}
			for _, value := range k.values {
				if err := s.Set(k.key, value); err != nil {
					return nil, err
				}
				if value != voted.Get(k.key) {
					styles = append(styles, s)
				}
			}
		}
	}
	if mayKeepOrder && voted.Order != style.OrderKeep {
		for _, s := range styles {
			s.Order = style.OrderKeep
			styles = append(styles, s)
		}
	}
	return styles, nil
}

// firstExactFit returns the first of the styles under which formatting would change no template. It reports false if
// there is no such style.
func firstExactFit(templates Templates, styles []style.Style) (style.Style, bool) {
	// A style is not tried again once a template has ruled it out, so unformatted templates cost very little time.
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
