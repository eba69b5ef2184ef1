package job

import "github.com/cfnfmt/cfnfmt/format"

// HasJSONExtension reports whether the file name has an extension that JSON templates use: .json or .template.
func HasJSONExtension(name string) bool { return hasExtension(name, []string{".json", ".template"}) }

// ToYAML converts a JSON template to YAML in the job's style. The result contains the YAML text, and any warnings are
// in its field Findings. A file is skipped unless it has a JSON extension and its content looks like a JSON template. A
// file that the user named on the command line is never skipped.
func (j Job) ToYAML(src *Source) (Result, error) {
	switch {
	case j.file.Selection != Named && (!HasJSONExtension(j.file.Abs) || format.Detect(src.Bytes) != format.JSON):
		return Result{Skip: "not a CloudFormation template in JSON"}, nil
	case j.styleErr != nil:
		return Result{}, j.styleErr
	}
	converted, err := format.ToYAML(src.Bytes, j.style)
	return Result{Converted: converted.YAML, Findings: converted.Warnings, ConvertsGetAtt: converted.ConvertsGetAtt}, err
}

// ToJSON converts a YAML template to JSON. The result contains the JSON text, and any warnings are in its field
// Findings. ToJSON skips the same files as [Job.Parse].
func (j Job) ToJSON(src *Source) (Result, error) {
	result, err := j.Parse(src)
	if result.Template == nil {
		return result, err
	}
	converted, err := result.Template.ToJSON(j.style)
	return Result{
		Converted: converted.JSON, Findings: converted.Warnings,
		Comments: converted.Comments, ConvertsGetAtt: converted.ConvertsGetAtt,
	}, err
}
