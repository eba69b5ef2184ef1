package diagnose

import (
	"fmt"
	"slices"

	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

var looksLikeEntry = pattern(`^(?:-(?:\s|$)|(?:"[^"]*"|'[^']*'|[\w:./-]+) *:(?:\s|$))`)

// treeAbove parses the lines above the mistake, and returns their last node too.
func (m mistake) treeAbove() (above *syntax.File, last *syntax.Node, ok bool) {
	above, err := syntax.ParseYAML(text.FromUTF8(m.Input[:m.line.Start]))
	if err != nil || len(above.Nodes) < 2 {
		return nil, nil, false
	}
	return above, &above.Nodes[len(above.Nodes)-1], true
}

// strandedText explains a line that was meant to continue a scalar which has
// already ended. The tree of the lines above it says which scalar, and why.
func (m mistake) strandedText() (offset int, advice string, ok bool) {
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

// endedBlock returns the block scalar that the next line was meant for, or nil.
func endedBlock(above *syntax.File, last *syntax.Node, isEntry bool) *syntax.Node {
	switch {
	case last.Form == syntax.BlockScalar && (!isEntry || last.Value == ""):
		return last
	case isEntry || last.Parent == nil:
		return nil
	}
	// The first lines of the text may have passed for entries beside the header's own.
	for _, sibling := range slices.Backward(last.Parent.Content) {
		if sibling.Form == syntax.BlockScalar && sibling.End == sibling.Start+len(above.Header(sibling)) {
			return sibling
		}
	}
	return nil
}
