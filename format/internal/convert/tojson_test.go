package convert_test

import (
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/format/internal/formattest"
	"github.com/cfnfmt/cfnfmt/style"
)

func TestToJSON(t *testing.T) {
	compact := strings.NewReplacer("\n", "", "  ", "", `": `, `":`)
	for src, want := range map[string]string{
		"B: !GetAtt C.D.E\nA: {Fn::GetAtt: C.D}":                   `{"B":{"Fn::GetAtt":["C","D.E"]},"A":{"Fn::GetAtt":"C.D"}}`,
		"[3.10, 1.0e+3, -0, 0644, +1, 1., .5, 1e3, 09, !!int '1']": `[3.10,1.0e+3,-0,420,1,1.0,0.5,"1e3","09",1]`,
		"[yes, ~, 2012-10-17, !Ref 1, [], {}]":                     `[true,null,"2012-10-17",{"Ref":"1"},[],{}]`,
		"{200: a, on: b, '<<': c, 200: d}":                         `{"200":"a","on":"b","<<":"c","200":"d"}`,
		"- &a {b: 1, c: 2}\n- {d: 3, <<: [{e: 4}, *a], b: 5}":      `[{"b":1,"c":2},{"b":5,"c":2,"e":4,"d":3}]`,
		`["<é>&/\L🚚\x7F\t\e\"\\"]`:                                 `["<é>&/\u2028🚚\u007f\t\u001b\"\\"]`,
		"[*, {{resolve:ssm:a}}, '{{ b }}', $LATEST]":               `["*","{{resolve:ssm:a}}","{{ b }}","$LATEST"]`,
		`{"a":[1E3,"\u00e9\/"],"a":null}`:                          `{"a":[1E3,"\u00e9/"],"a":null}`,
	} {
		if got, err := format.ToJSON([]byte(src), style.Style{}); err != nil || compact.Replace(string(got)) != want {
			t.Errorf("%q: got %s, %v", src, compact.Replace(string(got)), err)
		}
	}
	const want = "{\n    \"A\": [\n        1\n    ]\n}\n"
	if got, err := format.ToJSON(formattest.UTF16LE("A:\r\n- 1"), style.Style{Indent: style.IndentFour}); err != nil || string(got) != want {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestWhatJSONCannotHold(t *testing.T) {
	for src, want := range map[string]string{
		"# nothing":               "1:1: the file is empty",
		"text":                    "1:1: the file is a single value",
		"A: a\n---\nB: b":         "3:1: a second document",
		"A: a\nB: !Rain::Embed b": "2:4: JSON has no form for the tag !Rain::Embed",
		"A: !!binary YQ==":        "1:4: JSON has no form for the tag !!binary",
		"A: !!int a":              "1:4: JSON has no form for the tag !!int",
		"A: -.inf":                "1:4: JSON has no number -.inf",
		"A: .nan":                 "1:4: JSON has no number .nan",
		"? [a]\n: b":              "1:3: this key is a collection",
		"!Ref A: b":               "1:1: this key is a collection or has a tag",
		"A: {{ name }}":           "1:4: a bare placeholder",
		"A: <ACCOUNT_ID>":         "1:4: a bare placeholder",
		"__NAME__: a":             "1:1: a bare placeholder",
		"<<: a":                   "1:5: << can merge only mappings",
		"A: &a [*a]":              "1:8: *a stands inside &a",
		"A: " + strings.Repeat("!If [", 101) + strings.Repeat("]", 101):     "1:499: as JSON, the file would be nested deeper",
		"A: &a " + strings.Repeat("a", 1<<20) + "\nB: [*a, *a, *a, *a, *a]": "2:17: as JSON, the file would be larger",
	} {
		if out, err := format.ToJSON([]byte(src), style.Style{}); out != nil || err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %s", src, err, want)
		}
	}
}

func TestCorpusToJSON(t *testing.T) {
	t.Parallel()
	files, converted := formattest.FilesUnder(t, "CFNFMT_CORPUS"), 0
	for _, src := range files {
		if formattest.CheckToJSON(t, src) {
			converted++
		}
	}
	t.Logf("%d of %d files converted", converted, len(files))
	if converted < len(files)*3/4 {
		t.Error("too many are refused for this to be a test")
	}
}

func TestGeneratedTemplatesToJSON(t *testing.T) {
	t.Parallel()
	converted := 0
	for _, src := range formattest.GeneratedTemplates() {
		if formattest.CheckToJSON(t, src) {
			converted++
		}
	}
	if converted < formattest.GeneratedCount()/4 {
		t.Errorf("only %d were converted", converted)
	}
}
