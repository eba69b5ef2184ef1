package text

import (
	"errors"
	"strings"
	"testing"
	"unicode/utf16"
	"unicode/utf8"
)

func utf16BE(s string) string {
	var raw []byte
	for _, unit := range utf16.Encode([]rune(s)) {
		raw = append(raw, byte(unit>>8), byte(unit))
	}
	return string(raw)
}

func TestIndexAgreesWithCounting(t *testing.T) {
	// Its odd length puts the marks at every place in it, inside characters and line ends too.
	body := strings.Repeat("é🚚\r\na\u2028注\rbc\nd", stride)
	for name, encode := range map[string]func(string) string{"UTF-8": strings.Clone, "UTF-16": utf16BE} {
		text, err := Decode(encode(BOM + body))
		if err != nil || text.Body != body || text.Encode(body) != encode(body) {
			t.Fatalf("%s: %v", name, err)
		}
		index := text.Index()
		for offset := range body + "." {
			if strings.HasSuffix(body[:offset], "\r") && body[offset] == '\n' {
				continue
			}
			lines := strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(body[:offset]), "\n")
			want := Position{
				Offset: len(encode(BOM + body[:offset])),
				Line:   len(lines),
				Column: 1 + utf8.RuneCountInString(lines[len(lines)-1]),
			}
			if got := index.Position(offset); got != want {
				t.Fatalf("%s: offset %d is %+v, want %+v", name, offset, got, want)
			}
			if back, ok := index.Offset(want.Offset); back != offset || !ok {
				t.Fatalf("%s: offset %d comes back as %d", name, offset, back)
			}
		}
	}
}

func TestDamageHasAPlace(t *testing.T) {
	for raw, column := range map[string]int{
		"\uFFFD\xe9":                                 2,
		utf16BE(BOM+"\uFFFDa") + "\xd8\x3d\x00a":     3,
		utf16BE(BOM+"a") + "\xdc\x00" + utf16BE("b"): 2,
		utf16BE(BOM+"🚚") + "\xff":                    2,
	} {
		_, err := Decode(raw)
		if damage, ok := errors.AsType[*Error](err); !ok || damage.At.Column != column {
			t.Errorf("%q: got %v, want column %d", raw, err, column)
		}
	}
}

func TestNewline(t *testing.T) {
	for body, want := range map[string]string{"": "\n", "a\r\nb\n": "\r\n", "a\rb\r\n": "\r", "a\nb\r\n": "\n"} {
		text := FromUTF8(body)
		if got := text.Newline(); got != want {
			t.Errorf("%q: got %q", body, got)
		}
	}
}
