package syntax

import (
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
)

// A locator builds the located tree. yaml.v3 gives no node's end, and no
// reliable place for an empty one, so the locator reads the input again. The
// tree says what comes next, and the input is known to parse: the locator only
// steps over tokens, and never judges them.
type locator struct {
	file     *File
	input    string
	end      int     // of the last token taken
	ahead    int     // what next last returned, so that no gap is read twice
	pointers []*Node // the unused part of the array that backs every Content
}

// locate returns the file for the documents that yaml.v3 made of input.
func locate(t text.Text, input string, documents []*yaml.Node) (*File, error) {
	count := 0
	for _, document := range documents {
		count += countNodes(document.Content[0])
	}
	// Nodes never grows past its capacity, so pointers into it stay good.
	f := &File{Text: t, Nodes: make([]Node, 0, count)}
	l := locator{file: f, input: input, ahead: -1, pointers: make([]*Node, count)}
	for _, document := range documents {
		l.skipToRoot()
		root := l.newNode(document.Content[0], nil, NoIndicator)
		if err := l.fill(root, document.Content[0], 1); err != nil {
			return nil, err
		}
		f.Roots = append(f.Roots, root)
	}
	f.markDisputed()
	return f, nil
}

// countNodes never follows an alias, which may lead into a cycle.
func countNodes(n *yaml.Node) int {
	count := 1
	for _, child := range n.Content {
		count += countNodes(child)
	}
	return count
}

// next returns the start of the next token.
func (l *locator) next() int {
	if l.ahead < l.end {
		l.ahead = lex.NextToken(l.input, l.end)
	}
	return l.ahead
}

// skipToRoot takes the ... and % lines before a document, and its ---.
func (l *locator) skipToRoot() {
	for {
		next := l.next()
		switch {
		case isMarker(l.input, next, "---"):
			l.end = next + len("---")
			return
		case isMarker(l.input, next, "..."):
			l.end = next + len("...")
		case strings.HasPrefix(l.input[next:], "%"):
			l.end = lex.LineEnd(l.input, next)
		default:
			return
		}
	}
}

func isMarker(input string, i int, marker string) bool {
	return strings.HasPrefix(input[i:], marker) && lex.EndsToken(input, i+len(marker)) && lex.LineStart(input, i) == i
}

// take takes the next token if it is the indicator c, and returns its offset or NoIndicator.
func (l *locator) take(c byte, inFlow bool) int {
	next := l.next()
	if next == len(l.input) || l.input[next] != c || !inFlow && !lex.EndsToken(l.input, next+1) {
		return NoIndicator
	}
	l.end = next + 1
	return next
}

// newNode adds a node with all that is known of it before its bytes are.
func (l *locator) newNode(y *yaml.Node, parent *Node, lead int) *Node {
	index := len(l.file.Nodes)
	l.file.Nodes = l.file.Nodes[:index+1]
	n := &l.file.Nodes[index]
	n.Index = int32(index)
	n.Indicator = lead
	n.Anchor = y.Anchor
	n.Value = y.Value
	n.IsString = y.Tag == "!!str"
	n.Kind, n.Form = classify(y)
	n.HoldsAnchor = n.Anchor != ""
	n.HoldsAlias = n.Kind == Alias
	if y.Style&yaml.TaggedStyle != 0 {
		n.Tag = y.Tag
	}
	if parent != nil {
		n.Parent = parent
		n.InFlow = parent.Form != Block
		n.IsKey = parent.Kind == Mapping && len(parent.Content)%2 == 0
		n.InKey = parent.InKey || parent.IsKey
		parent.Content = append(parent.Content, n)
	}
	if n.Kind == Mapping && n.InFlow && n.IsItem() && l.lacksBraces(y) {
		n.Form = FlowPair
	}
	if size := len(y.Content); size > 0 {
		n.Content = l.pointers[:0:size]
		l.pointers = l.pointers[size:]
	}
	return n
}

func classify(y *yaml.Node) (Kind, Form) {
	collection := Block
	if y.Style&yaml.FlowStyle != 0 {
		collection = Flow
	}
	switch {
	case y.Kind == yaml.MappingNode:
		return Mapping, collection
	case y.Kind == yaml.SequenceNode:
		return Sequence, collection
	case y.Kind == yaml.AliasNode:
		return Alias, AliasForm
	case y.Style&yaml.SingleQuotedStyle != 0:
		return Scalar, SingleQuoted
	case y.Style&yaml.DoubleQuotedStyle != 0:
		return Scalar, DoubleQuoted
	case y.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0:
		return Scalar, BlockScalar
	case y.Value == "":
		return Scalar, Empty
	}
	return Scalar, Plain
}

// lacksBraces tells the mapping in [{a: b}: c] from that in [{a: b}]: it starts where its key does.
func (l *locator) lacksBraces(mapping *yaml.Node) bool {
	if l.input[l.next()] == '?' {
		return true
	}
	return len(mapping.Content) > 0 &&
		mapping.Content[0].Line == mapping.Line && mapping.Content[0].Column == mapping.Column
}

// fill takes the tokens of n, and adds the nodes inside it.
func (l *locator) fill(n *Node, y *yaml.Node, depth int) error {
	head, hasProperties := l.takeProperties(n)
	n.Start = l.end
	if n.Form != Empty {
		n.Start = l.next()
	}
	n.Head = n.Start
	if hasProperties {
		n.Head = head
	}
	if n.IsCollection() {
		return l.fillCollection(n, y, depth)
	}
	n.End = leafEnd(l.input, n)
	l.end = n.End
	return nil
}

// takeProperties takes the tag and anchor of n, and returns where they start.
func (l *locator) takeProperties(n *Node) (head int, found bool) {
	if n.Form == FlowPair {
		return 0, false
	}
	// In "!Tag a: b" the tag is the key's, not the mapping's or that of an empty value above.
	isImplicitKey := n.IsKey && n.Indicator == NoIndicator
	mustEndLine := n.Form == Block || n.Form == Empty && !n.InFlow && !isImplicitKey
	head = l.next()
	for next := head; isProperty(l.input, next); next = l.next() {
		if mustEndLine && !onlyPropertiesOnLine(l.input, next) {
			break
		}
		n.Tagged = n.Tagged || l.input[next] == '!'
		l.end = lex.PropertyEnd(l.input, next)
		found = true
	}
	return head, found
}

func (l *locator) fillCollection(n *Node, y *yaml.Node, depth int) error {
	if depth > MaxDepth {
		return TooDeepError(l.file.Text, n.Head)
	}
	switch n.Form {
	case Block:
		n.indent = int32(lex.Column(l.input, n.Start))
	case Flow:
		l.end = n.Start + 1
	}
	for _, inner := range y.Content {
		child := l.newNode(inner, n, l.takeLead(n))
		if err := l.fill(child, inner, depth+1); err != nil {
			return err
		}
		n.HoldsAnchor = n.HoldsAnchor || child.HoldsAnchor
		n.HoldsAlias = n.HoldsAlias || child.HoldsAlias
		if n.Form == FlowPair && child.IsKey && child.Head == child.End {
			// yaml.v3 drops the token after it, so that [?]] parses.
			return l.file.ErrorAt(n.Start, text.Syntax, "a ? with no key after it; if it is text, quote it")
		}
		if n.Form == Flow && !child.IsKey {
			l.take(',', true)
		}
	}
	if n.Form == Flow {
		l.end = l.next() + 1
	}
	n.End = l.end
	return nil
}

// takeLead takes the indicator before the next child of a collection, if it has one.
func (l *locator) takeLead(collection *Node) int {
	inFlow := collection.Form != Block
	done := len(collection.Content)
	switch {
	case collection.Kind == Sequence && inFlow:
		return NoIndicator
	case collection.Kind == Sequence:
		return l.take('-', false)
	case done%2 == 0:
		return l.take('?', inFlow)
	case !inFlow && collection.Content[done-1].Indicator != NoIndicator:
		// A key after ? needs no value, and a colon in another column is an outer mapping's.
		if lex.Column(l.input, l.next()) != collection.Indent() {
			return NoIndicator
		}
	}
	return l.take(':', inFlow)
}
