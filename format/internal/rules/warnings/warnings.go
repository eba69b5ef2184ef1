// Package warnings is the pass that finds text which probably does not deploy
// as its author meant. Its edits are suggestions, and are never made.
package warnings

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
	"github.com/cfnfmt/cfnfmt/style"
)

// Find returns every warning for t by its start, disabled and covered ones
// too. They may overlap. st only chooses the quotes of a suggestion.
func Find(t cfn.Template, st style.Style) []edit.Edit { return find(t, st).found }

type finder struct {
	cfn.Template
	style *style.Style
	index func() *text.Index
	found []edit.Edit
	// One search of the file spares most a search of each scalar.
	hasWideSpace, hasSpacedBraces bool
	// byParameter lists the warnings, by their index in found, whose values must match one parameter's.
	byParameter map[string][]int
	groups      [][]edit.Edit // the warnings of each parameter that has several
}

func find(t cfn.Template, st style.Style) *finder {
	f := &finder{Template: t, style: &st, index: sync.OnceValue(t.Index), byParameter: map[string][]int{}}
	f.hasWideSpace = strings.Contains(t.Body, "\u3000") || strings.Contains(t.Body, "\u00a0")
	f.hasSpacedBraces = strings.Contains(t.Body, "{{ ") || strings.Contains(t.Body, "{{\t")
	for n, role := range t.All() {
		if strings.HasSuffix(n.Tag, ":") {
			f.warnOfTagColon(n)
		}
		switch {
		case t.JSON:
			f.checkKeys(n) // the other warnings are about what YAML makes of text, and JSON leaves no doubt of that
		case n.NeedsRepair:
		case n.IsCollection():
			f.checkKeys(n)
			f.checkCollection(n, role)
		case n.Form == syntax.Empty:
			f.checkEmpty(n, role)
		case n.Form == syntax.Plain:
			f.checkPlain(n, role)
		case n.IsQuoted():
			f.checkReference(n)
		}
	}
	f.groupByParameter()
	slices.SortStableFunc(f.found, func(a, b edit.Edit) int { return cmp.Compare(a.Start, b.Start) })
	return f
}

func (f *finder) warn(span text.Span, rule style.RuleID, message, suggestion string) {
	f.found = append(f.found, edit.Edit{Span: span, Rule: rule, Message: message, Replacement: suggestion})
}

// ifFits returns spelling if it can take the place of the scalar n, and otherwise "".
func (f *finder) ifFits(n *syntax.Node, spelling string) string {
	if f.CanRespell(n, spelling) {
		return spelling
	}
	return ""
}
