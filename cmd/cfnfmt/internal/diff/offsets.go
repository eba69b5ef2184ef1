package diff

import (
	"bytes"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/cfnfmt/cfnfmt/format"
)

// A version is the old or the new content of a file, in two forms. The field raw has the file's exact bytes. Patches
// and the offsets in a [format.Finding] refer to those bytes. The field text has the content decoded to UTF-8, without
// a byte order mark. Terminal output and the replacement text in a Finding use this decoded form.
type version struct{ raw, text []byte }

func decode(raw []byte) version { return version{raw: raw, text: format.Decode(raw)} }

// An offsetConverter converts between offsets in a version's raw bytes and offsets in its decoded text. It only moves
// forward, so the offsets must be converted in ascending order.
type offsetConverter struct {
	text    []byte
	isUTF16 bool
	// rawOffset and textOffset are the current position, in the raw bytes and in the decoded text.
	rawOffset, textOffset int
}

// converter returns an offsetConverter that is positioned at the first character of the file. If the file has a byte
// order mark, the raw offset starts just after that mark.
func (v version) converter() *offsetConverter {
	c := &offsetConverter{text: v.text}
	switch {
	case bytes.HasPrefix(v.raw, []byte("\xFF\xFE")), bytes.HasPrefix(v.raw, []byte("\xFE\xFF")):
		c.isUTF16 = true
		c.rawOffset = len("\xFF\xFE")
	case bytes.HasPrefix(v.raw, []byte("\uFEFF")):
		c.rawOffset = len("\uFEFF")
	}
	return c
}

// step advances the raw offset and the text offset by one character.
func (c *offsetConverter) step() {
	r, size := utf8.DecodeRune(c.text[c.textOffset:])
	c.textOffset += size
	if c.isUTF16 {
		size = 2 * utf16.RuneLen(r)
	}
	c.rawOffset += size
}

// toText converts target, an offset in the raw bytes, to an offset in the decoded text.
func (c *offsetConverter) toText(target int) int {
	for c.rawOffset < target && c.textOffset < len(c.text) {
		c.step()
	}
	return c.textOffset
}

// toRaw converts a span of the decoded text to a span of the raw bytes.
func (c *offsetConverter) toRaw(s Span) Span {
	offset := func(target int) int {
		for c.textOffset < min(target, len(c.text)) {
			c.step()
		}
		return c.rawOffset
	}
	return Span{Start: offset(s.Start), End: offset(s.End)}
}

// textEdits uses [Narrow] to split the edit of each finding into small edits. The offsets of the returned edits refer
// to the decoded text, not to the file's raw bytes. Findings that formatting does not apply, such as warnings, are
// skipped.
func textEdits(before version, findings []format.Finding) []Edit {
	var edits []Edit
	c := before.converter()
	// growth converts an offset in the old text to an offset in the new text. It is the number of bytes that the
	// earlier findings add, minus the number that they remove.
	growth := 0
	for _, f := range findings {
		if !f.Applies() {
			continue
		}
		start := c.toText(f.Start.Offset)
		replaced := string(before.text[start:c.toText(f.End.Offset)])
		for _, e := range Narrow(replaced, f.Replacement) {
			edits = append(edits, Edit{Before: e.Before.shift(start), After: e.After.shift(start + growth)})
		}
		growth += len(f.Replacement) - len(replaced)
	}
	return edits
}

// rawEdits returns the given edits with their offsets converted from the decoded text to the file's raw bytes. A patch
// needs raw offsets, because it must reproduce the file's exact bytes.
func rawEdits(before, after version, edits []Edit) []Edit {
	oldOffsets, newOffsets := before.converter(), after.converter()
	raw := make([]Edit, len(edits))
	for i, e := range edits {
		raw[i] = Edit{Before: oldOffsets.toRaw(e.Before), After: newOffsets.toRaw(e.After)}
	}
	return raw
}
