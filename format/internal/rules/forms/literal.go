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

// LiteralBlocks rewrites a quoted string whose value has several lines as a literal block.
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

// isValueInBlock reports whether n is an item of a block list, or the value of an ordinary key in a block mapping. An
// explicit "?" key, or a key that is a collection with entries, is not ordinary.
func isValueInBlock(f *syntax.File, n *syntax.Node) bool {
	if n.Parent == nil || n.InFlow || n.IsKey || n.InKey {
		return false
	}
	key := &f.Nodes[n.Index-1]
	return n.IsItem() || key.Parent == n.Parent && key.Indicator == syntax.NoIndicator
}

// literalMayReplace reports whether n may be replaced by a literal block that contains value, with its text in the
// given column. isUnderTag says that the block will have a tag such as !Sub. A comment after n prevents the change if
// it is on the same line, or is indented so far that it would become part of the block's text.
func literalMayReplace(f *syntax.File, n *syntax.Node, value string, column int, isUnderTag bool) bool {
	if isUnderTag && scalar.NeedsIndentIndicator(value) {
		// The CDK misreads a tagged block that has an indentation indicator, as in "!Sub |2": it adds spaces.
		return false
	}
	next := lex.SkipWhitespace(f.Body, n.End)
	commentBecomesText := strings.HasPrefix(f.Body[next:], "#") && lex.Column(f.Body, next) >= column
	return !commentBecomesText && !f.HasTrailingComment(n)
}
