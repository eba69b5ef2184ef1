package pipeline

import (
	"github.com/cfnfmt/cfnfmt/format/internal/rules/forms"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/layout"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/pass"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/quoting"
)

// Passes lists the passes in the order in which they run. No pass may create work for an earlier pass, or formatting a
// file twice would give a different result from formatting it once. The one exception is Joins, whose decisions depend
// on the final layout, so the last pass tries the remaining Joins again.
var Passes = []pass.Pass{
	// Keys and sections are ordered first, because the author's original indentation shows which entry a comment
	// belongs to.
	layout.KeyOrder,
	layout.SectionOrder,

	forms.Flow,
	forms.Joins,
	forms.Functions,
	layout.Indentation,
	layout.BlankLines,
	layout.Spacing,
	// CommentGaps runs before Scalars, because the quotes of a scalar cannot always be changed while a tab, or no space
	// at all, separates the scalar from its comment.
	layout.CommentGaps,
	// Scalars runs after Spacing, because {"a":"b"} can lose its quotes only once a space follows the colon.
	quoting.Scalars,
	// Padding runs after Scalars, because the dash in [a, -] must be quoted before a space may follow it.
	layout.Padding,

	// Width runs after indentation and quotes are settled, so that it measures the lines at their final length. The
	// keys are then ordered again, because Flow and Width may have turned flow mappings into block mappings, and only
	// block mappings are reordered.
	forms.Width,
	layout.KeyOrder,
	layout.SectionOrder,
	quoting.MovedScalars,

	forms.LiteralBlocks,
	// SpacedEntries needs to know which entries take several lines, so it follows the passes that split lines.
	layout.SpacedEntries,
	// CommentAlignment aligns the comments of consecutive lines, so it follows the passes that add blank lines.
	layout.CommentAlignment,

	forms.RemainingJoins,
}
