// Package warnings is the pass that finds text which probably does not deploy
// as its author meant. Its edits are suggestions, and are never made.
package warnings

import (
	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/syntax"
	"github.com/cfnfmt/cfnfmt/style"
)

// Find returns every warning for t in order, disabled and covered ones too. st
// only chooses the quotes of a suggestion.
func Find(t cfn.Template, st style.Style) []edit.Edit {
	var found []edit.Edit
	for n, role := range t.All() {
		if n.Form != syntax.Plain || n.Repair {
			continue
		}
		s := subject{Node: n, Role: role, file: t.File, style: &st, written: t.Slice(n.Span)}
		if warning, ok := s.warnOfValue(); ok {
			found = append(found, warning)
		}
	}
	return found
}

// A subject is a node under judgement.
type subject struct {
	*syntax.Node
	cfn.Role
	file    *syntax.File
	style   *style.Style
	written string
}
