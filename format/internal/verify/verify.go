// Package verify checks that formatting changed only what the rules are allowed to change. It is the last guard before
// a file is written, so it neither trusts nor imports the passes that made the edits.
//
// The output is parsed again and compared with the input in two steps. First the two trees are compared (tree.go, and
// order.go for moved keys). Then the text that no tree records is compared: comments, punctuation and white space
// (text.go). A difference is accepted only if it lies inside an edit whose rule allows that kind of change, and if the
// changed node's role in the input template makes the change safe.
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
	"github.com/cfnfmt/cfnfmt/style"
)

// Edits applies the edits to input and returns the resulting text. It returns a [*text.Error] if any edit changes more
// than its rule allows. The edits must be in order, and must not overlap.
func Edits(input cfn.Template, edits []edit.Edit) (string, error) {
	body := edit.Splice(input.Body, edits)
	if body == input.Body {
		return body, nil
	}
	// mayAt returns the changes allowed by the edit that contains an input offset. Outside the edits, nothing may
	// change.
	mayAt := func(offset int) style.Changes {
		i := sort.Search(len(edits), func(i int) bool { return edits[i].End > offset })
		if i == len(edits) || edits[i].Start > offset {
			return 0
		}
		return edits[i].May()
	}
	output, err := compareTrees(input, body, mayAt)
	if err != nil {
		return "", err
	}
	return body, compareText(input.File, output, edits)
}

// Tree parses body and returns the parsed file. It returns a [*text.Error] if the tree differs from the tree of input
// in anything but the changes in may, which are allowed anywhere in the file. Unlike [Edits], Tree does not check white
// space, or that every comment is kept.
func Tree(input cfn.Template, body string, may style.Changes) (*syntax.File, error) {
	return compareTrees(input, body, func(int) style.Changes { return may })
}

// compareTrees parses body and compares each of its documents with the same document of input. mayAt returns the
// changes that are allowed at an offset of the input.
func compareTrees(input cfn.Template, body string, mayAt func(offset int) style.Changes) (*syntax.File, error) {
	if len(input.RawWith(body)) > syntax.MaxSize {
		return nil, Unreadable(input.File, syntax.ErrTooLarge)
	}
	output, err := syntax.ParseYAML(text.FromUTF8(body))
	if err != nil {
		return nil, Unreadable(input.File, err)
	}
	if len(output.Roots) != len(input.Roots) {
		return nil, unsafeError(input.File, len(input.Body), "the number of documents changed")
	}
	c := comparer{input: input, output: output, mayAt: mayAt}
	c.outputRoles = sync.OnceValue(func() cfn.Template { return cfn.Read(output) })
	for i, root := range input.Roots {
		if err := c.compareValues(meaning.Of(root), meaning.Of(output.Roots[i])); err != nil {
			return nil, err
		}
	}
	return output, nil
}

// JSON checks the result of converting a template to JSON. It returns a [*text.Error] if the AWS CLI would load
// different values from json and from input.
func JSON(input *meaning.Reader, json string) error {
	f, err := syntax.ParseJSON(json)
	if err != nil {
		return Unreadable(input.File, err)
	}
	output, err := meaning.Read(cfn.Read(f))
	if err != nil {
		return err
	}
	// compare.Loaded reports positions in its second argument. The input goes there, so that an error points into the
	// file that the user has.
	differences, err := compare.Loaded(output, input)
	if err == nil && len(differences) > 0 {
		return unsafeError(input.File, differences[0].Start, differences[0].Path+" changed")
	}
	return err
}

// Unreadable turns err, an error from parsing the formatted output, into an error about input. Output that does not
// parse is a bug in cfnfmt, unless formatting only pushed the file past a limit such as the maximum size.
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
