package layout

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/pass"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/scope"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
	"github.com/cfnfmt/cfnfmt/style"
)

// Spacing evens the spaces inside lines, removes those at their ends, and ends the file with a line break.
//
//	Zones  :  [ a ,b ]··   →   Zones: [a, b]
var Spacing = pass.Pass{
	IsWanted: func(f *pass.File) bool { return f.Style.Spacing != style.SpacingKeep },
	Run:      spacing,
}

// Padding is [Spacing] once more, for the style that puts spaces inside brackets.
var Padding = pass.Pass{
	IsWanted: func(f *pass.File) bool { return f.Style.Spacing == style.SpacingPadded },
	Run:      spacing,
}

func spacing(f *pass.File) ([]edit.Edit, error) {
	s := spacer{file: f.File, allowed: f.Lines(), isPadded: f.Style.Spacing == style.SpacingPadded}
	var previous gap
	for g := range gapsOf(f.File) {
		if g.before != nil {
			s.trimToken(g.before)
		}
		if g.before != nil && g.after != nil && !lex.SpansLines(f.Slice(g.Span)) && !g.startsAtLineStart(f.Body) {
			s.space(g, previous)
		} else {
			s.trimLines(g)
		}
		previous = g
	}
	s.endWithBreak(previous)
	return s.edits, nil
}

type spacer struct {
	file     *syntax.File
	allowed  scope.Lines
	isPadded bool
	edits    []edit.Edit
	// verbatimEnd is the end of the last collection that is left as it is: a key, or {{ name }}.
	verbatimEnd int
}

// space sets the width of a gap inside a line.
func (s *spacer) space(g, previous gap) {
	if n := g.before.Node; g.before.Start >= s.verbatimEnd && n != nil && (n.InKey || isVerbatim(g.before)) {
		s.verbatimEnd = outermostVerbatim(n).End
	}
	width, ok := s.wantedWidth(g)
	if !ok || g.End < s.verbatimEnd || s.file.Slice(g.Span) == lex.Spaces(width) {
		return
	}
	if !s.allowed.MayEdit(g.Span) || g.Start == g.End && s.mustStayGlued(g, previous) {
		return
	}
	e := edit.Edit{Span: g.Span, Replacement: lex.Spaces(width), Rule: style.TokenSpacing, Message: s.advise(g, width)}
	if g.before.Kind == syntax.Colon && g.Start == g.End {
		// The key may lose its quotes only with this space, so the edit must touch it.
		e.Start = g.before.Start
		e.Replacement = ": "
	}
	s.edits = append(s.edits, e)
}

func isVerbatim(token *syntax.Token) bool {
	n := token.Node
	return n.IsKey && n.IsCollection() || token.Kind == syntax.Open && n.HasCollectionKey()
}

func outermostVerbatim(n *syntax.Node) *syntax.Node {
	for n.InKey {
		n = n.Parent
	}
	if n.IsKey && n.IsCollection() && n.Parent.Form == syntax.Flow {
		return n.Parent
	}
	return n
}

// wantedWidth reports false for a gap that is not this rule's.
func (s *spacer) wantedWidth(g gap) (width int, ok bool) {
	before, after := g.before.Kind, g.after.Kind
	padding := 0
	if s.isPadded {
		padding = 1
	}
	switch {
	case after == syntax.Comment, before == syntax.Dash, before == syntax.Question, before == syntax.Marker:
		return 0, false
	case before == syntax.Colon && g.before.Node.Form == syntax.Block && g.before.Node.Start == g.End:
		return 0, false // like the space after a dash, it sets a column
	case before == syntax.Colon, before == syntax.Property:
		return 1, true // also before a comma, which a tag would swallow
	case after == syntax.Colon && before == syntax.Leaf && g.before.Node.Kind == syntax.Alias:
		return 1, true // YAML 1.2 would take the colon for part of the name
	case after == syntax.Colon, after == syntax.Comma, before == syntax.Open && after == syntax.Close:
		return 0, true
	case before == syntax.Open, after == syntax.Close:
		return padding, true
	}
	return 1, before == syntax.Comma
}

// mustStayGlued reports whether some reader would find other tokens with a space in the empty gap g.
func (s *spacer) mustStayGlued(g, previous gap) bool {
	switch written := s.file.Slice(g.before.Span); g.before.Kind {
	case syntax.Colon:
		// Only after a JSON key do all readers end the colon here.
		key := previous.before
		return key == nil || key.Kind != syntax.Close && (key.Kind != syntax.Leaf || !key.Node.IsQuoted())
	case syntax.Property:
		return g.after.Kind != syntax.Comma && g.after.Kind != syntax.Close
	case syntax.Leaf:
		lastLine := written[lex.LineStart(written, len(written)):]
		becomesIndicator := strings.HasSuffix(written, ":") || written == "-" || lastLine == "---" || lastLine == "..."
		return becomesIndicator || g.after.Kind == syntax.Colon
	}
	return false
}

func (s *spacer) advise(g gap, width int) string {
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
