package format

import (
	"cmp"
	"errors"
	"slices"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
	"github.com/cfnfmt/cfnfmt/format/internal/compare"
	"github.com/cfnfmt/cfnfmt/format/internal/convert"
	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/pipeline"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/scope"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/warnings"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/verify"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
	"github.com/cfnfmt/cfnfmt/style"
)

// FromJSON converts a JSON template to YAML in style s. It is [Convert] without the warnings.
func FromJSON(src []byte, s style.Style) ([]byte, error) {
	converted, err := Convert(src, YAML, s)
	return converted.Output, err
}

// ToJSON converts a YAML or JSON template to JSON. It is [Convert] without the warnings.
func ToJSON(src []byte, s style.Style) ([]byte, error) {
	converted, err := Convert(src, JSON, s)
	return converted.Output, err
}

// A Conversion is the result of [Convert].
type Conversion struct {
	Output []byte // UTF-8 with LF line endings

	// Warnings lists possible mistakes in the input, with their positions in the input. For example, a YAML template
	// might have an unquoted yes that was meant as a string. The JSON output then has true, and the original word is
	// lost.
	Warnings []Finding
	// DroppedComments is the number of comments that the output lacks, because JSON has none.
	DroppedComments int
	// ConvertsGetAtt is true if the operand of a GetAtt changed between the list [A, B] and the string A.B. A
	// CloudFormation change set might show the resource that contains such a GetAtt as modified.
	ConvertsGetAtt bool
}

// Convert converts a template to the given notation. The output has the same meaning as src, as [Compare] defines
// meaning, and Convert verifies that before it returns.
//
// To YAML, src must be JSON, and the output is formatted in style s. JSON has no layout that YAML could keep. So if s
// leaves Indent, Lists, Spacing, BlankLines, Functions or Width at "keep", the value of [style.Preset2027] applies.
//
// To JSON, the output keeps the order of the keys, and is indented by s.Indent or else by 2 spaces. Anything that JSON
// cannot express, such as a tag that is not an intrinsic function, gives a [*SyntaxError].
//
// Convert can also return any error of [Source].
func Convert(src []byte, to Notation, s style.Style) (converted Conversion, err error) {
	if err := s.Validate(); err != nil {
		return Conversion{}, err
	}
	switch to {
	case YAML:
		converted, err = toYAML(string(src), withLayout(s), formatWhole)
	case JSON:
		converted, err = toJSON(string(src), withLayout(s))
	default:
		err = errors.New("format: a template can be converted only to YAML or JSON")
	}
	return converted, publicError(err)
}

// withLayout returns a copy of s in which each layout setting that is "keep" has the value of the recommended preset.
func withLayout(s style.Style) style.Style {
	preset := style.Preset2027()
	s.Indent = cmp.Or(s.Indent, preset.Indent)
	s.Lists = cmp.Or(s.Lists, preset.Lists)
	s.Spacing = cmp.Or(s.Spacing, preset.Spacing)
	s.BlankLines = cmp.Or(s.BlankLines, preset.BlankLines)
	s.Functions = cmp.Or(s.Functions, preset.Functions)
	s.Width = cmp.Or(s.Width, preset.Width)
	return s
}

func toJSON(raw string, s style.Style) (Conversion, error) {
	input, err := readMeaning(raw)
	if err != nil {
		return Conversion{}, err
	}
	json, err := convert.JSON(input, int(s.Indent))
	if err != nil {
		return Conversion{}, err
	}
	if err := verify.JSON(input, json); err != nil {
		return Conversion{}, err
	}
	converted := Conversion{Output: []byte(json), Warnings: warningsOf(input.Template, json, s)}
	if !input.JSON {
		converted.DroppedComments = input.CountComments()
		converted.ConvertsGetAtt = input.HasShortDottedGetAtt() // each !GetAtt A.B has become the list [A, B]
	}
	return converted, nil
}

// toYAML writes the JSON text raw as YAML, formats that YAML, and verifies the result against the JSON. The parameter
// format is always [formatWhole], except in the test of that verification.
func toYAML(raw string, s style.Style, format func(*syntax.File, style.Style) ([]edit.Edit, error)) (Conversion, error) {
	json, err := syntax.ParseJSON(raw)
	if err != nil {
		return Conversion{}, err
	}
	yaml, err := convert.YAML(json, s)
	if err != nil {
		return Conversion{}, err
	}
	unformatted, err := syntax.ParseYAML(text.FromUTF8(yaml))
	if err != nil {
		return Conversion{}, verify.Unreadable(json, err)
	}
	edits, err := format(unformatted, s)
	if err != nil {
		return Conversion{}, err
	}
	yaml = edit.Splice(yaml, edits)

	may := edit.ChangeType | edit.ChangeFunction | edit.ChangeBrackets
	if s.Order != style.OrderKeep {
		may |= edit.ChangeOrder
	}
	if s.Joins != style.JoinsKeep {
		may |= edit.ChangeJoin
	}
	input := cfn.Read(json)
	output, err := verify.Tree(input, yaml, may)
	if err != nil {
		return Conversion{}, err
	}
	converted := Conversion{Output: []byte(yaml), Warnings: warningsOf(input, yaml, s)}
	if s.GetAtt == style.GetAttConvert {
		if converted.ConvertsGetAtt, err = convertsGetAtt(input, cfn.Read(output)); err != nil {
			return Conversion{}, err
		}
	}
	return converted, nil
}

func formatWhole(f *syntax.File, s style.Style) ([]edit.Edit, error) {
	// The size to compare with CloudFormation's limits is that of the JSON, and not that of this intermediate YAML.
	s.Disable = []style.RuleID{style.SizeLimit}
	result, err := pipeline.Run(cfn.Read(f), s, scope.Limit{})
	return result.Edits, err
}

// convertsGetAtt reports whether a GetAtt is written with a list [A, B] in the JSON, but with a string A.B in the YAML.
func convertsGetAtt(json, yaml cfn.Template) (bool, error) {
	was, wasErr := meaning.Read(json)
	is, isErr := meaning.Read(yaml)
	if err := cmp.Or(wasErr, isErr); err != nil {
		return false, err
	}
	tree, err := compare.Files(was, is)
	return err == nil && tree.ConvertsGetAtt(), err
}

// warningsOf returns the warnings for converting the given input to the given output.
func warningsOf(input cfn.Template, output string, s style.Style) []Finding {
	found := pipeline.Warnings(input, s)
	if limit, isCrossed := warnings.CrossedLimit(len(input.Raw), len(output), &s); isCrossed {
		found = slices.Insert(found, 0, limit.Exceeded(len(input.Raw), len(output)))
	}
	return newTemplate(input).findings(pipeline.Result{Warnings: found})
}
