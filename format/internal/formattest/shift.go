package formattest

import (
	"reflect"
	"slices"
	"testing"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/pass"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/pipeline"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/scope"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
	"github.com/cfnfmt/cfnfmt/style"
)

// CheckShifted tests a shortcut in [pass.File.After]. To avoid parsing again after a pass, After can copy the old
// syntax tree and shift its offsets. CheckShifted runs the formatting passes on src, and fails the test if the tree
// after any pass differs from a full parse of the same text.
func CheckShifted(t testing.TB, src []byte, s style.Style) {
	t.Helper()
	parsed, err := syntax.Parse(string(src))
	if err != nil {
		t.Fatal(err)
	}
	if parsed.JSON {
		return
	}
	input := pass.Start(cfn.Read(parsed), s, scope.Limit{})
	current := input
	for i, p := range pipeline.Passes {
		if !p.IsWanted(input) {
			continue
		}
		edits, err := p.Run(current)
		if err == nil {
			current, err = current.After(p, edits)
		}
		if err != nil {
			t.Fatalf("%+v, pass %d: %v in %q", s, i, err, src)
		}
		if len(edits) == 0 {
			continue
		}
		want, err := syntax.ParseYAML(current.Text)
		if err != nil {
			t.Fatalf("%+v, pass %d: %v in %q", s, i, err, src)
		}
		if !SameTree(current.File, want) {
			t.Fatalf("%+v, pass %d: the tree differs from a new parse in %q", s, i, src)
		}
		for n, role := range cfn.Read(want).All() {
			if got := current.Template().Role(&current.Nodes[n.Index]); *got != *role {
				t.Fatalf("%+v, pass %d: node %d has the role %+v, want %+v in %q", s, i, n.Index, *got, *role, src)
			}
		}
	}
}

// SameTree reports whether two files have the same text, equal nodes, and the same links between their nodes.
func SameTree(got, want *syntax.File) bool {
	// isTwin reports whether g and w are at the same index in their own files, or are both nil. The node g is from the
	// first file, and w is from the second.
	isTwin := func(g, w *syntax.Node) bool { return w == nil && g == nil || w != nil && g == &got.Nodes[w.Index] }
	isSameNode := func(g, w syntax.Node) bool {
		hasSameLinks := isTwin(g.Parent, w.Parent) && slices.EqualFunc(g.Content, w.Content, isTwin)
		g.Parent, g.Content, w.Parent, w.Content = nil, nil, nil, nil
		return hasSameLinks && reflect.DeepEqual(g, w)
	}
	return got.Body == want.Body && slices.EqualFunc(got.Nodes, want.Nodes, isSameNode) &&
		slices.EqualFunc(got.Roots, want.Roots, isTwin) && slices.EqualFunc(got.Repairs, want.Repairs, isTwin)
}
