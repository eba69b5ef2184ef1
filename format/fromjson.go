package format

import (
	"cmp"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
	"github.com/cfnfmt/cfnfmt/format/internal/compare"
	"github.com/cfnfmt/cfnfmt/format/internal/convert"
	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/pipeline"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/scope"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/verify"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
	"github.com/cfnfmt/cfnfmt/style"
)

// FromJSON converts a JSON template to YAML in style s. The output is UTF-8 with LF line endings. The settings Indent,
// Lists, Spacing and Functions cannot be "keep" here, because JSON has no YAML layout to keep. If s leaves one of them
// at "keep", FromJSON uses the value from [style.Canonical].
//
// Before the output is returned, it is parsed and compared with the JSON. Input that is not JSON gives a
// [*SyntaxError], even if it is valid YAML. FromJSON can also return any error of [Source].
func FromJSON(src []byte, s style.Style) ([]byte, error) {
	converted, err := ToYAML(src, s)
	return converted.YAML, err
}

// ToYAML converts a JSON template to YAML, as [FromJSON] does. It returns a [Conversion], which has the YAML, any
// warnings, and the number of GetAtt lists that became strings.
func ToYAML(src []byte, s style.Style) (Conversion, error) {
	if err := s.Validate(); err != nil {
		return Conversion{}, err
	}
	steps := []step{formatWhole}
	if s.Width == style.WidthKeep {
		// Put each short list of function arguments on one line, as in !Select [0, x]. A style that sets a line width
		// does this as part of formatting. This style sets no width, so it needs a separate step. The step comes last,
		// because the length of a list depends on the quotes that formatting chooses.
		steps = append(steps, shortLists)
	}
	converted, err := fromJSON(string(src), withLayout(s), steps...)
	return converted, publicError(err)
}

// withLayout returns a copy of s in which Indent, Lists, Spacing and Functions are not "keep", because JSON has no YAML
// layout to keep. Each of those settings that s leaves at "keep" gets its value from [style.Canonical].
func withLayout(s style.Style) style.Style {
	preset := style.Canonical()
	s.Indent = cmp.Or(s.Indent, preset.Indent)
	s.Lists = cmp.Or(s.Lists, preset.Lists)
	s.Spacing = cmp.Or(s.Spacing, preset.Spacing)
	s.Functions = cmp.Or(s.Functions, preset.Functions)
	return s
}

// A step is one stage in formatting the YAML that was converted from JSON. It returns the edits to make to that YAML.
type step func(*syntax.File, style.Style) ([]edit.Edit, error)

// fromJSON converts the JSON text raw to YAML, and applies each step to the YAML. It then verifies that the result has
// the same meaning as the JSON.
func fromJSON(raw string, s style.Style, steps ...step) (Conversion, error) {
	json, err := syntax.ParseJSON(raw)
	if err != nil {
		return Conversion{}, err
	}
	yaml, err := writeYAML(json, s, steps)
	if err != nil {
		return Conversion{}, err
	}
	may := style.ChangeType | style.ChangeFunction | style.ChangeBrackets
	if s.Order != style.OrderKeep {
		may |= style.ChangeOrder
	}
	if s.Joins != style.JoinsKeep {
		may |= style.ChangeJoin
	}
	input := cfn.Read(json)
	output, err := verify.Tree(input, yaml, may)
	if err != nil {
		return Conversion{}, err
	}
	convertsGetAtt, err := convertsGetAtt(input, cfn.Read(output))
	if err != nil {
		return Conversion{}, err
	}
	return Conversion{YAML: []byte(yaml), Warnings: warningsOf(input, yaml, s), ConvertsGetAtt: convertsGetAtt}, nil
}

func writeYAML(json *syntax.File, s style.Style, steps []step) (string, error) {
	yaml, err := convert.YAML(json, s)
	if err != nil {
		return "", err
	}
	for _, step := range steps {
		f, err := syntax.ParseYAML(text.FromUTF8(yaml))
		if err != nil {
			return "", verify.Unreadable(json, err)
		}
		edits, err := step(f, s)
		if err != nil {
			return "", err
		}
		yaml = edit.Splice(yaml, edits)
	}
	return yaml, nil
}

// convertsGetAtt reports whether a GetAtt is written with a list [A, B] in the JSON, but with a string A.B in the YAML.
func convertsGetAtt(json, yaml cfn.Template) (bool, error) {
	if !yaml.HasShortDottedGetAtt() {
		return false, nil // there is no need to compare the templates
	}
	was, wasErr := meaning.Read(json)
	is, isErr := meaning.Read(yaml)
	if err := cmp.Or(wasErr, isErr); err != nil {
		return false, err
	}
	tree, err := compare.Files(was, is)
	return err == nil && tree.ConvertsGetAtt(), err
}

func formatWhole(f *syntax.File, s style.Style) ([]edit.Edit, error) {
	// The size to compare with CloudFormation's limits is that of the JSON, and not that of this intermediate YAML.
	s.Disable = []style.RuleID{style.SizeLimit}
	result, err := pipeline.Run(cfn.Read(f), s, scope.Limit{})
	return result.Edits, err
}

func shortLists(f *syntax.File, s style.Style) ([]edit.Edit, error) {
	return convert.ShortLists(f, s), nil
}
