package compare_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"maps"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/format/internal/formattest"
	"github.com/cfnfmt/cfnfmt/style"
)

// These tests plant edits in two decoded copies of a template, and write the copies in very different styles.

// A spot is the same value in the old and the new copy, with functions that replace it in each.
type spot struct {
	old, new       any
	setOld, setNew func(any)
	key            string // the key of the value, or "" for an item
}

// spotsIn returns the values inside s, each before its own contents. It leaves out Transform, because an edit there
// changes what counts as respelled everywhere else.
func spotsIn(s spot) []spot {
	var inside []spot
	switch old := s.old.(type) {
	case map[string]any:
		copied := s.new.(map[string]any)
		for _, key := range slices.Sorted(maps.Keys(old)) {
			if key != "Transform" {
				inside = append(inside, spot{old[key], copied[key], func(v any) { old[key] = v }, func(v any) { copied[key] = v }, key})
			}
		}
	case []any:
		copied := s.new.([]any)
		for i := range old {
			inside = append(inside, spot{old[i], copied[i], func(v any) { old[i] = v }, func(v any) { copied[i] = v }, ""})
		}
	}
	var all []spot
	for _, inner := range inside {
		all = append(append(all, inner), spotsIn(inner)...)
	}
	return all
}

// isDataList reports whether s is a list that is not empty, and is not the arguments of a function.
func (s spot) isDataList() bool {
	items, _ := s.old.([]any)
	return len(items) > 0 && !strings.HasPrefix(s.key, "Fn::")
}

// isDataMapping reports whether s is a mapping that is not empty, and is not a function.
func (s spot) isDataMapping() bool {
	entries, _ := s.old.(map[string]any)
	for key := range entries {
		if key == "Ref" || key == "Condition" || strings.HasPrefix(key, "Fn::") {
			return false
		}
	}
	return len(entries) > 0
}

// eachTemplate calls try with two decoded copies of each template, and a random source that depends only on the
// template. It skips a template whose meaning does not survive decoding, such as one with a duplicate key.
func eachTemplate(t *testing.T, try func(t *testing.T, root spot, random *rand.Rand) (isTried bool)) {
	t.Parallel()
	files := map[string][]byte{"own": formattest.GoldenCase(formattest.Testdata(t, "golden/compare-sample")).Read(t, ".yaml")}
	if os.Getenv("CFNFMT_CORPUS") != "" {
		maps.Copy(files, formattest.FilesUnder(t, "CFNFMT_CORPUS"))
	}
	sampled, tried := 0, 0
	for name, src := range files {
		if name != "own" && !formattest.IsSampled(3, t.Name(), name) {
			continue
		}
		sampled++
		encoded, err := format.ToJSON(src, style.Style{})
		if err != nil || formattest.MustCompare(t, encoded, encode(t, decode(t, encoded))) != nil {
			continue
		}
		t.Run(name, func(t *testing.T) {
			random := rand.New(rand.NewPCG(uint64(crc32.ChecksumIEEE(src)), 2))
			if try(t, spot{old: decode(t, encoded), new: decode(t, encoded)}, random) {
				tried++
			}
		})
	}
	t.Logf("%d of %d templates were tried", tried, sampled)
	if 2*tried < sampled {
		t.Error("too few templates were tried for this to be a test")
	}
}

func decode(t *testing.T, encoded []byte) (value any) {
	decoder := json.NewDecoder(bytes.NewReader(encoded))
	decoder.UseNumber()
	if err := decoder.Decode(&value); err != nil {
		t.Fatal(err)
	}
	return value
}

func encode(t *testing.T, value any) []byte {
	encoded, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return encoded
}

// inTwoStyles returns the two copies as YAML, in styles that have little in common.
func inTwoStyles(t *testing.T, root spot) (before, after []byte) {
	far := formattest.Far
	far.Literals = style.LiteralsDeclared
	before, oldErr := format.FromJSON(encode(t, root.old), far)
	after, newErr := format.FromJSON(encode(t, root.new), style.Preset2027())
	if oldErr != nil || newErr != nil {
		t.Fatal(oldErr, newErr)
	}
	return before, after
}

// plant makes one edit at s, if s can take one, and returns the marks that it planted. A mark such as oldmark3x is in
// the old copy only, and newmark3x is in the new copy only.
func plant(s spot, n int, random *rand.Rand) []string {
	oldMark, newMark := fmt.Sprintf("oldmark%dx", n), fmt.Sprintf("newmark%dx", n)
	value, set, mark := s.new, s.setNew, newMark
	if random.IntN(2) == 0 {
		value, set, mark = s.old, s.setOld, oldMark
	}
	text, isText := s.old.(string)
	switch {
	case isText:
		lines := strings.Split(strings.TrimSuffix(text, "\n"), "\n")
		at := len(strings.Join(lines[:1+random.IntN(len(lines))], "\n"))
		s.setOld(text[:at] + oldMark + text[at:])
		s.setNew(text[:at] + newMark + text[at:])
		return []string{oldMark, newMark}
	case s.isDataList():
		items := value.([]any)
		set(slices.Insert(slices.Clone(items), random.IntN(len(items)+1), any(mark)))
	case s.isDataMapping():
		value.(map[string]any)["Planted"] = mark
	default:
		return nil
	}
	return []string{mark}
}

var anyMark = regexp.MustCompile(`(old|new)mark\d+x`)

func TestADiffShowsEveryPlantedValueAndNothingElse(t *testing.T) {
	eachTemplate(t, func(t *testing.T, root spot, random *rand.Rand) bool {
		spots := spotsIn(root)
		chosen := random.Perm(len(spots))[:min(len(spots), 8)]
		// Inner values are edited first, because inserting an item copies the list.
		slices.Sort(chosen)
		var planted []string
		for _, i := range slices.Backward(chosen) {
			planted = append(planted, plant(spots[i], i, random)...)
		}
		before, after := inTwoStyles(t, root)
		var shown []string
		for _, h := range mustDiff(t, before, after) {
			for _, line := range h.Lines {
				marks := anyMark.FindAllStringSubmatch(line, -1)
				if len(marks) == 0 && line[0] != ' ' {
					t.Errorf("in %s, %q was not planted:\n%s", h.Path, line, strings.Join(h.Lines, "\n"))
				}
				for _, mark := range marks {
					if line[0] != map[string]byte{"old": '-', "new": '+'}[mark[1]] {
						t.Errorf("%q has the wrong sign", line)
					}
					shown = append(shown, mark[0])
				}
			}
		}
		slices.Sort(planted)
		if slices.Sort(shown); !slices.Equal(shown, planted) {
			t.Errorf("the diff shows %v, want %v", shown, planted)
		}
		return len(planted) > 0
	})
}

func TestAnItemInsertedBesideAnEditedItemIsTwoLines(t *testing.T) {
	eachTemplate(t, func(t *testing.T, root spot, random *rand.Rand) bool {
		spots := spotsIn(root)
		for _, i := range random.Perm(len(spots)) {
			if !spots[i].isDataList() {
				continue
			}
			items := spots[i].new.([]any)
			at := random.IntN(len(items))
			// The inserted item has the shape of its neighbour, so that only the values tell the two apart.
			inserted := []any{decode(t, encode(t, items[at]))}
			for n, s := range stringsIn(inserted) {
				s.setNew(fmt.Sprint("inserted.", n))
			}
			texts := stringsIn(items[at : at+1])
			if len(texts) == 0 {
				continue
			}
			edited := texts[random.IntN(len(texts))]
			edited.setNew(edited.new.(string) + "edited")
			spots[i].setNew(slices.Insert(slices.Clone(items), at+random.IntN(2), inserted...))

			before, after := inTwoStyles(t, root)
			got := formattest.MustCompare(t, before, after)
			got = slices.DeleteFunc(got, func(d format.Difference) bool { return d.Kind == format.Respelled })
			isInsertion := func(d format.Difference) bool {
				return d.Kind == format.Added && strings.Contains(d.Message, "inserted.")
			}
			isEdit := func(d format.Difference) bool {
				return d.Kind == format.Changed && strings.Contains(d.Message, "edited")
			}
			if len(got) != 2 || !slices.ContainsFunc(got, isInsertion) || !slices.ContainsFunc(got, isEdit) {
				t.Errorf("got\n%s", formattest.ListDifferences(got))
			}
			return true
		}
		return false
	})
}

// stringsIn returns the spots of the strings in items, at any depth.
func stringsIn(items []any) []spot {
	return slices.DeleteFunc(spotsIn(spot{old: items, new: items}), func(s spot) bool {
		_, isText := s.old.(string)
		return !isText
	})
}
