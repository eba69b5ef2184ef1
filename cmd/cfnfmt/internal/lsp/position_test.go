package lsp

import (
	"strings"
	"testing"
	"unicode/utf16"
	"unicode/utf8"
)

func FuzzMapper(f *testing.F) {
	f.Add("\uFEFF🚚é\r\na\u2028b\rc\n", uint32(0), uint32(2))
	f.Fuzz(func(t *testing.T, text string, line, character uint32) {
		if !utf8.ValidString(text) || len(text) > 1000 {
			return // Text from JSON is always valid UTF-8, and the check below takes quadratic time.
		}
		for _, units := range []encoding{utf16Units, utf8Units} {
			m := mapper{text: []byte(text), units: units}
			if offset := m.offsetOf(position{Line: line, Character: character}); !utf8.ValidString(text[:offset]) {
				t.Fatalf("%d:%d is inside a character", line, character)
			}
			for offset := range text + "." {
				if strings.HasPrefix(text[max(0, offset-1):], "\r\n") && offset > 0 {
					continue
				}
				lines := strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text[:offset]), "\n")
				last := lines[len(lines)-1]
				want := position{Line: uint32(len(lines) - 1), Character: uint32(len(last))}
				if units == utf16Units {
					want.Character = uint32(len(utf16.Encode([]rune(last))))
				}
				fresh := mapper{text: m.text, units: units}
				if got, back := m.position(offset), fresh.offsetOf(want); got != want || back != offset {
					t.Fatalf("%s: offset %d is %v, want %v, which is offset %d", units, offset, got, want, back)
				}
			}
		}
	})
}
