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

// Indentation is the pass that indents each node from its key or dash, by the amount that the style asks for. It makes
// one edit for each wrongly indented node. That edit also contains the changes to everything inside the node:
//
//	before         | after
//	Role:          | Role:
//	  Policies:    |   Policies:
//	  -   Name: a  |     - Name: a
//	      Path:    |       Path: !If
//	         !If   |         - b
//	         - b   |
//
// Here a single edit indents the list under Policies, leaves one space after the dash, moves !If up beside its key, and
// indents the inner list by 2 instead of 3.
var Indentation = pass.Pass{
	IsWanted: func(f *pass.File) bool {
		return (f.Style.Indent != style.IndentKeep || f.Style.Lists != style.ListsKeep) && !f.Lines().KeepsColumns
	},
	Run: indentation,
}

func indentation(f *pass.File) ([]edit.Edit, error) {
	x := indenter{file: f.File, width: int(f.Style.Indent), lists: f.Style.Lists, allowed: f.Lines()}
	for _, root := range f.Roots {
		// A document's root has no key or dash to be indented from, so pretend that it has one in column -1.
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

// A level is one level of indentation. It is the column where a tag, a value or the entries of a collection start.
type level struct {
	oldColumn, newColumn int        // the column before and after the pass
	depth                int        // the nesting depth, which is 1 for the top level
	isList               bool       // true if the column contains the dashes of a block list
	keepsOffsets         bool       // true inside an entry with an explicit "?" key, which moves only as a whole
	fix                  *indentFix // collects the changes if this level is in a wrongly indented node, or else nil
}

// shift returns how many columns the level moves to the right. It is negative for a move to the left.
func (l level) shift() int { return l.newColumn - l.oldColumn }

// An indenter builds the edits of the [Indentation] pass. It visits the file's tokens once, in order, and places each
// token. To place a token is to choose its new column, and to record any change that is needed to put it there.
type indenter struct {
	file    *syntax.File
	width   int // the number of spaces in one indent, or 0 for "indent: keep"
	lists   style.Lists
	allowed scope.Lines

	lastTokenEnd int          // the offset just after the most recently placed token
	open         []level      // the indentation levels that enclose that token, outermost first
	scalar       *blockScalar // describes that token if it is a block scalar, and is nil otherwise
	fixes        []*indentFix
}

// A placement tracks the indenter's progress through one node. A node has up to three parts to indent: its tag, its
// anchor and its content. Each part can start on a new line.
type placement struct {
	*syntax.Node
	owner       level // the indentation level of the node's key or dash
	mayMove     bool  // true if the node's indent from its key or dash is allowed to change
	line        level // the level of the part that was indented most recently; initially equal to the owner field
	isOnOwnLine bool  // true if a part of the node starts a new line, below the key or dash
}

// placeNode indents n and everything inside it. The owner argument is the indentation level of n's key or dash.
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

// mayMove reports whether the pass is allowed to change how far n is indented from its key or dash. Even if the answer
// is false, n still moves along when that key or dash moves.
func (x *indenter) mayMove(n *syntax.Node, owner level) bool {
	if owner.keepsOffsets || !x.allowed.MayMove(text.Span{Start: n.Head, End: n.End}) {
		return false
	}
	if n.Parent != nil {
		return !x.allowed.IsExempt(n.Indicator)
	}
	// The node is a document's root, so its keys would move to column 0. In that column, a key that starts with "---",
	// "..." or "%" would end the document.
	for key := range n.Pairs() {
		if lex.LooksLikeMarker(x.file.Body, key.Head) {
			return false
		}
	}
	isExempt := x.allowed.IsExempt(n.Head) && x.allowed.IsExempt(n.End-1)
	return n.IsCollection() && !isExempt
}

// placeEntries moves each key or dash of the block collection n to the indentation level l, and then indents the value
// that follows. The caller has already moved the first key or dash.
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

// placeToken indents the token at the given start offset, which is p's tag, p's anchor or the first token of p's
// content. It acts only if the token starts a line, follows a dash, or starts a block collection. For example, it
// leaves the b in "a: b" alone.
func (x *indenter) placeToken(p *placement, start int) {
	between := text.Span{Start: x.lastTokenEnd, End: start}
	startsLine := lex.StartsLine(x.file.Body, start)
	followsDash := p.IsItem() && start == p.Head
	// After the "?" or ":" of an explicit key, a block collection can start in the middle of a line, as in "? - a".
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

// wantedOffset returns how many columns a token of the node p should be indented from p's key or dash. currentOffset is
// how far the token is indented now, and l is the indentation level that the token starts.
func (x *indenter) wantedOffset(p *placement, l level, currentOffset int) int {
	isListUnderKey := l.isList && !p.IsItem() && p.Parent != nil
	switch {
	case !p.mayMove:
		return currentOffset
	case isListUnderKey && (x.lists == style.ListsFlush || x.lists == style.ListsKeep && currentOffset == 0):
		return 0
	case isListUnderKey && x.width == 0 && currentOffset == 0:
		return printer.ItemOffset
	case x.width == 0:
		return currentOffset
	case p.Parent == nil:
		return 1 // this puts a document's root in column 0, because a root is measured from column -1
	case p.IsItem():
		return printer.ItemOffset
	}
	return x.width
}

// indentMessage returns the message for a wrongly indented node. Both offsets are columns counted from the node's key
// or dash. An offset of 0 always means a list, because only a list is allowed to start in the same column as its key.
func indentMessage(p *placement, wantedOffset, currentOffset int) string {
	switch {
	case p.Parent == nil:
		return fmt.Sprintf("indent by 0, not %d", currentOffset-1)
	case currentOffset == 0:
		return fmt.Sprintf("indent the list by %d from its key, or set lists: flush", wantedOffset)
	case wantedOffset == 0:
		return "start the list's dashes in the column of its key, or set lists: indented"
	}
	return fmt.Sprintf("indent by %d, not %d", wantedOffset, currentOffset)
}

// movesUp reports whether a token that begins a line should move up to the line of its key or dash. The token is at the
// given start offset. Two kinds of token move up: the start of a list item whose dash is alone on a line above, and a
// block collection's tag, such as !If, that is below its key.
func (x *indenter) movesUp(p *placement, start int) bool {
	if x.width == 0 || !p.mayMove || start != p.Head || p.Parent == nil {
		return false
	}
	between := text.Span{Start: x.lastTokenEnd, End: start}
	isTagOfBlock := p.Form == syntax.Block && start < p.Start && x.hasTagOnLine(start)
	return (p.IsItem() || isTagOfBlock) && !strings.Contains(x.file.Slice(between), "#") &&
		x.allowed.MayEdit(between) && !x.allowed.IsExempt(start) && !x.allowed.IsReadByTool(between)
}

// hasTagOnLine reports whether the token at the given offset is a tag, or is an anchor with a tag after it on the same
// line.
func (x *indenter) hasTagOnLine(start int) bool {
	body := x.file.Body
	second := lex.SkipBlanks(body, lex.PropertyEnd(body, start))
	return body[start] == '!' || strings.HasPrefix(body[second:], "!")
}

// enter records l as the innermost indentation level in x.open. It first removes the levels that have ended, which are
// those at the same depth as l or deeper.
func (x *indenter) enter(l level) {
	x.open = append(x.open[:min(len(x.open), l.depth-1)], l)
	x.scalar = nil
}

// moveLine moves a line to the indentation level l, after moving the comments above the line. The start argument is the
// offset of the line's first token.
func (x *indenter) moveLine(start int, l level) {
	lineStart := lex.LineStart(x.file.Body, start)
	x.moveComments(lineStart, &l)
	x.enter(l)
	l.fix.reindent(x.file.Body, lineStart, l.newColumn)
}
