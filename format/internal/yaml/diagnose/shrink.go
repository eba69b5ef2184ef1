package diagnose

import (
	"slices"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

const (
	// window is how much of a large file is kept on each side of where the parser stopped.
	window = 16 << 10
	// readAhead bounds how far the parser's reading runs ahead of its parsing.
	readAhead = 2 << 10
)

// shrink returns the refusal of a small copy of a large file, if that is refused
// alike. A diagnosis parses many times, and would be slow on the whole.
//
// The copy has every line in its place. Above the window it keeps only the
// lines that hold the window's first, and empties the others:
//
//	Resources:
//	                 ← the resources before, however many
//	  Queue:
//	    Type: ...    ← the window starts here
func shrink(r *syntax.YAMLError) (*syntax.YAMLError, bool) {
	if len(r.Input) < 4*window {
		return nil, false
	}
	stopped := r.Read
	if line, ok := lineOfOpenQuote(r); ok {
		stopped = line.End
	}
	start := r.Text.LineAt(max(0, stopped-window)).Start
	end := r.Text.LineAt(min(len(r.Input), stopped+window)).End
	kept := append(ancestorsOf(r.Text, start), text.Span{Start: start, End: end})

	index := r.Text.Index()
	var body, input strings.Builder
	line := 1
	for _, span := range kept {
		breaks := strings.Repeat("\n", index.Position(span.Start).Line-line)
		body.WriteString(breaks + r.Text.Slice(span))
		input.WriteString(breaks + r.Input[span.Start:span.End])
		line += len(breaks)
	}
	small := syntax.TryParse(input.String())
	if small == nil || complaintOf(small) != complaintOf(r) {
		return nil, false
	}
	small.Text = text.FromUTF8(body.String())
	stoppedEarlierBy := (input.Len() - small.Read) - (end - stopped)
	return small, stoppedEarlierBy <= readAhead
}

// ancestorsOf returns the lines above the one at offset that are each less indented than the last, in order.
// It adds a Type beside any of them, which says whose {{ name }} stands below.
func ancestorsOf(t text.Text, offset int) []text.Span {
	var ancestors []text.Span
	indent := lex.Column(t.Body, lex.NextToken(t.Body, offset))
	for offset > 0 && indent > 0 {
		line := t.LineAt(offset - 1)
		offset = line.Start
		first := line.Start + lex.Indent(t.Slice(line))
		isType := first-line.Start == indent && strings.HasPrefix(t.Body[first:], "Type: ")
		if first < line.End && t.Body[first] != '#' && first-line.Start < indent || isType {
			indent = first - line.Start
			ancestors = append(ancestors, line)
		}
	}
	slices.Reverse(ancestors)
	return ancestors
}

// relocate moves an error from the small copy to the same line and column of the whole.
func relocate(err *text.Error, small, whole text.Text) error {
	intoLine := err.At.Offset - small.LineAt(err.At.Offset).Start
	index := whole.Index()
	err.At = index.Position(index.LineEnd(err.At.Line-1) + intoLine)
	return err
}
