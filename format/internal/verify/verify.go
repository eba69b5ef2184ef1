// Package verify checks that an edited file kept what it must. It trusts no pass:
// it parses the output, and judges each difference from the input by the input's
// own tree, and by what the edit that holds the difference may change.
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

// Edits returns the text that the edits make of input. It returns a [*text.Error]
// if any of them changes more than it may.
func Edits(input cfn.Template, edits []edit.Edit) (string, error) {
	body := edit.Splice(input.Body, edits)
	if body == input.Body {
		return body, nil
	}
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

// Tree parses body, and returns it if it has the tree of input but for the given changes.
func Tree(input cfn.Template, body string, may style.Changes) (*syntax.File, error) {
	return compareTrees(input, body, func(int) style.Changes { return may })
}

func compareTrees(input cfn.Template, body string, mayAt func(offset int) style.Changes) (*syntax.File, error) {
	if len(input.RawWith(body)) > syntax.MaxSize {
		return nil, Unreadable(input.File, syntax.ErrTooLarge)
	}
	output, err := syntax.ParseYAML(text.FromUTF8(body))
	if err != nil {
		return nil, Unreadable(input.File, err)
	}
	if len(output.Roots) != len(input.Roots) {
		return nil, refuse(input.File, len(input.Body), "the number of documents changed")
	}
	c := comparer{input: input, output: output, mayAt: mayAt}
	c.outputRoles = sync.OnceValue(func() cfn.Template { return cfn.Read(output) })
	for i, root := range input.Roots {
		if err := c.value(meaning.Of(root), meaning.Of(output.Roots[i])); err != nil {
			return nil, err
		}
	}
	return output, nil
}

// JSON returns a [*text.Error] if json does not mean what input does.
func JSON(input *meaning.Reader, json string) error {
	f, err := syntax.ParseJSON(json)
	if err != nil {
		return Unreadable(input.File, err)
	}
	output, err := meaning.Read(cfn.Read(f))
	if err != nil {
		return err
	}
	// The input is the new side, so that a difference has its place there.
	differences, err := compare.Loaded(output, input)
	if err == nil && len(differences) > 0 {
		return refuse(input.File, differences[0].Start, differences[0].Path+" changed")
	}
	return err
}

// Unreadable returns the error for output that could not be parsed. That is a
// bug, unless formatting only took the file past a limit.
func Unreadable(input *syntax.File, err error) error {
	if refused, ok := errors.AsType[*text.Error](err); ok && refused.Kind == text.Limit {
		return input.ErrorAt(0, text.Limit, "once formatted, the file would be %s", refused.Message)
	}
	return input.ErrorAt(0, text.Unsafe, "it does not parse (%v)", err)
}

func refuse(input *syntax.File, offset int, reason string) error {
	return input.ErrorAt(offset, text.Unsafe, "%s", reason)
}
