package forms

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/pass"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/printer"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/quoting"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
	"github.com/cfnfmt/cfnfmt/style"
)

// LiteralBlocks is the pass that rewrites a quoted string as a literal block, if the string's value has several lines.
//
//	Script: !Sub "#!/bin/sh\necho \"${A}\"\n"   →   Script: !Sub |
//	                                                  #!/bin/sh
//	                                                  echo "${A}"
var LiteralBlocks = pass.Pass{
	IsWanted: func(f *pass.File) bool { return f.Style.Escapes == style.EscapesFewest && !f.Lines().KeepsColumns },
	Run:      literalBlocks,
}

func literalBlocks(f *pass.File) ([]edit.Edit, error) {
	p := printer.New(f.File, f.Style)
	for i := range f.Nodes {
		n := &f.Nodes[i]
		if !n.IsQuoted() || !isValueInBlock(f.File, n) ||
			!scalar.ReadText(f.Slice(n.Span), n.Value).FitsLiteralBlock() {
			continue
		}
		owner, offset := n.Parent.Indent(), p.TextOffset(n)
		if !literalMayReplace(f.File, n, n.Value, owner+offset, n.Tagged) || quoting.IsKept(f, n) {
			continue
		}
		if !f.ContainsComment(n) && mayChangeLineBreaks(f, n) {
			p.BeginValueEdit(n, p.PropertiesOf(n))
			p.EndWithLiteral(n.Value, owner, offset)
			p.EndEdit(style.LiteralBlock, "write the lines of the string as a literal block, below |")
		}
	}
	return p.Edits()
}

// isValueInBlock reports whether n is an item of a block list, or a value in a block mapping. It reports false for the
// value of an unusual key: a key written after "?", or a key that is itself a non-empty list or mapping.
func isValueInBlock(f *syntax.File, n *syntax.Node) bool {
	if n.Parent == nil || n.InFlow || n.IsKey || n.InKey {
		return false
	}
	key := &f.Nodes[n.Index-1]
	return n.IsItem() || key.Parent == n.Parent && key.Indicator == syntax.NoIndicator
}

// literalMayReplace reports whether it is safe to replace n with a literal block. The block would contain the given
// value, indented to the given column. isUnderTag is true if the block would have a tag such as !Sub.
//
// A comment after n makes the replacement unsafe in two cases: the comment is on the same line as n, or it is indented
// so far that it would become part of the block's text.
func literalMayReplace(f *syntax.File, n *syntax.Node, value string, column int, isUnderTag bool) bool {
	if isUnderTag && scalar.NeedsIndentIndicator(value) {
		// The CDK wrongly adds spaces to the text of a block that has both a tag and an indentation indicator, as in
		// "!Sub |2".
		return false
	}
	next := lex.SkipWhitespace(f.Body, n.End)
	commentBecomesText := strings.HasPrefix(f.Body[next:], "#") && lex.Column(f.Body, next) >= column
	return !commentBecomesText && !f.HasTrailingComment(n)
}
