package format_test

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"

	"github.com/cfnfmt/cfnfmt/format/internal/formattest"
	"github.com/cfnfmt/cfnfmt/style"
)

func TestOneMeaningHasOneSpelling(t *testing.T) {
	t.Parallel()
	files, identical, differing := formattest.FilesUnder(t, "CFNFMT_CORPUS"), 0, 0
	for _, name := range slices.Sorted(maps.Keys(files)) {
		direct := newVersion(formattest.MustFormat(t, files[name], style.Preset2027()))
		detour := newVersion(formattest.MustFormat(t, formattest.MustFormat(t, files[name], formattest.Far), style.Preset2027()))
		if slices.Equal(direct.lines, detour.lines) {
			identical++
			continue
		}
		hideUnfoldedData(direct, detour, &direct.root, &detour.root, nil, nil)
		if line := formattest.FirstDifference(direct.text(), detour.text(), func(string) bool { return false }); line != "" {
			differing++
			t.Logf("%s: %s", name, line)
		}
	}
	t.Logf("of %d files, %d are identical, and %d differ in more than data that became a block", len(files), identical, differing)
	if differing > len(files)/20 {
		t.Error("that is more than 5%")
	}
}

// A version is one of two outputs. Its hidden lines are left out of the comparison.
type version struct {
	root  yaml.Node
	lines []string
}

const hidden = "\x00"

func newVersion(text []byte) *version {
	v := &version{lines: strings.Split(strings.ReplaceAll(string(text), "\r", ""), "\n")}
	_ = yaml.Unmarshal(text, &v.root) // with no tree, nothing is hidden
	return v
}

// hide hides the lines from first to the end of n, and the blank line on either side that a block may have gained.
func (v *version) hide(first, n *yaml.Node) {
	for len(n.Content) > 0 {
		n = n.Content[len(n.Content)-1]
	}
	last := n.Line
	if n.Style&yaml.LiteralStyle != 0 {
		last += strings.Count(strings.TrimSuffix(n.Value, "\n"), "\n") + 1
	}
	for i := max(0, first.Line-2); i <= min(last, len(v.lines)-1); i++ {
		if v.lines[i] == "" || i >= first.Line-1 && i < last {
			v.lines[i] = hidden
		}
	}
}

func (v *version) text() []byte {
	return []byte(strings.Join(slices.DeleteFunc(v.lines, func(line string) bool { return line == hidden }), "\n"))
}

// hideUnfoldedData hides each collection that is in flow style in one version and in block style in the other. The
// exception is a function's list with no braces in it, the only collection that formatting moves back into flow style.
func hideUnfoldedData(direct, detour *version, a, b, aKey, bKey *yaml.Node) {
	isFunction := formattest.FunctionTag.MatchString(a.Tag) || aKey != nil && strings.HasPrefix(aKey.Value, "Fn::")
	switch {
	case len(a.Content) != len(b.Content):
	case a.Style&yaml.FlowStyle != 0 && b.Style&yaml.FlowStyle == 0:
		if !isFunction || holdsMapping(a) {
			direct.hide(cmp.Or(aKey, a), a)
			detour.hide(cmp.Or(bKey, b), b)
		}
	case a.Kind == yaml.MappingNode:
		for i := 1; i < len(a.Content); i += 2 {
			hideUnfoldedData(direct, detour, a.Content[i], b.Content[i], a.Content[i-1], b.Content[i-1])
		}
	default:
		for i, item := range a.Content {
			hideUnfoldedData(direct, detour, item, b.Content[i], nil, nil)
		}
	}
}

func holdsMapping(n *yaml.Node) bool {
	return n.Kind == yaml.MappingNode || slices.ContainsFunc(n.Content, holdsMapping)
}
