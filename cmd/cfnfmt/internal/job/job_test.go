package job_test

import (
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/config"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/fsys"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/job"
	"github.com/cfnfmt/cfnfmt/format"
)

const (
	header = "AWSTemplateFormatVersion: x\n"
	// template has needless quotes on lines 2 and 3.
	template = header + "A: 'a'\nB: 'b'\n"
	// fragment is valid YAML that does not look like a template.
	fragment     = "A: 'a'\n"
	jinja        = header + "{% if a %}\nA: b\n{% endif %}\n"
	invalidKey   = "qoute: single"
	notATemplate = "not a CloudFormation template in YAML"
)

// newJob returns the job for a file in a new folder, whose .cfnfmt.yaml contains configText.
func newJob(t *testing.T, name string, selection job.Selection, configText string) job.Job {
	t.Helper()
	dir, err := fsys.PlaceOf(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(dir.Child(config.FileName).Real, []byte(configText), 0o644); err != nil {
		t.Fatal(err)
	}
	return job.New(job.File{Place: dir.Child(name), Selection: selection}, config.NewResolver(config.Options{}))
}

func source(text string) *job.Source { return job.NewSource([]byte(text)) }

func linesOf(findings []format.Finding) []int {
	var lines []int
	for _, f := range findings {
		lines = append(lines, f.Start.Line)
	}
	return lines
}

func TestCheckSkipsOrChecks(t *testing.T) {
	const preprocessed = "looks preprocessed by Jinja or Nunjucks"
	for _, test := range []struct {
		name, config, text string
		selection          job.Selection
		wantSkip           string
		wantLines          []int
	}{
		{name: "a found template", text: template, wantLines: []int{2, 3}},
		{name: "a found fragment", text: fragment, wantSkip: notATemplate},
		{name: "a found JSON template", text: `{"AWSTemplateFormatVersion": "x"}`, wantSkip: notATemplate},
		{name: "a named fragment", text: fragment, selection: job.Named, wantLines: []int{1}},
		{name: "a fragment that the editor includes", text: fragment, selection: job.Included, wantLines: []int{1}},
		{name: "a fragment that matches include", text: fragment, config: "include: [t.yaml]", wantLines: []int{1}},
		{name: "the configured style applies", text: template, config: "strings: keep"},
		{name: "a fragment under an invalid configuration", text: fragment, config: invalidKey, wantSkip: notATemplate},
		{name: "a found Jinja template", text: jinja, wantSkip: preprocessed},
		{name: "an included Jinja template", text: jinja, selection: job.Included, wantSkip: preprocessed},
	} {
		t.Run(test.name, func(t *testing.T) {
			got, err := newJob(t, "t.yaml", test.selection, test.config).Check(source(test.text))
			if err != nil || got.Skip != test.wantSkip || !slices.Equal(linesOf(got.Findings), test.wantLines) {
				t.Errorf("got %+v, %v; want skip %q and lines %v", got, err, test.wantSkip, test.wantLines)
			}
			if got.Preprocessed != (test.wantSkip == preprocessed) || (got.Template == nil) != (test.wantSkip != "") {
				t.Errorf("Preprocessed or Template does not fit the skip: %+v", got)
			}
		})
	}
}

func TestCheckReportsSyntaxErrors(t *testing.T) {
	for _, test := range []struct {
		name, config, text string
		selection          job.Selection
	}{
		{name: "a found template", text: header + "A: [a\n"},
		{name: "a named Jinja template", text: jinja, selection: job.Named},
		{name: "a named Jinja template in include", text: jinja, selection: job.Named, config: "include: [t.yaml]"},
	} {
		t.Run(test.name, func(t *testing.T) {
			got, err := newJob(t, "t.yaml", test.selection, test.config).Check(source(test.text))
			if _, ok := errors.AsType[*format.SyntaxError](err); !ok || got.Skip != "" || got.Template != nil {
				t.Errorf("got %+v, %v; want only a syntax error", got, err)
			}
		})
	}
}

func TestAnInvalidConfigurationIsAnErrorForATemplate(t *testing.T) {
	j := newJob(t, "t.yaml", job.Named, invalidKey)
	for name, check := range map[string]job.Checker{
		"Check": job.Job.Check, "Parse": job.Job.Parse, "ToYAML": job.Job.ToYAML, "ToJSON": job.Job.ToJSON,
	} {
		t.Run(name, func(t *testing.T) {
			_, err := check(j, source(template))
			got, ok := errors.AsType[*config.Error](err)
			if !ok || !slices.Equal(j.Origin().Files, []string{got.Path}) {
				t.Errorf("got %v, want an error in %q", err, j.Origin().Files)
			}
		})
	}
}

func TestSince(t *testing.T) {
	withoutA, withoutB := []byte(header+"B: 'b'\n"), []byte(header+"A: 'a'\n")
	for _, test := range []struct {
		name, config string
		earlier      [][]byte
		wantSkip     string
		wantLines    []int
	}{
		{name: "a new file is checked whole", wantLines: []int{2, 3}},
		{name: "an added line", earlier: [][]byte{withoutB}, wantLines: []int{3}},
		{name: "each line comes from one side of a merge", earlier: [][]byte{withoutA, withoutB}},
		{name: "an unchanged file", earlier: [][]byte{[]byte(template)}, wantSkip: job.SkipUnchanged},
		{
			name: "an unchanged file under an invalid configuration", config: invalidKey,
			earlier: [][]byte{[]byte(template)}, wantSkip: job.SkipUnchanged,
		},
	} {
		t.Run(test.name, func(t *testing.T) {
			got, err := newJob(t, "t.yaml", job.Found, test.config).Since(test.earlier).Check(source(template))
			if err != nil || got.Skip != test.wantSkip || !slices.Equal(linesOf(got.Findings), test.wantLines) {
				t.Errorf("got %+v, %v; want skip %q and lines %v", got, err, test.wantSkip, test.wantLines)
			}
		})
	}
}

func TestWithin(t *testing.T) {
	got, err := newJob(t, "t.yaml", job.Found, "").Within(format.LineRange{First: 2, Last: 2}).Check(source(template))
	if err != nil || !slices.Equal(linesOf(got.Findings), []int{2}) {
		t.Errorf("got %+v, %v; want one finding, on line 2", got, err)
	}
}

func TestASourceIsParsedOnce(t *testing.T) {
	j, src := newJob(t, "t.yaml", job.Found, ""), source(template)
	first, firstErr := j.Parse(src)
	second, secondErr := j.Check(src)
	if err := errors.Join(firstErr, secondErr); err != nil || first.Template != second.Template {
		t.Errorf("got the templates %p and %p, and %v", first.Template, second.Template, err)
	}
}

func TestMarkdownThatQuotesATemplateIsSkipped(t *testing.T) {
	const fenced = header + "```\n"
	for _, test := range []struct {
		name, file, text string
		wantSkip         bool
	}{
		{"a Markdown extension", "README.MD", template, true},
		{"another extension", "notes.txt", template, false},
		{"a fence of backticks", "notes.txt", fenced, true},
		{"a fence of tildes", "notes.txt", header + "~~~\n", true},
		{"lines that end in CR", "notes.txt", strings.ReplaceAll(fenced, "\n", "\r"), true},
		{"UTF-16 without a BOM", "notes.txt", strings.Join(strings.Split(fenced, ""), "\x00") + "\x00", true},
		{"an indented fence in a block scalar", "notes.txt", header + "A: |\n  ```\n", false},
		{"a fence in a file with a template's extension", "t.yaml", fenced, false},
	} {
		t.Run(test.name, func(t *testing.T) {
			got, err := newJob(t, test.file, job.Found, "").Parse(source(test.text))
			if (got.Skip == notATemplate) != test.wantSkip {
				t.Errorf("got %+v, %v; want skipped = %v", got, err, test.wantSkip)
			}
		})
	}
}

func TestExtensions(t *testing.T) {
	for name, want := range map[string]struct{ yaml, json bool }{
		"a.yaml": {yaml: true}, "a.YML": {yaml: true}, "a.cfn": {yaml: true}, "a.json": {json: true},
		"a.template": {yaml: true, json: true}, "a.yaml.bak": {}, "yaml": {},
	} {
		t.Run(name, func(t *testing.T) {
			yaml, json := job.HasTemplateExtension(name), job.HasJSONExtension(name)
			if yaml != want.yaml || json != want.json {
				t.Errorf("got YAML %v and JSON %v, want %+v", yaml, json, want)
			}
		})
	}
}
