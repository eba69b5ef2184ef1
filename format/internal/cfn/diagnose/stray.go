package diagnose

import (
	"fmt"
	"slices"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// looksLikeEntry matches text that starts with the dash of a list item, or with a key and its colon.
var looksLikeEntry = pattern(`^(?:-(?:\s|$)|(?:"[^"]*"|'[^']*'|[\w:./-]+) *:(?:\s|$))`)

// treeAbove parses the lines above the line with the error. It returns their syntax tree, and the last node of that
// tree. It reports false if those lines do not parse, or contain fewer than two nodes.
func (m mistake) treeAbove() (above *syntax.File, last *syntax.Node, ok bool) {
	above, err := syntax.ParseYAML(text.FromUTF8(m.Input[:m.line.Start]))
	if err != nil || len(above.Nodes) < 2 {
		return nil, nil, false
	}
	return above, &above.Nodes[len(above.Nodes)-1], true
}

// explainStrayText explains an error on a line that was meant to continue the scalar above it. Either the text of a
// block scalar is not indented enough:
//
//	Script: |
//	echo one
//
// Or a comment has ended an unquoted value too early:
//
//	Description: one
//	  # a comment
//	  two
//
// Or the block scalar's function lacks its !, as in "Fn::Base64: Sub |".
func (m mistake) explainStrayText() (offset int, advice string, ok bool) {
	above, last, ok := m.treeAbove()
	if !ok {
		return 0, "", false
	}
	if name, tag, ok := cfn.UntaggedBlockCall(above, last); ok {
		return name.Start, tag + " lacks its !, so the lines below are not read as a block of text; write " + tag, true
	}
	start := m.firstVisible()
	column := start - m.line.Start
	isEntry := looksLikeEntry().MatchString(m.Input[start:m.line.End])

	if block := endedBlock(above, last, isEntry); block != nil {
		header := m.Text.Position(block.Start)
		return start, fmt.Sprintf("this line is not indented under the block that %s opened on line %d; "+
			"indent all of the block's text deeper than its key", above.Header(block), header.Line), true
	}
	comment := lex.SkipWhitespace(m.Input, last.End)
	couldContinue := last.Form == syntax.Plain && !last.InFlow && last.Parent != nil && column > last.Parent.Indent()
	if couldContinue && m.Input[comment] == '#' && !isEntry {
		return comment, "this comment ends the unquoted value above it, so the lines after it belong to nothing; " +
			"move the comment, or quote the whole value if # is part of it", true
	}
	return 0, "", false
}

// endedBlock returns the block scalar that the line with the error was probably meant to continue, or nil if there is
// none. tree and lastNode come from [mistake.treeAbove]. isEntry says whether the line with the error looks like a key
// or a list item.
func endedBlock(tree *syntax.File, lastNode *syntax.Node, isEntry bool) *syntax.Node {
	switch {
	case lastNode.Form == syntax.BlockScalar && (!isEntry || lastNode.Value == ""):
		return lastNode
	case isEntry || lastNode.Parent == nil:
		return nil
	}
	// If the text of a block scalar is not indented at all, a first line such as "usage: a" is parsed as the next key
	// of the enclosing mapping. The block scalar is then left with no text. So search the mapping backward for a block
	// scalar that consists only of its header, such as |.
	for _, sibling := range slices.Backward(lastNode.Parent.Content) {
		if sibling.Form == syntax.BlockScalar && sibling.End == sibling.Start+len(tree.Header(sibling)) {
			return sibling
		}
	}
	return nil
}
