package compare_test

import (
	"testing"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/format/internal/formattest"
)

func TestAChangedSuppressionIsReported(t *testing.T) {
	const (
		skip  = "# checkov:skip=A"
		added = `a new comment suppresses a scanner: "checkov:skip=A"`
		gone  = `a comment that suppressed a scanner is gone: "checkov:skip=A"`
	)
	for name, c := range map[string]struct{ text, want string }{
		"added":   {"Resources:\n  A:\n«|    " + skip + "\n»    Type: T\n", "3:5 suppression Resources.A: " + added},
		"removed": {"Resources:\n  A:\n«    " + skip + "\n|»    Type: T\n", "2:3 suppression Resources.A: " + gone},
		"edited": {
			"A: 1 # trivy:ignore:«a|b»\n",
			`1:6 suppression : a comment that suppresses a scanner was "trivy:ignore:a", is "trivy:ignore:b"`,
		},
		"moved to another resource": {
			"Resources:\n  A: «" + skip + "|»\n    Type: T\n  B: «|" + skip + "»\n    Type: T\n",
			"2:3 suppression Resources.A: " + gone + "\n4:6 suppression Resources.B: " + added,
		},
		"above a resource":      {"Resources:\n«|  " + skip + "\n»  A: 1\n", "2:3 suppression Resources.A: " + added},
		"repeated":              {skip + "\n«|" + skip + "\n»A: 1\n", "2:1 suppression : " + added},
		"respaced":              {"A: 1 «#checkov:skip=A  b|  # checkov:skip=A b »\n", ""},
		"a new neighbour":       {"Resources:\n  A: 1\n  " + skip + "\n«|  New: 1\n»  B: 1\n", ""},
		"a new neighbour above": {"Resources:\n  A: 1\n«|  New: 1\n»  " + skip + "\n  B: 1\n", ""},
		"inside a string":       {"A: '«|" + skip + "»'\n", ""},
		"not for a scanner":     {"A: 1 «|# yamllint disable-line»\n", ""},
		"in a new template":     {"«|A: 1 " + skip + "»", "1:6 suppression : " + added},
	} {
		t.Run(name, func(t *testing.T) {
			before, after := formattest.VersionsOf(c.text)
			comparison, err := format.NewComparison([]byte(before), []byte(after))
			if err != nil {
				t.Fatal(err)
			}
			if got := formattest.ListDifferences(comparison.Suppressions()); got != c.want {
				t.Errorf("got\n%s\nwant\n%s", got, c.want)
			}
		})
	}
}
