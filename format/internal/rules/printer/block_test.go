package printer_test

import (
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
	"github.com/cfnfmt/cfnfmt/style"
)

func TestBeginBlockEdit(t *testing.T) {
	for name, c := range map[string]struct{ src, want string }{
		"list":                      {"X: [a, b]\nY: y\n", "X:\n  - a\n  - b\nY: y\n"},
		"mapping":                   {"X: {a: b, c: d}\n", "X:\n  a: b\n  c: d\n"},
		"nested collections":        {"X: [[a, b], {c: [d]}]\n", "X:\n  - - a\n    - b\n  - c:\n      - d\n"},
		"item":                      {"- [a, b]\n", "- - a\n  - b\n"},
		"tagged item":               {"- !If [a, b]\n", "- !If\n  - a\n  - b\n"},
		"tag and anchor move up":    {"X:\n  &x !If [a]\n", "X: &x !If\n  - a\n"},
		"scalar moves up":           {"X:\n  a\n", "X: a\n"},
		"empty value":               {"X: {a: , b: c}\n", "X:\n  a:\n  b: c\n"},
		"anchor on a key":           {"X: {&k a: b}\n", "X:\n  &k a: b\n"},
		"alias as a key":            {"A: &k a\nX: {*k : b}\n", "A: &k a\nX:\n  *k : b\n"},
		"string of two lines":       {"X: [\"a\\nb\\n\"]\n", "X:\n  - |\n    a\n    b\n"},
		"below a comment":           {"X: # c\n     !If [a]\n", "X: # c\n  !If\n  - a\n"},
		"scalar below a comment":    {"X: # c\n     !Ref a\n", "X: # c\n  !Ref a\n"},
		"tag above a flush list":    {"A:\n- a\nX: # c\n !If [b]\n", "A:\n- a\nX: # c\n  !If\n- b\n"},
		"no space before a comment": {"X: [a]# c\n", "X:\n  - a # c\n"},
		"indented root":             {"  [a, b]\n", "- a\n- b\n"},
		"root after a marker":       {"--- [a, b]\n", "---\n- a\n- b\n"},
		"CRLF":                      {"X: [a, b]\r\n", "X:\r\n  - a\r\n  - b\r\n"},
	} {
		t.Run(name, func(t *testing.T) {
			x := newFixture(t, c.src, style.Style{})
			x.BeginBlockEdit(x.target())
			x.finish(t, c.want)
		})
	}
}

func TestDocument(t *testing.T) {
	longKey := `"` + strings.Repeat("k", syntax.MaxKeySize-2) + `"`
	longestOrdinaryKey := `"` + longKey[2:]
	for name, c := range map[string]struct{ json, want string }{
		"nested":           {`{"a": [1, {}]}`, "\"a\":\n  - 1\n  - {}\n"},
		"empty":            {`{}`, "{}\n"},
		"long key":         {"{" + longestOrdinaryKey + ": 1}", longestOrdinaryKey + ": 1\n"},
		"too long a key":   {"{" + longKey + ": 1}", "? " + longKey + "\n: 1\n"},
		"empty first line": {`{"a": "\nb\n"}`, "\"a\": |\n\n  b\n"},
	} {
		t.Run(name, func(t *testing.T) {
			x := newFixture(t, c.json, style.Style{})
			if got, err := x.Document(x.file.Roots[0]); err != nil || got != c.want {
				t.Errorf("got %q, %v, want %q", got, err, c.want)
			}
		})
	}
}
