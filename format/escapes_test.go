package format_test

import (
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/format/internal/formattest"
	"github.com/cfnfmt/cfnfmt/style"
)

func TestJSONKeepsEscapes(t *testing.T) {
	for name, c := range map[string]struct{ src, want string }{
		"a key":                       {`"caf\u00E9": a`, `{"caf\u00E9":"a"}`},
		"the escapes that JSON lacks": {`- "\xe9\_\U0001F69A"`, `["\u00e9\u00a0\ud83d\ude9a"]`},
		"a surrogate pair":            {`["🚚\uD83D\uDE9A\u003c"]`, `["🚚\uD83D\uDE9A\u003c"]`},
		"folded lines":                {"- \"é \\\n  \\u00e9\n\n  é\\\\u00e9\"", `["é\u00e9\né\\u00e9"]`},
		"an alias":                    {`[&a "\u00e9", *a]`, `["\u00e9","\u00e9"]`},
		"the parts of a GetAtt":       {`!GetAtt "é\u00e9.\u00e9é"`, `{"Fn::GetAtt":["é\u00e9","\u00e9é"]}`},
	} {
		t.Run(name, func(t *testing.T) {
			got, err := format.ToJSON([]byte(c.src), style.Style{})
			if err != nil || strings.Join(strings.Fields(string(got)), "") != c.want {
				t.Errorf("got %s, %v", got, err)
			}
		})
	}
}

// escapedLetters has an escaped letter in each place where some rule rewrites a scalar.
const escapedLetters = `Resources:
  "Caf\u00e9":
    Type: A::B
    Properties:
      Word: "caf\u00e9"
      Quotes: "\"caf\u00e9\""
      Lines: "menu\ncaf\u00e9\n"
      Script: {"Fn::Sub": "menu\ncaf\u00e9\n"}
      List: ["caf\u00e9",
        {"caf\u00e9": 1}]
      Choice: !If
        - "Caf\u00e9"
        - !GetAtt "Caf\u00e9.Arn"
        - Fn::GetAtt: ["Caf\u00e9", "Arn"]
      Name: !Join ["-", ["caf\u00e9", !Ref "A"]]
      Text: !Join ["\n", ["caf\u00e9", !Ref "A"]]
`

func TestNoStyleOrConversionUnescapesALetter(t *testing.T) {
	json, err := format.ToJSON([]byte(escapedLetters), style.Style{})
	if err != nil {
		t.Fatal(err)
	}
	for _, s := range formattest.EveryStyleValue() {
		converted, err := format.FromJSON(json, s)
		if err != nil {
			t.Fatal(err)
		}
		for _, got := range [][]byte{formattest.CheckPromises(t, []byte(escapedLetters), s), converted} {
			if strings.Count(string(got), `\u00e9`) != strings.Count(escapedLetters, `\u00e9`) {
				t.Fatalf("%+v gives\n%s", s, got)
			}
		}
	}
}
