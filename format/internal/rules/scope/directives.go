package scope

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/yaml/toolcomment"

	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

const directivePrefix = "cfnfmt:"

// IgnoreComment is the comment that exempts text from formatting. At the end of a line, the comment exempts that line.
// On a line of its own, the comment exempts the mapping entry or list item below.
const IgnoreComment = "# " + directivePrefix + " ignore"

// exemptByDirectives returns the spans that the directives in f exempt from formatting. The arrows show what each
// directive exempts:
//
//	A: 'a'  # cfnfmt: ignore   ← this line
//	# cfnfmt: ignore           ← the entry B, with everything nested in it
//	B:
//	  - 'b'
//	C: 'c'
//	# cfnfmt: off              ← everything up to "# cfnfmt: on", or to the end of the file
//	D: 'd'
//	# cfnfmt: on
func exemptByDirectives(f *syntax.File) []text.Span {
	if !strings.Contains(f.Body, directivePrefix) {
		return nil
	}
	const isOn = -1
	var exempt []text.Span
	entries := entryFinder{file: f}
	offSince := isOn // where the current "# cfnfmt: off" region starts, or isOn outside such a region
	for _, token := range f.Tokens() {
		comment := f.Slice(token.Span)
		if token.Kind != syntax.Comment || !strings.Contains(comment, directivePrefix) {
			continue
		}
		lineStart := lex.LineStart(f.Body, token.Start)
		hasOwnLine := lex.SkipBlanks(f.Body, lineStart) == token.Start
		switch word := directiveIn(comment); {
		case !hasOwnLine:
			if ignoresLine(comment) {
				exempt = append(exempt, text.Span{Start: lineStart, End: token.End})
			}
		case word == "ignore":
			exempt = append(exempt, entries.after(token.End))
		case word == "off" && offSince == isOn:
			offSince = token.Start
		case word == "on" && offSince != isOn:
			exempt = append(exempt, text.Span{Start: offSince, End: token.Start})
			offSince = isOn
		}
	}
	if offSince != isOn {
		exempt = append(exempt, text.Span{Start: offSince, End: len(f.Body)})
	}
	return exempt
}

// ignoresLine reports whether a comment at the end of a line contains "# cfnfmt: ignore". The directive is allowed to
// follow another comment, as in "# a note # cfnfmt: ignore".
func ignoresLine(comment string) bool {
	for part := range strings.SplitSeq(comment, "#") {
		if directiveIn(part) == "ignore" {
			return true
		}
	}
	return false
}

// directiveIn returns the word that follows "cfnfmt:" in a comment, or "" if the comment does not start with "cfnfmt:".
// Any explanation after the word is ignored, so "# cfnfmt: off, generated" gives "off".
func directiveIn(comment string) string {
	rest, ok := strings.CutPrefix(strings.TrimLeft(comment, "# \t"), directivePrefix)
	if words := strings.Fields(rest); ok && len(words) > 0 {
		return strings.TrimRight(words[0], ",;:.")
	}
	return ""
}

// An entryFinder finds the mapping entry or list item below a comment. Each search resumes where the previous search
// stopped, so a file with many directives is still scanned only once.
type entryFinder struct {
	file  *syntax.File
	token int // the offset of the first token after the most recent comment
	node  int // the index in file.Nodes at which the next search starts
}

// after returns the span of the first mapping entry or list item that follows the given offset. It returns an empty
// span if there is none. The offset must increase from call to call.
func (e *entryFinder) after(offset int) text.Span {
	if offset > e.token {
		e.token = lex.NextToken(e.file.Body, offset)
	}
	for ; e.node < len(e.file.Nodes); e.node++ {
		n := &e.file.Nodes[e.node]
		if !startsEntry(n, e.token) {
			continue
		}
		// A mapping entry ends where its value ends, and the value is the node after the key.
		if n.IsKey {
			n = e.file.NodeAfter(n)
		}
		return text.Span{Start: e.token, End: n.End}
	}
	return text.Span{}
}

// startsEntry helps to find what a "# cfnfmt: ignore" comment exempts, which is the first mapping entry or list item
// below the comment. It reports whether n starts an entry or item at or after tokenStart, the offset of the first token
// below the comment.
func startsEntry(n *syntax.Node, tokenStart int) bool {
	switch {
	case n.IsItem() && n.Indicator >= tokenStart:
		return true
	case n.Form == syntax.Block:
		// A directive directly above a block collection exempts only the first entry, so skip the collection itself. A
		// collection that is a list item is different: a directive above its dash exempts the whole item, and the
		// previous case handles that.
		return false
	case n.Form == syntax.Empty && !n.IsItem():
		return false
	}
	return n.Head >= tokenStart
}

// IsDirective reports whether a comment is an instruction that would break if sorting moved it. That is a comment that
// contains "cfnfmt:", or another tool's comment about the next line, such as "# lint-disable-next-line".
func IsDirective(comment string) bool {
	reach, isForTool := toolcomment.ReachOf(comment)
	return strings.Contains(comment, directivePrefix) || isForTool && reach == toolcomment.NextLine
}
