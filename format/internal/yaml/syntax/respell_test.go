package syntax

import (
	"strings"
	"testing"
)

func TestFits(t *testing.T) {
	long := strings.Repeat("k", MaxKeySize-1)
	for _, c := range []struct {
		src, written, spelling string
		want                   bool
	}{
		{`{"a": "b"}`, `"a"`, "a", true},
		{`{"a":"b"}`, `"a"`, "a", false},
		{`{"a":"b"}`, `"b"`, "b", false},
		{`{"a":'b'}`, `'b'`, `"b"`, true},
		{`"a"#note`, `"a"`, "a", false},
		{"[a:, b]", "a:", `"a:"`, false},
		{"[?'a']", "'a'", `"a"`, false},
		{"{{ 'a' }}", "'a'", "a", false},
		{"'a'\n%YAML 1.1\n---\n", "'a'", "a", false},
		{"'a'\n---\n", "'a'", "a", true},
		{"['a'\n\t]", "'a'", "a", false},
		{"- 'a'\u2028- b", "'a'", "a", false},
		{long + ": a", long, `"` + long + `"`, false},
	} {
		f := mustParse(t, c.src)
		found := false
		for i := range f.Nodes {
			if n := &f.Nodes[i]; n.Kind == Scalar && f.Slice(n.Span) == c.written {
				found = f.CanRespell(n, c.spelling) == c.want
			}
		}
		if !found {
			t.Errorf("%.40q: %.10s fits as %.10s, want %v", c.src, c.written, c.spelling, c.want)
		}
	}
}
