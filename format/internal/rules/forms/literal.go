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

// LiteralBlocks writes a quoted value of several lines as a literal block.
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
		if !n.IsQuoted() || !isValueInBlock(f.File, n) || !scalar.ReadText(f.Slice(n.Span), n.Value).FitsLiteralBlock() {
			continue
		}
		owner, offset := n.Parent.Indent(), p.TextOffset(n)
		if !takesLiteral(f.File, n, n.Value, owner+offset, n.Tagged) || quoting.IsKept(f, n) {
			continue
		}
		if !f.HoldsComment(n) && mayMoveLines(f, n) {
			p.BeginValueEdit(n, p.PropertiesOf(n))
			p.EndWithLiteral(n.Value, owner, offset)
			p.EndEdit(style.LiteralBlock, "write the lines of the string as a literal block, below |")
		}
	}
	return p.Edits()
}

// isValueInBlock reports whether n follows the colon of a simple key, or the dash, of a block.
func isValueInBlock(f *syntax.File, n *syntax.Node) bool {
	if n.Parent == nil || n.InFlow || n.IsKey || n.InKey {
		return false
	}
	key := &f.Nodes[n.Index-1]
	return n.IsItem() || key.Parent == n.Parent && key.Indicator == syntax.NoIndicator
}

// takesLiteral reports whether a literal block of value, with its text in the given column, may take the place of n.
func takesLiteral(f *syntax.File, n *syntax.Node, value string, column int, isUnderTag bool) bool {
	if isUnderTag && scalar.NeedsIndentIndicator(value) {
		return false // the CDK would read the text with extra spaces
	}
	next := lex.SkipWhitespace(f.Body, n.End)
	commentBecomesText := strings.HasPrefix(f.Body[next:], "#") && lex.Column(f.Body, next) >= column
	return !commentBecomesText && !f.IsBeforeComment(n)
}
