package initconfig

import (
	"bytes"
	"cmp"
	"regexp"
	"strings"
	"sync"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/style"
)

// A habit is a way of writing that one rule of a preset works against. For a team with that habit, -init turns the rule
// off. A vote cannot decide that, because the value "keep" changes nothing, and so could never lose.
type habit struct {
	key     string // the key that is set to "keep"
	reason  string
	isFound func(c *chooser, chosen style.Style) bool
}

var habits = []habit{
	{
		key: "strings", reason: "Nearly every string with a space has quotes here, and formatting would remove most of them.",
		isFound: (*chooser).quotesProse,
	},
	{key: "order", reason: "Sorting would move keys in most templates.", isFound: (*chooser).hasOwnOrder},
	{
		key: "comments", reason: "Most comments at the ends of lines follow a single space, and aligning would move them.",
		isFound: (*chooser).hasUnalignedComments,
	},
	{
		key: "width", reason: "Long lines in brackets are a habit here, and a width would spread each over many lines.",
		isFound: (*chooser).hasLongLines,
	},
}

// quotesProse reports whether the team puts quotes around nearly every string that contains a space, such as a
// description. No other value of "strings" describes that habit, because "quoted" also quotes single words.
func (c *chooser) quotesProse(chosen style.Style) bool {
	const (
		fewestQuoted      = 20 // fewer strings show no habit
		quotedPerUnquoted = 9  // at most a tenth of the strings may be unquoted
	)
	counts := c.sample.sum(2, func(_ *Template, t *format.Template, counts []int) error {
		// The strings that "plain" would edit have quotes now, and those that "quoted" would edit have none.
		for i, value := range []style.Strings{style.StringsPlain, style.StringsQuoted} {
			trial := noRules
			trial.Strings, trial.Quote = value, chosen.Quote
			edits, err := editsIn(t, trial, style.PlainString, style.QuotedString)
			if err != nil {
				return err
			}
			for _, f := range edits {
				if strings.Contains(f.Replacement, " ") {
					counts[i]++
				}
			}
		}
		return nil
	})
	quoted, unquoted := counts[0], counts[1]
	return quoted >= fewestQuoted && quoted >= quotedPerUnquoted*unquoted
}

// hasOwnOrder reports whether sorting keys would change most of the templates.
func (c *chooser) hasOwnOrder(chosen style.Style) bool {
	return c.sample.sum(1, func(_ *Template, t *format.Template, votes []int) error {
		moves, err := countMoves(t, chosen.ParameterOrder)
		votes[0] = cmp.Or(min(moves, 1), -1)
		return err
	})[0] > 0
}

// spacedComment matches the start of a comment that is at least two spaces after the text of its line.
var spacedComment = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\S  +#`) })

// hasUnalignedComments reports whether most templates with comments at the ends of lines do not align those comments. A
// template counts as unaligned if aligning would move more comments than now stand apart from their line's text.
func (c *chooser) hasUnalignedComments(style.Style) bool {
	aligned := noRules
	aligned.Comments = style.CommentsAligned
	return c.sample.sum(1, func(t *Template, parsed *format.Template, votes []int) error {
		moved, err := touchedLines(parsed, aligned, style.CommentAlignment)
		votes[0] = cmp.Compare(moved, len(spacedComment().FindAllIndex(t.Src, -1)))
		return err
	})[0] > 0
}

// hasLongLines reports whether the chosen width would make any template much longer, as it does for a table with one
// record on each line. It looks at every template and not at the sample, because a team that has even one such table
// would reject the formatted result.
func (c *chooser) hasLongLines(chosen style.Style) bool {
	const (
		fewestLongLines  = 4  // a template with fewer long lines shows no habit
		fewestAddedLines = 20 // a small template can grow by a large share without harm
		largestShare     = 3  // the width may lengthen a template by a third
	)
	trial := noRules
	trial.Width, trial.Spacing = chosen.Width, chosen.Spacing
	hasLongBrackets := func(src []byte) bool {
		count := 0
		for line := range bytes.Lines(src) {
			if len(line) > int(chosen.Width) && bytes.ContainsAny(line, "[{") && bytes.Contains(line, []byte(",")) {
				count++
			}
		}
		return count >= fewestLongLines
	}
	return c.all.matching(hasLongBrackets).sum(1, func(t *Template, parsed *format.Template, lengthened []int) error {
		findings, err := editsIn(parsed, trial, style.LineWidth)
		added := 0
		for _, f := range findings {
			added += strings.Count(f.Replacement, "\n") - (f.End.Line - f.Start.Line)
		}
		if added >= fewestAddedLines && added*largestShare > len(linesOf(t.Src)) {
			lengthened[0] = 1
		}
		return err
	})[0] > 0
}
