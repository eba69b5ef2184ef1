// Package pass says what a pass is, and holds what one is given.
package pass

import (
	"sort"
	"sync"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/scope"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/warnings"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
	"github.com/cfnfmt/cfnfmt/style"
)

// A Pass turns one version of a file into edits.
type Pass struct {
	// IsWanted reports whether the pass could edit the input, or what the passes before
	// it make of that. One that is not wanted costs nothing, not even a parse.
	IsWanted func(input *File) bool
	// Run fails only to stop early, once its output passes the size limit.
	Run func(*File) ([]edit.Edit, error)
	// KeepsTree promises edits that [syntax.File.Shifted] can take, so that they cost no parse.
	KeepsTree bool
	// Restarts says that all passes run again if this one edits. Its edits must use up what
	// causes them, or the passes would never end.
	Restarts bool
}

// A File is one version of a template, in a style. What passes ask of it is worked out once, and only if they ask.
type File struct {
	*syntax.File
	Style *style.Style
	Scope scope.Scope
	Input *syntax.File // the first version

	Template func() cfn.Template
	Lines    func() scope.Lines
	Warnings func() []edit.Edit // by their start, with those that are not reported

	limit scope.Limit
}

// Start returns the first version of t.
func Start(t cfn.Template, st style.Style, limit scope.Limit) *File {
	return newFile(t.File, t.File, &st, limit, func() cfn.Template { return t })
}

func newFile(parsed, input *syntax.File, st *style.Style, limit scope.Limit, template func() cfn.Template) *File {
	f := &File{File: parsed, Input: input, Style: st, Scope: scope.Of(parsed, limit), Template: template, limit: limit}
	f.Lines = sync.OnceValue(func() scope.Lines { return scope.LinesOf(parsed, f.Scope) })
	f.Warnings = sync.OnceValue(func() []edit.Edit { return warnings.Find(f.Template(), *st) })
	return f
}

// HasWarningIn reports whether a warning starts in span. The author must say what was meant there, so it stays as written.
func (f *File) HasWarningIn(span text.Span) bool { return len(f.WarningsIn(span)) > 0 }

// WarningsIn returns those that start in span.
func (f *File) WarningsIn(span text.Span) []edit.Edit {
	all := f.Warnings()
	before := func(offset int) int { return sort.Search(len(all), func(i int) bool { return all[i].Start >= offset }) }
	return all[before(span.Start):before(span.End)]
}

// After returns the version that the edits of p make of f. With none that is f, and costs no parse.
func (f *File) After(p Pass, edits []edit.Edit) (*File, error) {
	if len(edits) == 0 {
		return f, nil
	}
	if len(f.Body)+edit.SizeChange(edits) > syntax.MaxSize {
		return nil, syntax.ErrTooLarge
	}
	input, st, limit := f.Input, f.Style, f.limit.After(edits)
	if p.KeepsTree && len(f.Repairs) == 0 {
		t := f.Template().WithFile(f.Shifted(edits))
		return newFile(t.File, input, st, limit, func() cfn.Template { return t }), nil
	}
	// Nothing of f is used after the parse, so that its tree can be freed meanwhile.
	edited, err := syntax.ParseYAML(text.FromUTF8(edit.Splice(f.Body, edits)))
	if err != nil {
		return nil, err
	}
	return newFile(edited, input, st, limit, sync.OnceValue(func() cfn.Template { return cfn.Read(edited) })), nil
}
