package job

import "github.com/cfnfmt/cfnfmt/format"

// HasJSONExtension reports whether the file name has an extension that JSON templates use: .json or .template.
func HasJSONExtension(name string) bool { return hasExtension(name, []string{".json", ".template"}) }

// ToYAML converts a JSON template to YAML in the job's style. A file is skipped unless it has a JSON extension and its
// content looks like a JSON template. A file that the user named on the command line is never skipped.
func (j Job) ToYAML(src *Source) (Result, error) {
	if j.file.Selection != Named && (!HasJSONExtension(j.file.Abs) || format.Detect(src.Bytes) != format.JSON) {
		return Result{Skip: "not a CloudFormation template in JSON"}, nil
	}
	return j.convert(src, format.YAML)
}

// ToJSON converts a YAML template to JSON. It skips the same files as [Job.Parse].
func (j Job) ToJSON(src *Source) (Result, error) {
	if j.isOtherFile(src) {
		return Result{Skip: skipNotTemplate}, nil
	}
	return j.unlessPreprocessed(j.convert(src, format.JSON))
}

func (j Job) convert(src *Source, to format.Notation) (Result, error) {
	if j.styleErr != nil {
		return Result{}, j.styleErr
	}
	converted, err := format.Convert(src.Bytes, to, j.style)
	return Result{Conversion: converted}, err
}
