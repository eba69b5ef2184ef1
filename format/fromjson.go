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

// FromJSON converts a JSON template to YAML in style s. The output is UTF-8 with LF line endings. JSON has no YAML
// layout or function form to keep, so wherever s says to keep those, the value from [style.Canonical] is used.
//
// The output is parsed and compared with the JSON before it is returned. Input that is not JSON, even valid YAML, gives
// a [*SyntaxError]. FromJSON can also return any error of [Source].
func FromJSON(src []byte, s style.Style) ([]byte, error) {
	converted, err := ToYAML(src, s)
	return converted.YAML, err
}

// ToYAML converts a JSON template as [FromJSON] does, and also returns the warnings and counts of a [Conversion].
func ToYAML(src []byte, s style.Style) (Conversion, error) {
	if err := s.Validate(); err != nil {
		return Conversion{}, err
	}
	steps := []step{formatWhole}
	if s.Width == style.WidthKeep {
		// No width decides which lists go on one line, so a step of its own does. That step
		// comes last, because it must measure each list with the quotes that the style gives it.
		steps = append(steps, shortLists)
	}
	converted, err := fromJSON(string(src), withLayout(s), steps...)
	return converted, publicError(err)
}

// withLayout returns s with the canonical value for each layout setting that s leaves at keep.
func withLayout(s style.Style) style.Style {
	preset := style.Canonical()
	s.Indent = cmp.Or(s.Indent, preset.Indent)
	s.Lists = cmp.Or(s.Lists, preset.Lists)
	s.Spacing = cmp.Or(s.Spacing, preset.Spacing)
	s.Functions = cmp.Or(s.Functions, preset.Functions)
	return s
}

// A step returns edits that bring the YAML made from JSON closer to its final form.
type step func(*syntax.File, style.Style) ([]edit.Edit, error)

// fromJSON converts raw to YAML, applies the steps, and verifies the result against the JSON.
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
	getAtts, err := convertedGetAtts(input, cfn.Read(output))
	if err != nil {
		return Conversion{}, err
	}
	return Conversion{YAML: []byte(yaml), Warnings: warningsOf(input, s), GetAtts: getAtts}, nil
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

// convertedGetAtts returns the number of GetAtt lists in the JSON that are dotted strings in the YAML.
func convertedGetAtts(json, yaml cfn.Template) (int, error) {
	if yaml.CountShortDottedGetAtts() == 0 {
		return 0, nil // this saves a comparison
	}
	was, wasErr := meaning.Read(json)
	is, isErr := meaning.Read(yaml)
	if err := cmp.Or(wasErr, isErr); err != nil {
		return 0, err
	}
	return compare.ConvertedGetAtts(was, is)
}

func formatWhole(f *syntax.File, s style.Style) ([]edit.Edit, error) {
	result, err := pipeline.Run(cfn.Read(f), s, scope.Limit{})
	return result.Edits, err
}

func shortLists(f *syntax.File, s style.Style) ([]edit.Edit, error) {
	return convert.ShortLists(f, s), nil
}
