// Package convert converts templates between YAML and JSON.
//
// [JSON] writes a template as JSON. [YAML] writes a parsed JSON file as YAML in block style, with every intrinsic
// function in its long form. The caller then formats that YAML to give it the configured style.
package convert

import (
	"github.com/cfnfmt/cfnfmt/format/internal/rules/printer"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/verify"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
	"github.com/cfnfmt/cfnfmt/style"
)

// YAML returns the parsed JSON file f as YAML in block style. The result depends only on the JSON's tokens, and not on
// the white space between them. For example, {"A": {"Ref": "B"}} becomes:
//
//	A:
//	  Ref: "B"
func YAML(f *syntax.File, st style.Style) (string, error) {
	root := f.Roots[0]
	if !root.IsCollection() {
		return "", f.ErrorAt(root.Start, text.Syntax, "the JSON is a single value, and no template")
	}
	p := printer.New(f, new(style.Preset2027()))
	p.Newline = "\n"
	p.Inline = func(n *syntax.Node) (string, bool) { return inline(f, n, st) }
	yaml, err := p.Document(root)
	if err != nil {
		return "", verify.Unreadable(f, err)
	}
	return yaml, nil
}

// inline returns the one-line YAML text of a scalar or an empty collection. It reports false for a node that takes
// several lines: a collection with contents, or a string that becomes a literal block.
func inline(f *syntax.File, n *syntax.Node, st style.Style) (string, bool) {
	switch {
	case n.Kind == syntax.Mapping:
		return "{}", len(n.Content) == 0
	case n.Kind == syntax.Sequence:
		return "[]", len(n.Content) == 0
	case n.Form == syntax.Plain:
		return n.Value, true
	case !n.IsKey && fitsLiteralBlock(f, n):
		return "", false
	}
	spelling := toYAMLQuoted(f.Slice(n.Span))
	// Remove needless quotes from keys now. The formatter's quoting pass, which runs later, would remove most of these
	// quotes. But that pass skips duplicate keys, so they would stay quoted.
	isSimpleKey := n.IsKey && scalar.IsSimple(n.Value, false) && !scalar.IsPlaceholder(n.Value, false)
	if isSimpleKey && st.Keys != style.KeysKeep && !scalar.HasSpecialEscape(spelling) {
		return n.Value, true
	}
	return spelling, true
}
