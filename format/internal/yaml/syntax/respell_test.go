package syntax

import (
	"strings"
	"testing"
)

func TestCanRespell(t *testing.T) {
	long := strings.Repeat("k", MaxKeySize-1)
	for _, c := range []struct {
		name, src, written, spelling string
		want                         bool
	}{
		{"key before a space", `{"a": "b"}`, `"a"`, "a", true},
		{"key before an adjacent value", `{"a":"b"}`, `"a"`, "a", false},
		{"value after an adjacent key", `{"a":"b"}`, `"b"`, "b", false},
		{"other quotes after an adjacent key", `{"a":'b'}`, `'b'`, `"b"`, true},
		{"adjacent comment", `"a"#note`, `"a"`, "a", false},
		{"final colon in a list", "[a:, b]", "a:", `"a:"`, false},
		{"after a question mark", "[?'a']", "'a'", `"a"`, false},
		{"placeholder", "{{ 'a' }}", "'a'", "a", false},
		{"root above a YAML directive", "'a'\n%YAML 1.1\n---\n", "'a'", "a", false},
		{"root above a marker", "'a'\n---\n", "'a'", "a", true},
		{"tab on the next line", "['a'\n\t]", "'a'", "a", false},
		{"Unicode line break", "- 'a'\u2028- b", "'a'", "a", false},
		{"below a shallow comment", "A:\n# note\n  'a'", "'a'", "a", false},
		{"below a deep comment", "A:\n  # note\n  'a'", "'a'", "a", true},
		{"plain before a tab", "A: a\t# note", "a", "'a'", false},
		{"key at the size limit", long + ": a", long, `"` + long + `"`, false},
	} {
		t.Run(c.name, func(t *testing.T) {
			f := mustParse(t, c.src)
			if got := f.CanRespell(nodeWritten(t, f, c.written), c.spelling); got != c.want {
				t.Errorf("got %v, want %v", got, c.want)
			}
		})
	}
}

// nodeWritten returns the last node of f whose source text is written.
func nodeWritten(t *testing.T, f *File, written string) *Node {
	t.Helper()
	for i := len(f.Nodes) - 1; i >= 0; i-- {
		if n := &f.Nodes[i]; f.Slice(n.Span) == written {
			return n
		}
	}
	t.Fatalf("no node is written %q", written)
	return nil
}
