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

// Spacing normalizes the spaces between the tokens of a line, removes trailing white space, and ends the file with a
// line break.
//
//	Zones  :  [ a ,b ]··   →   Zones: [a, b]
var Spacing = pass.Pass{
	IsWanted: func(f *pass.File) bool { return f.Style.Spacing != style.SpacingKeep },
	Run:      spacing,
}

// Padding repeats the [Spacing] pass after the quoting pass, for the styles that put spaces inside brackets. The last
// item of [a, -] can be followed by a space only once it is quoted, because "- " would start a list.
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
		if g.before != nil && g.after != nil && !lex.SpansLines(f.Slice(g.Span)) && !g.startsAtLineStart(f.Body) {
			s.setSpace(g, previous)
		} else {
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
	// verbatimEnd is the end offset of the most recent collection whose spacing must not change. That is a collection
	// used as a key, or a placeholder such as {{ name }}, which YAML parses as nested mappings.
	verbatimEnd int
}

// setSpace gives g, a gap between two tokens on the same line, the number of spaces that the style asks for. previous
// is the gap before g.
func (s *spacer) setSpace(g, previous gap) {
	if n := g.before.Node; g.before.Start >= s.verbatimEnd && n != nil && (n.InKey || opensVerbatim(g.before)) {
		s.verbatimEnd = outermostVerbatim(n).End
	}
	width, ok := s.wantedWidth(g)
	if !ok || g.End < s.verbatimEnd || s.file.Slice(g.Span) == lex.Spaces(width) {
		return
	}
	if !s.allowed.MayEdit(g.Span) || g.Start == g.End && s.mustStayEmpty(g, previous) {
		return
	}
	e := edit.Edit{Span: g.Span, Replacement: lex.Spaces(width), Rule: style.TokenSpacing, Message: s.message(g, width)}
	if g.before.Kind == syntax.Colon && g.Start == g.End {
		// In {"a":b}, the key can lose its quotes only once this space is there. Include the colon, so that this edit
		// touches the key's edit and the two become one finding.
		e.Start = g.before.Start
		e.Replacement = ": "
	}
	s.edits = append(s.edits, e)
}

// opensVerbatim reports whether token belongs to a collection that is a key, or opens a mapping that has such a key, as
// the outer brace of {{ name }} does. The spacing inside both is left as written.
func opensVerbatim(token *syntax.Token) bool {
	n := token.Node
	return n.IsKey && n.IsCollection() || token.Kind == syntax.Open && n.HasCollectionKey()
}

// outermostVerbatim returns the whole collection whose spacing is left as written, given a node in it. For any part of
// {{ name }}, that is the outer mapping.
func outermostVerbatim(n *syntax.Node) *syntax.Node {
	for n.InKey {
		n = n.Parent
	}
	if n.IsKey && n.IsCollection() && n.Parent.Form == syntax.Flow {
		return n.Parent
	}
	return n
}

// wantedWidth returns how many spaces g should contain. It reports false for a gap that this pass leaves alone, such as
// the gap before a comment or after a dash.
func (s *spacer) wantedWidth(g gap) (width int, ok bool) {
	before, after := g.before.Kind, g.after.Kind
	switch {
	case after == syntax.Comment, before == syntax.Dash, before == syntax.Question, before == syntax.Marker:
		return 0, false
	case before == syntax.Colon && g.before.Node.Form == syntax.Block && g.before.Node.Start == g.End:
		// A block collection starts beside this colon, as in ": - a", so these spaces are its indentation.
		return 0, false
	case before == syntax.Colon, before == syntax.Property:
		// The space is needed even before a comma, as in [!GetAZs , a], or the comma would be part of the tag.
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

// mustStayEmpty reports whether putting a space into the empty gap g would change how some YAML parser splits the text
// into tokens. previous is the gap before g.
func (s *spacer) mustStayEmpty(g, previous gap) bool {
	switch written := s.file.Slice(g.before.Span); g.before.Kind {
	case syntax.Colon:
		// Parsers agree that a colon with no space after it ends a key only if the key is quoted or ends in a bracket,
		// as in {"a":b}.
		key := previous.before
		return key == nil || key.Kind != syntax.Close && (key.Kind != syntax.Leaf || !key.Node.IsQuoted())
	case syntax.Property:
		return g.after.Kind != syntax.Comma && g.after.Kind != syntax.Close
	case syntax.Leaf:
		// With a space after it, a final ":", a lone "-" or a document marker would stop being text and become syntax.
		lastLine := written[lex.LineStart(written, len(written)):]
		becomesIndicator := strings.HasSuffix(written, ":") || written == "-" || lastLine == "---" || lastLine == "..."
		return becomesIndicator || g.after.Kind == syntax.Colon
	}
	return false
}

// message returns the finding's message for a gap that should contain width spaces.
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
