package convert_test

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/format/internal/formattest"
	"github.com/cfnfmt/cfnfmt/style"
)

func TestCorpusJSON(t *testing.T) {
	converted := 0
	for _, src := range formattest.FilesUnder(t, "CFNFMT_CORPUS") {
		if json.Valid(format.Decode(src)) {
			converted++
			for _, s := range []style.Style{{}, style.Canonical(), formattest.WithJoins(style.Preset2027()), formattest.Roomy, {Functions: style.FunctionsLong}} {
				formattest.CheckConverted(t, src, s)
			}
		}
	}
	t.Logf("%d files converted", converted)
}

func TestConvertedSpellings(t *testing.T) {
	for _, c := range []struct{ style, src, want string }{
		{"", `{"a": 1, "a": 2, "\u0062": 3, "{{ c }}": 4, "<d>": 5}`, "a: 1\na: 2\n\"\\u0062\": 3\n\"{{ c }}\": 4\n\"<d>\": 5\n"},
		{"keys: keep", `{"a": 1}`, "\"a\": 1\n"},
		{"", `["a\n\u0062", "a\n\\/\/"]`, "- \"a\\n\\u0062\"\n- |-\n  a\n  \\//\n"},
		{"", "[\"a\\nb\u2028\"]", "- \"a\\nb\\u2028\"\n"},
		{"", `{"a\nb": {}}`, "\"a\\nb\": {}\n"},
	} {
		if got := formattest.CheckConverted(t, []byte(c.src), formattest.ParseStyle(t, []byte(c.style))); string(got) != c.want {
			t.Errorf("%s: got %q", c.src, got)
		}
	}
}

func TestJSONErrors(t *testing.T) {
	for src, want := range map[string]string{
		"# note\nA: b\n":            "1:1: this is YAML",
		"{A: b}":                    "1:1: this is YAML",
		" \n":                       "1:1: the file is empty",
		`"a"`:                       "1:1: the JSON is a single value",
		"{\"a\": [1,\n]}":           "1:9: JSON allows no comma",
		"{\"a\": 1\r\n\"b\": 2}":    "2:1: a comma or a closing bracket is missing",
		"// note\n{}":               "1:1: JSON has no comments",
		"{\"é\": 'b'}":              "1:7: JSON takes straight double quotes",
		"{\"a\": 1, b: 2}":          "1:10: expected a key in double quotes",
		"{\"a\" 1}":                 "1:6: a colon is missing",
		"{\"a\": \"b\nc\"}":         "1:9: a line break",
		`{"a": "\d"}`:               "1:9: not an escape",
		`{"a": "b\ud83d"}`:          `1:9: \ud83d is half of a surrogate pair`,
		`{"a": True}`:               "1:7: expected a JSON value",
		"{\"a\": [\n\n":             "1:8: the JSON ends before",
		"{}}":                       "1:3: text follows the end",
		"{\x00}\x00":                "1:2: a NUL character",
		strings.Repeat("[", 20_000): "nested deeper than the limit",
		strings.Repeat("[", 201) + strings.Repeat("]", 201):                                      "1:201: nested deeper",
		strings.Repeat("[", 199) + strings.Repeat("1,", 20_000) + "1" + strings.Repeat("]", 199): "would be larger than the limit",
	} {
		if out, err := format.FromJSON([]byte(src), style.Style{}); out != nil || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %s", src, err, want)
		}
	}
}

var jsonTokens = []string{
	"{", "}", "[", "]", ",", `"Resources":`, `"a":`, `"Ref":`, `"Fn::GetAtt":`, `"Fn::Sub":`, `"Fn::Join":["",[`, `"Fn::Not":`, `"Condition":`, `"<<":`,
	`"Transform":`, `"Fn::Base64":`, `"a"`, `"a.b"`, `""`, `"1"`, `"-"`, `"a:"`, `"a, b"`, `"*"`, `"a\nb"`, `"a\n"`, `"\n a\n"`,
	`"a\n \n#b\n"`, `"\ud83d\ude9a\/"`, `"{{ a | indent }}"`, "1", "1e3", "true", "null", "{}", "[]",
}

func FuzzFromJSON(f *testing.F) {
	f.Add(formattest.GoldenCase(formattest.Testdata(f, "golden/json-template")).Read(f, ".json"), 0)
	f.Add(formattest.GoldenCase(formattest.Testdata(f, "golden/json-strings")).Read(f, ".json"), 1)
	f.Add([]byte{0, 7, 15, 1}, 2)
	f.Fuzz(func(t *testing.T, src []byte, seed int) {
		// Random bytes seldom spell a function, so they are also taken as picks of tokens.
		picked := slices.Concat([]byte(`{"Resources":[`), formattest.PickTokens(jsonTokens, src), []byte("]}"))
		for _, src := range [][]byte{src, picked} {
			s := formattest.NewGenerator(seed).Style()
			_, err := format.FromJSON(src, s)
			if _, isBug := errors.AsType[*format.VerifyError](err); isBug {
				t.Fatalf("%+v: %v in %q", s, err, src)
			} else if err == nil {
				formattest.CheckConverted(t, src, s)
			}
		}
	})
}
