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
// off. A vote on the fewest changes cannot decide that, because a rule that is off changes nothing, and so could never
// lose.
type habit struct {
	key, value string // the setting that turns the rule off
	reason     string
	isFound    func(c *chooser, chosen style.Style) bool
}

var habits = []habit{
	{
		key: "strings", value: keep,
		reason:  "Nearly every string with a space has quotes here, and formatting would remove most of them.",
		isFound: (*chooser).quotesProse,
	},
	{key: "order", value: keep, reason: "Sorting would move keys in most templates.", isFound: (*chooser).hasOwnOrder},
	{
		key: "blank-lines", value: "tidy",
		reason:  "Most templates have no blank lines between their entries, at least in one section.",
		isFound: (*chooser).hasUnspacedEntries,
	},
	{
		key: "comments", value: keep,
		reason:  "Most comments at the ends of lines follow a single space, and aligning would move them.",
		isFound: (*chooser).hasUnalignedComments,
	},
	{
		key: "width", value: keep,
		reason:  "Long lines in brackets are a habit here, and a width would spread each over many lines.",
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

// gapBeforeHash matches the white space between a line's text and a #, which might start a comment.
var gapBeforeHash = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(\S)[ \t]+#`) })

// hasUnalignedComments reports whether most templates with comments at the ends of lines do not align those comments. A
// template counts as unaligned if aligning would move more comments than now stand apart from their line's text.
func (c *chooser) hasUnalignedComments(style.Style) bool {
	aligned := noRules
	aligned.Comments = style.CommentsAligned
	return c.sample.sum(1, func(t *Template, parsed *format.Template, votes []int) error {
		moves, err := editsIn(parsed, aligned, style.CommentAlignment)
		// Only the parser can tell a comment after code from a # in a banner, a string or a script. So close up every
		// gap before a #. Aligning that text moves each such comment, and nothing else.
		all := editsInVariant(gapBeforeHash().ReplaceAll(t.Src, []byte("$1 #")), aligned, style.CommentAlignment)
		apart := 0
		for _, f := range all {
			if f.Start.Column > 1 { // an edit in column 1 moves the continuation of a comment
				apart++
			}
		}
		for _, f := range moves {
			if f.Start.Column > 1 && f.End.Column-f.Start.Column < 2 {
				apart--
			}
		}
		votes[0] = cmp.Compare(len(moves), apart)
		return err
	})[0] > 0
}

// editsInVariant is [editsIn] for an altered copy of a template. A copy that the alteration has broken has no edits.
func editsInVariant(src []byte, s style.Style, rule style.RuleID) []format.Finding {
	parsed, err := format.Parse(src)
	if err != nil {
		return nil
	}
	edits, _ := editsIn(parsed, s, rule)
	return edits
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
