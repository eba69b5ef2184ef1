package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// A configuration that a release accepted must keep its meaning, and a template that it formatted must stay formatted.
func TestWhatAReleaseFormattedStaysFormatted(t *testing.T) {
	stored, err := filepath.Glob("../../testdata/release/*/*.yaml")
	if err != nil || len(stored) == 0 {
		t.Fatalf("found no files: %v", err)
	}
	files := map[string]string{}
	var templates []string
	for _, path := range stored {
		name := strings.TrimSuffix(path, ".yaml")
		folder := filepath.Join(filepath.Base(filepath.Dir(name)), filepath.Base(name))
		templates = append(templates, filepath.Join(folder, "t.yaml"))
		files[filepath.Join(folder, "t.yaml")] = read(t, path)
		if configuration, err := os.ReadFile(name + ".style"); err == nil {
			files[filepath.Join(folder, ".cfnfmt.yaml")] = string(configuration)
		}
	}
	run(t, 0, command(t, folderWith(t, files), "cfnfmt", append([]string{"-d"}, templates...)...))
}

const quotingSample = `Resources:
  'Q':
    Type: 'AWS::SQS::Queue'
    Properties:
      DelaySeconds: '20'
      QueueName: '30'
      Tags: [{Key: a, Value: !Ref B}, {Key: '* "x"', Value: !Ref 'C'}, {Key: !Sub d, Value: !Sub 'e'}]
`

// quotingEffects holds a part of the formatted sample for each key and value.
var quotingEffects = map[string][]string{
	"quote=double":      {`QueueName: "30"`},
	"quote=single":      {`QueueName: '30'`},
	"strings=plain":     {`Type: AWS`, `Key: a,`},
	"strings=quoted":    {`Type: "AWS`, `Key: "a",`},
	"strings=keep":      {`Type: 'AWS`, `Key: a,`},
	"keys=plain":        {` Q:`},
	"keys=keep":         {` 'Q':`},
	"intrinsics=quoted": {`!Sub "d"`, `!Sub "e"`},
	"intrinsics=plain":  {`!Sub d`, `!Sub e`},
	"intrinsics=keep":   {`!Sub d`, `!Sub 'e'`},
	"names=intrinsics":  {`!Ref "B"`, `!Ref "C"`},
	"names=quoted":      {`!Ref "B"`, `!Ref "C"`},
	"names=plain":       {`!Ref B`, `!Ref C`},
	"names=keep":        {`!Ref B`, `!Ref 'C'`},
	"literals=typed":    {`DelaySeconds: 20`, `QueueName: "30"`},
	"literals=plain":    {`DelaySeconds: 20`, `QueueName: 30`},
	"literals=keep":     {`DelaySeconds: "20"`},
	"escapes=avoid":     {`'* "x"'`},
	"escapes=allow":     {`"* \"x\""`},
}

func TestEachQuotingValueHasItsEffect(t *testing.T) {
	for setting, parts := range quotingEffects {
		checkEffect(t, quotingSample, setting, parts...)
	}
}

// checkEffect formats the sample with one setting, which it gives once in a file and once with -set. The result must
// contain each of the given parts.
func checkEffect(t *testing.T, sample, setting string, parts ...string) {
	t.Helper()
	dir := folderWith(t, map[string]string{"t.yaml": sample, "team.yaml": strings.Replace(setting, "=", ": ", 1)})
	byFile, _ := run(t, 0, command(t, dir, "cfnfmt", "-config", "team.yaml", "t.yaml"))
	byFlag, _ := run(t, 0, command(t, dir, "cfnfmt", "-set", setting, "t.yaml"))
	for _, part := range parts {
		if !strings.Contains(byFile, part) || byFlag != byFile {
			t.Errorf("%s: want %q in both of\n%s\n%s", setting, part, byFile, byFlag)
		}
	}
}

const layoutSample = `AWSTemplateFormatVersion: 2010-09-09
Parameters:
   P: {Type: String,Default: 1, NoEcho: TRUE} # note


Conditions:
   A: !Equals [1, "2"]
Resources:
   B:
   - Ref: a*
   - [b*,
     c]
   C:
      - d
`

func TestEachLayoutValueHasItsEffect(t *testing.T) {
	for setting, part := range map[string]string{
		"preset=default":    "\n   P: {Type: String,Default: 1, NoEcho: TRUE} # note\n",
		"preset=canonical":  "\n  P: {Type: String, Default: 1, NoEcho: true}  # note\n",
		"literals=declared": `Default: "1"`,
		"equals=keep":       `[1, "2"]`,
		"equals=plain":      `[1, 2]`,
		"equals=quoted":     `["1", "2"]`,
		"booleans=keep":     "NoEcho: TRUE",
		"booleans=lower":    "NoEcho: true",
		"versions=keep":     ": 2010-09-09",
		"versions=quoted":   `: "2010-09-09"`,
		"symbols=plain":     "[b*,",
		"symbols=quoted":    `["b*",`,
		"indent=keep":       "\n   C:\n      - d",
		"indent=2":          "\n  C:\n    - d",
		"indent=4":          "\n    C:\n        - d",
		"lists=keep":        "B:\n   - Ref",
		"lists=indented":    "B:\n     - Ref",
		"lists=flush":       "C:\n   - d",
		"spacing=keep":      "String,Default",
		"spacing=tight":     "{Type: String, Default",
		"spacing=padded":    "{ Type: String, Default",
		"blank-lines=keep":  "note\n\n\nC",
		"blank-lines=tidy":  "note\n\nC",
		"comments=keep":     "} # note",
		"comments=aligned":  "}  # note",
		"functions=keep":    `- Ref: "a*"`,
		"functions=short":   `- !Ref "a*"`,
		"functions=long":    "Fn::Equals: [1",
		"flow=keep":         "- [b*,\n",
		"flow=one-line":     "- - b*\n",
	} {
		checkEffect(t, layoutSample, setting, part)
	}
}

func TestAWidthSetsFlowUnlessTheConfigurationDoes(t *testing.T) {
	const rewritten, kept = "- - b*\n", `- ["b*",` + "\n"
	checkEffect(t, layoutSample, "width=80", rewritten)
	dir := folderWith(t, map[string]string{"t.yaml": layoutSample, ".cfnfmt.yaml": "preset: 2027\nflow: keep\n"})
	if got, _ := run(t, 0, command(t, dir, "cfnfmt", "t.yaml")); !strings.Contains(got, kept) {
		t.Errorf("got\n%s", got)
	}
}
