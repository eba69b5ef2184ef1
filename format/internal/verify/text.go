package verify

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/syntax"
)

// sameGaps checks that only plain and quoted scalars differ. The trees must be
// equal, so that their nodes have the same indexes.
func sameGaps(input, output *syntax.File) error {
	const reason = "text outside a scalar changed"
	inputDone, outputDone := 0, 0
	for i := range input.Nodes {
		was, is := &input.Nodes[i], &output.Nodes[i]
		if was.Form != syntax.Plain && !was.IsQuoted() {
			continue
		}
		if input.Body[inputDone:was.Start] != output.Body[outputDone:is.Start] {
			return refuse(input, inputDone, reason)
		}
		inputDone, outputDone = was.End, is.End
	}
	if input.Body[inputDone:] != output.Body[outputDone:] {
		return refuse(input, inputDone, reason)
	}
	return nil
}

// sameTokens checks that two lists of tokens differ only in the spelling of scalars.
func sameTokens(input, output *syntax.File, was, is []syntax.Token) error {
	const reason = "a token or a comment changed"
	for i, token := range was {
		if i == len(is) || token.Kind != is[i].Kind || fixedText(input, token) != fixedText(output, is[i]) {
			return refuse(input, token.Start, reason)
		}
	}
	if len(is) > len(was) {
		return refuse(input, len(input.Body), reason)
	}
	return nil
}

// commentsOf returns the tokens that are no part of the tree: comments, markers and % lines.
func commentsOf(f *syntax.File) []syntax.Token {
	var comments []syntax.Token
	for _, token := range f.Tokens() {
		if token.Kind == syntax.Comment || token.Kind == syntax.Marker {
			comments = append(comments, token)
		}
	}
	return comments
}

// fixedText returns what must not change of a token. The tree vouches for scalars.
func fixedText(f *syntax.File, token syntax.Token) string {
	if token.Kind == syntax.Leaf || token.Kind == syntax.BlockText {
		return ""
	}
	return strings.TrimRight(f.Slice(token.Span), lex.Blanks)
}
