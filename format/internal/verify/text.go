package verify

import (
	"bytes"
	"slices"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// compareText checks the text that a comparison of trees cannot see: comments, punctuation and white space. How much of
// that text an edit must keep depends on what the edit is allowed to change:
//
//	an edit that can change           must keep
//	only scalars                      every byte outside the scalars
//	white space                       every token, such as a dash, a tag or a comment
//	brackets, key order and so on     only the comments, and document markers such as ---
//
// The tokens between edits are compared too, because an edit can change how the text next to it is read. For example,
// deleting a line break can make the next line part of a comment.
func compareText(input, output *syntax.File, edits []edit.Edit) error {
	before, after := scanner{File: input}, scanner{File: output}
	// Split the files into tokens only if some edit is allowed to change white space. Most runs change only quotes, and
	// for them the cheaper comparison of the bytes around the scalars is enough.
	if slices.ContainsFunc(edits, func(e edit.Edit) bool { return e.May().Has(edit.ChangeSpace) }) {
		before.tokens, after.tokens = input.Tokens(), output.Tokens()
	}
	keepsTokens := func(beforeEnd, afterEnd int, allowed edit.Changes) bool {
		return slices.Equal(before.fixedTokens(beforeEnd, allowed), after.fixedTokens(afterEnd, allowed))
	}
	const changedToken = "a token or a comment changed"
	growth := 0 // the number of bytes that the edits so far have added
	for _, e := range edits {
		replacement := text.Span{Start: e.Start + growth, End: e.Start + growth + len(e.Replacement)}
		growth = replacement.End - e.End
		switch allowed := e.May(); {
		case !allowed.Has(edit.ChangeSpace) &&
			!bytes.Equal(before.aroundScalars(e.Span), after.aroundScalars(replacement)):
			return unsafeError(input, e.Start, "text outside a scalar changed")
		case !keepsTokens(e.Start, replacement.Start, 0), !keepsTokens(e.End, replacement.End, allowed):
			return unsafeError(input, e.Start, changedToken)
		}
	}
	if !keepsTokens(len(input.Body), len(output.Body), 0) {
		return unsafeError(input, edits[len(edits)-1].End, changedToken)
	}
	return nil
}

// A scanner reads the scalars and tokens of a file in one pass from start to end. Its methods reuse their buffers, so a
// result is valid only until the next call of the same method.
type scanner struct {
	*syntax.File
	nextNode int            // the index of the next node for the aroundScalars method to read
	tokens   []syntax.Token // the tokens that the fixedTokens method has yet to read

	around []byte   // the buffer for the result of aroundScalars
	fixed  []string // the buffer for the result of fixedTokens
}

// aroundScalars returns the text in the given span, with each plain or quoted scalar replaced by a NUL byte. Two spans
// that differ only inside their scalars therefore give the same result.
func (s *scanner) aroundScalars(span text.Span) []byte {
	s.around = s.around[:0]
	for ; s.nextNode < len(s.Nodes) && s.Nodes[s.nextNode].Start < span.End; s.nextNode++ {
		n := &s.Nodes[s.nextNode]
		if (n.Form == syntax.Plain || n.IsQuoted()) && n.End > span.Start {
			s.around = append(s.around, s.Body[span.Start:max(span.Start, n.Start)]...)
			s.around = append(s.around, 0)
			span.Start = min(n.End, span.End)
		}
	}
	return append(s.around, s.Slice(span)...)
}

// fixedTokens reads the tokens up to the given end offset, and returns the text of the tokens that an edit must keep.
// Which tokens those are depends on the changes that the edit is allowed to make. See the table at [compareText].
//
// A scalar is returned as "", so that only its position is compared. Its value was already checked in the syntax tree.
func (s *scanner) fixedTokens(end int, allowed edit.Changes) []string {
	// Every token must be kept if the edit is limited to changing white space and scalars (such as "80" to 80).
	keepsAll := (edit.ChangeType | edit.ChangeSpace).Has(allowed)
	s.fixed = s.fixed[:0]
	for ; len(s.tokens) > 0 && s.tokens[0].Start < end; s.tokens = s.tokens[1:] {
		switch token := s.tokens[0]; {
		case token.Kind == syntax.Leaf && keepsAll:
			s.fixed = append(s.fixed, "")
		case token.Kind == syntax.Comment, token.Kind == syntax.Marker, keepsAll && token.Kind != syntax.BlockText:
			s.fixed = append(s.fixed, strings.TrimRight(s.Slice(token.Span), lex.Blanks))
		}
	}
	if allowed.Has(edit.ChangeOrder) {
		// When keys are reordered, comments move with their entries, so sort the tokens to ignore their order. The
		// keepsComments method checks separately that each comment stayed with its entry.
		slices.Sort(s.fixed)
	}
	return s.fixed
}
