package job

import "github.com/cfnfmt/cfnfmt/format"

// HasJSONExtension reports whether name is one that templates in JSON go by.
func HasJSONExtension(name string) bool { return hasExtension(name, []string{".json", ".template"}) }

// ToYAML is [Job.Check] for a template in JSON. The result has its YAML, in the file's style.
func (j Job) ToYAML(src *Source) (Result, error) {
	switch {
	case j.file.Selection != Named && (!HasJSONExtension(j.file.Abs) || format.Detect(src.Bytes) != format.JSON):
		return Result{Skip: "not a CloudFormation template in JSON"}, nil
	case j.styleErr != nil:
		return Result{}, j.styleErr
	}
	converted, err := format.ToYAML(src.Bytes, j.style)
	return Result{Converted: converted.YAML, Findings: converted.Warnings, GetAtts: converted.GetAtts}, err
}

// ToJSON is [Job.Check] for a conversion to JSON. Its findings are the warnings.
func (j Job) ToJSON(src *Source) (Result, error) {
	result, err := j.Parse(src)
	if result.Template == nil {
		return result, err
	}
	converted, err := result.Template.ToJSON(j.style)
	return Result{
		Converted: converted.JSON, Findings: converted.Warnings, Comments: converted.Comments, GetAtts: converted.GetAtts,
	}, err
}
