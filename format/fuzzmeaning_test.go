package format_test

import (
	"bytes"
	"encoding/json"
	"reflect"
	"slices"
	"testing"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/format/internal/formattest"
	"github.com/cfnfmt/cfnfmt/style"
)

func FuzzToJSON(f *testing.F) {
	for _, c := range formattest.GoldenCases(f) {
		f.Add(c.Read(f, ".yaml"))
	}
	f.Fuzz(func(t *testing.T, src []byte) {
		formattest.CheckToJSON(t, src)
		formattest.CheckToJSON(t, formattest.PickTokens(formattest.MeaningTokens, src))
	})
}

// FuzzCompare compares a text with a slightly edited copy, because two unrelated texts would differ at their first
// node.
func FuzzCompare(f *testing.F) {
	for i, c := range formattest.GoldenCases(f) {
		f.Add(c.Read(f, ".yaml"), i)
	}
	f.Fuzz(func(t *testing.T, src []byte, seed int) {
		g := formattest.NewGenerator(seed)
		for _, before := range [][]byte{src, formattest.PickTokens(formattest.MeaningTokens, src), g.Template()} {
			checkComparison(t, before, g.Spliced(before))
		}
	})
}

// TestSeededSplices is a short, repeatable run of the checks in FuzzToJSON and FuzzCompare.
func TestSeededSplices(t *testing.T) {
	t.Parallel()
	same, different := 0, 0
	for g, before := range formattest.GeneratedTemplates() {
		for range 3 {
			after := g.Spliced(before)
			formattest.CheckToJSON(t, after)
			if differences, ok := checkComparison(t, before, after); len(differences) > 0 {
				different++
			} else if ok {
				same++
			}
		}
	}
	if min(same, different) < formattest.GeneratedCount()/10 {
		t.Errorf("%d are the same and %d differ, which is too few for a test", same, different)
	}
}

// checkComparison reports false if either side has an error. Otherwise it checks that the verdict is the same in both
// directions, that "the same" is what encoding/json says of the two conversions, and that the diff agrees with the
// verdict.
func checkComparison(t testing.TB, before, after []byte) ([]format.Difference, bool) {
	t.Helper()
	differences, err := format.Compare(before, after)
	if err != nil {
		return nil, false
	}
	for _, d := range differences {
		if d.Start.Line != d.End.Line || d.Start.Offset > d.End.Offset || d.End.Offset > len(after) || d.Message == "" {
			t.Fatalf("got %+v for\n%q\n%q", d, before, after)
		}
	}
	if back := formattest.MustCompare(t, after, before); (back == nil) != (differences == nil) || formattest.MustCompare(t, after, after) != nil {
		t.Fatalf("one way %q, and the other %q:\n%q\n%q", formattest.ListDifferences(differences), formattest.ListDifferences(back), before, after)
	}
	isChange := func(d format.Difference) bool { return d.Kind != format.Respelled }
	_, hunks, err := format.Diff(before, after)
	if err == nil && (len(hunks) > 0) != slices.ContainsFunc(differences, isChange) {
		t.Fatalf("the diff is %+v for %+v:\n%+v\n%+v", hunks, formattest.ListDifferences(differences), before, after)
	}
	comparison, _ := format.NewComparison(before, after)
	if forecast, _ := comparison.Forecast(); forecast.Resources != nil && !slices.ContainsFunc(differences, isChange) {
		t.Fatalf("the forecast is %+v although nothing changed:\n%q\n%q", forecast, before, after)
	}
	if suppressions := comparison.Suppressions(); suppressions != nil && bytes.Equal(before, after) {
		t.Fatalf("got %+v for %q", suppressions, before)
	}
	was, wasOK := loadAsJSON(before)
	is, isOK := loadAsJSON(after)
	if wasOK && isOK && differences == nil && !reflect.DeepEqual(was, is) {
		t.Fatalf("a difference is missed:\n%q\n%q", before, after)
	}
	return differences, true
}

func loadAsJSON(src []byte) (value any, ok bool) {
	text, err := format.ToJSON(src, style.Style{})
	ok = err == nil && json.Unmarshal(text, &value) == nil
	return normalized(value, false), ok
}
