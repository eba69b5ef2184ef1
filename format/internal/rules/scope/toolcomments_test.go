package scope_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/format/internal/yaml/toolcomment"

	"github.com/cfnfmt/cfnfmt/format/internal/rules/scope"
)

func TestToolCommentsAndTheirReach(t *testing.T) {
	for _, c := range []struct {
		name, src string
		want      []toolcomment.Reach
	}{
		{"an ordinary comment", "«A: a # note»", nil},
		{"a marker in a string", "«A: 'a # nosemgrep'»", nil},
		{"after an ordinary comment", "«# note\nA: a # Checkov:Skip=X»", []toolcomment.Reach{toolcomment.Nearby}},
		{"the first listed marker wins", "«A: a # trivy:ignore next-line»", []toolcomment.Reach{toolcomment.NextLine}},
		{"one line for yamllint", "«A: a # yamllint disable-line»", []toolcomment.Reach{toolcomment.Nearby}},
		{"a region for yamllint", "«# yamllint disable\nA: a»", []toolcomment.Reach{toolcomment.Region}},
		{"directly above the span", "# nosemgrep\n\n# note\n«A: a»\n", []toolcomment.Reach{toolcomment.Nearby}},
		{"above earlier code", "# nosemgrep\nA: a\n«B: b»\n", nil},
		{"just below the span", "«A: a\n»# nosemgrep\nB: b\n", nil},
	} {
		t.Run(c.name, func(t *testing.T) {
			var got []toolcomment.Reach
			for _, comment := range linesOf(t, unmark(c.src), scope.Limit{}).ToolComments(markedSpan(c.src)) {
				got = append(got, comment.Reach)
			}
			if !slices.Equal(got, c.want) {
				t.Errorf("got %v, want %v", got, c.want)
			}
		})
	}
}

func TestTheNeighboursOfAToolComment(t *testing.T) {
	const src = "A: a\n# nosemgrep\n\nB: b\nC: c\nD: d # kics-scan\nE: e\nF: f\n# nosemgrep\n"
	lines := linesOf(t, src, scope.Limit{})

	var read []string
	for _, line := range []string{"A: a", "B: b", "C: c", "D: d", "E: e", "F: f"} {
		if start := strings.Index(src, line); lines.IsReadByTool(span(start, start+len(line))) {
			read = append(read, line)
		}
	}
	if want := []string{"B: b", "D: d", "E: e"}; !slices.Equal(read, want) {
		t.Errorf("IsReadByTool is true for %q, want %q", read, want)
	}

	const want = "A: a\n#« nosemgrep\n\nB»: b\nC: c\nD: d #« kics-scan\nE»: e\nF: f\n#« nosemgrep\n»"
	if got := mark(src, lines.FollowsToolComment); got != want {
		t.Errorf("FollowsToolComment is true in %q, want %q", got, want)
	}
}
