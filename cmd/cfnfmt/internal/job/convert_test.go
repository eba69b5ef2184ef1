package job_test

import (
	"encoding/json"
	"testing"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/job"
)

func TestToYAML(t *testing.T) {
	const jsonTemplate, jsonFragment = `{"AWSTemplateFormatVersion": "x"}`, `{"A": "a"}`
	for _, test := range []struct {
		name, file, config, text string
		selection                job.Selection
		want                     string // empty if the file is skipped
	}{
		{name: "a found template", file: "t.json", text: jsonTemplate, want: header},
		{name: "a found template with another extension", file: "t.txt", text: jsonTemplate},
		{name: "a found fragment", file: "t.json", text: jsonFragment},
		{name: "an included fragment", file: "t.json", text: jsonFragment, selection: job.Included},
		{name: "a named fragment", file: "t.txt", text: jsonFragment, selection: job.Named, want: "A: a\n"},
		{
			name: "the configured style applies", file: "t.json", text: jsonFragment, selection: job.Named,
			config: "strings: quoted\nquote: single", want: "A: 'a'\n",
		},
	} {
		t.Run(test.name, func(t *testing.T) {
			got, err := newJob(t, test.file, test.selection, test.config).ToYAML(source(test.text))
			if err != nil || string(got.Output) != test.want || (got.Skip != "") != (test.want == "") {
				t.Errorf("got %q, skip %q and %v; want %q", got.Output, got.Skip, err, test.want)
			}
		})
	}
}

func TestToYAMLNoticesAConvertedGetAtt(t *testing.T) {
	const text = `{"Resources": {"A": {"Type": "X::Y::Z", "Properties": {"P": {"Fn::GetAtt": ["B", "Arn"]}}}}}`
	got, err := newJob(t, "t.json", job.Found, "getatt: convert").ToYAML(source(text))
	if err != nil || !got.ConvertsGetAtt {
		t.Errorf("got no converted GetAtt in %q, and %v", got.Output, err)
	}
}

func TestToJSON(t *testing.T) {
	const text = `# one
Resources: # two
  A: {Type: X::Y::Z, Properties: {P: !GetAtt B.Arn, Q: 012}}
`
	got, err := newJob(t, "t.yaml", job.Found, "").ToJSON(source(text))
	if err != nil || !json.Valid(got.Output) || got.DroppedComments != 2 || !got.ConvertsGetAtt {
		t.Errorf("got %q with %d comments, %v and %v", got.Output, got.DroppedComments, got.ConvertsGetAtt, err)
	}
	if len(got.Warnings) != 1 || got.Warnings[0].Start.Line != 3 {
		t.Errorf("got %+v, want one warning about 012", got.Warnings)
	}
}

func TestToJSONSkipsAFoundFragment(t *testing.T) {
	got, err := newJob(t, "t.yaml", job.Found, "").ToJSON(source(fragment))
	if err != nil || got.Skip != notATemplate || got.Output != nil {
		t.Errorf("got %+v, %v", got, err)
	}
}
