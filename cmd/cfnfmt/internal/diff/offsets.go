package diff

import (
	"bytes"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/cfnfmt/cfnfmt/format"
)

// A version is a file as its raw bytes and as decoded text. A finding's offsets
// and a patch count the first; a replacement and a terminal need the second.
type version struct{ raw, text []byte }

func decode(raw []byte) version { return version{raw: raw, text: format.Decode(raw)} }

// A cursor converts between a version's two kinds of offset. It only moves forward.
type cursor struct {
	text          []byte
	isUTF16       bool
	inRaw, inText int // the same place
}

func (v version) cursor() *cursor {
	c := &cursor{text: v.text}
	switch {
	case bytes.HasPrefix(v.raw, []byte("\xFF\xFE")), bytes.HasPrefix(v.raw, []byte("\xFE\xFF")):
		c.isUTF16 = true
		c.inRaw = len("\xFF\xFE")
	case bytes.HasPrefix(v.raw, []byte("\uFEFF")):
		c.inRaw = len("\uFEFF")
	}
	return c
}

func (c *cursor) step() {
	r, size := utf8.DecodeRune(c.text[c.inText:])
	c.inText += size
	if c.isUTF16 {
		size = 2 * utf16.RuneLen(r)
	}
	c.inRaw += size
}

func (c *cursor) toText(rawOffset int) int {
	for c.inRaw < rawOffset && c.inText < len(c.text) {
		c.step()
	}
	return c.inText
}

func (c *cursor) toRaw(s Span) Span {
	offset := func(textOffset int) int {
		for c.inText < min(textOffset, len(c.text)) {
			c.step()
		}
		return c.inRaw
	}
	return Span{Start: offset(s.Start), End: offset(s.End)}
}

// textEdits narrows the findings that apply, into edits of the decoded text.
func textEdits(before version, findings []format.Finding) []Edit {
	var edits []Edit
	c := before.cursor()
	growth := 0 // of the text, by the findings so far
	for _, f := range findings {
		if !f.Applies() {
			continue
		}
		start := c.toText(f.Start.Offset)
		replaced := string(before.text[start:c.toText(f.End.Offset)])
		for _, e := range Narrow(replaced, f.Replacement) {
			edits = append(edits, Edit{Before: shift(e.Before, start), After: shift(e.After, start+growth)})
		}
		growth += len(f.Replacement) - len(replaced)
	}
	return edits
}

func shift(s Span, by int) Span {
	return Span{Start: s.Start + by, End: s.End + by}
}

// rawEdits turns edits of the decoded text into edits of the raw bytes.
func rawEdits(before, after version, edits []Edit) []Edit {
	was, is := before.cursor(), after.cursor()
	raw := make([]Edit, len(edits))
	for i, e := range edits {
		raw[i] = Edit{Before: was.toRaw(e.Before), After: is.toRaw(e.After)}
	}
	return raw
}
