package compare

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

func mustRead(t *testing.T, src string) *meaning.Reader {
	t.Helper()
	f, err := syntax.ParseJSONOrYAML(src)
	if err != nil {
		t.Fatal(err)
	}
	r, err := meaning.Read(cfn.Read(f))
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func isLimitError(err error) bool {
	textErr, ok := errors.AsType[*text.Error](err)
	return ok && textErr.Kind == text.Limit
}

// differencesOf runs a comparison that a test has set up, and returns the differences.
func differencesOf(c *comparer) ([]Difference, error) {
	tree, err := c.compareFiles()
	if err != nil {
		return nil, err
	}
	return tree.Differences(), nil
}

func TestConvertsGetAttLooksAtEverySection(t *testing.T) {
	before := mustRead(t, "Outputs: {A: !GetAtt B.C}")
	for after, want := range map[string]bool{"Outputs: {A: !GetAtt [B, C]}": true, "Outputs: {A: !GetAtt [B, D]}": false} {
		if tree, err := Files(before, mustRead(t, after)); err != nil || tree.ConvertsGetAtt() != want {
			t.Errorf("%s: got %v, or not %v", after, err, want)
		}
	}
}

func TestIDs(t *testing.T) {
	longest := strings.Repeat("x", maxAttributeSize-len("B."))
	for name, c := range map[string]struct {
		before, after string
		mode          mode
		wantEqual     bool
	}{
		"key order ignored": {before: "{a: 1, b: 2}", after: "{b: 2, a: 1}", mode: anyOrder, wantEqual: true},
		"key order counted": {before: "{a: 1, b: 2}", after: "{b: 2, a: 1}", mode: inOrder},
		"type ignored":      {before: "[1]", after: "['1']", mode: loose, wantEqual: true},
		"type counted":      {before: "[1]", after: "['1']", mode: anyOrder},
		"forms of GetAtt":   {before: "!GetAtt B.C", after: "!GetAtt [B, C]"},
		"GetAtt's parts are never numbers": {
			before: "Fn::GetAtt: 1.5e56", after: "!GetAtt 1.5e56", wantEqual: true,
		},
		"longest GetAtt that is split": {
			before: "Fn::GetAtt: B." + longest, after: "!GetAtt B." + longest, wantEqual: true,
		},
		"GetAtt too long to split": {before: "Fn::GetAtt: B.x" + longest, after: "!GetAtt B.x" + longest},
	} {
		t.Run(name, func(t *testing.T) {
			sides := newComparer(mustRead(t, c.before), mustRead(t, c.after))
			rootID := func(s *side) id { return s.id(meaning.Of(s.Roots[0]), c.mode) }
			if got := rootID(sides.before) == rootID(sides.after); got != c.wantEqual {
				t.Errorf("the ids are equal: got %v, want %v", got, c.wantEqual)
			}
		})
	}
}

func TestTheLimitOnSteps(t *testing.T) {
	long := strings.Repeat("x", 3*bytesPerStep)
	for name, c := range map[string]struct {
		before, after string
		steps         int
	}{
		"list":    {"[a]", "[a, b]", 3},
		"mapping": {"{a: 1}", "{a: 1, b: 2}", 3},
		"string":  {long + "a", long + "b", 3},
	} {
		t.Run(name, func(t *testing.T) {
			compareWithin := func(steps int) ([]Difference, error) {
				limited := newComparer(mustRead(t, c.before), mustRead(t, c.after))
				limited.stepsLeft = steps
				return differencesOf(limited)
			}
			if got, err := compareWithin(c.steps); len(got) != 1 || err != nil {
				t.Errorf("with enough steps, got %v, %v", got, err)
			}
			if got, err := compareWithin(c.steps - 1); got != nil || !isLimitError(err) {
				t.Errorf("with one step too few, got %v, %v", got, err)
			}
		})
	}
}

func TestTheLimitOnStepsKeepsAnEarlierError(t *testing.T) {
	file := mustRead(t, "a")
	c := newComparer(file, file)
	c.err = errors.ErrUnsupported
	if c.spendSteps(c.stepsLeft+1, meaning.Of(file.Roots[0])) || !errors.Is(c.err, errors.ErrUnsupported) {
		t.Errorf("got %v", c.err)
	}
}

func TestTheLimitOnMergesNamesTheFile(t *testing.T) {
	// B merges more than a million entries. C differs too, and comparing it must not clear the error.
	const size = 1100
	anchor := "A: &a {<<: {}" + strings.Repeat(", k: v", size) + "}\n"
	small := anchor + "B: {}\nC: {x: 1}"
	large := anchor + "B: {<<: [" + strings.Repeat("*a, ", size) + "]}\nC: {z: 1}"
	_, err := differencesOf(newComparer(mustRead(t, small), mustRead(t, large)))
	if !isLimitError(err) {
		t.Errorf("in the new file, got %#v", err)
	}
	_, err = differencesOf(newComparer(mustRead(t, large), mustRead(t, small)))
	if old, ok := errors.AsType[*OldError](err); !ok || !isLimitError(old.Err) {
		t.Errorf("in the old file, got %#v", err)
	}
}

func TestAMessageDoesNotExpandAliases(t *testing.T) {
	// The last anchor expands to 2^50 items.
	anchors := "a0: &a0 x\n"
	for i := range 50 {
		anchors += fmt.Sprintf("a%d: &a%[1]d [*a%d, *a%[2]d]\n", i+1, i)
	}
	got, err := differencesOf(newComparer(mustRead(t, anchors+"B: *a50"), mustRead(t, anchors+"B: 1")))
	want := "was " + strings.Repeat("[", 50) + `"x", "x"], ["x", "x"]], [["x", "x"], ["x", "x"]]],…, is 1`
	if err != nil || len(got) != 1 || got[0].Message != want {
		t.Errorf("got %v, %v, want %s", got, err, want)
	}
}

func TestASpanIsPartOfOneLine(t *testing.T) {
	long := strings.Repeat("é", maxSpanRunes)
	for name, c := range map[string]struct{ after, want string }{
		"scalar":        {"A: b # note", "b"},
		"several lines": {"A: [b,\n  c]", "[b,"},
		"long line":     {"A: " + long + "more", long},
	} {
		t.Run(name, func(t *testing.T) {
			after := mustRead(t, c.after)
			got, err := differencesOf(newComparer(mustRead(t, "A: a"), after))
			if err != nil || len(got) != 1 || after.Slice(got[0].Span) != c.want {
				t.Errorf("got %v, %v, want the span of %q", got, err, c.want)
			}
		})
	}
}

func TestPath(t *testing.T) {
	document, key, item := step{name: "(document 2)", index: documentStep}, step{name: "A", index: keyStep}, step{}
	half := strings.Repeat("[0]", 20)
	for name, c := range map[string]struct {
		path          path
		text, section string
	}{
		"root":                     {nil, "", ""},
		"key and item":             {path{key, item}, "A[0]", "A"},
		"second document":          {path{document}, "(document 2)", ""},
		"key in a second document": {path{document, key}, "(document 2).A", "A"},
		"longest shown whole":      {slices.Repeat(path{item}, 40), half + half, ""},
		"too long":                 {slices.Repeat(path{item}, 41), half + "…" + half, ""},
	} {
		t.Run(name, func(t *testing.T) {
			if text, section := c.path.String(), c.path.section(); text != c.text || section != c.section {
				t.Errorf("got %q in the section %q, want %q in %q", text, section, c.text, c.section)
			}
		})
	}
}

func TestCommonEndsAreWholeCharacters(t *testing.T) {
	for name, c := range map[string]struct {
		a, b           string
		prefix, suffix int
	}{
		"the same first byte": {"aéb", "aèb", 1, 1},
		"the same last byte":  {"aéb", "aĩb", 1, 1},
		"no overlap":          {"aa", "aaa", 2, 0},
	} {
		t.Run(name, func(t *testing.T) {
			if prefix, suffix := commonEnds(c.a, c.b); prefix != c.prefix || suffix != c.suffix {
				t.Errorf("got %d and %d, want %d and %d", prefix, suffix, c.prefix, c.suffix)
			}
		})
	}
}

func TestOnceTheEffortIsSpentMessagesAreSimplerButComplete(t *testing.T) {
	for name, c := range map[string]struct{ before, after, withEffort, without string }{
		"pairing": {
			"[{K: a, V: 1}]", "[x, {K: a, V: 2}]",
			`is new: "x"; was 1, is 2`, `was {"K": "a", "V": 1}, is "x"; is new: {"K": "a", "V": 2}`,
		},
	} {
		t.Run(name, func(t *testing.T) {
			for effort, want := range map[int]string{1000: c.withEffort, 0: c.without} {
				limited := newComparer(mustRead(t, c.before), mustRead(t, c.after))
				limited.effortLeft = effort
				found, _ := differencesOf(limited)
				var messages []string
				for _, d := range found {
					messages = append(messages, d.Message)
				}
				if got := strings.Join(messages, "; "); got != want || limited.effortLeft >= effort {
					t.Errorf("with an effort of %d, got %q, and %d is left", effort, got, limited.effortLeft)
				}
			}
		})
	}
}
