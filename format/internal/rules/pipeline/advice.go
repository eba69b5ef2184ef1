package pipeline

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/style"
)

const longestSpelledOut = 80

// spellOut makes the message for a short function say all that is to be written. Only
// now is that known, since the passes after a function's own give it quotes and brackets.
//
//	write !Ref   →   write !Ref "Stage" on the line above
func spellOut(body string, edits []edit.Edit) {
	startsBelow := func(s string) bool { return lex.SpansLines(s[:lex.SkipWhitespace(s, 0)]) }
	for i, e := range edits {
		if e.Rule != style.FunctionForm && e.Rule != style.JoinAsSub {
			continue
		}
		whole := strings.TrimSpace(e.Replacement)
		if lex.SpansLines(whole) || !text.FitsWidth(whole, longestSpelledOut) {
			continue
		}
		edits[i].Message = "write " + whole
		switch wasBelow, isBelow := startsBelow(body[e.Start:e.End]), startsBelow(e.Replacement); {
		case wasBelow && !isBelow:
			edits[i].Message += " on the line above"
		case isBelow && !wasBelow:
			edits[i].Message += " on the next line"
		}
	}
}
