package syntax

import (
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
)

// A locator builds a [File] from yaml.v3's tree by finding the bytes of each node. yaml.v3 reports no end for a node,
// and no reliable position for an empty node, so the locator scans the input again while it walks the tree. The tree
// says which token comes next and the input is known to be valid, so the locator never checks for bad syntax.
type locator struct {
	file     *File
	input    string
	end      int     // the end of the last token that was consumed
	ahead    int     // the cached result of next, which avoids scanning the same white space twice
	pointers []*Node // the unused part of one shared array, from which each node's Content is sliced
}

// locate builds the File for documents, which yaml.v3 parsed from input. The input is t.Body, or a same-size copy with
// some characters replaced.
func locate(t text.Text, input string, documents []*yaml.Node) (*File, error) {
	count := 0
	for _, document := range documents {
		count += countNodes(document.Content[0])
	}
	// Nodes is allocated at its full size, because growing it would invalidate the pointers between the nodes.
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

// countNodes returns the number of nodes in the tree of n. It does not follow aliases, which may form a cycle.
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

// skipToRoot consumes what comes before the root of a document: any "..." markers, %YAML and %TAG lines, and "---".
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

// isMarker reports whether the document marker "---" or "..." is at offset i. A marker must start its line.
func isMarker(input string, i int, marker string) bool {
	return strings.HasPrefix(input[i:], marker) && lex.EndsToken(input, i+len(marker)) && lex.LineStart(input, i) == i
}

// take consumes the next token and returns its offset if that token is the indicator c. Otherwise it returns
// NoIndicator. Outside flow collections, c is an indicator only if white space follows it.
func (l *locator) take(c byte, inFlow bool) int {
	next := l.next()
	if next == len(l.input) || l.input[next] != c || !inFlow && !lex.EndsToken(l.input, next+1) {
		return NoIndicator
	}
	l.end = next + 1
	return next
}

// newNode adds a node for y to the file and to parent. It sets the fields that are known from yaml.v3's tree, and
// leaves the node's position to [locator.fill].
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

// lacksBraces reports whether a mapping inside a flow sequence has no braces of its own, as in [a: b] or [? a]. A
// leading { does not settle that, because in [{a: b}: c] the brace belongs to the key. Instead, a mapping without
// braces is recognized by starting at the same position as its first key.
func (l *locator) lacksBraces(mapping *yaml.Node) bool {
	if l.input[l.next()] == '?' {
		return true
	}
	return len(mapping.Content) > 0 &&
		mapping.Content[0].Line == mapping.Line && mapping.Content[0].Column == mapping.Column
}

// fill consumes the tokens of n, sets the position of n, and adds the nodes inside n.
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

// takeProperties consumes the tag and the anchor of n. It returns where they start, and whether n has either.
func (l *locator) takeProperties(n *Node) (head int, found bool) {
	if n.Form == FlowPair {
		return 0, false
	}
	// In "!Tag a: b" the tag belongs to the key a. It belongs neither to the mapping that starts there nor to an empty
	// value on the line above, so those nodes take a tag or an anchor only if no other token follows on its line.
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

// fillCollection consumes the brackets, indicators and children of the mapping or sequence n, and sets the end of n.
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
			// After a ? with an empty key, yaml.v3 drops the next token, so it accepts even [?]]. Its tree then no
			// longer matches the input.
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

// takeIndicator consumes the dash, ? or colon before the next child of collection. It returns the offset of that
// indicator, or NoIndicator if the child has none.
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
		// A key written with ? may have no value. A colon in a different column then belongs to an outer mapping.
		if lex.Column(l.input, l.next()) != collection.Indent() {
			return NoIndicator
		}
	}
	return l.take(':', inFlow)
}
