package scope

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

const directivePrefix = "cfnfmt:"

// IgnoreComment is the directive that covers its line, or the entry below it.
const IgnoreComment = "# " + directivePrefix + " ignore"

// exemptByDirectives returns the spans that the comments in f exempt:
//
//	A: 'a'  # cfnfmt: ignore     this line
//	# cfnfmt: ignore
//	B:                           this entry,
//	  - 'b'                      with all that is in it
//	C: 'c'
//	# cfnfmt: off                all from here
//	D: 'd'
//	# cfnfmt: on                 to here, or to the end
func exemptByDirectives(f *syntax.File) []text.Span {
	if !strings.Contains(f.Body, directivePrefix) {
		return nil
	}
	const isOn = -1
	var exempt []text.Span
	entries := entryFinder{file: f}
	offSince := isOn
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

// ignoresLine also finds the directive after a note: # why # cfnfmt: ignore.
func ignoresLine(comment string) bool {
	for part := range strings.SplitSeq(comment, "#") {
		if directiveIn(part) == "ignore" {
			return true
		}
	}
	return false
}

// directiveIn returns the word after "cfnfmt:" in a comment. A reason may follow it.
func directiveIn(comment string) string {
	rest, ok := strings.CutPrefix(strings.TrimLeft(comment, "# \t"), directivePrefix)
	if words := strings.Fields(rest); ok && len(words) > 0 {
		return strings.TrimRight(words[0], ",;:.")
	}
	return ""
}

// An entryFinder finds the mapping entry or list item below each of a series of comments.
type entryFinder struct {
	file  *syntax.File
	token int // the first after the last comment
	node  int // no earlier one follows that comment
}

// after returns the span of the first entry after offset. Offsets must come in order.
func (e *entryFinder) after(offset int) text.Span {
	if offset > e.token {
		e.token = lex.NextToken(e.file.Body, offset)
	}
	for ; e.node < len(e.file.Nodes); e.node++ {
		n := &e.file.Nodes[e.node]
		if !startsEntry(n, e.token) {
			continue
		}
		if n.IsKey {
			n = e.file.NodeAfter(n)
		}
		return text.Span{Start: e.token, End: n.End}
	}
	return text.Span{}
}

// startsEntry reports whether n is what a comment before token stands for.
func startsEntry(n *syntax.Node, token int) bool {
	switch {
	case n.IsItem() && n.Indicator >= token:
		return true
	case n.Form == syntax.Block:
		return false // without its dash, only its first entry is meant
	case n.Form == syntax.Empty && !n.IsItem():
		return false
	}
	return n.Head >= token
}

// IsDirective reports whether a comment is a directive of cfnfmt's, or one of another tool's for the next line.
func IsDirective(comment string) bool {
	reach, isForTool := reachOf(comment)
	return strings.Contains(comment, directivePrefix) || isForTool && reach == NextLine
}
