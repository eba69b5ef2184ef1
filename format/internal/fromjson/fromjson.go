// Package fromjson writes the tree of a JSON file as YAML, in blocks and with
// every function long. Formatting that gives the team's style.
package fromjson

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/scalar"
	"github.com/cfnfmt/cfnfmt/format/internal/syntax"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/verify"
	"github.com/cfnfmt/cfnfmt/style"
)

const width = 2

// YAML returns f as YAML. It depends on the JSON's tokens alone, not on their spacing.
func YAML(f *syntax.File, st style.Style) (string, error) {
	root := f.Roots[0]
	if !root.IsCollection() {
		return "", f.ErrorAt(root.Start, text.Syntax, "the JSON is a single value, and no template")
	}
	p := printer{file: f, keepsKeys: st.Keys == style.KeysKeep}
	if len(root.Content) == 0 {
		return p.empty(root) + "\n", nil
	}
	p.entries(root, 0)
	return p.out.String(), p.err
}

type printer struct {
	file      *syntax.File
	keepsKeys bool
	out       strings.Builder
	err       error // the first; nothing more is written after it
}

func (p *printer) write(parts ...string) {
	for _, part := range parts {
		if p.err == nil && p.out.Len()+len(part) > syntax.MaxSize {
			p.err = verify.Unreadable(p.file, syntax.ErrTooLarge)
		}
		if p.err == nil {
			p.out.WriteString(part)
		}
	}
}

// entries writes a block whose first line is already indented.
func (p *printer) entries(n *syntax.Node, column int) {
	for i, child := range n.Content {
		if i > 0 && (child.IsKey || child.IsItem()) {
			p.write(lex.Spaces(column))
		}
		switch {
		case child.IsKey:
			p.key(child, column)
		case child.IsItem():
			p.write("-")
			p.value(child, column+width)
		default:
			p.value(child, column+width)
		}
	}
}

func (p *printer) key(key *syntax.Node, column int) {
	spelling := p.quoted(key)
	// The quoting pass would do this too, but not for a duplicate, which it leaves to the author.
	isSimple := scalar.Simple(key.Value, false) && !scalar.IsPlaceholder(key.Value, false)
	if isSimple && !p.keepsKeys && !scalar.HasSpecialEscape(spelling) {
		spelling = key.Value
	}
	if len(spelling) >= syntax.MaxKeySize {
		p.write("? ", spelling, "\n", lex.Spaces(column), ":")
	} else {
		p.write(spelling, ":")
	}
}

// value writes what follows a colon or a dash, to the end of its last line.
func (p *printer) value(n *syntax.Node, column int) {
	switch {
	case n.Form == syntax.Plain:
		p.write(" ", n.Value, "\n")
	case n.Kind == syntax.Scalar && fitsLiteralBlock(p.file.Slice(n.Span), n.Value):
		p.literalBlock(n.Value, column)
	case n.Kind == syntax.Scalar:
		p.write(" ", p.quoted(n), "\n")
	case len(n.Content) == 0:
		p.write(" ", p.empty(n), "\n")
	case n.IsItem():
		p.write(" ")
		p.entries(n, column)
	default:
		p.write("\n", lex.Spaces(column))
		p.entries(n, column)
	}
}

func (p *printer) empty(n *syntax.Node) string {
	if n.Kind == syntax.Mapping {
		return "{}"
	}
	return "[]"
}

func (p *printer) literalBlock(value string, column int) {
	lines, endsWithBreak := strings.CutSuffix(value, "\n")
	if endsWithBreak {
		p.write(" |\n")
	} else {
		p.write(" |-\n")
	}
	for line := range strings.SplitSeq(lines, "\n") {
		if line != "" {
			p.write(lex.Spaces(column), line)
		}
		p.write("\n")
	}
}
