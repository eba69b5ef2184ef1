package align

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func whole(oldLen, newLen int) Hunk {
	return Hunk{Before: Range{End: oldLen}, After: Range{End: newLen}}
}

func TestSimilar(t *testing.T) {
	// Equal letters are a good pair, and any other letters a poor pair.
	for name, c := range map[string]struct {
		before, after string
		want          []Pair
	}{
		"nothing before":            {"", "ab", []Pair{}},
		"one and one":               {"a", "b", []Pair{{0, 0}}},
		"an insertion first":        {"a", "xa", []Pair{{0, 1}}},
		"a deletion first":          {"xa", "a", []Pair{{1, 0}}},
		"a shift":                   {"xa", "ay", []Pair{{1, 0}}},
		"a tie pairs the earliest":  {"ab", "xyz", []Pair{{0, 0}, {1, 1}}},
		"poor pairs around a match": {"xay", "uvaw", []Pair{{0, 0}, {1, 2}, {2, 3}}},
	} {
		t.Run(name, func(t *testing.T) {
			got := Similar(whole(len(c.before), len(c.after)), func(i, j int) float64 {
				if c.before[i] == c.after[j] {
					return 1
				}
				return 0.1
			})
			if !slices.Equal(got, c.want) {
				t.Errorf("got %v, want %v", got, c.want)
			}
		})
	}
}

func TestSimilarFindsTheBestTotal(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		var scores [8][8]float64
		for i := range 64 {
			scores[i/8][i%8] = float64(1 + random.IntN(9))
		}
		h := Hunk{Before: Range{Start: 1, End: 2 + random.IntN(6)}, After: Range{Start: 2, End: 3 + random.IntN(5)}}
		var best func(i, j int) float64
		best = func(i, j int) float64 {
			if i == h.Before.End || j == h.After.End {
				return 0
			}
			return max(scores[i][j]+best(i+1, j+1), best(i+1, j), best(i, j+1))
		}
		total := 0.0
		for _, p := range Similar(h, func(i, j int) float64 { return scores[i][j] }) {
			total += scores[p.Before][p.After]
		}
		if want := best(h.Before.Start, h.After.Start); total != want {
			t.Fatalf("for %v in %v, got a total of %v, want %v", h, scores, total, want)
		}
	}
}

func TestSimilarTakesLinearTime(t *testing.T) {
	for name, h := range map[string]Hunk{
		"equal lengths": whole(5000, 5000), "very different lengths": whole(5000, 10_000), "one of many": whole(1, 5000),
	} {
		t.Run(name, func(t *testing.T) {
			calls := 0
			got := Similar(h, func(int, int) float64 { calls++; return 1 })
			if calls > 20*(h.Before.Len()+h.After.Len()) || !slices.Equal(got, ByPosition(h)) {
				t.Errorf("got %d pairs after %d comparisons", len(got), calls)
			}
		})
	}
}

func TestGaps(t *testing.T) {
	got := Gaps([]Pair{{0, 1}, {3, 2}}, 4, 5)
	want := []Hunk{{Range{0, 0}, Range{0, 1}}, {Range{1, 3}, Range{2, 2}}, {Range{4, 4}, Range{3, 5}}}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
