package pipeline

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/style"
)

// maxReplacementInMessage is the width, in columns, of the longest replacement that a message shows in full.
const maxReplacementInMessage = 80

// completeFunctionMessages adds detail to the message of each edit that rewrites an intrinsic function, such as
// "Ref: Stage" to "!Ref Stage". If the whole replacement fits on one short line, the new message shows it:
//
//	write !Ref   →   write !Ref "Stage" on the line above
//
// The pass that rewrites the function cannot write this message, because later passes can still change the quotes and
// brackets in the replacement.
func completeFunctionMessages(body string, edits []edit.Edit) {
	startsBelow := func(s string) bool { return lex.SpansLines(s[:lex.SkipWhitespace(s, 0)]) }
	for i, e := range edits {
		if e.Rule != style.FunctionForm && e.Rule != style.JoinAsSub {
			continue
		}
		whole := strings.TrimSpace(e.Replacement)
		if lex.SpansLines(whole) || !text.FitsWidth(whole, maxReplacementInMessage) {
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
