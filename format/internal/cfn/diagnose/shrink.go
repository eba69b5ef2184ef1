package diagnose

import (
	"slices"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

const (
	// window is how many bytes [shrink] keeps of a large file, on each side of the point where the parser stopped.
	window = 16 << 10
	// readAhead is an upper bound on the number of bytes that yaml.v3 buffers beyond the point that it has parsed.
	readAhead = 2 << 10
)

// shrink makes a small copy of a large file that has a syntax error, and returns the error from parsing that copy. The
// copy is needed because a diagnosis parses its input many times, which would be slow on the whole file. shrink reports
// false if the file is already small, or if the copy does not give the same error.
//
// The copy keeps a window of text around the error. Lines above the window are emptied but not removed, so that line
// numbers stay the same. Only the keys that enclose the window's first line remain:
//
//	Resources:
//	                 ← the earlier resources are now empty lines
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
	if small == nil || problemOf(small) != problemOf(r) {
		return nil, false
	}
	small.Text = text.FromUTF8(body.String())
	// Check that the parser stopped at about the same place in the copy as in the file. If it stopped much earlier, the
	// copy has a different error that happens to have the same message.
	stoppedEarlierBy := (input.Len() - small.Read) - (end - stopped)
	return small, stoppedEarlierBy <= readAhead
}

// ancestorsOf returns the lines that enclose the line at the given offset: its parent, that parent's parent, and so on.
// The outermost line comes first. A line's parent is the nearest line above it that is indented less.
//
// The result also includes the Type line of an enclosing resource. The type decides whether {{ name }} is a variable of
// AWS Systems Manager or preprocessor syntax.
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

// relocate takes an error that was found in the small copy made by [shrink], and moves the error to the same line and
// column of the whole file.
func relocate(err *text.Error, small, whole text.Text) error {
	intoLine := err.At.Offset - small.LineAt(err.At.Offset).Start
	index := whole.Index()
	err.At = index.Position(index.LineEnd(err.At.Line-1) + intoLine)
	return err
}
