// Package verify checks that formatting changed only what the rules are allowed to change. It is the last guard before
// a file is written, so it neither trusts nor imports the passes that made the edits.
//
// The output is parsed again and compared with the input in two steps. First the two syntax trees are compared
// (tree.go, and order.go for moved keys). Then the comments, punctuation and white space are compared, because the
// trees do not record them (text.go).
//
// A difference is accepted only on two conditions. It must be inside an edit whose rule allows that kind of change. The
// change must also be safe at that position in the template, according to the node's [cfn.Role].
package verify

import (
	"errors"
	"sort"
	"sync"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
	"github.com/cfnfmt/cfnfmt/format/internal/compare"
	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// Edits applies the edits to the input and returns the resulting text. It returns a [*text.Error] if any edit changes
// more than its rule allows. The edits must be in order, and must not overlap.
func Edits(input cfn.Template, edits []edit.Edit) (string, error) {
	body := edit.Splice(input.Body, edits)
	if body == input.Body {
		return body, nil
	}
	// allowedAt finds the edit that contains an offset of the input, and returns the changes that this edit is allowed
	// to make. Outside the edits, no change is allowed.
	allowedAt := func(offset int) edit.Changes {
		i := sort.Search(len(edits), func(i int) bool { return edits[i].End > offset })
		if i == len(edits) || edits[i].Start > offset {
			return 0
		}
		return edits[i].May()
	}
	output, err := compareTrees(input, body, allowedAt)
	if err != nil {
		return "", err
	}
	return body, compareText(input.File, output, edits)
}

// Tree parses outputText, compares its syntax tree with the input's tree, and returns the parsed output. The allowed
// changes are accepted anywhere in the file, and any other difference gives a [*text.Error]. Unlike [Edits], Tree does
// not check white space, and does not check that every comment is kept.
func Tree(input cfn.Template, outputText string, allowed edit.Changes) (*syntax.File, error) {
	return compareTrees(input, outputText, func(int) edit.Changes { return allowed })
}

// compareTrees parses outputText, and compares each of its YAML documents with the corresponding document of the input.
// allowedAt returns the changes that are allowed at an offset of the input.
func compareTrees(input cfn.Template, outputText string, allowedAt func(int) edit.Changes) (*syntax.File, error) {
	if len(input.RawWith(outputText)) > syntax.MaxSize {
		return nil, Unreadable(input.File, syntax.ErrTooLarge)
	}
	output, err := syntax.ParseYAML(text.FromUTF8(outputText))
	if err != nil {
		return nil, Unreadable(input.File, err)
	}
	if len(output.Roots) != len(input.Roots) {
		return nil, unsafeError(input.File, len(input.Body), "the number of documents changed")
	}
	c := comparer{input: input, output: output, allowedAt: allowedAt}
	c.outputRoles = sync.OnceValue(func() cfn.Template { return cfn.Read(output) })
	for i, root := range input.Roots {
		if err := c.compareValues(meaning.Of(root), meaning.Of(output.Roots[i])); err != nil {
			return nil, err
		}
	}
	return output, nil
}

// JSON checks the result of converting a template to JSON. It returns a [*text.Error] if the JSON text
// would deploy differently from the input template.
func JSON(input *meaning.Reader, json string) error {
	f, err := syntax.ParseJSON(json)
	if err != nil {
		return Unreadable(input.File, err)
	}
	output, err := meaning.Read(cfn.Read(f))
	if err != nil {
		return err
	}
	// The positions of the differences refer to the second argument. Pass the input second, so that an error points
	// into the user's own file.
	tree, err := compare.Files(output, input)
	if err != nil {
		return err
	}
	for _, d := range tree.Differences() {
		if d.Kind != compare.Respelled {
			return unsafeError(input.File, d.Start, d.Path+" changed")
		}
	}
	return nil
}

// Unreadable takes an error from parsing the formatted output, and returns the error to report for the input file. If
// formatting only pushed the file past a limit, such as the maximum size, the error says so. Any other failure to parse
// the output is a bug in cfnfmt.
func Unreadable(input *syntax.File, err error) error {
	if textErr, ok := errors.AsType[*text.Error](err); ok && textErr.Kind == text.Limit {
		return input.ErrorAt(0, text.Limit, "once formatted, the file would be %s", textErr.Message)
	}
	return input.ErrorAt(0, text.Unsafe, "it does not parse (%v)", err)
}

// unsafeError returns the error for a change that is not allowed, positioned at an offset of the input.
func unsafeError(input *syntax.File, offset int, reason string) error {
	return input.ErrorAt(offset, text.Unsafe, "%s", reason)
}
