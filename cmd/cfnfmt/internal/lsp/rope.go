package lsp

import "slices"

// chunkSize balances the steps inside a chunk against the number of chunks.
const chunkSize = 1024

// A rope is a text in chunks, so that a change costs a few of them and not the
// whole. No chunk ends inside a character or a CRLF.
type rope struct {
	chunks []chunk
	units  encoding
}

type chunk struct {
	text []byte
	end  position // as if the chunk started the text
}

func newRope(text []byte, units encoding) *rope {
	r := &rope{units: units}
	r.chunks = r.split(text)
	return r
}

// split returns at least one chunk.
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

// after returns where c ends if it starts at start.
func (c chunk) after(start position) position {
	if c.end.Line == 0 {
		return position{Line: start.Line, Character: start.Character + c.end.Character}
	}
	return position{Line: start.Line + c.end.Line, Character: c.end.Character}
}

// replace reports false for a range that ends before it starts.
func (r *rope) replace(span textRange, replacement string) bool {
	// Chunks that only touch the range are taken too: the change may bring a CR and an LF together.
	first := 0
	var origin position
	for first < len(r.chunks)-1 && r.chunks[first].after(origin).before(span.Start) {
		origin = r.chunks[first].after(origin)
		first++
	}
	var text []byte
	last := first
	for start := origin; last < len(r.chunks) && (last == first || !span.End.before(start)); last++ {
		text = append(text, r.chunks[last].text...)
		start = r.chunks[last].after(start)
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
