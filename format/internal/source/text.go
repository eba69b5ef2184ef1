package source

import (
	"encoding/binary"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

const bom = "\uFEFF"

// A Text is a file's characters, with what it takes to write them back.
type Text struct {
	Raw  string // the file's bytes
	Body string // its characters in UTF-8, without the BOM

	bomSize int
	utf16   byteOrder // nil for UTF-8
}

type byteOrder interface {
	binary.ByteOrder
	binary.AppendByteOrder
}

// decode transcodes raw itself: yaml.v3 reads UTF-16, but with useless positions.
func decode(raw string) (Text, error) {
	switch {
	case strings.HasPrefix(raw, "\xFF\xFE\x00\x00"), strings.HasPrefix(raw, "\x00\x00\xFE\xFF"):
		return Text{}, Text{}.errorAt(0, Syntax, "the file is UTF-32; save it as UTF-8")
	case strings.HasPrefix(raw, "\xFF\xFE"):
		return decodeUTF16(raw, binary.LittleEndian)
	case strings.HasPrefix(raw, "\xFE\xFF"):
		return decodeUTF16(raw, binary.BigEndian)
	}
	body := strings.TrimPrefix(raw, bom)
	t := Text{Raw: raw, Body: body, bomSize: len(raw) - len(body)}
	if !utf8.ValidString(body) {
		for i, r := range body {
			if r == utf8.RuneError && !strings.HasPrefix(body[i:], "\uFFFD") {
				return t, t.errorAt(i, Syntax, "byte 0x%02X is not UTF-8; save the file as UTF-8", body[i])
			}
		}
	}
	return t, nil
}

// decodeUTF16 refuses what it could not write back byte for byte.
func decodeUTF16(raw string, order byteOrder) (Text, error) {
	t := Text{Raw: raw, bomSize: 2, utf16: order}
	body := make([]byte, 0, len(raw)/2)
	rest := raw[2:]
	for len(rest) >= 2 {
		r, size := rune(order.Uint16([]byte(rest[:2]))), 2
		if utf16.IsSurrogate(r) {
			if len(rest) < 4 {
				break
			}
			if r, size = utf16.DecodeRune(r, rune(order.Uint16([]byte(rest[2:4])))), 4; r == utf8.RuneError {
				break
			}
		}
		body, rest = utf8.AppendRune(body, r), rest[size:]
	}
	t.Body = string(body)
	if rest != "" {
		return t, t.errorAt(len(body), Syntax, "half of a UTF-16 character: the file is damaged or cut short")
	}
	return t, nil
}

// Append appends s to dst in the file's encoding.
func (t Text) Append(dst []byte, s string) []byte {
	if t.utf16 == nil {
		return append(dst, s...)
	}
	for _, unit := range utf16.Encode([]rune(s)) {
		dst = t.utf16.AppendUint16(dst, unit)
	}
	return dst
}

// Size returns the number of bytes that s takes in the file's encoding.
func (t Text) Size(s string) int {
	if t.utf16 == nil {
		return len(s)
	}
	size := 0
	for _, r := range s {
		size += 2 * utf16.RuneLen(r)
	}
	return size
}
