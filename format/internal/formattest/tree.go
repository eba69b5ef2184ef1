package formattest

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/cfnfmt/cfnfmt/format"
)

// A Node is a node of a YAML tree that was read by an independent parser. Tests compare these trees, so that the tests
// do not depend on the formatter's own syntax tree or verifier.
type Node struct {
	Kind    string // mapping, sequence, scalar, alias or stream
	Tag     string // a tag such as "!Ref", or the type of an untagged scalar, such as "string" or "number"
	Text    string
	Content []*Node
}

func (n *Node) String() string {
	return fmt.Sprintf("%s %s %q of %d", n.Kind, n.Tag, n.Text, len(n.Content))
}

var backslashesBeforeSlash = regexp.MustCompile(`\\+/`)

// ReadWithYAMLv3 parses src with yaml.v3, and returns a stream node that contains every document.
func ReadWithYAMLv3(src []byte) (*Node, error) {
	// yaml.v3 rejects the escape \/, so remove all backslashes before a slash. That can change a value, but it changes
	// the value in the same way in both of the files that a test compares.
	src = backslashesBeforeSlash.ReplaceAll(format.Decode(src), []byte("/"))
	stream := &Node{Kind: "stream"}
	for decoder := yaml.NewDecoder(bytes.NewReader(src)); ; {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return stream, nil
		} else if err != nil {
			return nil, err
		}
		stream.Content = append(stream.Content, convert(document.Content[0]))
	}
}

func convert(y *yaml.Node) *Node {
	kinds := map[yaml.Kind]string{
		yaml.MappingNode: "mapping", yaml.SequenceNode: "sequence", yaml.ScalarNode: "scalar", yaml.AliasNode: "alias",
	}
	types := map[string]string{
		"!!str": "string", "!!int": "number", "!!float": "number", "!!bool": "boolean", "!!map": "", "!!seq": "",
	}
	n := &Node{Kind: kinds[y.Kind], Tag: y.Tag, Text: y.Value}
	if name, ok := types[y.Tag]; ok {
		n.Tag = name
	}
	if y.Anchor != "" {
		n.Kind += " &" + y.Anchor
	}
	for _, child := range y.Content {
		n.Content = append(n.Content, convert(child))
	}
	return n
}

// inLongForm returns a copy of n with every intrinsic function in its long form, so that !Ref X becomes {Ref: X}. It
// also turns a GetAtt's operand A.B into the list [A, B].
func inLongForm(n *Node) *Node {
	long := &Node{Kind: n.Kind, Tag: n.Tag, Text: n.Text}
	for _, child := range n.Content {
		long.Content = append(long.Content, inLongForm(child))
	}
	str := func(text string) *Node { return &Node{Kind: "scalar", Tag: "string", Text: text} }
	splitAttribute := func(n *Node) *Node {
		if len(n.Content) == 2 && n.Content[0].Text == "Fn::GetAtt" && n.Content[1].Tag == "string" {
			if resource, attribute, ok := strings.Cut(n.Content[1].Text, "."); ok {
				n.Content[1] = &Node{Kind: "sequence", Content: []*Node{str(resource), str(attribute)}}
			}
		}
		return n
	}
	if !FunctionTag.MatchString(n.Tag) {
		return splitAttribute(long)
	}
	long.Tag = ""
	if strings.HasPrefix(n.Kind, "scalar") {
		long.Tag = "string"
	}
	key := "Fn::" + n.Tag[1:]
	if n.Tag == "!Ref" || n.Tag == "!Condition" {
		key = n.Tag[1:]
	}
	return splitAttribute(&Node{Kind: "mapping", Content: []*Node{str(key), splitAttribute(long)}})
}

// FunctionTag matches the tag of a short-form function, such as !Ref.
var FunctionTag = regexp.MustCompile(`^![A-Z]\w*$`)

// respellings counts the scalars that differ harmlessly between the two trees. A difference is harmless if a number,
// boolean or date has only gained or lost quotes, or if a boolean such as True has become true. Any other difference
// gives an error.
func respellings(before, after *Node) (count int, err error) {
	isSame := before.Tag == after.Tag && before.Text == after.Text
	switch {
	case before.Kind != after.Kind || len(before.Content) != len(after.Content):
		return 0, fmt.Errorf("%v became %v", before, after)
	case !isSame && !isRespelling(before, after):
		return 0, fmt.Errorf("%v became %v", before, after)
	case !isSame:
		return 1, nil
	}
	for i, child := range before.Content {
		inner, err := respellings(child, after.Content[i])
		if err != nil {
			return 0, err
		}
		count += inner
	}
	return count, nil
}

func isRespelling(before, after *Node) bool {
	isLiteral := func(n *Node) bool { return n.Tag == "number" || n.Tag == "boolean" }
	if before.Text == after.Text {
		gainsQuotes := (isLiteral(before) || strings.HasSuffix(before.Tag, "timestamp")) && after.Tag == "string"
		return gainsQuotes || before.Tag == "string" && isLiteral(after)
	}
	booleans := map[string]string{"true": "true", "yes": "true", "on": "true", "false": "false", "no": "false", "off": "false"}
	literal, ok := booleans[strings.ToLower(before.Text)]
	return ok && after.Text == literal && strings.HasPrefix(before.Kind, "scalar")
}
