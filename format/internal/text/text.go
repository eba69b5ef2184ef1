// Package text decodes a file's bytes to UTF-8, and encodes them again in the file's own encoding.
//
// The rest of the formatter works with byte offsets in the decoded [Text.Body]. A [Cursor] or an [Index] converts those
// offsets to the lines and columns that users see, and an [Error] is an error with such a position.
package text

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

// BOM is the byte order mark.
const BOM = "\uFEFF"

// A Text is the decoded content of a file, together with the encoding and BOM that are needed to write it back.
type Text struct {
	Raw  string // the file's bytes
	Body string // the file's characters in UTF-8, without the BOM

	bom   string            // the bytes of the BOM in Raw; empty if the file has none
	utf16 encoding.Encoding // the file's UTF-16 encoding; nil if the file is UTF-8
}

// A Span is a range of bytes in [Text.Body].
type Span struct {
	Start, End int
}

// FromUTF8 returns the Text of a UTF-8 file with the given body and no BOM. It does not check that the body is valid
// UTF-8.
func FromUTF8(body string) Text { return Text{Raw: body, Body: body} }

// Decode decodes a file's raw bytes. They are read as UTF-16 if they start with a UTF-16 BOM, and otherwise as UTF-8.
//
// Decode returns an [*Error] for a UTF-32 file. It also returns one for invalid UTF-8 or UTF-16, because such a file
// could not be written back byte for byte. Even after an error, the returned Text contains as much as could be decoded.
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
		invalid := commonPrefixSize(body, strings.ToValidUTF8(body, "\x00"))
		return t, t.ErrorAt(invalid, Syntax, "byte 0x%02X is not UTF-8; save the file as UTF-8", body[invalid])
	}
	return t, nil
}

// decodeUTF16 decodes a file that starts with a UTF-16 BOM. The file is decoded here, although yaml.v3 can parse
// UTF-16, because yaml.v3 reports unusable positions for UTF-16 input.
func decodeUTF16(raw string, order unicode.Endianness) (Text, error) {
	t := Text{Raw: raw, bom: raw[:2], utf16: unicode.UTF16(order, unicode.IgnoreBOM)}
	units := raw[len(t.bom):]
	// The decoder never fails: it replaces invalid input with U+FFFD. To detect invalid input, encode the result again
	// and compare it with the original.
	t.Body, _ = t.utf16.NewDecoder().String(units)
	if reencoded := t.Encode(t.Body); reencoded != units {
		intactSize := commonPrefixSize(units, reencoded) / 2 * 2
		intact, _ := t.utf16.NewDecoder().String(units[:intactSize])
		return t, t.ErrorAt(len(intact), Syntax, "half of a UTF-16 character: the file is damaged or cut short")
	}
	return t, nil
}

func commonPrefixSize(a, b string) int {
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
	// Encoding cannot fail, because UTF-16 can represent every character.
	encoded, _ := t.utf16.NewEncoder().String(s)
	return encoded
}

// EncodedSize returns the number of bytes that s takes in the file's encoding.
func (t *Text) EncodedSize(s string) int {
	if t.utf16 == nil {
		return len(s)
	}
	return len(t.Encode(s))
}

// RawWith encodes the given body as a whole file, with the same encoding and BOM as t.
func (t *Text) RawWith(body string) string { return t.bom + t.Encode(body) }

// Slice returns the part of t.Body that is in the span s.
func (t *Text) Slice(s Span) string { return t.Body[s.Start:s.End] }

// LineAt returns the span of the line that contains the given offset. The span excludes the line break.
func (t *Text) LineAt(offset int) Span {
	line := Span{Start: strings.LastIndexAny(t.Body[:offset], "\r\n") + 1, End: len(t.Body)}
	if n := strings.IndexAny(t.Body[offset:], "\r\n"); n >= 0 {
		line.End = offset + n
	}
	return line
}

// Newline returns the line break to use for lines that are added to the file. It is the line break that ends the file's
// first line, or LF if the file has no line break.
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
