package lsp

import "slices"

// chunkSize is the approximate size in bytes of each chunk of a rope. To find a position, the rope skips whole chunks
// and then scans the text inside one chunk. Smaller chunks would slow down the skipping, and larger chunks would slow
// down the scan.
const chunkSize = 1024

// A rope stores a text as a list of chunks, so that a change copies only the affected chunks and not the whole text.
// That matters because one didChange notification can contain thousands of changes. A chunk never ends inside a
// character or in the middle of a CRLF.
type rope struct {
	chunks []chunk
	units  encoding
}

type chunk struct {
	text []byte
	end  position // the position of the chunk's end, relative to the chunk's start
}

func newRope(text []byte, units encoding) *rope {
	r := &rope{units: units}
	r.chunks = r.split(text)
	return r
}

// split cuts text into chunks. It returns at least one chunk, even for an empty text.
func (r *rope) split(text []byte) []chunk {
	var chunks []chunk
	for len(text) > 0 || chunks == nil {
		m := mapper{text: text, units: r.units}
		end := m.position(chunkSize)
		chunks = append(chunks, chunk{text: text[:m.offset], end: end})
		text = text[m.offset:]
	}
	return chunks
}

// endFrom returns the position at which the chunk ends in the whole text, given the position at which the chunk starts.
func (c chunk) endFrom(start position) position {
	if c.end.Line == 0 {
		return position{Line: start.Line, Character: start.Character + c.end.Character}
	}
	return position{Line: start.Line + c.end.Line, Character: c.end.Character}
}

// replace replaces the text in the given span. If the span ends before it starts, replace changes nothing and reports
// false.
func (r *rope) replace(span textRange, replacement string) bool {
	// Find the chunks that overlap the span or are adjacent to it. The adjacent chunks are included because the change
	// might put a CR directly before an LF, and a CRLF must not be split between two chunks.
	first := 0
	var origin position // the position at which r.chunks[first] starts
	for first < len(r.chunks)-1 && r.chunks[first].endFrom(origin).before(span.Start) {
		origin = r.chunks[first].endFrom(origin)
		first++
	}
	var text []byte
	last := first
	for start := origin; last < len(r.chunks) && (last == first || !span.End.before(start)); last++ {
		text = append(text, r.chunks[last].text...)
		start = r.chunks[last].endFrom(start)
	}
	if span.End.before(origin) {
		return false
	}
	startMapper := mapper{text: text, units: r.units, at: origin}
	endMapper := startMapper
	start, end := startMapper.offsetOf(span.Start), endMapper.offsetOf(span.End)
	if end < start {
		return false
	}
	changed := slices.Concat(text[:start], []byte(replacement), text[end:])
	r.chunks = slices.Replace(r.chunks, first, last, r.split(changed)...)
	return true
}

func (r *rope) bytes() []byte {
	var texts [][]byte
	for _, c := range r.chunks {
		texts = append(texts, c.text)
	}
	return slices.Concat(texts...)
}
