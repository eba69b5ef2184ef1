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

// Indentation places each node at its offset from the key or dash that owns it.
// A node that is wrongly placed is one edit, with all that is inside it:
//
//	Role:                 Role:
//	  Policies:             Policies:
//	  -   Name: a     →       - Name: a      one edit: the list is flush,
//	      Path:                 Path: !If    and inside it the dash has three spaces,
//	         !If                  - b        the tag is alone on its line,
//	         - b                             and the inner list is 3 deeper
var Indentation = pass.Pass{
	IsWanted: func(f *pass.File) bool {
		return (f.Style.Indent != style.IndentKeep || f.Style.Lists != style.ListsKeep) && !f.Lines().KeepsColumns
	},
	Run: indentation,
}

func indentation(f *pass.File) ([]edit.Edit, error) {
	x := indenter{file: f.File, width: f.Style.Indent.Width(), lists: f.Style.Lists, allowed: f.Lines()}
	for _, root := range f.Roots {
		x.node(root, level{from: -1, to: -1})
	}
	x.moveComments(len(f.Body), nil)
	edits := make([]edit.Edit, len(x.blocks))
	growth := 0
	for i, b := range x.blocks {
		growth += edit.SizeChange(b.changes)
		if growth > syntax.MaxSize {
			return nil, syntax.ErrTooLarge
		}
		edits[i] = b.edit(f.Body)
	}
	return edits, nil
}

// A level is a column at which something starts, before and after the pass.
type level struct {
	from, to int
	depth    int    // how many levels are open outside it
	isList   bool   // the column is that of dashes
	isRigid  bool   // nothing inside it changes its offset
	block    *block // that moves it, or nil if it stays
}

func (l level) shift() int { return l.to - l.from }

// An indenter goes through the file once, from the first token to the last.
type indenter struct {
	file    *syntax.File
	width   int // 0 keeps each offset
	lists   style.Lists
	allowed scope.Lines

	done   int          // the end of the last token
	open   []level      // at that token, outermost first
	scalar *blockScalar // if that token is one
	blocks []*block
}

// A placing is a node whose tokens are being placed: a tag, an anchor, and its content.
type placing struct {
	*syntax.Node
	owner   level
	mayMove bool
	line    level // of the last token placed, or the owner's
	ownLine bool  // that token is not on the owner's line
}

// node places a root, or what follows an indicator at the level owner.
func (x *indenter) node(n *syntax.Node, owner level) {
	if n.Indicator != syntax.NoIndicator {
		x.done = n.Indicator + 1
		x.scalar = nil
	}
	if n.Head == n.End {
		return
	}
	p := placing{Node: n, owner: owner, line: owner, mayMove: x.mayMove(n, owner)}
	for property := range x.file.Properties(n) {
		x.place(&p, property.Start)
		x.done = property.End
	}
	if n.Form == syntax.Empty {
		return
	}
	x.place(&p, n.Start)
	switch n.Form {
	case syntax.Block:
		x.entries(n, p.line)
	case syntax.BlockScalar:
		x.moveText(&p)
	default:
		x.moveLaterLines(&p)
	}
	x.done = max(x.done, n.End)
}

func (x *indenter) mayMove(n *syntax.Node, owner level) bool {
	if owner.isRigid || !x.allowed.MayMove(text.Span{Start: n.Head, End: n.End}) {
		return false
	}
	if n.Parent != nil {
		return !x.allowed.IsExempt(n.Indicator)
	}
	// In column 0 these would start another document.
	for key := range n.Pairs() {
		if lex.LooksLikeMarker(x.file.Body, key.Head) {
			return false
		}
	}
	isExempt := x.allowed.IsExempt(n.Head) && x.allowed.IsExempt(n.End-1)
	return n.IsCollection() && !isExempt
}

// entries moves each entry of a block collection but the first, which is placed.
func (x *indenter) entries(n *syntax.Node, l level) {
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
			owner.isRigid = l.isRigid || isExplicit
			x.node(child, owner)
		}
	}
}

// place places the token at start: a property of p, or its content.
func (x *indenter) place(p *placing, start int) {
	between := text.Span{Start: x.done, End: start}
	startsLine := lex.StartsLine(x.file.Body, start)
	followsDash := p.IsItem() && start == p.Head
	startsBlock := p.Form == syntax.Block && start == p.Start // as it may beside a ? or its colon too
	if !startsLine && !followsDash && !startsBlock {
		return
	}
	l := level{
		from:    lex.Column(x.file.Body, start),
		depth:   p.owner.depth + 1,
		isList:  p.Kind == syntax.Sequence && p.Form == syntax.Block && start == p.Start,
		isRigid: p.owner.isRigid,
		block:   p.line.block,
	}
	offset := l.from - p.owner.from
	wanted := x.wantedOffset(p, l, offset)
	l.to = p.owner.to + wanted
	switch {
	case startsLine && x.joins(p, start):
		message := "move the tag up beside its key"
		if followsDash {
			message = "move the item up beside its dash"
		}
		l.block = x.blockFor(l.block, p.Node, message)
		l.block.replace(between, " ")
		x.enter(l)
	case startsLine:
		if wanted != offset {
			l.block = x.blockFor(l.block, p.Node, indentAdvice(p, wanted, offset))
		}
		x.moveLine(start, l)
		p.ownLine = true
	default:
		if wanted != offset {
			l.block = x.blockFor(l.block, p.Node, "put one space after the dash")
			l.block.replace(between, " ")
		}
		x.enter(l)
	}
	p.line = l
}

// wantedOffset returns how much deeper than its owner a token at l should be.
func (x *indenter) wantedOffset(p *placing, l level, offset int) int {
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
		return 1 // its owner stands in column -1
	case p.IsItem():
		return printer.ItemOffset
	}
	return x.width
}

func indentAdvice(p *placing, wanted, offset int) string {
	// Only a list can stand in the column of its key.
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

// joins reports whether the token that starts a line moves up beside its indicator.
func (x *indenter) joins(p *placing, start int) bool {
	if x.width == 0 || !p.mayMove || start != p.Head || p.Parent == nil {
		return false
	}
	between := text.Span{Start: x.done, End: start}
	isTagOfBlock := p.Form == syntax.Block && start < p.Start && x.hasTagOnLine(start)
	return (p.IsItem() || isTagOfBlock) && !strings.Contains(x.file.Slice(between), "#") &&
		x.allowed.MayEdit(between) && !x.allowed.IsExempt(start) && !x.allowed.IsReadByTool(between)
}

// hasTagOnLine reports whether the property at start is a tag, or has one beside it.
func (x *indenter) hasTagOnLine(start int) bool {
	body := x.file.Body
	second := lex.SkipBlanks(body, lex.PropertyEnd(body, start))
	return body[start] == '!' || strings.HasPrefix(body[second:], "!")
}

// enter makes l the innermost open level.
func (x *indenter) enter(l level) {
	x.open = append(x.open[:min(len(x.open), l.depth-1)], l)
	x.scalar = nil
}

// moveLine moves the line that the token at start opens to l, and the comments above it.
func (x *indenter) moveLine(start int, l level) {
	lineStart := lex.LineStart(x.file.Body, start)
	x.moveComments(lineStart, &l)
	x.enter(l)
	l.block.reindent(x.file.Body, lineStart, l.to)
}
