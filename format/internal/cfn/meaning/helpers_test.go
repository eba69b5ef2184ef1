package meaning_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

func parse(t *testing.T, src string) cfn.Template {
	t.Helper()
	f, err := syntax.ParseYAML(text.FromUTF8(src))
	if err != nil {
		t.Fatal(err)
	}
	return cfn.Read(f)
}

// read returns a reader for src, which is a list, and the last item of that list.
func read(t *testing.T, src string) (*meaning.Reader, meaning.Value) {
	t.Helper()
	r, err := meaning.Read(parse(t, src))
	if err != nil {
		t.Fatal(err)
	}
	items := r.Roots[0].Content
	return r, meaning.Of(items[len(items)-1])
}

// valueOf parses src as an item of a list, and returns the last item of that list.
func valueOf(t *testing.T, src string) meaning.Value {
	t.Helper()
	_, v := read(t, "- "+src)
	return v
}

// show writes v on one line, much as JSON does, with its aliases and << keys resolved.
func show(t *testing.T, r *meaning.Reader, v meaning.Value) string {
	t.Helper()
	var parts []string
	switch v = r.Resolve(v); v.Shape() {
	case meaning.Foreign:
		return "foreign(" + v.OwnTag() + ")"
	case meaning.List:
		for _, item := range v.Items() {
			parts = append(parts, show(t, r, item))
		}
		return "[" + strings.Join(parts, ", ") + "]"
	case meaning.Map:
		entries, err := r.Entries(v)
		if err != nil {
			t.Fatal(err)
		}
		for _, e := range entries {
			key, ok := r.Resolve(e.Key).Name()
			if !ok {
				key = "?" + show(t, r, e.Key)
			}
			parts = append(parts, key+": "+show(t, r, e.Value))
		}
		return "{" + strings.Join(parts, ", ") + "}"
	}
	if s := v.Scalar(); s.Type != scalar.String {
		return s.Text
	}
	return strconv.Quote(v.Scalar().Text)
}

// orRejected returns s if ok is true, and otherwise rejected.
func orRejected(s string, ok bool) string {
	if !ok {
		return rejected
	}
	return s
}

const rejected = "(rejected)"
