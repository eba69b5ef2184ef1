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

// completeFunctionMessages rewrites the message of each edit that converts an intrinsic function, so that the message
// shows the whole replacement if that fits on one short line. The pass that converts the function cannot write this
// message, because later passes still change the function's quotes and brackets.
//
//	write !Ref   →   write !Ref "Stage" on the line above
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
