// Package verify checks that an edited file kept what it must. It trusts no
// pass: it parses the output, and judges each difference by the input's tree.
package verify

import (
	"errors"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/syntax"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
)

// A Claim is what the edits say that they did. It only narrows what the verifier accepts.
type Claim struct {
	Reach edit.Reach // the furthest of any edit
	// Retypes reports whether an edit that may change a scalar's type holds this offset of the input.
	Retypes func(offset int) bool
}

// Output returns a [*text.Error] if raw, the bytes of an edited copy of input,
// differs from it in more than the claim allows.
func Output(input cfn.Template, raw string, claim Claim) error {
	output, err := Tree(input, raw, claim)
	if err != nil {
		return err
	}
	if !input.SameEncoding(output.Text) {
		return refuse(input.File, 0, "the encoding or its byte order mark changed")
	}
	switch claim.Reach {
	case edit.Quoting:
		return sameGaps(input.File, output)
	case edit.Layout:
		return sameTokens(input.File, output, input.Tokens(), output.Tokens())
	}
	return sameTokens(input.File, output, commentsOf(input.File), commentsOf(output))
}

// Tree parses raw, and returns it if it has the values, types and structure of input.
func Tree(input cfn.Template, raw string, claim Claim) (*syntax.File, error) {
	output, err := parse(raw)
	if err != nil {
		return nil, Unreadable(input.File, err)
	}
	if len(output.Roots) != len(input.Roots) {
		return nil, refuse(input.File, len(input.Body), "the number of documents changed")
	}
	c := comparer{input: input, output: output, claim: claim}
	for i, root := range input.Roots {
		if err := c.node(view{Node: root}, view{Node: output.Roots[i]}); err != nil {
			return nil, err
		}
	}
	return output, nil
}

// Unreadable returns the error for output that could not be parsed. That is a
// bug, unless formatting only took the file past a limit.
func Unreadable(input *syntax.File, err error) error {
	if refused, ok := errors.AsType[*text.Error](err); ok && refused.Kind == text.Limit {
		return input.ErrorAt(0, text.Limit, "once formatted, the file would be %s", refused.Message)
	}
	return input.ErrorAt(0, text.Unsafe, "it does not parse (%v)", err)
}

func parse(raw string) (*syntax.File, error) {
	if len(raw) > syntax.MaxSize {
		return nil, syntax.ErrTooLarge
	}
	t, err := text.Decode(raw)
	if err != nil {
		return nil, err
	}
	return syntax.ParseYAML(t)
}

func refuse(input *syntax.File, offset int, reason string) error {
	return input.ErrorAt(offset, text.Unsafe, "%s", reason)
}
