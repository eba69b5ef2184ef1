package formattest

import (
	"reflect"
	"testing"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/layout"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/pass"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/quoting"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/scope"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
	"github.com/cfnfmt/cfnfmt/style"
)

// CheckShifted tests the passes that update the offsets in the syntax tree instead of parsing their output. The updated
// tree must equal the tree that parsing would give.
func CheckShifted(t testing.TB, src []byte, s style.Style) {
	t.Helper()
	parsed, err := syntax.Parse(string(src))
	if err != nil {
		t.Fatal(err)
	}
	input := pass.Start(cfn.Read(parsed), s, scope.Limit{})
	for _, p := range []pass.Pass{quoting.Scalars, layout.SpacedEntries} {
		edits, _ := p.Run(input)
		got, _ := input.After(p, edits)
		want, err := input.After(pass.Pass{}, edits)
		if err != nil || len(got.Nodes) != len(want.Nodes) {
			t.Fatalf("%+v: %v in %q", s, err, src)
		}
		for n, role := range want.Template().All() {
			twin := &got.Nodes[n.Index]
			if !reflect.DeepEqual(withoutLinks(n), withoutLinks(twin)) || *got.Template().Role(twin) != *role {
				t.Fatalf("%+v: got %+v, want %+v in %q", s, withoutLinks(twin), withoutLinks(n), src)
			}
			for i, child := range n.Content {
				if inner := &got.Nodes[child.Index]; twin.Content[i] != inner || inner.Parent != twin {
					t.Fatalf("%+v: node %d is linked wrongly in %q", s, n.Index, src)
				}
			}
		}
	}
}

func withoutLinks(n *syntax.Node) syntax.Node {
	alone := *n
	alone.Parent, alone.Content = nil, nil
	return alone
}
