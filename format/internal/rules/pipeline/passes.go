package pipeline

import (
	"github.com/cfnfmt/cfnfmt/format/internal/rules/forms"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/layout"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/pass"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/quoting"
)

// passes run in this order. None may give an earlier one work, or one run would not be enough.
// The exception is Joins, which depends on the final layout, so the last pass tries the remaining Joins again.
var passes = []pass.Pass{
	// These come first, because the author's columns say whose a comment is.
	layout.KeyOrder,
	layout.SectionOrder,

	forms.Flow,
	forms.Joins,
	forms.Functions,
	layout.Indentation,
	layout.BlankLines,
	layout.Spacing,
	layout.CommentGaps, // a tab or nothing before a comment keeps a scalar from being respelled
	quoting.Scalars,    // after spacing, because {"a":"b"} can lose its quotes only once it is spaced
	layout.Padding,     // the dash of [a, -] can be padded only once it has quotes

	// Width measures the lines as they will stay. What it and Flow take out of braces can then be ordered.
	forms.Width,
	layout.KeyOrder,
	layout.SectionOrder,
	quoting.MovedScalars,

	forms.LiteralBlocks,
	layout.SpacedEntries,    // once it is known which entries take several lines
	layout.CommentAlignment, // once it is known which lines are consecutive

	forms.RemainingJoins,
}
