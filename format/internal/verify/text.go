package verify

import (
	"bytes"
	"slices"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
	"github.com/cfnfmt/cfnfmt/style"
)

// compareText checks what equal trees leave open. Each edit must keep:
//
//	if it may change     all of
//	only scalars         the text around them
//	white space too      the tokens
//	more than that       the comments, and the markers of documents
//
// The tokens between two edits must stay too, because an edit can reach into one.
func compareText(input, output *syntax.File, edits []edit.Edit) error {
	was, is := reader{File: input}, reader{File: output}
	// Most runs change only quotes, and are spared the tokens.
	if slices.ContainsFunc(edits, func(e edit.Edit) bool { return e.May().Has(style.ChangeSpace) }) {
		was.tokens, is.tokens = input.Tokens(), output.Tokens()
	}
	keepsTokens := func(wasEnd, isEnd int, may style.Changes) bool {
		return slices.Equal(was.fixedTokens(wasEnd, may), is.fixedTokens(isEnd, may))
	}
	const changedToken = "a token or a comment changed"
	growth := 0
	for _, e := range edits {
		replacement := text.Span{Start: e.Start + growth, End: e.Start + growth + len(e.Replacement)}
		growth = replacement.End - e.End
		switch may := e.May(); {
		case !may.Has(style.ChangeSpace) && !bytes.Equal(was.aroundScalars(e.Span), is.aroundScalars(replacement)):
			return refuse(input, e.Start, "text outside a scalar changed")
		case !keepsTokens(e.Start, replacement.Start, 0), !keepsTokens(e.End, replacement.End, may):
			return refuse(input, e.Start, changedToken)
		}
	}
	if !keepsTokens(len(input.Body), len(output.Body), 0) {
		return refuse(input, edits[len(edits)-1].End, changedToken)
	}
	return nil
}

// A reader goes through a file from its start. Each result is good until the next call.
type reader struct {
	*syntax.File
	node   int            // no scalar before it is still to be read
	tokens []syntax.Token // that are still to be read

	around []byte
	fixed  []string
}

// aroundScalars returns the text of span, with a NUL for each plain or quoted scalar in it.
func (r *reader) aroundScalars(span text.Span) []byte {
	r.around = r.around[:0]
	for ; r.node < len(r.Nodes) && r.Nodes[r.node].Start < span.End; r.node++ {
		n := &r.Nodes[r.node]
		if (n.Form == syntax.Plain || n.IsQuoted()) && n.End > span.Start {
			r.around = append(r.around, r.Body[span.Start:max(span.Start, n.Start)]...)
			r.around = append(r.around, 0)
			span.Start = min(n.End, span.End)
		}
	}
	return append(r.around, r.Slice(span)...)
}

// fixedTokens reads the tokens that start before end, and returns those that an edit
// must keep. The tree vouches for scalars, so each counts as an empty token.
func (r *reader) fixedTokens(end int, may style.Changes) []string {
	keepsAll := (style.ChangeType | style.ChangeSpace).Has(may)
	r.fixed = r.fixed[:0]
	for ; len(r.tokens) > 0 && r.tokens[0].Start < end; r.tokens = r.tokens[1:] {
		switch token := r.tokens[0]; {
		case token.Kind == syntax.Leaf && keepsAll:
			r.fixed = append(r.fixed, "")
		case token.Kind == syntax.Comment, token.Kind == syntax.Marker, keepsAll && token.Kind != syntax.BlockText:
			r.fixed = append(r.fixed, strings.TrimRight(r.Slice(token.Span), lex.Blanks))
		}
	}
	if may.Has(style.ChangeOrder) {
		slices.Sort(r.fixed) // that each comment keeps to its entry is checked with the tree
	}
	return r.fixed
}
