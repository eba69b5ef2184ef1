package convert_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/format/internal/formattest"
	"github.com/cfnfmt/cfnfmt/style"
)

func TestToJSON(t *testing.T) {
	compact := strings.NewReplacer("\n", "", "  ", "", `": `, `":`)
	for name, c := range map[string]struct{ src, want string }{
		"GetAtt": {
			"B: !GetAtt C.D.E\nA: {Fn::GetAtt: C.D}", `{"B":{"Fn::GetAtt":["C","D.E"]},"A":{"Fn::GetAtt":"C.D"}}`,
		},
		"numbers": {
			"[3.10, 1.0e+3, -0, 0644, +1, 1., .5, !!int '1']", `[3.10,1.0e+3,-0,420,1,1.0,0.5,1]`,
		},
		"other scalars and empty collections": {
			"[yes, ~, 2012-10-17, !Ref 1, [], {}]", `[true,null,"2012-10-17",{"Ref":"1"},[],{}]`,
		},
		"keys": {"{200: a, 'on': b, '<<': c, 200: d}", `{"200":"a","on":"b","<<":"c","200":"d"}`},
		"merge key": {
			"- &a {b: 1, c: 2}\n- {d: 3, <<: [{e: 4}, *a], b: 5}", `[{"b":1,"c":2},{"b":5,"c":2,"e":4,"d":3}]`,
		},
		"escapes": {`["<é>&/\L🚚\x7F\t\e\"\\"]`, `["<é>&/\u2028🚚\u007f\t\u001b\"\\"]`},
		"repairs and quoted placeholders": {
			"[*, {{resolve:ssm:a}}, '{{ b }}', $LATEST]", `["*","{{resolve:ssm:a}}","{{ b }}","$LATEST"]`,
		},
		"JSON input": {`{"a":[1E3,"\u00e9\/"],"a":null}`, `{"a":[1E3,"\u00e9/"],"a":null}`},
	} {
		t.Run(name, func(t *testing.T) {
			got, err := format.ToJSON([]byte(c.src), style.Style{})
			if err != nil || compact.Replace(string(got)) != c.want {
				t.Errorf("%q: got %s, %v", c.src, compact.Replace(string(got)), err)
			}
		})
	}
	const want = "{\n    \"A\": [\n        1\n    ]\n}\n"
	got, err := format.ToJSON(formattest.UTF16LE("A:\r\n- 1"), style.Style{Indent: style.IndentFour})
	if err != nil || string(got) != want {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestWhatJSONCannotRepresent(t *testing.T) {
	for name, c := range map[string]struct{ src, want string }{
		"empty file":                    {"# nothing", "1:1: the file is empty"},
		"single value":                  {"text", "1:1: the file is a single value"},
		"two documents":                 {"A: a\n---\nB: b", "3:1: a second document"},
		"another tool's tag":            {"A: a\nB: !Rain::Embed b", "2:4: JSON has no form for the tag !Rain::Embed"},
		"binary":                        {"A: !!binary YQ==", "1:4: JSON has no form for the tag !!binary"},
		"wrong type tag":                {"A: !!int a", "1:4: JSON has no form for the tag !!int"},
		"infinity":                      {"A: -.inf", "1:4: JSON has no number -.inf"},
		"NaN":                           {"A: .nan", "1:4: JSON has no number .nan"},
		"list as a key":                 {"? [a]\n: b", "1:3: this key is a collection"},
		"function as a key":             {"!Ref A: b", "1:1: this key is a collection or has a tag"},
		"placeholder in braces":         {"A: {{ name }}", "1:4: an unquoted placeholder"},
		"placeholder in angle brackets": {"A: <ACCOUNT_ID>", "1:4: an unquoted placeholder"},
		"placeholder as a key":          {"__NAME__: a", "1:1: an unquoted placeholder"},
		"merge of a string":             {"<<: a", "1:5: << can merge only mappings"},
		"alias cycle":                   {"A: &a [*a]", "1:8: *a stands inside &a"},
		"too deep": {
			"A: " + strings.Repeat("!If [", 101) + strings.Repeat("]", 101),
			"1:499: as JSON, the file would be nested deeper",
		},
		"too large": {
			"A: &a " + strings.Repeat("a", 1<<20) + "\nB: [*a, *a, *a, *a, *a]",
			"2:17: as JSON, the file would be larger",
		},
	} {
		t.Run(name, func(t *testing.T) {
			out, err := format.ToJSON([]byte(c.src), style.Style{})
			if out != nil || err == nil || !strings.HasPrefix(err.Error(), c.want) {
				t.Errorf("%.40q: got %v, want %s", c.src, err, c.want)
			}
		})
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
		t.Error("too few files were converted for the test to mean much")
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

func TestAScalarWithTwoReadingsIsAnError(t *testing.T) {
	for src, want := range map[string]string{
		"A: 012345678901": `1:4: CloudFormation reads 012345678901 as the number 1.2345678901E10, ` +
			`but the AWS CLI reads it as the string "012345678901"`,
		"A: [1234e56]": `1:5: CloudFormation reads 1234e56 as the number 1.234E59, but the AWS CLI reads it as the string "1234e56"`,
		"on: a":        `1:1: CloudFormation reads on as true, but a key in JSON would be the string "on"`,
		"1.10: a":      `1:1: CloudFormation reads 1.10 as the number 1.1, but a key in JSON would be the string "1.10"`,
	} {
		_, err := format.ToJSON([]byte(src), style.Style{})
		if !errors.As(err, new(*format.SyntaxError)) || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%s: got %v", src, err)
		}
	}
}
