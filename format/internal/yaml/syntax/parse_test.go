package syntax

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/format/internal/text"
)

func TestParseRecognizesJSON(t *testing.T) {
	for _, c := range []struct {
		name, src string
		want      bool
	}{
		{"object", ` {"A": 1}`, true},
		{"array", `[1]`, true},
		{"trailing comma", `{"A": 1,}`, true},
		{"comment", "# note\n" + `{"A": null}`, true},
		{"unquoted key", `{A: 1}`, false},
		{"tag", `{"A": !Ref "B"}`, false},
		{"block mapping", `"A": 1`, false},
	} {
		t.Run(c.name, func(t *testing.T) {
			f, err := Parse(c.src)
			if err != nil {
				t.Fatal(err)
			}
			if f.JSON != c.want {
				t.Errorf("got %v, want %v", f.JSON, c.want)
			}
		})
	}
}

func TestParseJSON(t *testing.T) {
	const src = `{"a\"": [1e3, null], "\ud83d\ude9a": {}}`
	f, err := ParseJSON(src)
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, n := range f.Nodes {
		got = append(got, f.Slice(n.Span)+"|"+n.Value)
	}
	want := []string{src + "|", `"a\""|a"`, "[1e3, null]|", "1e3|1.0e+3", "null|null", `"\ud83d\ude9a"|🚚`, "{}|"}
	if !slices.Equal(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func TestErrorsOfParseJSONOrYAML(t *testing.T) {
	for _, c := range []struct {
		name, src string
		target    any
	}{
		{"broken JSON", `{"A": 1 "B": 2}`, new(*JSONError)},
		{"broken flow mapping", `{A: [}`, new(*YAMLError)},
		{"unpaired surrogate", `["\ud83d"]`, new(*text.Error)},
		{"too deep", strings.Repeat("[", MaxDepth+1) + strings.Repeat("]", MaxDepth+1), new(*text.Error)},
	} {
		t.Run(c.name, func(t *testing.T) {
			if _, err := ParseJSONOrYAML(c.src); !errors.As(err, c.target) {
				t.Errorf("got %T: %[1]v", err)
			}
		})
	}
}

func TestRepairs(t *testing.T) {
	for _, c := range []struct {
		name, src string
		want      []string // the values of the repaired scalars
	}{
		{"wildcards", "A: [*, *.a]", []string{"*", "*.a"}},
		{"star inside another value", "A: *\nB: two * two", []string{"*"}},
		{"dynamic reference that parses as a mapping", "A: {{resolve:ssm:a}}", []string{"{{resolve:ssm:a}}"}},
		{"dynamic reference with a suffix", "A: {{resolve:ssm:${B}}}-c", []string{"{{resolve:ssm:${B}}}-c"}},
		{"alias", "A: &a a\nB: *a", nil},
		{"placeholder", "A: {{ a }}", nil},
	} {
		t.Run(c.name, func(t *testing.T) {
			f := mustParse(t, c.src)
			var got []string
			for _, n := range f.Repairs {
				got = append(got, n.Value)
			}
			if !slices.Equal(got, c.want) {
				t.Errorf("got %q, want %q", got, c.want)
			}
			for _, n := range f.Nodes {
				if n.Form == Plain && n.Value != f.Slice(n.Span) {
					t.Errorf("%s has the value %q", f.Slice(n.Span), n.Value)
				}
			}
		})
	}
}

func TestDisputedScalars(t *testing.T) {
	for _, c := range []struct {
		name, src string
		want      []string
	}{
		{"question mark without a space", "[a, ?'b', c,\n d]", []string{"b", "c"}},
		{"question mark with a space", "[? 'a']", nil},
		{"question mark in a comment", "[a, # why?\n b]", nil},
		{"Unicode line break", "- a\u2028- b\n- c", []string{"b"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			var got []string
			for _, n := range mustParse(t, c.src).Nodes {
				if n.Disputed {
					got = append(got, n.Value)
				}
			}
			if !slices.Equal(got, c.want) {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}
