package diagnose

import (
	"fmt"
	"slices"

	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// looksLikeEntry matches text that starts with the dash of a list item, or with a key and its colon.
var looksLikeEntry = pattern(`^(?:-(?:\s|$)|(?:"[^"]*"|'[^']*'|[\w:./-]+) *:(?:\s|$))`)

// treeAbove parses the lines above the error, and returns their tree and its last node. ok is false if those lines do
// not parse, or contain fewer than two nodes.
func (m mistake) treeAbove() (above *syntax.File, last *syntax.Node, ok bool) {
	above, err := syntax.ParseYAML(text.FromUTF8(m.Input[:m.line.Start]))
	if err != nil || len(above.Nodes) < 2 {
		return nil, nil, false
	}
	return above, &above.Nodes[len(above.Nodes)-1], true
}

// explainStrayText explains an error on a line that was meant to continue a scalar, where the scalar has already ended.
// Either the line is indented too little for a block scalar, or a comment has ended an unquoted value:
//
//	Script: |        Description: one
//	echo one           # a comment
//	                   two
func (m mistake) explainStrayText() (offset int, advice string, ok bool) {
	above, last, ok := m.treeAbove()
	if !ok {
		return 0, "", false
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
		return comment, "this comment ends the bare value above it, so the lines after it belong to nothing; " +
			"move the comment, or quote the whole value if # is part of it", true
	}
	return 0, "", false
}

// endedBlock returns the block scalar in the tree above that the line with the error was probably meant to continue, or
// nil. last is the last node of the tree, and isEntry says whether the line looks like a key or a list item.
func endedBlock(above *syntax.File, last *syntax.Node, isEntry bool) *syntax.Node {
	switch {
	case last.Form == syntax.BlockScalar && (!isEntry || last.Value == ""):
		return last
	case isEntry || last.Parent == nil:
		return nil
	}
	// If the text of a block scalar is not indented, a first line such as "usage: a" is parsed as another entry of the
	// same mapping. So look for an earlier block scalar in the mapping that has a header but no text.
	for _, sibling := range slices.Backward(last.Parent.Content) {
		if sibling.Form == syntax.BlockScalar && sibling.End == sibling.Start+len(above.Header(sibling)) {
			return sibling
		}
	}
	return nil
}
