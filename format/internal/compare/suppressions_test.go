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

		ignore   = "# trivy:ignore:a"
		ignoring = `a new comment suppresses a scanner: "trivy:ignore:a"`
		ignored  = `a comment that suppressed a scanner is gone: "trivy:ignore:a"`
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
		"above a resource":     {"Resources:\n«|  " + skip + "\n»  A: 1\n", "2:3 suppression Resources.A: " + added},
		"repeated":             {skip + "\n«|" + skip + "\n»A: 1\n", "2:1 suppression : " + added},
		"respaced":             {"A: 1 «#checkov:skip=A  b|  # checkov:skip=A b »\n", ""},
		"a new resource below": {"Resources:\n  A: 1\n  " + skip + "\n«|  New: 1\n»  B: 1\n", ""},
		"now under another resource": {
			"Resources:\n  A:\n    Type: T\n«|  New:\n    Type: T\n»    " + skip + "\n  B: 1\n",
			"2:3 suppression Resources.A: " + gone + "\n6:5 suppression Resources.New: " + added,
		},
		"moved inside its resource": {"Resources:\n  A: «" + skip + "|»\n    Type: T «|" + skip + "»\n", ""},
		"now above another resource": {
			"Resources:\n  A: 1\n  " + ignore + "\n«|  New: 1\n»  B: 1\n",
			"3:3 suppression Resources.New: " + ignoring + "\n5:3 suppression Resources.B: " + ignored,
		},
		"a new resource above": {"Resources:\n  A: 1\n«|  New: 1\n»  " + ignore + "\n  B: 1\n", ""},
		"now above another property": {
			"Resources:\n  A:\n    " + ignore + "\n«|    New: 1\n»    Old: 1\n",
			"2:3 suppression Resources.A: " + ignored + "\n3:5 suppression Resources.A: " + ignoring,
		},
		"now above another item": {
			"A:\n  " + ignore + "\n«|  - new\n»  - old\n", "1:1 suppression : " + ignored + "\n2:3 suppression : " + ignoring,
		},
		"its item is gone": {
			"A:\n  " + ignore + "\n«  - a\n|»  - b\n", "1:1 suppression : " + ignored + "\n2:3 suppression : " + ignoring,
		},
		"a new item above":          {"A:\n«|  - new\n»  " + ignore + "\n  - old\n", ""},
		"from above to its line":    {"A:\n«  " + ignore + "\n|»  B: 1 «|" + ignore + "»\n", ""},
		"above a new first section": {ignore + "\n«|New: 1\n»A: 1\n", ""},
		"inside a string":           {"A: '«|" + skip + "»'\n", ""},
		"not for a scanner":         {"A: 1 «|# yamllint disable-line»\n", ""},
		"in a new template":         {"«|A: 1 " + skip + "»", "1:6 suppression : " + added},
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
