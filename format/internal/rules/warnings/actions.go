package warnings

import (
	"regexp"
	"strings"
	"sync"

	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
	"github.com/cfnfmt/cfnfmt/style"
)

// actionName matches an IAM action, such as s3:Get*. It rejects a service prefix in mixed case, because such a key is
// more likely the name of a function or a macro.
var actionName = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^([a-z][a-z0-9-]*|[A-Z][A-Z0-9-]*):[A-Za-z*?][A-Za-z0-9*?]*$`)
})

// isSplitAction reports whether n is an action of a policy statement that YAML reads as a mapping, because a space
// follows its colon: "sqs: SendMessage". Quotes and braces make no difference, since formatting may add or remove them.
func (f *finder) isSplitAction(n *syntax.Node) bool {
	if n.Kind != syntax.Mapping || len(n.Content) != 2 || !f.isPolicyAction(n) {
		return false
	}
	prefix, name := n.Content[0], n.Content[1]
	if n.ContainsAnchor || prefix.Tagged || name.Tagged || n.IsExplicitAt(0) || f.isFreeForm(n) {
		return false
	}
	// "ref: Name" is a mistyped Ref, and "enabled: true" is a setting, so neither was meant as an action.
	return !strings.EqualFold(prefix.Text(), "Ref") && !scalar.IsAmbiguous(name.Text()) &&
		actionName().MatchString(prefix.Text()+":"+name.Text())
}

// isPolicyAction reports whether n is in the Action or NotAction of a policy statement. Other properties named Action,
// such as that of a WAF rule, do take a mapping. SAM also lists statements under keys such as CustomStatements.
func (f *finder) isPolicyAction(n *syntax.Node) bool {
	field := f.fieldOf(n)
	key := f.KeyOf(field)
	return (key == "Action" || key == "NotAction") && endsInAny(f.KeyOf(f.fieldOf(field.Parent)), "statement")
}

// warnSplitAction warns about a mapping for which isSplitAction is true, and suggests the action without the space.
func (f *finder) warnSplitAction(n *syntax.Node) {
	prefix, name := n.Content[0], n.Content[1]
	span := n.Span
	if n.Form != syntax.Flow {
		span = text.Span{Start: prefix.Start, End: name.End}
	}
	spelling := prefix.Value + ":" + name.Value
	// An unquoted action is safe only in block style, and only if it ends where an unquoted scalar already ended.
	if n.Form != syntax.Block || name.Form != syntax.Plain || f.FollowsShallowComment(n) {
		spelling = scalar.AddQuotes(spelling, f.style)
	}
	suggestion := spelling
	if strings.Contains(f.Slice(span), "#") || name.Form == syntax.BlockScalar {
		suggestion = "" // The replacement would delete a comment, or the line break that ends a block scalar.
	}
	message := "the space after " + text.Excerpt(prefix.Value) + ": makes the action a mapping; write "
	f.warn(span, style.NotAString, message+text.Excerpt(spelling), suggestion)
}
