package printer_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/format/internal/rules/printer"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
	"github.com/cfnfmt/cfnfmt/style"
)

// A fixture is a parsed file with a printer for it.
type fixture struct {
	*printer.Printer
	file *syntax.File
}

// newFixture parses src. Its printer writes every collection that has entries in block style, writes every string
// with a line break as a literal block, and keeps the text of all other nodes.
func newFixture(t *testing.T, src string, st style.Style) fixture {
	t.Helper()
	f, err := syntax.ParseJSONOrYAML(src)
	if err != nil {
		t.Fatal(err)
	}
	p := printer.New(f, &st)
	p.Inline = func(n *syntax.Node) (string, bool) {
		return f.Slice(n.Span), len(n.Content) == 0 && !strings.Contains(n.Value, "\n")
	}
	return fixture{Printer: p, file: f}
}

// target returns the node that a test works on: the value of the key X, or else the first item of a root list, or
// else the root.
func (x fixture) target() *syntax.Node {
	for i := range x.file.Nodes {
		if value, count := x.file.Nodes[i].Lookup("X"); count > 0 {
			return value
		}
	}
	root := x.file.Roots[0]
	if root.Kind == syntax.Sequence && root.Form == syntax.Block {
		return root.Content[0]
	}
	return root
}

// finish ends the only edit, and expects that applying it to the file gives want.
func (x fixture) finish(t *testing.T, want string) {
	t.Helper()
	x.EndEdit(style.FlowLines, "")
	edits, err := x.Edits()
	if err != nil || len(edits) != 1 {
		t.Fatalf("got %d edits and the error %v, want one edit", len(edits), err)
	}
	if got := x.file.Body[:edits[0].Start] + edits[0].Replacement + x.file.Body[edits[0].End:]; got != want {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func TestEachEditHasItsOwnSpanAndText(t *testing.T) {
	x := newFixture(t, "A: one\nB: two\n", style.Style{})
	x.BeginEdit(3)
	x.Write("<")
	x.CopyTo(5)
	x.SkipTo(6)
	x.SkipTo(4) // the printer never moves backwards
	x.CopyTo(4)
	if !x.InEdit() {
		t.Error("InEdit is false during an edit")
	}
	x.EndEdit(style.FlowLines, "first")
	if x.InEdit() {
		t.Error("InEdit is true after the edit")
	}
	x.BeginEdit(10)
	x.Write("a", "b")
	x.EndEdit(style.LineWidth, "second")

	edits, err := x.Edits()
	if err != nil || len(edits) != 2 {
		t.Fatalf("got %+v, %v", edits, err)
	}
	if e := edits[0]; e.Span != (text.Span{Start: 3, End: 6}) || e.Replacement != "<on" || e.Message != "first" {
		t.Errorf("the first edit is %+v", e)
	}
	if e := edits[1]; e.Span != (text.Span{Start: 10, End: 10}) || e.Replacement != "ab" || e.Rule != style.LineWidth {
		t.Errorf("the second edit is %+v", e)
	}
}

func TestSizeLimit(t *testing.T) {
	for name, c := range map[string]struct {
		size int
		want error
	}{
		"at the limit":    {syntax.MaxSize, nil},
		"one byte beyond": {syntax.MaxSize + 1, syntax.ErrTooLarge},
	} {
		t.Run(name, func(t *testing.T) {
			x := newFixture(t, "A: a\n", style.Style{})
			// The limit applies to all edits together.
			for start, size := range []int{c.size - 1, 1} {
				x.BeginEdit(start)
				x.Write(strings.Repeat("a", size))
				x.EndEdit(style.FlowLines, "")
			}
			if _, err := x.Edits(); !errors.Is(err, c.want) {
				t.Errorf("got %v, want %v", err, c.want)
			}
		})
	}
}

func TestColumn(t *testing.T) {
	for name, c := range map[string]struct {
		written string
		want    int
	}{
		"the file's text counts":      {"", 4},
		"new text counts":             {"ab", 6},
		"a wide character counts two": {"名", 6},
		"after a line break":          {"ab\n c", 2},
		"after a CR":                  {"ab\r c", 2},
	} {
		t.Run(name, func(t *testing.T) {
			x := newFixture(t, "A:\n  X: b\n", style.Style{})
			x.BeginEdit(x.target().Indicator + 1)
			x.Write(c.written)
			if got := x.Column(); got != c.want {
				t.Errorf("got %d, want %d", got, c.want)
			}
		})
	}
}

func TestEndValueFixesTheWhiteSpaceAfterIt(t *testing.T) {
	for name, c := range map[string]struct{ src, want string }{
		"nothing to fix":             {"X: [a]  # c\n", "X: !T b  # c\n"},
		"no space before a comment":  {"X: [a]# c\n", "X: !T b # c\n"},
		"tabs before a comment":      {"X: a\t \t# c\td\n", "X: !T b   # c\td\n"},
		"a block scalar is replaced": {"X: |\n  a\nY: y\n", "X: !T b\nY: y\n"},
	} {
		t.Run(name, func(t *testing.T) {
			x := newFixture(t, c.src, style.Style{})
			x.BeginValueEdit(x.target(), "!T ")
			x.Write(" b")
			x.EndValue(x.target())
			x.finish(t, c.want)
		})
	}
}
