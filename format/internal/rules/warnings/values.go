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

// checkPlain runs the checks for an unquoted key or value. The checks run in order of priority, and stop at the first
// warning. There is one exception: checking continues after a warning from checkWideSpaceKey, so a key can get two
// warnings.
func (f *finder) checkPlain(n *syntax.Node, role *cfn.Role) {
	written := f.Slice(n.Span)
	if f.hasWideSpace {
		if value, comment, found := scalar.CutWideSpaceComment(written); found {
			f.warnWideSpaceComment(n, value, comment)
			return
		}
		if n.IsKey {
			f.checkWideSpaceKey(n)
		}
	}
	if rule, reading := misreading(n, role); rule != "" {
		spelling := scalar.AddQuotes(written, f.style)
		f.addNextToParameter(n)
		f.warn(n.Span, rule, readAsMessage(written, reading, spelling), f.suggestionIfSafe(n, spelling))
		return
	}
	switch inside, isCurly := cutCurlyQuotes(written); {
	case f.checkIndentedItem(n):
	case isCurly && !n.IsKey:
		spelling := scalar.AddQuotes(inside, f.style)
		message := "typographic quotes are deployed with the value; write " + text.Excerpt(spelling)
		f.warn(n.Span, style.CurlyQuotes, message, f.suggestionIfSafe(n, spelling))
	case n.InFlow && isArgumentItem(n, role) && strings.HasSuffix(written, ":"):
		// yaml.v3 reads [a:, b] as two strings, but other parsers read "a:" as a mapping.
		f.warnNotAString(n.Span, "a mapping")
	case f.checkUntaggedBlockCall(n):
	default:
		f.checkSpacedReference(n)
		f.checkQuotedFunction(n, role)
	}
}

// readAsMessage returns the message for text that YAML misreads. It shows the text as written, what YAML reads it as,
// and the quoted spelling that fixes the problem.
func readAsMessage(written, reading, spelling string) string {
	return fmt.Sprintf("%s is read as %s; if it is text, write %s",
		text.Excerpt(written), reading, text.Excerpt(spelling))
}

// misreading checks whether an unquoted scalar is probably meant as text but deploys as a number or boolean. Examples
// are 0755, 3.10 and yes. If so, it returns the id of the warning to give, and a phrase for the message, such as "the
// number 3.1". Otherwise it returns empty strings.
func misreading(n *syntax.Node, role *cfn.Role) (rule style.RuleID, reading string) {
	if n.Tagged {
		return "", ""
	}
	if reading, ok := scalar.DescribeLeadingZero(n.Value); ok {
		return style.LeadingZero, reading
	}
	isDeclaredNumber := role.Type == schema.Integer || role.Type == schema.Number
	if reading, ok := scalar.DescribeLossyNumber(n.Value); ok && !isDeclaredNumber {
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

// warnWideSpaceComment warns about an unquoted scalar in which a # follows a no-break or ideographic space. The rest of
// the line looks like a comment, but YAML reads it as part of the scalar. The value argument is the text before that
// space, and the comment argument is the text after the space.
func (f *finder) warnWideSpaceComment(n *syntax.Node, value, comment string) {
	message := text.Excerpt(comment) + " is part of the value, because the space before it is not an ordinary one; " +
		"write an ordinary space before #, or quote the value"
	suggestion := ""
	// Suggest a real comment only after a one-line value in block style. In a key or a flow collection, the comment
	// would swallow the code on the rest of the line.
	if value != "" && !n.InFlow && !n.IsKey && !lex.SpansLines(f.Slice(n.Span)) {
		if spelling := scalar.AddQuotes(value, f.style); f.CanRespell(n, spelling) {
			suggestion = spelling + " " + comment
		}
	}
	f.warn(n.Span, style.WideSpaceComment, message, suggestion)
}

// cutCurlyQuotes removes the typographic quotes around s, and reports whether a single pair of such quotes enclosed the
// whole of s. Prose such as “a” or “b” starts and ends with quotes too, but does not match because it has two pairs.
func cutCurlyQuotes(s string) (inside string, found bool) {
	switch {
	case strings.HasPrefix(s, "“"):
		return cutPair(s, "“", "”")
	case strings.HasPrefix(s, "‘"):
		return cutPair(s, "‘", "’")
	}
	return "", false
}

// cutPair returns s without its opening and closing quote. s must start with the opening quote. The second result is
// false if s does not end with the closing quote, or contains a second opening quote.
func cutPair(s, opening, closing string) (inside string, found bool) {
	inside, closes := strings.CutSuffix(s[len(opening):], closing)
	return inside, closes && !strings.Contains(inside, opening)
}

// spacedReference matches a dynamic reference with white space after its opening braces, as in {{ resolve:ssm:name }}.
// In that example, its three groups capture "resolve:", "ssm:name" and "}}", and leave out the spaces. The second group
// can contain variables of a Sub, such as ${Name}.
var spacedReference = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\{\{[ \t]+(resolve:)(?:((?:[^{}]|\$\{[^{}]*\})*?)[ \t]*(\}\}))?`)
})

// checkSpacedReference warns about a dynamic reference such as {{ resolve:ssm:name }}. CloudFormation never resolves
// it, because of the space after the opening braces. The node n is a scalar or a flow mapping, because YAML reads an
// unquoted reference as a mapping.
func (f *finder) checkSpacedReference(n *syntax.Node) {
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
