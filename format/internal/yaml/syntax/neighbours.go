package syntax

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
)

// MaxKeySize is how far YAML looks ahead from the start of a key for its colon.
const MaxKeySize = 1024

// CanRespell reports whether the text around the scalar n lets it be written as
// spelling, with every reader still finding the same tokens. A quote ends a
// token by itself, and a plain scalar needs its neighbours' help:
//
//	{"a":"b"}    a:"b" would be one scalar, so the key keeps its quotes,
//	             and so does the value, because "a":b is not YAML 1.2
//	"a"#note     a#note would be one scalar
//	[a:, b]      yaml.v3 reads the string "a:", and others a mapping
//	{"a": "b"}   both may lose their quotes
func (f *File) CanRespell(n *Node, spelling string) bool {
	wasPlain := n.Form == Plain
	isPlain := !scalar.HasQuotes(spelling)
	next := lex.NextToken(f.Body, n.End)
	growth := len(spelling) - (n.End - n.Start)
	switch {
	case n.InKey:
		// Such as {{ name }}: most likely another tool's placeholder.
		return false
	case n.Disputed, !f.startsCleanly(n.Head, true), !f.startsCleanly(n.Start, !isPlain):
		return false
	case n.IsKey && growth > 0 && next-n.Head+growth > MaxKeySize:
		return false
	case wasPlain == isPlain:
		return true
	case hasTabInIndent(f.Body[n.End:next]):
		// yaml.v3 allows different tabs after a plain scalar and a quoted one.
		return false
	case lex.HasUnicodeBreak(f.Body[n.Start:lex.SkipWhitespace(f.Body, n.End)]):
		// To YAML 1.2 the break is part of the plain form.
		return false
	case wasPlain:
		// SnakeYAML takes a tab after a plain scalar, and refuses it after a quote.
		beforeTab := strings.Contains(f.Body[n.End:lex.SkipBlanks(f.Body, n.End)], "\t")
		return f.Body[n.End-1] != ':' && (!beforeTab || n.NeedsRepair)
	}
	return !f.plainWouldRunOn(n.End, next) && !f.FollowsShallowComment(n)
}

// FollowsShallowComment reports whether a comment that is no deeper than the key or
// dash of n stands between the two. npm's yaml can refuse a plain scalar there.
func (f *File) FollowsShallowComment(n *Node) bool {
	if n.InFlow || n.Indicator == NoIndicator {
		return false
	}
	for start, line := range lex.Lines(f.Body[n.Indicator:n.Start]) {
		indent := lex.SkipBlanks(line, 0)
		if start > 0 && indent <= n.Parent.Indent() && strings.HasPrefix(line[indent:], "#") {
			return true
		}
	}
	return false
}

// startsCleanly reports whether every reader starts a token at i.
func (f *File) startsCleanly(i int, mayFollowJSONKey bool) bool {
	return standsApart(f.Body, i) || mayFollowJSONKey && followsJSONKey(f.Body, i)
}

// plainWouldRunOn reports whether a plain scalar that ends at end would take in
// what follows it. The next token is at next.
func (f *File) plainWouldRunOn(end, next int) bool {
	rest, hasColon := strings.CutPrefix(f.Body[next:], ":")
	hasGluedColon := hasColon && rest != "" && strings.IndexByte(" \t\r\n", rest[0]) < 0
	hasGluedComment := strings.HasPrefix(f.Body[end:], "#")
	// At the root, a % line below would continue the scalar.
	return hasGluedColon || hasGluedComment || strings.HasPrefix(rest, "%")
}

// standsApart reports whether white space or a flow indicator comes before i.
func standsApart(body string, i int) bool {
	if i == 0 || strings.IndexByte(" \t\r\n[{,", body[i-1]) >= 0 {
		return true
	}
	before := body[:i]
	return strings.HasSuffix(before, "\u0085") || strings.HasSuffix(before, "\u2028") ||
		strings.HasSuffix(before, "\u2029")
}

// followsJSONKey reports whether i is right after the colon of {"a":...}.
func followsJSONKey(body string, i int) bool {
	key, found := strings.CutSuffix(body[:i], ":")
	key = strings.TrimRight(key, lex.Blanks)
	return found && (strings.HasSuffix(key, `"`) || strings.HasSuffix(key, "'"))
}

// hasTabInIndent reports whether a line of gap, after the first, has a tab
// before its first visible character.
func hasTabInIndent(gap string) bool {
	if !strings.Contains(gap, "\t") {
		return false
	}
	for start, line := range lex.Lines(gap) {
		if start > 0 && strings.HasPrefix(line[lex.Indent(line):], "\t") {
			return true
		}
	}
	return false
}
