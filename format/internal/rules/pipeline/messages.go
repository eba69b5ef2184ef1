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

// completeFunctionMessages improves the message of each edit that rewrites an intrinsic function. If the replacement
// fits on one short line, the new message shows all of it. For example, `write !Ref` becomes `write !Ref "Stage"`. If
// the function moves to another line, the message says that too.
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
