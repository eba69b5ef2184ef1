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
	// The repeated text has an odd length, so checkpoints fall at each of its bytes, even inside a character or a CRLF.
	body := strings.Repeat("é🚚\r\na\u2028注\rbc\nd", stride)
	toLF := strings.NewReplacer("\r\n", "\n", "\r", "\n")
	for name, encode := range map[string]func(string) string{"UTF-8": strings.Clone, "UTF-16": utf16BE} {
		t.Run(name, func(t *testing.T) {
			text, err := Decode(encode(BOM + body))
			if err != nil || text.Body != body || text.Encode(body) != encode(body) {
				t.Fatalf("%v", err)
			}
			index := text.Index()
			for offset := range body + "." {
				if strings.HasSuffix(body[:offset], "\r") && body[offset] == '\n' {
					continue
				}
				lines := strings.Split(toLF.Replace(body[:offset]), "\n")
				want := Position{
					Offset: len(encode(BOM + body[:offset])),
					Line:   len(lines),
					Column: 1 + utf8.RuneCountInString(lines[len(lines)-1]),
				}
				if got := index.Position(offset); got != want {
					t.Fatalf("offset %d is %+v, want %+v", offset, got, want)
				}
				if back, ok := index.Offset(want.Offset); back != offset || !ok {
					t.Fatalf("offset %d comes back as %d", offset, back)
				}
			}
		})
	}
}

func TestIndexRejectsAnOffsetThatStartsNoCharacter(t *testing.T) {
	for name, c := range map[string]struct {
		raw    string
		offset int
	}{
		"in the BOM":               {BOM + "é", 1},
		"inside a UTF-8 character": {BOM + "é", 4},
		"past the end of UTF-8":    {"a", 2},
		"inside a surrogate pair":  {utf16BE(BOM + "🚚"), 4},
		"past the end of UTF-16":   {utf16BE(BOM + "a"), 6},
	} {
		t.Run(name, func(t *testing.T) {
			text, err := Decode(c.raw)
			if got, ok := text.Index().Offset(c.offset); ok || err != nil {
				t.Errorf("got %d, %v, %v", got, ok, err)
			}
		})
	}
}

func TestIndexLineEnd(t *testing.T) {
	text := FromUTF8("a\r\n" + strings.Repeat("b", 2*stride) + "\rc")
	index := text.Index()
	for line, want := range []int{0, 3, len(text.Body) - 1, len(text.Body), len(text.Body)} {
		if got := index.LineEnd(line); got != want {
			t.Errorf("line %d ends at %d, want %d", line, got, want)
		}
	}
}

func TestDecodingAndEncodingGivesTheSameBytes(t *testing.T) {
	for name, raw := range map[string]string{
		"UTF-8":            "é",
		"UTF-8 with a BOM": BOM + "é",
		"UTF-16BE":         "\xFE\xFF\x00\xE9",
		"UTF-16LE":         "\xFF\xFE\xE9\x00",
	} {
		t.Run(name, func(t *testing.T) {
			text, err := Decode(raw)
			if got := text.RawWith(text.Body); err != nil || text.Body != "é" || got != raw {
				t.Errorf("got the body %q and the bytes %q, %v", text.Body, got, err)
			}
		})
	}
}

func TestAnEncodingErrorHasAPosition(t *testing.T) {
	for name, c := range map[string]struct{ raw, want string }{
		"Latin-1":             {"\uFFFD\xe9", "1:2: byte 0xE9 is not UTF-8"},
		"lone high surrogate": {utf16BE(BOM+"\uFFFDa") + "\xd8\x3d\x00a", "1:3: half of a UTF-16 character"},
		"lone low surrogate":  {utf16BE(BOM+"a") + "\xdc\x00" + utf16BE("b"), "1:2: half of a UTF-16 character"},
		"odd number of bytes": {utf16BE(BOM+"🚚") + "\xff", "1:2: half of a UTF-16 character"},
		"UTF-32LE":            {"\xFF\xFE\x00\x00", "1:1: the file is UTF-32"},
		"UTF-32BE":            {"\x00\x00\xFE\xFF", "1:1: the file is UTF-32"},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := Decode(c.raw)
			if !errors.As(err, new(*Error)) || !strings.HasPrefix(err.Error(), c.want) {
				t.Errorf("got %v, want %s", err, c.want)
			}
		})
	}
}

func TestAnErrorContainsItsLine(t *testing.T) {
	text := FromUTF8("a\r\nb\xffc\rd")
	want := Error{Kind: Limit, At: Position{Offset: 4, Line: 2, Column: 2}, Message: "too long", Line: "b\uFFFDc"}
	if got := text.NewError(4, Limit, "too long"); *got != want {
		t.Errorf("got %+v, want %+v", *got, want)
	}
}

func TestNewline(t *testing.T) {
	for name, c := range map[string]struct{ body, want string }{
		"no line break": {"", "\n"},
		"CRLF first":    {"a\r\nb\n", "\r\n"},
		"CR first":      {"a\rb\r\n", "\r"},
		"LF first":      {"a\nb\r\n", "\n"},
	} {
		t.Run(name, func(t *testing.T) {
			text := FromUTF8(c.body)
			if got := text.Newline(); got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}

func TestExcerpt(t *testing.T) {
	letters := func(n int) string { return strings.Repeat("é", n) }
	for name, c := range map[string]struct{ s, want string }{
		"one line":            {"a  b", "a  b"},
		"several lines":       {"a\r\n  b\n", "a b"},
		"longest shown whole": {letters(120), letters(120)},
		"too long":            {"a" + letters(119) + "z", "a" + letters(98) + "…" + letters(19) + "z"},
	} {
		t.Run(name, func(t *testing.T) {
			if got := Excerpt(c.s); got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}

func TestWidth(t *testing.T) {
	for name, c := range map[string]struct {
		s    string
		want int
	}{
		"ASCII":                    {"ab", 2},
		"accented letter":          {"é", 1},
		"combining mark":           {"e\u0301", 1},
		"wide":                     {"注", 2},
		"wide combining mark":      {"か\u3099", 2},
		"fullwidth":                {"Ａ", 2},
		"four bytes in one column": {"𝐀", 1},
	} {
		t.Run(name, func(t *testing.T) {
			if got := Width(c.s); got != c.want {
				t.Errorf("got %d, want %d", got, c.want)
			}
			if !FitsWidth(c.s, c.want) || FitsWidth(c.s, c.want-1) {
				t.Errorf("FitsWidth does not agree with the width %d", c.want)
			}
		})
	}
}
