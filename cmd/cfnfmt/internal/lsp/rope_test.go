package lsp

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func TestRopeAgreesWithEditingAByteSlice(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	randomText := func(size int) string {
		var text strings.Builder
		for range random.IntN(size) {
			text.WriteString([]string{"a", "é", "🚚", "\n", "\r", "\r\n", strings.Repeat("b", 300)}[random.IntN(7)])
		}
		return text.String()
	}
	for round := range 100 {
		units := []encoding{utf16Units, utf8Units}[round%2]
		want := []byte(randomText(300))
		text := newRope(want, units)
		for range 100 {
			m := mapper{text: want, units: units}
			from := random.IntN(len(want) + 1)
			span := m.rangeOf(from, from+random.IntN(3)*random.IntN(chunkSize))
			span.End.Character += uint32(random.IntN(2) * 1000) // Half of the ranges end past the end of a line.
			replacement := randomText(20)
			want = slices.Concat(want[:m.offsetOf(span.Start)], []byte(replacement), want[m.offsetOf(span.End):])
			if !text.replace(span, replacement) || !slices.Equal(text.bytes(), want) {
				t.Fatalf("round %d: %v went wrong", round, span)
			}
		}
	}
}
