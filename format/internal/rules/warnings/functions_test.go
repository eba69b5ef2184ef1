package warnings_test

import (
	"testing"

	"github.com/cfnfmt/cfnfmt/style"
)

func TestQuotedFunction(t *testing.T) {
	checkMistakes(t, style.QuotedFunction, []mistake{
		{"Ref", `A: "!Ref B" # note`, `A: !Ref "B" # note`},
		{"single quotes and extra spaces", `A: '!Ref  B '`, `A: !Ref "B"`},
		{"a pseudo parameter in a flow list", `A: ["!Ref AWS::Region", b]`, `A: [!Ref "AWS::Region", b]`},
		{"compact JSON", `A: {"B":"!GetAtt C.D.E"}`, `A: {"B":!GetAtt "C.D.E"}`},
		{"Sub in a flow list", `A: ["!Sub ${B},c"]`, `A: [!Sub "${B},c"]`},
		{"Sub with its own quotes", `A: "!Sub 'it''s ${B}'"`, `A: !Sub "it's ${B}"`},
		{"Sub with its own escape", `A: '!Sub "${B}\n"'`, `A: !Sub "${B}\n"`},
		{"Sub with a variable map", `A: "!Sub ['${B}', {B: !Ref C}]"`, `A: !Sub ['${B}', {B: !Ref C}]`},
		{"GetAZs", `A: "!GetAZs ''"`, `A: !GetAZs ""`},
		{"Base64", `A: "!Base64 'b'"`, `A: !Base64 "b"`},
		{"ImportValue", `A: "!ImportValue net-Vpc"`, `A: !ImportValue "net-Vpc"`},
		{"a list on two lines", "A: \"!If [B,\n  c, d]\"", `A: !If [B, c, d]`},
		{"Not", `A: "!Not [!Condition B]"`, `A: !Not [!Condition B]`},
		{"a branch of If", `A: !If [B, "!Ref C", d]`, `A: !If [B, !Ref "C", d]`},
		{"an operand of Equals", `A: !Equals ["!Ref B", c]`, `A: !Equals [!Ref "B", c]`},
		{"a condition", `A: !Not ["!Condition B"]`, `A: !Not [!Condition "B"]`},
		{"part of a joined name", `A: !Join ["-", [b, "!Ref C"]]`, `A: !Join ["-", [b, !Ref "C"]]`},
		{"a variable of Sub", `A: !Sub ["${B}-c", {B: "!Ref D"}]`, `A: !Sub ["${B}-c", {B: !Ref "D"}]`},
		{"a computed tag name", `A: {Key: !Ref Comment, Value: "!Ref B"}`, `A: {Key: !Ref Comment, Value: !Ref "B"}`},
		{"a property named Type", `Type: "!Ref B"`, `Type: !Ref "B"`},
		{"under a long form", "A:\n  Fn::ImportValue: '!Sub ${B}'", "A:\n  Fn::ImportValue: !Sub \"${B}\""},
		{"under a short form", `A: !ImportValue "!Sub ${B}"`, ""},
		{"a long form without its colon", `A: Fn::GetAtt B.Arn`, `A: !GetAtt "B.Arn"`},
		{"a long form without its space", `A: Fn::ImportValue:b`, `A: !ImportValue "b"`},
		{"a long form in quotes", `A: "Fn::Sub: ${B}-c"`, `A: !Sub "${B}-c"`},
		{"Ref in quotes", `A: "Ref: B"`, `A: !Ref "B"`},
		{"Ref without its space", "A:\n- Ref:B", "A:\n- !Ref \"B\""},
		{"Sub without its !", "A:\n  Fn::Base64: Sub |\n    echo ${B}", "A:\n  Fn::Base64: !Sub |\n    echo ${B}"},
		{"Sub without its ! after a tag", "A: !Base64 Sub |\n  echo ${B}", ""},
		{"with an anchor", `A: &a "!Ref B"`, ""},
		{"with an escape", `A: "!Sub ${B}\u00e9"`, ""},
		{"a parameter's default", "---\nParameters: {P: {Default: '!Ref B'}}", ""},
		{"a value in Mappings", "---\nMappings: {A: {B: {C: '!Ref D'}}}", ""},
		{"DependsOn", "---\nResources: {R: {DependsOn: ['!Ref B']}}", ""},
	})
}

func TestQuotedFunctionAcceptsIntendedText(t *testing.T) {
	checkIntended(t, map[string]string{
		"a longer word":                `A: "!Reference B"`,
		"an unknown long form":         `A: [Fn::Other B, Fn::Ref B, Fn::GetAtt]`,
		"prose about a long form":      `A: [Fn::GetAtt fails, "Fn::Join: joins text", "Ref: 1234", "Ref: see B", Ref B]`,
		"a word before a bar":          "A: Sub | b\nB: Other |\n  c",
		"a tag alone":                  `A: ["!Ref", "!Ref ", "!GetAZs"]`,
		"prose":                        `A: ["!Ref returns the name", "!Ref works.", "!GetAtt fails", "!If only"]`,
		"prose of one word":            `A: ["!Base64 encoded", "!Condition failed", "!GetAZs example", "!Sub zero"]`,
		"prose with a variable":        `A: "!Sub replaces ${Name} in text"`,
		"prose with brackets":          `A: ["!Not [yet]", "!If [a, b]", "!Join [a, b] gives ab", "!Ref [a, b]"]`,
		"prose with a colon":           `A: "!Ref B: a name"`,
		"prose with a hash":            `A: "!Ref B # a name"`,
		"text that needs a repair":     `A: "!Join [a, [*]]"`,
		"text with an anchor":          `A: "!Ref &b B"`,
		"several lines":                `A: "!Ref B\n"`,
		"a block scalar":               "A: |-\n  !Ref B",
		"a key":                        `"!Ref B": a`,
		"a placeholder":                `A: "!Sub '{{ name }}'"`,
		"an explicit string":           `A: !!str "!Ref B"`,
		"a name":                       `A: !Ref "!Ref B"`,
		"the text of a Sub":            `A: [!Sub "!Ref B", !Sub ["!Sub ${B}", {B: c}]]`,
		"a variable of a template":     `A: !Sub ["Value: ${B}", {B: "!Ref C"}]`,
		"a line of a joined template":  `A: !Join ["\n", ["Value:", "!Ref B"]]`,
		"a branch in a template":       `A: !Join ["", ["Value: ", !If [B, "!Ref C", d]]]`,
		"a Join with an alias":         "A: &a 'Value: '\nB: !Join ['', [*a, '!Ref C']]",
		"a Join that gives a function": `A: !Join [" ", ["!Ref", B]]`,
		"under Base64":                 `A: !Base64 "!Ref B"`,
		"the parameter of a macro":     `Fn::Transform: {Name: M, Parameters: {A: "!Ref B"}}`,
	})
}

func TestALoneDashAmongArgumentsIsNotAString(t *testing.T) {
	checkMistakes(t, style.NotAString, []mistake{
		{"a delimiter", "A: !Join\n- -\n- [!Ref B, c]", "A: !Join\n- \"-\"\n- [!Ref B, c]"},
		{"an item", "A: !Join\n- ''\n- - !Ref B\n  - -\n  - c", "A: !Join\n- ''\n- - !Ref B\n  - \"-\"\n  - c"},
	})
	checkIntended(t, map[string]string{"a list that starts on the next line": "A: !Join\n- ''\n- -\n    !Ref B"})
}
