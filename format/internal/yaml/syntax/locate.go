package syntax

import (
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
)

// A locator builds a [File] from yaml.v3's tree, and finds the byte offsets of each node.
//
// yaml.v3 does not report where a node ends, and its position for an empty node is unreliable. So the locator scans the
// input again while walking the tree. The locator does not check for bad syntax, because yaml.v3 has already accepted
// the input, and the tree says which token comes next.
type locator struct {
	file     *File
	input    string
	end      int     // the end of the last token that was consumed
	ahead    int     // the start of the next token, cached so that white space is not scanned twice
	pointers []*Node // spare room for the Content slices of new nodes, which all share one array
}

// locate builds a File from the trees that yaml.v3 returned, one for each YAML document. The input is the text that
// yaml.v3 parsed: either t.Body, or a copy of the same length with some characters replaced.
func locate(t text.Text, input string, documents []*yaml.Node) (*File, error) {
	count := 0
	for _, document := range documents {
		count += countNodes(document.Content[0])
	}
	// Allocate f.Nodes at its full size now. The nodes point to each other, so the slice must never be reallocated.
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

// countNodes counts n and all its descendants. It does not follow aliases, because aliases can form a cycle.
func countNodes(n *yaml.Node) int {
	count := 1
	for _, child := range n.Content {
		count += countNodes(child)
	}
	return count
}

// next returns the offset at which the next token starts, without consuming the token.
func (l *locator) next() int {
	if l.ahead < l.end {
		l.ahead = lex.NextToken(l.input, l.end)
	}
	return l.ahead
}

// skipToRoot consumes everything that comes before the root node of a document. That can be "..." markers, %YAML and
// %TAG lines, and a "---" marker.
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

// isMarker reports whether the given document marker, "---" or "...", is at offset i. A marker counts only at the start
// of a line.
func isMarker(input string, i int, marker string) bool {
	return strings.HasPrefix(input[i:], marker) && lex.EndsToken(input, i+len(marker)) && lex.LineStart(input, i) == i
}

// take consumes the next token if it is the punctuation character c, such as a dash or a colon, and returns its offset.
// For any other token, take returns NoIndicator. Outside flow collections, c counts as punctuation only if white space
// follows it.
func (l *locator) take(c byte, inFlow bool) int {
	next := l.next()
	if next == len(l.input) || l.input[next] != c || !inFlow && !lex.EndsToken(l.input, next+1) {
		return NoIndicator
	}
	l.end = next + 1
	return next
}

// newNode creates a Node from the yaml.v3 node y, and adds it to the file and to the given parent. It sets only the
// fields that are known without scanning the input. [locator.fill] sets the position later.
func (l *locator) newNode(y *yaml.Node, parent *Node, indicator int) *Node {
	index := len(l.file.Nodes)
	l.file.Nodes = l.file.Nodes[:index+1]
	n := &l.file.Nodes[index]
	n.Index = int32(index)
	n.Indicator = indicator
	n.Anchor = y.Anchor
	n.Value = y.Value
	n.IsString = y.Tag == "!!str"
	n.Kind, n.Form = classify(y)
	n.ContainsAnchor = n.Anchor != ""
	n.ContainsAlias = n.Kind == Alias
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

// lacksBraces reports whether a mapping inside a flow sequence has no braces of its own, as in [a: b] or [? a].
//
// Looking for a leading brace is not enough, because in [{a: b}: c] the brace belongs to the mapping's key. So
// lacksBraces checks whether the mapping starts at the same position as its first key.
func (l *locator) lacksBraces(mapping *yaml.Node) bool {
	if l.input[l.next()] == '?' {
		return true
	}
	return len(mapping.Content) > 0 &&
		mapping.Content[0].Line == mapping.Line && mapping.Content[0].Column == mapping.Column
}

// fill sets the position of n by consuming its tokens. If n is a collection, fill also adds the nodes inside n.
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

// takeProperties consumes the tag and the anchor of n. It returns the offset of whichever comes first, and reports
// whether it found a tag or an anchor at all.
func (l *locator) takeProperties(n *Node) (head int, found bool) {
	if n.Form == FlowPair {
		return 0, false
	}
	// Do not take a tag or an anchor that belongs to a later key. In this example, !Tag belongs to the key "b":
	//
	//	a:
	//	!Tag b: c
	//
	// The locator first visits the omitted value after "a:". The next token is then !Tag, so that value could take the
	// tag by mistake. In the same way, a block mapping could take the tag of its first key. To prevent both mistakes,
	// these nodes take a tag or an anchor only if no key or value follows it on the same line.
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

// fillCollection consumes the tokens of the mapping or sequence n, adds its children, and sets n.End.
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
		child := l.newNode(inner, n, l.takeIndicator(n))
		if err := l.fill(child, inner, depth+1); err != nil {
			return err
		}
		n.ContainsAnchor = n.ContainsAnchor || child.ContainsAnchor
		n.ContainsAlias = n.ContainsAlias || child.ContainsAlias
		if n.Form == FlowPair && child.IsKey && child.Head == child.End {
			// When a "?" has no key after it, yaml.v3 wrongly skips the next token, and so accepts even "[?]]". The
			// tree would no longer match the input, so report an error.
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

// takeIndicator consumes the dash, "?" or colon that introduces the next child of the given collection. It returns the
// offset of that character, or NoIndicator if the child has none.
func (l *locator) takeIndicator(collection *Node) int {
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
		// A key that is written as "? key" is allowed to have no colon and no value. So the next colon belongs to this
		// key only if the colon is in this mapping's column. Otherwise it belongs to an outer mapping.
		if lex.Column(l.input, l.next()) != collection.Indent() {
			return NoIndicator
		}
	}
	return l.take(':', inFlow)
}
