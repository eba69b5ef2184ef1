// Package convert writes a template in the other notation: the meaning of a template as JSON, or the tree of a
// JSON file as YAML. That YAML is in block style with every function long; formatting it gives the team's style.
package convert

import (
	"github.com/cfnfmt/cfnfmt/format/internal/rules/printer"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/verify"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
	"github.com/cfnfmt/cfnfmt/style"
)

// YAML returns f as YAML. It depends on the JSON's tokens alone, not on their spacing.
func YAML(f *syntax.File, st style.Style) (string, error) {
	root := f.Roots[0]
	if !root.IsCollection() {
		return "", f.ErrorAt(root.Start, text.Syntax, "the JSON is a single value, and no template")
	}
	p := printer.New(f, new(style.Canonical()))
	p.Newline = "\n"
	p.Inline = func(n *syntax.Node) (string, bool) { return inline(f, n, st) }
	yaml, err := p.Document(root)
	if err != nil {
		return "", verify.Unreadable(f, err)
	}
	return yaml, nil
}

// inline returns the text of a scalar or an empty collection, unless it is to be a literal block.
func inline(f *syntax.File, n *syntax.Node, st style.Style) (string, bool) {
	switch {
	case n.Kind == syntax.Mapping:
		return "{}", len(n.Content) == 0
	case n.Kind == syntax.Sequence:
		return "[]", len(n.Content) == 0
	case n.Form == syntax.Plain:
		return n.Value, true
	case !n.IsKey && fitsLiteralBlock(f.Slice(n.Span), n.Value):
		return "", false
	}
	spelling := quoted(f.Slice(n.Span))
	// The quoting pass would do this too, but not for a duplicate key, which it leaves to the author.
	isSimpleKey := n.IsKey && scalar.IsSimple(n.Value, false) && !scalar.IsPlaceholder(n.Value, false)
	if isSimpleKey && st.Keys != style.KeysKeep && !scalar.HasSpecialEscape(spelling) {
		return n.Value, true
	}
	return spelling, true
}
