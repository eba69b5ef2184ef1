package format

import (
	"cmp"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
	"github.com/cfnfmt/cfnfmt/format/internal/convert"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/pipeline"
	"github.com/cfnfmt/cfnfmt/format/internal/verify"
	"github.com/cfnfmt/cfnfmt/style"
)

// ToJSON returns the meaning of a template, as [Compare] defines it, in UTF-8 with its keys
// in their order. It is indented as s says, or else by 2. src may be JSON already.
//
// The output is read back and compared with src before it is returned. What JSON cannot hold,
// such as a tag that is no function, gives a [*SyntaxError]. The other errors are those of [Source].
func ToJSON(src []byte, s style.Style) ([]byte, error) {
	t, err := Parse(src)
	if err != nil {
		return nil, err
	}
	converted, err := t.ToJSON(s)
	return converted.JSON, err
}

// A Conversion is a template in the other notation, and what its author should know about the conversion.
type Conversion struct {
	JSON []byte // the output of [Template.ToJSON]

	// Warnings have their places in the input. For YAML input they are about values that have two readings, of which
	// the JSON fixes one. For JSON input they are about duplicate keys.
	Warnings []Finding
	Comments int // the number of comments that were left behind

	YAML []byte // the output of [ToYAML]

	// GetAtts is the number of GetAtt operands that changed between the list [A, B] and the dotted string A.B.
	// A change set may list their resources as modified.
	GetAtts int
}

// ToJSON is the function [ToJSON], with all that it found.
func (t *Template) ToJSON(s style.Style) (Conversion, error) {
	if err := s.Validate(); err != nil {
		return Conversion{}, err
	}
	converted, err := t.toJSON(s)
	return converted, publicError(err)
}

func (t *Template) toJSON(s style.Style) (Conversion, error) {
	input, err := t.meaning()
	if err != nil {
		return Conversion{}, err
	}
	json, err := convert.JSON(input, cmp.Or(s.Indent, style.IndentTwo).Width())
	if err != nil {
		return Conversion{}, err
	}
	if err := verify.JSON(input, json); err != nil {
		return Conversion{}, err
	}
	converted := Conversion{JSON: []byte(json), Warnings: warningsOf(input.Template, s)}
	if !input.JSON {
		converted.Comments = input.CountComments()
		converted.GetAtts = input.CountShortDottedGetAtts() // the meaning of each is a list
	}
	return converted, nil
}

func (t *Template) meaning() (*meaning.Reader, error) {
	if t.tree.JSON {
		return readMeaning(t.tree.Raw) // formatting has no use for its tree
	}
	return meaning.Read(t.tree)
}

// warningsOf returns the warnings for the input of a conversion.
func warningsOf(input cfn.Template, s style.Style) []Finding {
	return newTemplate(input).findings(pipeline.Result{Warnings: pipeline.Warnings(input, s)})
}
