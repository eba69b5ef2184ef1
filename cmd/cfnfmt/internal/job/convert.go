package job

import "github.com/cfnfmt/cfnfmt/format"

// HasJSONExtension reports whether name has an extension that JSON templates use: .json or .template.
func HasJSONExtension(name string) bool { return hasExtension(name, []string{".json", ".template"}) }

// ToYAML converts a JSON template to YAML in the job's style. The result contains the YAML, and any warnings as its
// findings. A file that the user did not name is skipped unless both its extension and its content are a JSON
// template's.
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

// ToJSON converts a YAML template to JSON. The result contains the JSON, and any warnings as its findings. It skips the
// same files as [Job.Parse].
func (j Job) ToJSON(src *Source) (Result, error) {
	result, err := j.Parse(src)
	if result.Template == nil {
		return result, err
	}
	converted, err := result.Template.ToJSON(j.style)
	return Result{
		Converted: converted.JSON, Findings: converted.Warnings,
		Comments: converted.Comments, GetAtts: converted.GetAtts,
	}, err
}
