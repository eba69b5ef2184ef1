// Package pass defines a [Pass], which is one step of formatting, and the [File] that a pass works on.
//
// The passes themselves are in the packages forms, layout and quoting, and package pipeline runs them in order. A pass
// never changes a File. It returns edits, and [File.After] applies the edits to make the File for the next pass.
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

// A Pass is one step of formatting. It examines one version of a file, and returns the edits that its rules call for.
type Pass struct {
	// IsWanted reports whether the pass might have anything to edit, usually by checking the style. A false result
	// skips the pass, which can save a parse. IsWanted sees only the original input, so it must also return true if an
	// earlier pass might create work for this pass.
	IsWanted func(input *File) bool
	// Run returns the edits of the pass, sorted by position. Run fails only if the edited file would exceed the size
	// limit, in which case the pass stops early.
	Run func(*File) ([]edit.Edit, error)
	// KeepsTree is true if the edits of the pass never change the structure of the syntax tree. The tree of the edited
	// file can then be made by moving offsets, without parsing again. [syntax.File.Shifted] lists the edits that
	// qualify.
	KeepsTree bool
	// Restarts is true if the pipeline must start again from the first pass whenever this pass edits the file. Such a
	// pass must eventually run out of things to edit, or the pipeline would loop forever.
	Restarts bool
}

// A File is one version of a template (the input, or the output of a pass), together with the style to apply. The
// fields Template, Lines and Warnings are functions, so that each result is computed only when a pass first needs it.
type File struct {
	*syntax.File
	Style *style.Style
	// Scope is the part of the file that passes are allowed to edit.
	Scope scope.Scope
	// Input is the original file, before any pass edited it.
	Input *syntax.File

	// Template returns the syntax tree together with each node's role, which says what the node means to
	// CloudFormation.
	Template func() cfn.Template
	// Lines returns the part of the file in which passes are allowed to change white space. That is Scope without the
	// places where a change of white space could change what a YAML parser reads.
	Lines func() scope.Lines
	// Warnings returns all the warnings about the file, sorted by start offset. It includes warnings that are hidden
	// from the user: those that are disabled, exempted by a directive, or outside the lines being formatted. Passes
	// need the hidden warnings too, because any text that has a warning must stay unformatted.
	Warnings func() []edit.Edit

	// limit is the part of the file that the caller asked to format. Its offsets are adjusted for the edits so far.
	limit scope.Limit
}

// Start returns the File that the first pass works on. The template t is the original input.
func Start(t cfn.Template, st style.Style, limit scope.Limit) *File {
	return newFile(t.File, t.File, &st, limit, func() cfn.Template { return t })
}

func newFile(parsed, input *syntax.File, st *style.Style, limit scope.Limit, template func() cfn.Template) *File {
	f := &File{File: parsed, Input: input, Style: st, Scope: scope.Of(parsed, limit), Template: template, limit: limit}
	f.Lines = sync.OnceValue(func() scope.Lines { return scope.LinesOf(parsed, f.Scope) })
	f.Warnings = sync.OnceValue(func() []edit.Edit { return warnings.Find(f.Template(), *st) })
	return f
}

// HasWarningIn reports whether a warning starts in the given span. Passes do not format text that has a warning,
// because only the author can say what the text was meant to be.
func (f *File) HasWarningIn(span text.Span) bool { return len(f.WarningsIn(span)) > 0 }

// WarningsIn returns the warnings that start in span.
func (f *File) WarningsIn(span text.Span) []edit.Edit {
	all := f.Warnings()
	countBefore := func(offset int) int {
		return sort.Search(len(all), func(i int) bool { return all[i].Start >= offset })
	}
	return all[countBefore(span.Start):countBefore(span.End)]
}

// After applies the edits of the pass p to f, and returns the result as a new File. If there are no edits, After
// returns f itself without parsing again. It fails if the edited text is too large or does not parse.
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
	// Reparse might parse the whole text again. Do not use f below this call: that would keep the garbage collector
	// from freeing the old tree while the new tree is built.
	edited, err := f.Reparse(edits)
	if err != nil {
		return nil, err
	}
	return newFile(edited, input, st, limit, sync.OnceValue(func() cfn.Template { return cfn.Read(edited) })), nil
}
