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

// sameTokens checks that only white space and the spelling of scalars differ.
func sameTokens(input, output *syntax.File) error {
	const reason = "a token or a comment changed"
	was, is := input.Tokens(), output.Tokens()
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

// fixedText returns what must not change of a token. The tree vouches for scalars.
func fixedText(f *syntax.File, token syntax.Token) string {
	if token.Kind == syntax.Leaf || token.Kind == syntax.BlockText {
		return ""
	}
	return strings.TrimRight(f.Slice(token.Span), lex.Blanks)
}
