package layout

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/pass"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/printer"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/scope"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
	"github.com/cfnfmt/cfnfmt/style"
)

// Spacing is the pass that normalizes the spaces between the tokens of a line. It also removes trailing white space
// (the dots in this example), and ends the file with a line break.
//
//	Zones  :  [ a ,b ]··   →   Zones: [a, b]
var Spacing = pass.Pass{
	IsWanted: func(f *pass.File) bool { return f.Style.Spacing != style.SpacingKeep },
	Run:      spacing,
}

// Padding is a second run of the [Spacing] pass, for the styles that put spaces inside brackets. It runs after the
// quoting pass, because some items need quotes before a space can follow them. For example, [a, -] cannot become
// [ a, - ], where the dash would start a list, but [a, "-"] can become [ a, "-" ].
var Padding = pass.Pass{
	IsWanted: func(f *pass.File) bool {
		return f.Style.Spacing == style.SpacingPadded || f.Style.Spacing == style.SpacingBraces
	},
	Run: spacing,
}

func spacing(f *pass.File) ([]edit.Edit, error) {
	s := spacer{file: f.File, allowed: f.Lines(), spacing: f.Style.Spacing}
	var previous gap
	for g := range gapsOf(f.File) {
		if g.before != nil {
			s.trimToken(g.before)
		}
		switch {
		case g.isOneLineBreak(f.Body):
		case g.before != nil && g.after != nil && !lex.SpansLines(f.Slice(g.Span)) && !g.startsAtLineStart(f.Body):
			s.setSpace(g, previous)
		default:
			s.trimLines(g)
		}
		previous = g
	}
	s.endWithBreak(previous)
	return s.edits, nil
}

// A spacer builds the edits of the [Spacing] and [Padding] passes.
type spacer struct {
	file    *syntax.File
	allowed scope.Lines
	spacing style.Spacing
	edits   []edit.Edit
	// verbatimEnd is the end offset of the most recent verbatim collection, which is a collection whose spacing must
	// not change. A collection is verbatim if it is used as a key, or if it is a placeholder such as {{ name }}, which
	// YAML parses as nested mappings.
	verbatimEnd int
}

// setSpace makes the gap g contain the number of spaces that the style asks for. The gap must be between two tokens on
// the same line.
func (s *spacer) setSpace(g, previousGap gap) {
	if n := g.before.Node; g.before.Start >= s.verbatimEnd && n != nil && (n.InKey || opensVerbatim(g.before)) {
		s.verbatimEnd = outermostVerbatim(n).End
	}
	width, ok := s.wantedWidth(g)
	if !ok || g.End < s.verbatimEnd || s.file.Slice(g.Span) == lex.Spaces(width) {
		return
	}
	if !s.allowed.MayEdit(g.Span) || g.Start == g.End && s.mustStayEmpty(g, previousGap) {
		return
	}
	e := edit.Edit{Span: g.Span, Replacement: lex.Spaces(width), Rule: style.TokenSpacing, Message: s.message(g, width)}
	if g.before.Kind == syntax.Colon && g.Start == g.End {
		// In {"a":b}, the quoting pass can unquote "a" only because this edit adds the space, so the two edits must be
		// applied together. Edits that touch are merged into one, so start this edit directly after "a".
		e.Start = g.before.Start
		e.Replacement = ": "
	}
	s.edits = append(s.edits, e)
}

// opensVerbatim reports whether the token starts text whose spacing must stay as written. That text is either a
// collection that is used as a key, or a mapping that has such a key. For example, YAML parses the placeholder
// {{ name }} as a mapping whose key is the collection { name }.
func opensVerbatim(token *syntax.Token) bool {
	n := token.Node
	return n.IsKey && n.IsCollection() || token.Kind == syntax.Open && n.HasCollectionKey()
}

// outermostVerbatim returns the whole collection around n whose spacing must stay as written. For example, YAML parses
// the placeholder {{ name }} as two nested mappings. For any node in the placeholder, the result is the outer mapping.
func outermostVerbatim(n *syntax.Node) *syntax.Node {
	for n.InKey {
		n = n.Parent
	}
	if n.IsKey && n.IsCollection() && n.Parent.Form == syntax.Flow {
		return n.Parent
	}
	return n
}

// wantedWidth returns how many spaces the gap g should contain. It reports false for a gap that this pass leaves alone,
// such as the gap before a comment or after a dash.
func (s *spacer) wantedWidth(g gap) (width int, ok bool) {
	before, after := g.before.Kind, g.after.Kind
	switch {
	case after == syntax.Comment, before == syntax.Dash, before == syntax.Question, before == syntax.Marker:
		return 0, false
	case before == syntax.Colon && g.before.Node.Form == syntax.Block && g.before.Node.Start == g.End:
		// A block collection starts on the same line as this colon, as in ": - a" below an explicit "?" key. The spaces
		// after the colon are then the collection's indentation.
		return 0, false
	case before == syntax.Colon, before == syntax.Property:
		// One space follows a colon, a tag or an anchor. The space is needed even before a comma, as in [!GetAZs , a],
		// because the comma would otherwise be part of the tag.
		return 1, true
	case after == syntax.Colon && before == syntax.Leaf && g.before.Node.Kind == syntax.Alias:
		// Without a space, a YAML 1.2 parser would read the colon as part of the alias's name.
		return 1, true
	case after == syntax.Colon, after == syntax.Comma, before == syntax.Open && after == syntax.Close:
		return 0, true
	case before == syntax.Open:
		return s.paddingInside(g.before), true
	case after == syntax.Close:
		return s.paddingInside(g.after), true
	}
	return 1, before == syntax.Comma
}

// paddingInside returns how many spaces separate an opening or closing bracket from the contents of its collection.
func (s *spacer) paddingInside(bracket *syntax.Token) int {
	if printer.IsPadded(s.file.Slice(bracket.Span), s.spacing) {
		return 1
	}
	return 0
}

// mustStayEmpty reports whether the two tokens around the empty gap g must keep touching. They must if a space between
// them would change how some YAML parser splits the text into tokens.
func (s *spacer) mustStayEmpty(g, previousGap gap) bool {
	switch written := s.file.Slice(g.before.Span); g.before.Kind {
	case syntax.Colon:
		// In {"a":b} and {[a]:b}, all parsers read the colon as the end of a key, so adding a space is safe. If the key
		// does not end in a quote or a bracket, parsers disagree about a colon that has no space after it.
		key := previousGap.before
		return key == nil || key.Kind != syntax.Close && (key.Kind != syntax.Leaf || !key.Node.IsQuoted())
	case syntax.Property:
		return g.after.Kind != syntax.Comma && g.after.Kind != syntax.Close
	case syntax.Leaf:
		// Some unquoted text turns into YAML syntax when a space follows it: a ":" at the end, a lone "-", and the
		// document markers "---" and "...".
		lastLine := written[lex.LineStart(written, len(written)):]
		becomesIndicator := strings.HasSuffix(written, ":") || written == "-" || lastLine == "---" || lastLine == "..."
		return becomesIndicator || g.after.Kind == syntax.Colon
	}
	return false
}

// message returns the text that tells the user how many spaces the gap g should contain, such as
// `put one space after ":"`.
func (s *spacer) message(g gap, width int) string {
	amount := "no space"
	if width > 0 {
		amount = "one space"
	}
	switch g.before.Kind {
	case syntax.Colon, syntax.Property, syntax.Open:
	default:
		if g.after.Kind == syntax.Colon || g.after.Kind == syntax.Comma || g.after.Kind == syntax.Close {
			return "put " + amount + ` before "` + s.file.Slice(g.after.Span) + `"`
		}
	}
	return "put " + amount + ` after "` + s.file.Slice(g.before.Span) + `"`
}
