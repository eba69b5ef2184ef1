package verify

import (
	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/scalar"
	"github.com/cfnfmt/cfnfmt/format/internal/syntax"
)

// A comparer walks the trees of the input and the output side by side.
type comparer struct {
	input  cfn.Template
	output *syntax.File
	claim  Claim
}

func (c *comparer) node(was, is *syntax.Node) error {
	switch {
	case was.Kind != is.Kind || len(was.Content) != len(is.Content):
		return refuse(c.input.File, was.Start, "the structure changed")
	case was.Tag != is.Tag || was.Tagged != is.Tagged || was.Anchor != is.Anchor:
		return refuse(c.input.File, was.Head, "a tag or an anchor changed")
	case !was.IsCollection():
		return c.leaf(was, is)
	}
	for i, child := range was.Content {
		if err := c.node(child, is.Content[i]); err != nil {
			return err
		}
	}
	return nil
}

func (c *comparer) leaf(was, is *syntax.Node) error {
	reason := ""
	switch {
	case was.Value != is.Value:
		reason = "a value changed"
	case is.Repair && !was.Repair:
		reason = "a value lost the quotes that it needs"
	case (was.Form == syntax.BlockScalar) != (is.Form == syntax.BlockScalar):
		reason = "a block scalar changed its form"
	case !changesType(was, is):
		return nil
	case c.claim.Retypes == nil || !c.claim.Retypes(was.Start):
		reason = "a scalar changed type"
	case is.Form != syntax.Plain || !c.input.Role(was).Converts(was.Value):
		reason = "a scalar changed type where CloudFormation does not convert it"
	default:
		return nil
	}
	return refuse(c.input.File, was.Start, reason)
}

// changesType reports whether any reader gives two scalars of one value two types.
func changesType(was, is *syntax.Node) bool {
	resolves := func(n *syntax.Node) bool { return n.Form == syntax.Plain || n.Form == syntax.Empty }
	return was.IsString != is.IsString || resolves(was) != resolves(is) && scalar.Ambiguous(is.Value)
}
