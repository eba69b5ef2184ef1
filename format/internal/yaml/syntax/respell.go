package syntax

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
)

// MaxKeySize is the greatest distance that YAML allows between the start of a key and its colon.
const MaxKeySize = 1024

// CanRespell reports whether the scalar n can be replaced with spelling, such as a for "a", so that every YAML parser
// still splits the surrounding text into the same tokens. A quoted scalar ends at its closing quote, but the end of a
// plain scalar depends on the characters that follow it:
//
//	{"a":"b"}    a:"b" would be one scalar, so the key keeps its quotes,
//	             and so does the value, because "a":b is not YAML 1.2
//	"a"#note     a#note would be one scalar
//	[a:, b]      yaml.v3 reads the string "a:", but other parsers read a mapping
//	{"a": "b"}   both scalars may lose their quotes
func (f *File) CanRespell(n *Node, spelling string) bool {
	wasPlain := n.Form == Plain
	isPlain := !scalar.HasQuotes(spelling)
	next := lex.NextToken(f.Body, n.End)
	growth := len(spelling) - (n.End - n.Start)
	switch {
	case n.InKey:
		// A scalar inside a collection that is used as a key, as in {{ name }}, is most likely another tool's
		// placeholder.
		return false
	case n.Disputed, !f.isCertainTokenStart(n.Head, true), !f.isCertainTokenStart(n.Start, !isPlain):
		return false
	case n.IsKey && growth > 0 && next-n.Head+growth > MaxKeySize:
		return false
	case wasPlain == isPlain:
		return true
	case hasTabInIndent(f.Body[n.End:next]):
		// Whether yaml.v3 accepts a tab in the indentation of a following line depends on whether this scalar is
		// quoted.
		return false
	case lex.HasUnicodeBreak(f.Body[n.Start:lex.SkipWhitespace(f.Body, n.End)]):
		// YAML 1.2 treats a Unicode line break as text, so without quotes the break is part of the scalar.
		return false
	case wasPlain:
		// SnakeYAML accepts a tab after a plain scalar, but rejects a tab after a closing quote.
		beforeTab := strings.Contains(f.Body[n.End:lex.SkipBlanks(f.Body, n.End)], "\t")
		return f.Body[n.End-1] != ':' && (!beforeTab || n.NeedsRepair)
	}
	return !f.plainWouldAbsorbNext(n.End, next) && !f.FollowsShallowComment(n)
}

// FollowsShallowComment reports whether there is a comment line between n and its key or dash that is indented no
// deeper than that key or dash. The npm package yaml may reject a plain scalar in this position:
//
//	Key:
//	# comment
//	  value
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

// isCertainTokenStart reports whether all YAML parsers agree that a token starts at offset i. mayFollowJSONKey says
// whether the token may directly follow the colon of a quoted key, as "b" does in {"a":"b"}.
func (f *File) isCertainTokenStart(i int, mayFollowJSONKey bool) bool {
	return followsSeparator(f.Body, i) || mayFollowJSONKey && followsJSONKey(f.Body, i)
}

// plainWouldAbsorbNext reports whether a scalar that ends at the offset end would, without its quotes, absorb the text
// that follows. The next token starts at the offset next.
func (f *File) plainWouldAbsorbNext(end, next int) bool {
	rest, hasColon := strings.CutPrefix(f.Body[next:], ":")
	hasAdjacentColon := hasColon && rest != "" && strings.IndexByte(" \t\r\n", rest[0]) < 0
	hasAdjacentComment := strings.HasPrefix(f.Body[end:], "#")
	// If the scalar is the root of its document, a %YAML or %TAG line below would become its second line.
	return hasAdjacentColon || hasAdjacentComment || strings.HasPrefix(rest, "%")
}

// followsSeparator reports whether offset i is at the start of body, or directly after white space, [, { or a comma.
func followsSeparator(body string, i int) bool {
	if i == 0 || strings.IndexByte(" \t\r\n[{,", body[i-1]) >= 0 {
		return true
	}
	before := body[:i]
	return strings.HasSuffix(before, "\u0085") || strings.HasSuffix(before, "\u2028") ||
		strings.HasSuffix(before, "\u2029")
}

// followsJSONKey reports whether offset i is directly after the colon of a quoted key, as in {"a":"b"}.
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
