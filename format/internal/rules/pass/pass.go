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
	// IsWanted reports whether the pass could have anything to edit, usually by checking the style. It receives the
	// original input, so the answer must also cover what earlier passes may turn that input into. Skipping a pass can
	// save a parse.
	IsWanted func(input *File) bool
	// Run returns the edits of the pass, sorted by position. It returns an error only to stop early when its output
	// would exceed the size limit.
	Run func(*File) ([]edit.Edit, error)
	// KeepsTree promises that the edits leave the structure of the tree unchanged, as [syntax.File.Shifted] requires.
	// The next version can then be made by moving offsets, without parsing again.
	KeepsTree bool
	// Restarts makes the pipeline start over from the first pass whenever this pass edits the file. Each edit must
	// remove its own cause, or the pipeline would loop forever.
	Restarts bool
}

// A File is one version of a template, together with the style to format it in. Template, Lines and Warnings are
// functions so that each result is computed at most once, and only if a pass needs it.
type File struct {
	*syntax.File
	Style *style.Style
	// Scope is the part of this version that passes may edit.
	Scope scope.Scope
	// Input is the original file, before any pass edited it.
	Input *syntax.File

	// Template returns the tree with the role of each node.
	Template func() cfn.Template
	// Lines returns the narrower scope for passes that change white space.
	Lines func() scope.Lines
	// Warnings returns all warnings, sorted by start offset. That includes the warnings that the user does not see
	// because of the configuration, a directive or the limit, since their text must stay unformatted too.
	Warnings func() []edit.Edit

	limit scope.Limit // the part of the file that the caller asked to format, in offsets of this version
}

// Start returns the File for the original input t, which no pass has edited yet.
func Start(t cfn.Template, st style.Style, limit scope.Limit) *File {
	return newFile(t.File, t.File, &st, limit, func() cfn.Template { return t })
}

func newFile(parsed, input *syntax.File, st *style.Style, limit scope.Limit, template func() cfn.Template) *File {
	f := &File{File: parsed, Input: input, Style: st, Scope: scope.Of(parsed, limit), Template: template, limit: limit}
	f.Lines = sync.OnceValue(func() scope.Lines { return scope.LinesOf(parsed, f.Scope) })
	f.Warnings = sync.OnceValue(func() []edit.Edit { return warnings.Find(f.Template(), *st) })
	return f
}

// HasWarningIn reports whether a warning starts in span. Passes leave such text as it is written, because only the
// author can say what was meant.
func (f *File) HasWarningIn(span text.Span) bool { return len(f.WarningsIn(span)) > 0 }

// WarningsIn returns the warnings that start in span.
func (f *File) WarningsIn(span text.Span) []edit.Edit {
	all := f.Warnings()
	countBefore := func(offset int) int {
		return sort.Search(len(all), func(i int) bool { return all[i].Start >= offset })
	}
	return all[countBefore(span.Start):countBefore(span.End)]
}

// After returns the next version of the file: f with the edits of the pass p applied. If there are no edits, it returns
// f itself without parsing again. It fails if the edited text is too large or does not parse.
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
	// Do not use f after this call, so that the garbage collector can free the old tree during a full parse.
	edited, err := f.Reparse(edits)
	if err != nil {
		return nil, err
	}
	return newFile(edited, input, st, limit, sync.OnceValue(func() cfn.Template { return cfn.Read(edited) })), nil
}
