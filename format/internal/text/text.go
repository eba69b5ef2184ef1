// Package text turns a file's bytes into characters and back, and says where
// an offset is as users count.
package text

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

// BOM is the byte order mark.
const BOM = "\uFEFF"

// A Text is a file's characters, with what it takes to write them back.
type Text struct {
	Raw  string // the file's bytes
	Body string // its characters in UTF-8, without the BOM

	bom   string            // as it stands in Raw
	utf16 encoding.Encoding // nil for UTF-8
}

// A Span is a range of bytes in [Text.Body].
type Span struct {
	Start, End int
}

// FromUTF8 returns the Text of a file that holds body in UTF-8.
func FromUTF8(body string) Text { return Text{Raw: body, Body: body} }

// Decode reads raw in the encoding that its BOM names, or as UTF-8. It refuses
// what could not be written back byte for byte, and then returns what it made
// of raw beside the [*Error].
func Decode(raw string) (Text, error) {
	switch {
	case strings.HasPrefix(raw, "\xFF\xFE\x00\x00"), strings.HasPrefix(raw, "\x00\x00\xFE\xFF"):
		return FromUTF8(raw), new(Text).ErrorAt(0, Syntax, "the file is UTF-32; save it as UTF-8")
	case strings.HasPrefix(raw, "\xFF\xFE"):
		return decodeUTF16(raw, unicode.LittleEndian)
	case strings.HasPrefix(raw, "\xFE\xFF"):
		return decodeUTF16(raw, unicode.BigEndian)
	}
	body := strings.TrimPrefix(raw, BOM)
	t := Text{Raw: raw, Body: body, bom: raw[:len(raw)-len(body)]}
	if !utf8.ValidString(body) {
		damage := commonPrefix(body, strings.ToValidUTF8(body, "\x00"))
		return t, t.ErrorAt(damage, Syntax, "byte 0x%02X is not UTF-8; save the file as UTF-8", body[damage])
	}
	return t, nil
}

// decodeUTF16 spares yaml.v3 the work: it reads UTF-16, but with useless positions.
func decodeUTF16(raw string, order unicode.Endianness) (Text, error) {
	t := Text{Raw: raw, bom: raw[:2], utf16: unicode.UTF16(order, unicode.IgnoreBOM)}
	units := raw[len(t.bom):]
	// The decoder never fails: it replaces damage, which then does not come back.
	t.Body, _ = t.utf16.NewDecoder().String(units)
	if again := t.Encode(t.Body); again != units {
		whole := commonPrefix(units, again) / 2 * 2
		intact, _ := t.utf16.NewDecoder().String(units[:whole])
		return t, t.ErrorAt(len(intact), Syntax, "half of a UTF-16 character: the file is damaged or cut short")
	}
	return t, nil
}

func commonPrefix(a, b string) int {
	size := 0
	for size < min(len(a), len(b)) && a[size] == b[size] {
		size++
	}
	return size
}

// Encode returns s in the file's encoding, without a BOM.
func (t *Text) Encode(s string) string {
	if t.utf16 == nil {
		return s
	}
	encoded, _ := t.utf16.NewEncoder().String(s) // UTF-16 holds every character
	return encoded
}

// EncodedSize returns the number of bytes that s takes in the file's encoding.
func (t *Text) EncodedSize(s string) int {
	if t.utf16 == nil {
		return len(s)
	}
	return len(t.Encode(s))
}

// RawWith returns the bytes of a file that is encoded as t is, and holds body.
func (t *Text) RawWith(body string) string { return t.bom + t.Encode(body) }

// Slice returns the text of s.
func (t *Text) Slice(s Span) string { return t.Body[s.Start:s.End] }

// LineAt returns the line that holds offset, without its line end.
func (t *Text) LineAt(offset int) Span {
	line := Span{Start: strings.LastIndexAny(t.Body[:offset], "\r\n") + 1, End: len(t.Body)}
	if n := strings.IndexAny(t.Body[offset:], "\r\n"); n >= 0 {
		line.End = offset + n
	}
	return line
}

// Newline returns the line end that a new line takes: that of the first line.
func (t *Text) Newline() string {
	rest := t.Body[t.LineAt(0).End:]
	switch {
	case strings.HasPrefix(rest, "\r\n"):
		return "\r\n"
	case strings.HasPrefix(rest, "\r"):
		return "\r"
	}
	return "\n"
}
