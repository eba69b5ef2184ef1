package verify

import (
	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/scalar"
	"github.com/cfnfmt/cfnfmt/format/internal/syntax"
)

// A comparer walks the trees of the input and the output side by side.
type comparer struct {
	input  cfn.Template
	output *syntax.File
	claim  Claim
}

// A view is a node, perhaps with its tag set aside because that has been compared as a function.
type view struct {
	*syntax.Node
	isPeeled bool
}

func (v view) tag() (tag string, tagged bool) {
	if v.isPeeled {
		return "", false
	}
	return v.Tag, v.Tagged
}

func (c *comparer) node(was, is view) error {
	if c.claim.Reach >= edit.Forms {
		if compared, err := c.functions(was, is); compared {
			return err
		}
	}
	wasTag, wasTagged := was.tag()
	isTag, isTagged := is.tag()
	switch {
	case was.Kind != is.Kind || len(was.Content) != len(is.Content):
		return refuse(c.input.File, was.Start, "the structure changed")
	case wasTag != isTag || wasTagged != isTagged || was.Anchor != is.Anchor:
		return refuse(c.input.File, was.Head, "a tag or an anchor changed")
	case !was.IsCollection():
		return c.leaf(was.Node, is.Node)
	}
	for i, child := range was.Content {
		if err := c.node(view{Node: child}, view{Node: is.Content[i]}); err != nil {
			return err
		}
	}
	return nil
}

func (c *comparer) leaf(was, is *syntax.Node) error {
	value := c.expectedValue(was, is)
	reason := ""
	switch {
	case is.Value != value:
		reason = "a value changed"
	case is.Repair && !was.Repair:
		reason = "a value lost the quotes that it needs"
	case !c.input.JSON && header(was, c.input.File) != header(is, c.output):
		reason = "a block scalar changed its form"
	case !changesType(was, is):
		return nil
	case !c.mayRetype(was):
		reason = "a scalar changed type"
	case !c.readsAlike(was, is):
		reason = "a scalar changed type where CloudFormation does not convert it"
	default:
		return nil
	}
	return refuse(c.input.File, was.Start, reason)
}

func header(n *syntax.Node, f *syntax.File) syntax.Header {
	if n.Form != syntax.BlockScalar {
		return ""
	}
	return f.Header(n)
}

func (c *comparer) mayRetype(was *syntax.Node) bool {
	return c.claim.Retypes != nil && !was.Tagged && c.claim.Retypes(was.Start)
}

// expectedValue returns the value of was, or the literal that a boolean may become.
func (c *comparer) expectedValue(was, is *syntax.Node) string {
	if was.Value != is.Value && was.Form == syntax.Plain && c.mayRetype(was) {
		if literal, ok := c.input.Role(was).Boolean(was.Value); ok {
			return literal
		}
	}
	return was.Value
}

// readsAlike reports whether the service takes the value of is for the same, quoted or plain, where was stands.
func (c *comparer) readsAlike(was, is *syntax.Node) bool {
	role := c.input.Role(was)
	return role.Converts(is.Value) || role.Compares(is.Value) || is.IsQuoted() && role.IsVersion
}

// changesType reports whether any reader gives two scalars of one value two types.
func changesType(was, is *syntax.Node) bool {
	resolves := func(n *syntax.Node) bool { return n.Form == syntax.Plain || n.Form == syntax.Empty }
	if resolves(was) == resolves(is) {
		return false
	}
	return was.Tag == is.Tag && was.IsString != is.IsString || scalar.Ambiguous(is.Value)
}
