package pipeline

import (
	"github.com/cfnfmt/cfnfmt/format/internal/rules/forms"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/layout"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/pass"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/quoting"
)

// Passes lists the formatting passes in the order in which they run.
//
// A pass must not create work for an earlier pass. Otherwise, formatting a file twice would give a different result
// from formatting it once.
//
// The one exception is forms.Joins, which rewrites Fn::Join as Fn::Sub. It skips some Joins because of their layout,
// and a later pass might change that layout. The last pass, forms.RemainingJoins, therefore tries each Join again.
var Passes = []pass.Pass{
	// Keys and sections are sorted first, while the file still has the author's indentation. That indentation shows
	// which entry each comment belongs to.
	layout.KeyOrder,
	layout.SectionOrder,

	forms.Flow,
	forms.Joins,
	forms.Functions,
	layout.Indentation,
	layout.BlankLines,
	layout.Spacing,
	// CommentGaps fixes the white space between a value and its comment. It runs before Scalars, which cannot always
	// change the quotes of a value that is followed by a tab or directly by the #.
	layout.CommentGaps,
	// The Scalars pass runs after Spacing, because {"a":"b"} can lose its quotes only when a space follows the colon.
	quoting.Scalars,
	// Padding can add spaces inside brackets. It runs after Scalars has quoted the dash in [a, -], because an unquoted
	// dash with a space after it would start a list item.
	layout.Padding,

	// The Width pass runs after indentation and quotes are settled, so that it measures the lines at their final
	// length.
	forms.Width,
	// Sort again, because the first sort skipped flow mappings. The Flow and Width passes might since have turned some
	// of those into block mappings.
	layout.KeyOrder,
	layout.SectionOrder,
	quoting.MovedScalars,

	forms.LiteralBlocks,
	// SpacedEntries must know which entries take several lines, so it runs after the passes that split lines.
	layout.SpacedEntries,
	// CommentAlignment aligns the comments on consecutive lines, so it runs after the passes that add blank lines.
	layout.CommentAlignment,

	forms.RemainingJoins,
}
