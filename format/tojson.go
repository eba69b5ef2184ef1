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

// ToJSON converts a template to JSON in UTF-8. The JSON is the template's meaning, as [Compare] defines it, with the
// keys in their written order. It is indented as s says, or else by 2 spaces. src may already be JSON.
//
// The output is parsed and compared with src before it is returned. Anything that JSON cannot express, such as a tag
// that is not an intrinsic function, gives a [*SyntaxError]. ToJSON can also return any error of [Source].
func ToJSON(src []byte, s style.Style) ([]byte, error) {
	t, err := Parse(src)
	if err != nil {
		return nil, err
	}
	converted, err := t.ToJSON(s)
	return converted.JSON, err
}

// A Conversion is a template converted to JSON or to YAML, with what its author should know about the result.
type Conversion struct {
	JSON []byte // the output of [Template.ToJSON]

	// Warnings have their positions in the input. For YAML input, they mark values that may not mean what the author
	// intended, since the JSON makes that meaning permanent. For JSON input, they mark duplicate keys.
	Warnings []Finding
	Comments int // the number of comments that were dropped, because JSON has none

	YAML []byte // the output of [ToYAML]

	// GetAtts is the number of GetAtt operands that changed between the list [A, B] and the dotted string A.B.
	// A change set may list their resources as modified.
	GetAtts int
}

// ToJSON converts t as the function [ToJSON] does, and also returns the warnings and counts of a [Conversion].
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
		converted.GetAtts = input.CountShortDottedGetAtts() // the JSON has a list for each of these
	}
	return converted, nil
}

func (t *Template) meaning() (*meaning.Reader, error) {
	if t.tree.JSON {
		return readMeaning(t.tree.Raw) // Parse builds no tree for JSON, because JSON is never formatted
	}
	return meaning.Read(t.tree)
}

// warningsOf returns the warnings for the input of a conversion.
func warningsOf(input cfn.Template, s style.Style) []Finding {
	return newTemplate(input).findings(pipeline.Result{Warnings: pipeline.Warnings(input, s)})
}
