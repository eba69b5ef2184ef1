package format

import (
	"cmp"
	"slices"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
	"github.com/cfnfmt/cfnfmt/format/internal/convert"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/pipeline"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/warnings"
	"github.com/cfnfmt/cfnfmt/format/internal/verify"
	"github.com/cfnfmt/cfnfmt/style"
)

// ToJSON converts a YAML or JSON template to JSON in UTF-8. The output has the same meaning as src, as [Compare]
// defines meaning, and keeps the order of the keys. It is indented by s.Indent, or by 2 spaces if that is not set.
//
// Before the output is returned, it is parsed and compared with src. Anything that JSON cannot express, such as a tag
// that is not an intrinsic function, gives a [*SyntaxError]. ToJSON can also return any error of [Source].
func ToJSON(src []byte, s style.Style) ([]byte, error) {
	t, err := Parse(src)
	if err != nil {
		return nil, err
	}
	converted, err := t.ToJSON(s)
	return converted.JSON, err
}

// A Conversion is the result of converting a template to JSON or to YAML. Besides the output, it has warnings and
// counts to show to the user.
type Conversion struct {
	JSON []byte // the output of [Template.ToJSON]

	// Warnings lists possible mistakes in the input, with their positions in the input. For example, a YAML template
	// might have an unquoted yes that was meant as a string. The JSON output then has true, and the original word is
	// lost. If the input is JSON, the warnings mark duplicate keys.
	Warnings []Finding
	Comments int // the number of comments that were dropped, because JSON has none

	YAML []byte // the output of [ToYAML]

	// ConvertsGetAtt is true if the operand of a GetAtt changed between the list [A, B] and the string A.B. A
	// CloudFormation change set might show the resource that contains such a GetAtt as modified.
	ConvertsGetAtt bool
}

// ToJSON converts t to JSON, as the package-level function [ToJSON] does. It returns a [Conversion], which has the
// JSON, any warnings, and the numbers of dropped comments and of changed GetAtt operands.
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
	converted := Conversion{JSON: []byte(json), Warnings: warningsOf(input.Template, json, s)}
	if !input.JSON {
		converted.Comments = input.CountComments()
		converted.ConvertsGetAtt = input.HasShortDottedGetAtt() // each !GetAtt A.B has become the list [A, B]
	}
	return converted, nil
}

func (t *Template) meaning() (*meaning.Reader, error) {
	if t.tree.JSON {
		return readMeaning(t.tree.Raw) // Parse builds no tree for JSON, because JSON is never formatted
	}
	return meaning.Read(t.tree)
}

// warningsOf returns the warnings for converting the given input to the given output.
func warningsOf(input cfn.Template, output string, s style.Style) []Finding {
	found := pipeline.Warnings(input, s)
	if limit, isCrossed := warnings.CrossedLimit(len(input.Raw), len(output), &s); isCrossed {
		found = slices.Insert(found, 0, limit.Exceeded(len(input.Raw), len(output)))
	}
	return newTemplate(input).findings(pipeline.Result{Warnings: found})
}
