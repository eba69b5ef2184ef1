package align_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cfnfmt/cfnfmt/format/internal/align"
)

func TestHunks(t *testing.T) {
	for name, c := range map[string]struct{ before, after, want string }{
		"both empty":        {"", "", "[]"},
		"equal":             {"abc", "abc", "[]"},
		"insertion":         {"ac", "abc", "[{{1 1} {1 2}}]"},
		"deletion":          {"abc", "ac", "[{{1 2} {1 1}}]"},
		"nothing in common": {"ab", "xyz", "[{{0 2} {0 3}}]"},
		"two replacements":  {"abc", "xbz", "[{{0 1} {0 1}} {{2 3} {2 3}}]"},
	} {
		t.Run(name, func(t *testing.T) {
			if got := fmt.Sprint(align.Hunks([]byte(c.before), []byte(c.after))); got != c.want {
				t.Errorf("got %s, want %s", got, c.want)
			}
		})
	}
}

func TestApplyingTheHunksGivesTheNewSequence(t *testing.T) {
	for seed := range uint64(30) {
		random := rand.New(rand.NewPCG(seed, 0))
		kinds := 2 << random.IntN(14)
		before := make([]int, 100+random.IntN(2000))
		for i := range before {
			before[i] = random.IntN(kinds)
		}
		after := slices.Clone(before)
		for range 20 {
			at := random.IntN(len(after) - 3)
			moved := slices.Clone(after[at : at+3])
			after = slices.Delete(after, at, at+random.IntN(4))
			after = slices.Insert(after, random.IntN(len(after)), moved...)
		}
		got := slices.Clone(before)
		for _, h := range slices.Backward(align.Hunks(before, after)) {
			got = slices.Replace(got, h.Before.Start, h.Before.End, after[h.After.Start:h.After.End]...)
		}
		if !slices.Equal(got, after) {
			t.Errorf("seed %d: the hunks give another sequence", seed)
		}
	}
}
