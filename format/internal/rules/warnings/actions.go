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

// actionName matches an IAM action, such as s3:Get*. The service prefix before the colon must be all lower case or all
// upper case. A prefix in mixed case is more likely the name of a function or a macro.
var actionName = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^([a-z][a-z0-9-]*|[A-Z][A-Z0-9-]*):[A-Za-z*?][A-Za-z0-9*?]*$`)
})

// isSplitAction reports whether n is an IAM action with a stray space after its colon, as in "- sqs: SendMessage". YAML
// reads such an action as a mapping.
//
// The variants {sqs: SendMessage} and sqs: "SendMessage" count too. Formatting can turn one variant into another, and
// that must not add or remove a warning.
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

// isPolicyAction reports whether n is in the Action or NotAction of a policy statement. Outside a statement, a property
// named Action might really take a mapping, as in a WAF rule.
//
// A statement is recognized by its key, which must end in Statement or Statements. Only the ending is compared, because
// SAM has keys such as CustomStatements.
func (f *finder) isPolicyAction(n *syntax.Node) bool {
	field := f.fieldOf(n)
	key := f.KeyOf(field)
	return (key == "Action" || key == "NotAction") && endsInAny(f.KeyOf(f.fieldOf(field.Parent)), "statement")
}

// warnSplitAction warns about an IAM action such as "sqs: SendMessage", which YAML reads as a mapping because of the
// stray space. It suggests the action without the space.
func (f *finder) warnSplitAction(n *syntax.Node) {
	prefix, name := n.Content[0], n.Content[1]
	span := n.Span
	if n.Form != syntax.Flow {
		span = text.Span{Start: prefix.Start, End: name.End}
	}
	spelling := prefix.Value + ":" + name.Value
	// Quote the suggested action if it might be misread without quotes. There are three cases:
	//   - The mapping is in flow style, as in {sqs: SendMessage}.
	//   - The name is not an unquoted scalar, as in sqs: "SendMessage".
	//   - A comment line comes between the action and its key or dash, and is indented no deeper than the key or dash.
	//     The npm package yaml might reject an unquoted value after such a comment.
	if n.Form != syntax.Block || name.Form != syntax.Plain || f.FollowsShallowComment(n) {
		spelling = scalar.AddQuotes(spelling, f.style)
	}
	suggestion := spelling
	if strings.Contains(f.Slice(span), "#") || name.Form == syntax.BlockScalar {
		// Suggest nothing, because the replacement would delete a comment, or the line break that ends a block scalar.
		suggestion = ""
	}
	message := "the space after " + text.Excerpt(prefix.Value) + ": makes the action a mapping; write "
	f.warn(span, style.NotAString, message+text.Excerpt(spelling), suggestion)
}
