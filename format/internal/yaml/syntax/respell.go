package syntax

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
)

// MaxKeySize is the greatest number of characters that YAML allows between the start of a key and the key's colon.
const MaxKeySize = 1024

// CanRespell reports whether it is safe to replace the scalar n with the given source text, which might add or remove
// quotes. The change is safe if every YAML parser still splits the surrounding text into the same tokens. For example,
// both scalars in {"a": "b"} can lose their quotes, but these changes are unsafe:
//
//	from       │ to         │ why it is unsafe
//	───────────┼────────────┼────────────────────────────────────────────────────────────────
//	"a"#note   │ a#note     │ The comment becomes part of the scalar.
//	{"a":"b"}  │ {a:"b"}    │ The key and the value become one scalar.
//	{"a":"b"}  │ {"a":b}    │ The result is not YAML 1.2.
//	[a:, b]    │ ["a:", b]  │ Some parsers read the first item as a mapping until it is quoted.
func (f *File) CanRespell(n *Node, spelling string) bool {
	wasPlain := n.Form == Plain
	isPlain := !scalar.HasQuotes(spelling)
	next := lex.NextToken(f.Body, n.End)
	growth := len(spelling) - (n.End - n.Start)
	switch {
	case n.InKey:
		// This scalar is inside a collection that is used as a key, which is how YAML reads {{ name }}. Such text is
		// most likely a placeholder for another tool, so leave it alone.
		return false
	case n.Disputed, !f.isCertainTokenStart(n.Head, true), !f.isCertainTokenStart(n.Start, !isPlain):
		return false
	case n.IsKey && growth > 0 && next-n.Head+growth > MaxKeySize:
		return false
	case wasPlain == isPlain:
		return true
	case hasTabInIndent(f.Body[n.End:next]):
		// A line below this scalar is indented with a tab. Adding or removing the quotes could change whether yaml.v3
		// accepts that tab.
		return false
	case lex.HasUnicodeBreak(f.Body[n.Start:lex.SkipWhitespace(f.Body, n.End)]):
		// YAML 1.2 treats a Unicode line break such as U+2028 as text. So if that character follows an unquoted scalar,
		// it is part of the value. Adding or removing quotes would change the value.
		return false
	case wasPlain:
		// SnakeYAML accepts a tab after a plain scalar, but rejects a tab after a closing quote.
		beforeTab := strings.Contains(f.Body[n.End:lex.SkipBlanks(f.Body, n.End)], "\t")
		return f.Body[n.End-1] != ':' && (!beforeTab || n.NeedsRepair)
	}
	return !f.plainWouldAbsorbNext(n.End, next) && !f.FollowsShallowComment(n)
}

// FollowsShallowComment reports whether a shallow comment comes between the value n and its key or dash. A comment is
// shallow if it has its own line and is indented no deeper than the key or dash. The npm package yaml might reject an
// unquoted value after such a comment:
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

// isCertainTokenStart reports whether all YAML parsers agree that a token starts at offset i. If mayFollowJSONKey is
// true, the position directly after a quoted key's colon counts too, such as the position of "b" in {"a":"b"}.
func (f *File) isCertainTokenStart(i int, mayFollowJSONKey bool) bool {
	return followsSeparator(f.Body, i) || mayFollowJSONKey && followsJSONKey(f.Body, i)
}

// plainWouldAbsorbNext reports whether removing a scalar's quotes would make the following text part of the scalar, as
// in "a"#note. The arguments are the offset where the scalar ends, and the offset where the next token starts.
func (f *File) plainWouldAbsorbNext(end, next int) bool {
	rest, hasColon := strings.CutPrefix(f.Body[next:], ":")
	hasAdjacentColon := hasColon && rest != "" && strings.IndexByte(" \t\r\n", rest[0]) < 0
	hasAdjacentComment := strings.HasPrefix(f.Body[end:], "#")
	// The test for "%" is for a scalar that is a whole document. Without quotes, the scalar would continue into a %YAML
	// or %TAG line below it.
	return hasAdjacentColon || hasAdjacentComment || strings.HasPrefix(rest, "%")
}

// followsSeparator reports whether offset i is at the start of the text, or directly after white space, an opening
// bracket, an opening brace or a comma.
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

// hasTabInIndent reports whether any line in the gap between two tokens has a tab in its indentation. The first line of
// the gap is skipped, because it starts in the middle of a line of the file.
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
