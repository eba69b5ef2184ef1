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

// CheckShifted runs the passes on src, and tests the tree that [pass.File.After] returns after each of them. That
// tree has nodes that were copied from the previous tree and shifted, and it must equal a parse of the whole text.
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

// SameTree reports whether got has the same text and nodes as want, and whether its nodes are linked in the same way.
func SameTree(got, want *syntax.File) bool {
	// isTwin reports whether g is the node of got that has the same index as the node w of want.
	isTwin := func(g, w *syntax.Node) bool { return w == nil && g == nil || w != nil && g == &got.Nodes[w.Index] }
	isSameNode := func(g, w syntax.Node) bool {
		hasSameLinks := isTwin(g.Parent, w.Parent) && slices.EqualFunc(g.Content, w.Content, isTwin)
		g.Parent, g.Content, w.Parent, w.Content = nil, nil, nil, nil
		return hasSameLinks && reflect.DeepEqual(g, w)
	}
	return got.Body == want.Body && slices.EqualFunc(got.Nodes, want.Nodes, isSameNode) &&
		slices.EqualFunc(got.Roots, want.Roots, isTwin) && slices.EqualFunc(got.Repairs, want.Repairs, isTwin)
}
