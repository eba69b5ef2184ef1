package layout

import (
	"fmt"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/pass"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/printer"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/scope"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
	"github.com/cfnfmt/cfnfmt/style"
)

// Indentation indents each node from the key or dash that owns it, by the amount that the style asks for. A wrongly
// indented node is a single edit, which includes the changes to everything inside the node:
//
//	Role:                 Role:
//	  Policies:             Policies:
//	  -   Name: a     →       - Name: a      One edit indents the list under Policies,
//	      Path:                 Path: !If    leaves one space after the dash,
//	         !If                  - b        moves the tag up beside its key,
//	         - b                             and indents the inner list by 2 instead of 3.
var Indentation = pass.Pass{
	IsWanted: func(f *pass.File) bool {
		return (f.Style.Indent != style.IndentKeep || f.Style.Lists != style.ListsKeep) && !f.Lines().KeepsColumns
	},
	Run: indentation,
}

func indentation(f *pass.File) ([]edit.Edit, error) {
	x := indenter{file: f.File, width: f.Style.Indent.Width(), lists: f.Style.Lists, allowed: f.Lines()}
	for _, root := range f.Roots {
		// A root has no key or dash, so it gets an imaginary owner in column -1.
		x.placeNode(root, level{oldColumn: -1, newColumn: -1})
	}
	x.moveComments(len(f.Body), nil)
	edits := make([]edit.Edit, len(x.fixes))
	growth := 0
	for i, fix := range x.fixes {
		growth += edit.SizeChange(fix.changes)
		if growth > syntax.MaxSize {
			return nil, syntax.ErrTooLarge
		}
		edits[i] = fix.edit(f.Body)
	}
	return edits, nil
}

// A level is one level of indentation: the column in which a collection's entries, a tag or a value start.
type level struct {
	oldColumn, newColumn int        // the column before and after the pass
	depth                int        // the nesting depth, which is 1 for the top level
	isList               bool       // the column contains the dashes of a block list
	keepsOffsets         bool       // the level is in an explicit "?" entry, which only moves as a whole
	fix                  *indentFix // the fix of the wrongly indented node that this level is in, or nil
}

// shift returns how many columns the level moves to the right. It is negative for a move to the left.
func (l level) shift() int { return l.newColumn - l.oldColumn }

// An indenter builds the edits of the [Indentation] pass. It visits the file's tokens once, in order, and places each:
// it decides the token's new column, and records any change that is needed to put the token there.
type indenter struct {
	file    *syntax.File
	width   int // the number of spaces in one indent, or 0 for "indent: keep"
	lists   style.Lists
	allowed scope.Lines

	lastTokenEnd int          // the offset just after the last token that was placed
	open         []level      // the levels that enclose the last token, outermost first
	scalar       *blockScalar // set if the last token is a block scalar, and nil otherwise
	fixes        []*indentFix
}

// A placement is the state of one node while the indenter positions its tag, its anchor and its content. Each of the
// three may start a line of its own.
type placement struct {
	*syntax.Node
	owner       level // the level of the node's key or dash
	mayMove     bool  // the node's distance from its key or dash may change
	line        level // the level of the node's most recently positioned token, or owner if there is none yet
	isOnOwnLine bool  // one of the node's tokens starts a line below the key or dash
}

// placeNode indents n and everything inside it. owner is the level of the key or dash that n belongs to.
func (x *indenter) placeNode(n *syntax.Node, owner level) {
	if n.Indicator != syntax.NoIndicator {
		x.lastTokenEnd = n.Indicator + 1
		x.scalar = nil
	}
	if n.Head == n.End {
		return
	}
	p := placement{Node: n, owner: owner, line: owner, mayMove: x.mayMove(n, owner)}
	for property := range x.file.Properties(n) {
		x.placeToken(&p, property.Start)
		x.lastTokenEnd = property.End
	}
	if n.Form == syntax.Empty {
		return
	}
	x.placeToken(&p, n.Start)
	switch n.Form {
	case syntax.Block:
		x.placeEntries(n, p.line)
	case syntax.BlockScalar:
		x.moveText(&p)
	default:
		x.moveLaterLines(&p)
	}
	x.lastTokenEnd = max(x.lastTokenEnd, n.End)
}

// mayMove reports whether the distance between n and its key or dash may change. If it may not, n still moves together
// with that key or dash.
func (x *indenter) mayMove(n *syntax.Node, owner level) bool {
	if owner.keepsOffsets || !x.allowed.MayMove(text.Span{Start: n.Head, End: n.End}) {
		return false
	}
	if n.Parent != nil {
		return !x.allowed.IsExempt(n.Indicator)
	}
	// n is a root, so its keys would move to column 0. There, a key that starts with ---, ... or % would end the
	// document.
	for key := range n.Pairs() {
		if lex.LooksLikeMarker(x.file.Body, key.Head) {
			return false
		}
	}
	isExempt := x.allowed.IsExempt(n.Head) && x.allowed.IsExempt(n.End-1)
	return n.IsCollection() && !isExempt
}

// placeEntries indents the entries of the block collection n to the level l, and then their values. The caller has
// already positioned the start of the first entry.
func (x *indenter) placeEntries(n *syntax.Node, l level) {
	for i, child := range n.Content {
		isExplicit := n.IsExplicitAt(i)
		switch {
		case i == 0:
		case child.IsKey && !isExplicit:
			x.moveLine(child.Head, l)
		case child.Indicator != syntax.NoIndicator && (isExplicit || child.IsItem()):
			x.moveLine(child.Indicator, l)
		}
		if !child.IsKey || isExplicit {
			owner := l
			owner.keepsOffsets = l.keepsOffsets || isExplicit
			x.placeNode(child, owner)
		}
	}
}

// placeToken positions the token at the offset start, which is the tag, the anchor or the first token of p's content.
// It does nothing for a token in the middle of a line, unless the token follows a dash or starts a block collection.
func (x *indenter) placeToken(p *placement, start int) {
	between := text.Span{Start: x.lastTokenEnd, End: start}
	startsLine := lex.StartsLine(x.file.Body, start)
	followsDash := p.IsItem() && start == p.Head
	// A block collection can also start in the middle of a line in an explicit entry, as in "? - a" or ": - a".
	startsBlock := p.Form == syntax.Block && start == p.Start
	if !startsLine && !followsDash && !startsBlock {
		return
	}
	l := level{
		oldColumn:    lex.Column(x.file.Body, start),
		depth:        p.owner.depth + 1,
		isList:       p.Kind == syntax.Sequence && p.Form == syntax.Block && start == p.Start,
		keepsOffsets: p.owner.keepsOffsets,
		fix:          p.line.fix,
	}
	offset := l.oldColumn - p.owner.oldColumn
	wanted := x.wantedOffset(p, l, offset)
	l.newColumn = p.owner.newColumn + wanted
	switch {
	case startsLine && x.movesUp(p, start):
		message := "move the tag up beside its key"
		if followsDash {
			message = "move the item up beside its dash"
		}
		l.fix = x.fixFor(l.fix, p.Node, message)
		l.fix.replace(between, " ")
		x.enter(l)
	case startsLine:
		if wanted != offset {
			l.fix = x.fixFor(l.fix, p.Node, indentMessage(p, wanted, offset))
		}
		x.moveLine(start, l)
		p.isOnOwnLine = true
	default:
		if wanted != offset {
			l.fix = x.fixFor(l.fix, p.Node, "put one space after the dash")
			l.fix.replace(between, " ")
		}
		x.enter(l)
	}
	p.line = l
}

// wantedOffset returns how far the token of p at level l should be indented from p's key or dash. offset is how far the
// token is indented now.
func (x *indenter) wantedOffset(p *placement, l level, offset int) int {
	isListUnderKey := l.isList && !p.IsItem() && p.Parent != nil
	switch {
	case !p.mayMove:
		return offset
	case isListUnderKey && (x.lists == style.ListsFlush || x.lists == style.ListsKeep && offset == 0):
		return 0
	case isListUnderKey && x.width == 0 && offset == 0:
		return printer.ItemOffset
	case x.width == 0:
		return offset
	case p.Parent == nil:
		return 1 // a root belongs in column 0, and its imaginary owner is in column -1
	case p.IsItem():
		return printer.ItemOffset
	}
	return x.width
}

// indentMessage returns the message for a node that is indented by offset columns, and should be indented by wanted. An
// indent of 0 means a list whose dashes are in its key's column, since YAML allows that for no other value.
func indentMessage(p *placement, wanted, offset int) string {
	switch {
	case p.Parent == nil:
		return fmt.Sprintf("indent by 0, not %d", offset-1)
	case offset == 0:
		return fmt.Sprintf("indent the list by %d from its key, or set lists: flush", wanted)
	case wanted == 0:
		return "start the list's dashes in the column of its key, or set lists: indented"
	}
	return fmt.Sprintf("indent by %d, not %d", wanted, offset)
}

// movesUp reports whether the token at start, which begins a line, should move up to the line of its key or dash. That
// applies to a list item below a lone dash, and to the tag of a block collection below its key.
func (x *indenter) movesUp(p *placement, start int) bool {
	if x.width == 0 || !p.mayMove || start != p.Head || p.Parent == nil {
		return false
	}
	between := text.Span{Start: x.lastTokenEnd, End: start}
	isTagOfBlock := p.Form == syntax.Block && start < p.Start && x.hasTagOnLine(start)
	return (p.IsItem() || isTagOfBlock) && !strings.Contains(x.file.Slice(between), "#") &&
		x.allowed.MayEdit(between) && !x.allowed.IsExempt(start) && !x.allowed.IsReadByTool(between)
}

// hasTagOnLine reports whether the token at start is a tag, or is an anchor that is followed by a tag on the same line.
func (x *indenter) hasTagOnLine(start int) bool {
	body := x.file.Body
	second := lex.SkipBlanks(body, lex.PropertyEnd(body, start))
	return body[start] == '!' || strings.HasPrefix(body[second:], "!")
}

// enter makes l the innermost open level, and closes the levels that were at its depth or deeper.
func (x *indenter) enter(l level) {
	x.open = append(x.open[:min(len(x.open), l.depth-1)], l)
	x.scalar = nil
}

// moveLine indents the line that begins with the token at start to the level l. It first moves the comments above that
// line.
func (x *indenter) moveLine(start int, l level) {
	lineStart := lex.LineStart(x.file.Body, start)
	x.moveComments(lineStart, &l)
	x.enter(l)
	l.fix.reindent(x.file.Body, lineStart, l.newColumn)
}
