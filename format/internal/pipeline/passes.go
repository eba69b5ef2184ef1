package pipeline

import (
	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/layout"
	"github.com/cfnfmt/cfnfmt/format/internal/quoting"
	"github.com/cfnfmt/cfnfmt/style"
)

// A pass turns a parsed file and a style into edits.
type pass struct {
	name string
	// wanted reports whether the pass could edit the input, or what the passes before it make of that.
	wanted func(input *stage) bool
	run    func(*stage) []edit.Edit
}

// passes run in this order. None may give an earlier one work, or one run would not be enough.
var passes = []pass{
	{
		name:   "indentation",
		wanted: func(s *stage) bool { return s.style.Indent != style.IndentKeep || s.style.Lists != style.ListsKeep },
		run:    func(s *stage) []edit.Edit { return layout.Indentation(s.file, s.style, s.lines()) },
	},
	{
		name:   "blank lines",
		wanted: func(s *stage) bool { return s.style.BlankLines == style.BlankLinesTidy },
		run:    func(s *stage) []edit.Edit { return layout.BlankLines(s.file, s.lines()) },
	},
	{
		name:   "spacing",
		wanted: func(s *stage) bool { return s.style.Spacing != style.SpacingKeep },
		run:    spacing,
	},
	{
		// A tab or nothing before a comment keeps a scalar from being respelled.
		name:   "comment gaps",
		wanted: alignsComments,
		run:    func(s *stage) []edit.Edit { return layout.CommentGaps(s.file, s.lines()) },
	},
	{
		// After spacing, because {"a":"b"} can lose its quotes only once it is spaced.
		name:   "quoting",
		wanted: func(*stage) bool { return true },
		run:    func(s *stage) []edit.Edit { return quoting.Edits(s.template(), s.style, s.scope, s.warnings()) },
	},
	{
		// The dash of [a, -] can be padded only once it has quotes.
		name:   "padding",
		wanted: func(s *stage) bool { return s.style.Spacing == style.SpacingPadded },
		run:    spacing,
	},
	{
		// Last, because it measures the lines.
		name:   "comment alignment",
		wanted: alignsComments,
		run:    func(s *stage) []edit.Edit { return layout.CommentAlignment(s.file, s.lines()) },
	},
}

func spacing(s *stage) []edit.Edit { return layout.Spacing(s.file, s.style, s.lines()) }

func alignsComments(s *stage) bool {
	return s.style.Comments == style.CommentsAligned && layout.HasTrailingComment(s.file)
}
