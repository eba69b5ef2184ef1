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
			for _, s := range []style.Style{
				{}, style.Canonical(), formattest.WithJoins(style.Preset2027()), formattest.Roomy,
				{Functions: style.FunctionsLong},
			} {
				formattest.CheckConverted(t, src, s)
			}
		}
	}
	t.Logf("%d files converted", converted)
}

func TestConvertedSpellings(t *testing.T) {
	for name, c := range map[string]struct{ style, src, want string }{
		"keys": {
			"", `{"a": 1, "a": 2, "\u0062": 3, "{{ c }}": 4, "<d>": 5}`,
			"a: 1\na: 2\n\"\\u0062\": 3\n\"{{ c }}\": 4\n\"<d>\": 5\n",
		},
		"keys keep their quotes":     {"keys: keep", `{"a": 1}`, "\"a\": 1\n"},
		"escapes in a literal block": {"", `["a\n\u0062", "a\n\\/\/"]`, "- \"a\\n\\u0062\"\n- |-\n  a\n  \\//\n"},
		"Unicode line break":         {"", "[\"a\\nb\u2028\"]", "- \"a\\nb\\u2028\"\n"},
		"surrogate pair and slash":   {"", `["\ud83d\ude9a\/"]`, `- "\U0001F69A/"` + "\n"},
		"control character":          {"", "[\"a\u0085\"]", `- "a\u0085"` + "\n"},
		"only a final line break":    {"", `["a\n"]`, `- "a\n"` + "\n"},
		"literal block":              {"", `["a\nb\n"]`, "- |\n  a\n  b\n"},
		"two final line breaks":      {"", `["a\nb\n\n"]`, `- "a\nb\n\n"` + "\n"},
		"first line indented":        {"", `[" a\nb"]`, `- " a\nb"` + "\n"},
		"line break in a key":        {"", `{"a\nb": {}}`, "\"a\\nb\": {}\n"},
	} {
		t.Run(name, func(t *testing.T) {
			got := formattest.CheckConverted(t, []byte(c.src), formattest.ParseStyle(t, []byte(c.style)))
			if string(got) != c.want {
				t.Errorf("%s: got %q", c.src, got)
			}
		})
	}
}

func TestListsFollowTheWidthOfThePreset(t *testing.T) {
	long := strings.Repeat("x", 100-len("    Value: !Not []"))
	for name, c := range map[string]struct{ value, want string }{
		"scalar and function": {`{"Fn::Select": [0, {"Fn::GetAZs": ""}]}`, ` !Select [0, !GetAZs ""]`},
		"nested list":         {`{"Fn::Select": [0, ["a"]]}`, " !Select [0, [a]]"},
		"not an operand":      {`[0, 1]`, "\n      - 0\n      - 1"},
		"widest that fits":    {`{"Fn::Not": ["` + long + `"]}`, " !Not [" + long + "]"},
		"too wide":            {`{"Fn::Not": ["x` + long + `"]}`, " !Not\n      - x" + long},
		"string with a comma": {`{"Fn::Split": ["x", "a,b"]}`, ` !Split [x, "a,b"]`},
	} {
		t.Run(name, func(t *testing.T) {
			src := `{"Resources": {"Q": {"Type": "AWS::SQS::Queue"}}, "Outputs": {"A": {"Value": ` + c.value + `}}}`
			got := formattest.CheckConverted(t, []byte(src), style.Style{Intrinsics: style.IntrinsicsPlain})
			if want := "    Value:" + c.want + "\n"; !strings.HasSuffix(string(got), want) {
				t.Errorf("got %q, want it to end with %q", got, want)
			}
		})
	}
}

func TestJSONErrors(t *testing.T) {
	for name, c := range map[string]struct{ src, want string }{
		"block YAML":             {"# note\nA: b\n", "1:1: this is YAML"},
		"flow YAML":              {"{A: b}", "1:1: this is YAML"},
		"empty file":             {" \n", "1:1: the file is empty"},
		"single value":           {`"a"`, "1:1: the JSON is a single value"},
		"trailing comma":         {"{\"a\": [1,\n]}", "1:9: JSON allows no comma"},
		"missing comma":          {"{\"a\": 1\r\n\"b\": 2}", "2:1: a comma or a closing bracket is missing"},
		"comment":                {"// note\n{}", "1:1: JSON has no comments"},
		"single quotes":          {"{\"é\": 'b'}", "1:7: JSON takes straight double quotes"},
		"unquoted key":           {"{\"a\": 1, b: 2}", "1:10: expected a key in double quotes"},
		"missing colon":          {"{\"a\" 1}", "1:6: a colon is missing"},
		"line break in a string": {"{\"a\": \"b\nc\"}", "1:9: a line break"},
		"unknown escape":         {`{"a": "\d"}`, "1:9: not an escape"},
		"lone surrogate":         {`{"a": "b\ud83d"}`, `1:9: \ud83d is half of a surrogate pair`},
		"capitalized boolean":    {`{"a": True}`, "1:7: expected a JSON value"},
		"cut short":              {"{\"a\": [\n\n", "1:8: the JSON ends before"},
		"text after the end":     {"{}}", "1:3: text follows the end"},
		"NUL":                    {"{\x00}\x00", "1:2: a NUL character"},
		"unclosed and too deep":  {strings.Repeat("[", 20_000), "nested deeper than the limit"},
		"too deep":               {strings.Repeat("[", 201) + strings.Repeat("]", 201), "1:201: nested deeper"},
		"too large once indented": {
			strings.Repeat("[", 199) + strings.Repeat("1,", 20_000) + "1" + strings.Repeat("]", 199),
			"would be larger than the limit",
		},
	} {
		t.Run(name, func(t *testing.T) {
			out, err := format.FromJSON([]byte(c.src), style.Style{})
			if out != nil || err == nil || !strings.Contains(err.Error(), c.want) {
				t.Errorf("%.40q: got %v, want %s", c.src, err, c.want)
			}
		})
	}
}

var jsonTokens = []string{
	"{", "}", "[", "]", ",", `"Resources":`, `"a":`, `"Ref":`, `"Fn::GetAtt":`, `"Fn::Sub":`,
	`"Fn::Join":["",[`, `"Fn::Not":`, `"Condition":`, `"<<":`, `"Transform":`, `"Fn::Base64":`,
	`"a"`, `"a.b"`, `""`, `"1"`, `"-"`, `"a:"`, `"a, b"`, `"*"`, `"a\nb"`, `"a\n"`, `"\n a\n"`,
	`"a\n \n#b\n"`, `"\ud83d\ude9a\/"`, `"{{ a | indent }}"`, "1", "1e3", "true", "null", "{}", "[]",
}

func FuzzFromJSON(f *testing.F) {
	f.Add(formattest.GoldenCase(formattest.Testdata(f, "golden/json-template")).Read(f, ".json"), 0)
	f.Add(formattest.GoldenCase(formattest.Testdata(f, "golden/json-strings")).Read(f, ".json"), 1)
	f.Add([]byte{0, 7, 15, 1}, 2)
	f.Fuzz(func(t *testing.T, src []byte, seed int) {
		// Random bytes seldom spell a function, so each byte is also used to pick a JSON token.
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
