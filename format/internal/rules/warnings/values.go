package warnings

import (
	"fmt"
	"regexp"
	"strings"
	"sync"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/schema"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
	"github.com/cfnfmt/cfnfmt/style"
)

// checkPlain gives a plain scalar the first warning that fits it.
func (f *finder) checkPlain(n *syntax.Node, role *cfn.Role) {
	written := f.Slice(n.Span)
	if f.hasWideSpace {
		if value, comment, found := scalar.CutWideSpaceComment(written); found {
			f.warnOfComment(n, value, comment)
			return
		}
		if n.IsKey {
			f.checkWideIndent(n)
		}
	}
	if rule, reading := misreading(n, role); rule != "" {
		spelling := scalar.AddQuotes(written, f.style)
		f.noteParameter(n)
		f.warn(n.Span, rule, readAs(written, reading, spelling), f.ifFits(n, spelling))
		return
	}
	switch inside, isCurly := cutCurlyQuotes(written); {
	case isCurly && !n.IsKey:
		spelling := scalar.AddQuotes(inside, f.style)
		message := "typographic quotes are deployed with the value; write " + text.Excerpt(spelling)
		f.warn(n.Span, style.CurlyQuotes, message, f.ifFits(n, spelling))
	case n.InFlow && isArgumentItem(n, role) && strings.HasSuffix(written, ":"):
		// yaml.v3 is alone in reading [a:, b] as two strings.
		f.warnOfStructure(n.Span, "a mapping")
	default:
		f.checkReference(n)
	}
}

func readAs(written, reading, spelling string) string {
	return fmt.Sprintf("%s is read as %s; if it is text, write %s", text.Excerpt(written), reading, text.Excerpt(spelling))
}

// misreading returns the warning for a plain scalar that the service takes for
// no string, and what it takes it for.
func misreading(n *syntax.Node, role *cfn.Role) (rule style.RuleID, reading string) {
	if n.Tagged {
		return "", ""
	}
	if reading, ok := scalar.ReadLeadingZero(n.Value); ok {
		return style.LeadingZero, reading
	}
	if reading, ok := scalar.ReadLossyNumber(n.Value); ok && role.Type != schema.Integer && role.Type != schema.Number {
		return style.LossyNumber, reading
	}
	if n.IsKey {
		return misreadingOfKey(n)
	}
	mayBeText := role.Type == schema.String || role.Zone.IsProperties() && role.Type != schema.Boolean
	if literal, isYesNo := scalar.ReadBoolean(n.Value); isYesNo && mayBeText {
		return style.YesNo, literal
	}
	return "", ""
}

func (f *finder) warnOfComment(n *syntax.Node, value, comment string) {
	message := text.Excerpt(comment) + " is part of the value, because the space before it is not an ordinary one; " +
		"write an ordinary space before #, or quote the value"
	suggestion := ""
	// Elsewhere a real comment would swallow the rest of the line.
	if value != "" && !n.InFlow && !n.IsKey && !lex.SpansLines(f.Slice(n.Span)) {
		if spelling := scalar.AddQuotes(value, f.style); f.CanRespell(n, spelling) {
			suggestion = spelling + " " + comment
		}
	}
	f.warn(n.Span, style.WideSpaceComment, message, suggestion)
}

// cutCurlyQuotes returns what stands between one pair of typographic quotes.
// Prose such as “a” or “b” has two pairs.
func cutCurlyQuotes(written string) (inside string, found bool) {
	switch {
	case strings.HasPrefix(written, "“"):
		return cutPair(written, "“", "”")
	case strings.HasPrefix(written, "‘"):
		return cutPair(written, "‘", "’")
	}
	return "", false
}

func cutPair(written, opening, closing string) (inside string, found bool) {
	inside, closes := strings.CutSuffix(written[len(opening):], closing)
	return inside, closes && !strings.Contains(inside, opening)
}

var spacedReference = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\{\{[ \t]+(resolve:)(?:((?:[^{}]|\$\{[^{}]*\})*?)[ \t]*(\}\}))?`)
})

// checkReference judges a scalar, or the braces that YAML makes of a reference without quotes.
func (f *finder) checkReference(n *syntax.Node) {
	written := f.Slice(n.Span)
	if !f.hasSpacedBraces || !strings.Contains(written, "{{") || !spacedReference().MatchString(written) {
		return
	}
	suggestion := spacedReference().ReplaceAllString(written, "{{$1$2$3")
	if n.IsCollection() {
		suggestion = scalar.AddQuotes(suggestion, f.style)
	}
	message := "a dynamic reference with a space after {{ is never resolved; write " + text.Excerpt(suggestion)
	f.warn(n.Span, style.SpacedReference, message, suggestion)
}
