package compare_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/format/internal/formattest"
	"github.com/cfnfmt/cfnfmt/style"
)

func TestTheseMeanTheSame(t *testing.T) {
	for name, group := range map[string][]string{
		"forms of a function": {"A: !Sub a", "A: {Fn::Sub: 'a'} # note", `{"A": {"Fn::Sub": "a"}}`, "A: !Sub >-\n  a"},
		"forms of GetAtt": {
			"A: !GetAtt B.C.D", "A: !GetAtt [B, C.D]", "A: {Fn::GetAtt: B.C.D}", "A: {Fn::GetAtt: !!str B.C.D}",
			`{"A": {"Fn::GetAtt": ["B", "C.D"]}}`,
		},
		"GetAtt without a dot":          {"A: !GetAtt B", "A: {Fn::GetAtt: [B]}"},
		"nested functions":              {"A: !Base64 {Ref: B}", "A: {Fn::Base64: !Ref B}"},
		"Condition":                     {"A: !Condition B", "A: {Condition: B}"},
		"number under a function's tag": {"A: !Ref 012", `{"A": {"Ref": "012"}}`},
		"empty operand":                 {"A: !GetAZs", `A: !GetAZs ""`},
		"alias":                         {"A: &a [b]\nC: *a", "A: [b]\nC: [b]", "C: &c [b]\nA: *c"},
		"merge key": {
			"A: &a {b: 1, c: 2}\nD: {<<: *a, c: 3}", "A: {b: 1, c: 2}\nD: {c: 3, b: 1}",
			"A: &a {b: 1, c: 2}\nD: {c: 3, b: 1, <<: *a}",
		},
		"an overridden entry of a merged anchor": {
			"A: {<<: &a {x: 1, w: 1}, x: 3}\nB: {<<: *a, x: 4}", "A: {<<: &a {x: 2, w: 1}, x: 3}\nB: {<<: *a, x: 4}",
		},
		"the same octal number": {"A: 060", "A: 0060"},
		"precedence of merges":  {"<<: [{a: 1}, {a: 2, b: 2}]", "<<: {a: 2, b: 2}\n<<: {a: 1}", "{a: 1, b: 2}"},
		"booleans and null": {
			"[yes, Off, TRUE, ~, Null, ! 'true', !!bool yes]", "[true, false, true, null, null, true, true]",
		},
		"integers": {
			"[007, 0x1F, 0b11, 1_000, +1, 22:22, -0, !!int '7']", "[7, 31, 3, 1000, 1, 1342, 0, 7]",
		},
		"floats":           {"[3.10, .5, 1., 1.0e+3, 1:30.5, -1_0.0]", "[3.1, 0.5, 1.0, 1e3, 90.5, -10.0]"},
		"infinity and NaN": {"[.inf, .NaN, -.INF]", "[+.Inf, .nan, -.inf]"},
		"strings that look typed": {
			"[y, 0o17, 2012-10-17, !!str 1, !!str 1e3, !!str 09]", `["y", "0o17", "2012-10-17", "1", "1e3", "09"]`,
		},
		"number and boolean keys":    {`{"200": "a", "true": "b"}`, "'200': a\n'true': b"},
		"quoted boolean key":         {"'on': a", `{"on": "a"}`},
		"dotted GetAtt in Resources": {"Resources: {A: !GetAtt B.C}", `{"Resources": {"A": {"Fn::GetAtt": "B.C"}}}`},
		"GetAtt list in Resources": {
			"Resources: {A: !GetAtt [B, C]}", `{"Resources": {"A": {"Fn::GetAtt": ["B", "C"]}}}`,
		},
		"GetAtt of a function": {
			"Resources: {A: {Fn::GetAtt: !Sub B}}", "Resources: {A: {Fn::GetAtt: {Fn::Sub: B}}}",
		},
		"duplicate key":               {"A: 1\nB: 2\nA: 3", `{"B": 2, "A": 1, "A": 3}`},
		"another tool's tag":          {"A: !Rain::Embed a.txt", `A: !Rain::Embed "a.txt"`},
		"merge of another tool's tag": {"<<: !Include a.yaml\nB: b", "B: b\n<<: !Include 'a.yaml'"},
		"repairs":                     {"A: *\nB: {{resolve:ssm:b}}", `{"A": "*", "B": "{{resolve:ssm:b}}"}`},
		"encodings and line breaks": {
			"A: |\n  é\n  b\n", "\uFEFFA: |\r\n    é\r\n    b\r\n", string(formattest.UTF16LE(`{"A": "\u00e9\nb\n"}`)),
		},
		"key order outside ToJsonString": {
			"A: !ToJsonString {b: {c: 1, d: 2}}\nE: e", "E: e\nA: {Fn::ToJsonString: {b: {c: 1, d: 2}}}",
		},
		"trailing commas": {`{"A": [1,],}`, "A: [1]"},
		"renamed anchor that gains a merge key": {
			"Resources: {A: &a {x: 1}, B: *a}", "Resources: {A: &b {<<: {x: 1}}, B: *b}",
		},
		"empty file": {"", "# nothing"},
	} {
		t.Run(name, func(t *testing.T) {
			for _, other := range group[1:] {
				for _, pair := range [][2]string{{group[0], other}, {other, group[0]}} {
					got := formattest.MustCompare(t, []byte(pair[0]), []byte(pair[1]))
					if got != nil {
						t.Errorf("%q: got %s", pair, formattest.ListDifferences(got))
					}
				}
			}
		})
	}
}

func TestDifferences(t *testing.T) {
	const queue = "Resources:\n  Q:\n    Type: AWS::SQS::Queue\n    Properties:\n      "
	const delay = `5:21 %s Resources.Q.Properties.DelaySeconds: was "20", is 20`
	const function = "Transform: AWS::Serverless-2016-10-31\n" +
		"Resources: {F: {Type: AWS::Serverless::Function, Properties: {Timeout: "
	const join, sub = `!Join ['-', [a, !Ref B]]`, `!Sub a-${B}`
	const joinToSub = `5:18 %s Resources.Q.Properties.QueueName: was {"Fn::Join": ["-", ["a", {"Ref": "B"}]]}, is %s`
	const twoAnchors = "A: &a {x: 1}\nB: &b {x: 2}\n"
	long := strings.Repeat("x", 100)
	for name, c := range map[string]struct{ before, after, want string }{
		"number": {"A: 20", "A: 30", "1:4 changed A: was 20, is 30"},
		"octal to decimal": {
			"A: 060", "A: 48", "1:4 respelled A: was 060, is 48; version 2 of the AWS CLI packages an octal number as if it were decimal",
		},
		"octal to the same digits": {"A: 060", "A: 60", "1:4 changed A: was 060, is 60"},
		"octal through an alias": {
			"A: &a 060\nB: *a", "A: &b 48\nB: *b",
			"1:4 respelled A: was 060, is 48; version 2 of the AWS CLI packages an octal number as if it were decimal\n" +
				"2:4 respelled B: was 060, is 48",
		},
		"integer to float":     {"A: 1", "A: 1.0", "1:4 changed A: was 1, is 1.0"},
		"null to string":       {"A: null", "A: 'null'", `1:4 changed A: was null, is "null"`},
		"empty string to null": {"A: ''", "A:", `1:3 changed A: was "", is null`},
		"list to mapping":      {"A: []", "A: {}", "1:4 changed A: was [], is {}"},
		"account id loses its quotes": {
			"A: '012345678901'", "A: 012345678901", `1:4 changed A: was "012345678901", is 012345678901`,
		},
		"key loses its quotes": {"'Null': a", "Null: a", `1:1 changed Null: the key was "Null", is Null`},
		"renamed key":          {"A: 1", "B: 2", "1:1 removed A: is gone: 1\n1:1 added B: is new: 2"},
		"keys that need quotes in a path": {
			"a.b: {'': [1]}", "a.b: {'': [2]}", `1:12 changed ["a.b"][""][0]: was 1, is 2`,
		},
		"duplicate keys swapped": {
			"A: 1\nA: 2", "A: 2\nA: 1", "1:4 changed A: was 1, is 2\n2:4 changed A: was 2, is 1",
		},
		"duplicate key removed": {"A: 1\nA: 1", "A: 1", "1:5 removed A: is gone: 1"},
		"another function":      {"A: !Ref B", "A: !Sub B", `1:4 changed A: was {"Ref": "B"}, is {"Fn::Sub": "B"}`},
		"function to string":    {"A: !Ref B", "A: B", `1:4 changed A: was {"Ref": "B"}, is "B"`},
		"another tag":           {"A: !Embed a", "A: !Other a", `1:4 changed A: was !Embed "a", is !Other "a"`},
		"operand of a tag":      {"A: !Embed a", "A: !Embed b", `1:4 changed A: was "a", is "b"`},
		"tag to function": {
			"A: !Embed a", "A: {Fn::Embed: a}", `1:4 changed A: was !Embed "a", is {"Fn::Embed": "a"}`,
		},
		"binary to string":  {"A: !!binary YQ==", "A: YQ==", `1:4 changed A: was !!binary "YQ==", is "YQ=="`},
		"another attribute": {"A: !GetAtt B.C", "A: !GetAtt B.D", `1:4 changed A.Fn::GetAtt[1]: was "C", is "D"`},
		"GetAtt under a transform": {
			"Transform: T\nA: !GetAtt B.C", "Transform: T\nA: {Fn::GetAtt: B.C}",
			`2:17 changed A.Fn::GetAtt: was ["B", "C"], is "B.C"`,
		},
		"GetAtt with a variable": {
			"A: {Fn::GetAtt: '${a.b}'}", "A: !GetAtt ['${a', 'b}']",
			`1:4 changed A.Fn::GetAtt: was "${a.b}", is ["${a", "b}"]`,
		},
		"key order under ToJsonString": {
			"!ToJsonString [{a: 1, b: 2}]", "!ToJsonString [{b: 2, a: 1}]",
			"1:16 changed Fn::ToJsonString[0]: has its keys in another order, which changes the string that ToJsonString returns",
		},
		"merge key gains quotes": {
			"<<: {a: 1}", "'<<': {a: 1}", "1:1 removed a: is gone: 1\n" + `1:1 added <<: is new: {"a": 1}`,
		},
		"list as a key": {
			"? [a]\n: b", "? [c]\n: b", `1:3 removed ["[\"a\"]"]: is gone: "b"` + "\n" + `1:3 added ["[\"c\"]"]: is new: "b"`,
		},
		"document added":          {"A: a", "A: a\n---\nB: b", `3:1 added (document 2): is new: {"B": "b"}`},
		"document removed":        {"A: a\n---\nB: b", "A: a", `1:1 removed (document 2): is gone: {"B": "b"}`},
		"directive has no effect": {"A: 1 # cfnfmt: ignore", "A: 2 # cfnfmt: ignore", "1:4 changed A: was 1, is 2"},
		"number to string":        {"A: 1", "A: a", `1:4 changed A: was 1, is "a"`},
		"function to mapping":     {"A: {Ref: B}", "A: {C: B}", `1:4 changed A: was {"Ref": "B"}, is {"C": "B"}`},
		"mapping to function":     {"A: {C: B}", "A: {Ref: B}", `1:4 changed A: was {"C": "B"}, is {"Ref": "B"}`},
		"list under a tag":        {"A: !Embed [a]", "A: !Embed [b]", `1:12 changed A[0]: was "a", is "b"`},
		"value under ToJsonString": {
			"!ToJsonString {a: 1, b: 2}", "!ToJsonString {a: 1, b: 3}", "1:25 changed Fn::ToJsonString.b: was 2, is 3",
		},
		"key with a space":                {"a b: 1", "a b: 2", `1:6 changed ["a b"]: was 1, is 2`},
		"key with an invisible character": {`"\e": 1`, `"\e": 2`, `1:7 changed ["\x1b"]: was 1, is 2`},
		"GetAtt beside another key": {
			"{Fn::GetAtt: [B, C], x: 1}", "{Fn::GetAtt: B.C, x: 1}",
			`1:14 changed Fn::GetAtt: was ["B", "C"], is "B.C"`,
		},
		"GetAtt of a number": {
			"Fn::GetAtt: ['1', '5']", "Fn::GetAtt: 1.5", `1:13 changed Fn::GetAtt: was ["1", "5"], is 1.5`,
		},

		// Lists.
		"inner items swapped": {
			"[1, 2, 3, 4]", "[1, 3, 2, 4]", "1:1 changed : has the same items in another order: 3 moved from [2] to [1]",
		},
		"item inserted before a retyped ToJsonString": {
			"[!ToJsonString ['1']]", "[x, !ToJsonString [1]]",
			`1:2 added [0]: is new: "x"` + "\n" + `1:20 changed [1].Fn::ToJsonString[0]: was "1", is 1`,
		},
		"item inserted":                    {"[a, b, c]", "[a, x, b, c]", `1:5 added [1]: is new: "x"`},
		"item removed":                     {"[a, b, c]", "[a, c]", `1:5 removed [1]: is gone: "b"`},
		"a removal is placed where it was": {"A: 1\nB: 2\nC: 3", "A: 1\nC: 3", "2:1 removed B: is gone: 2"},
		"a removal has the old indexes": {
			"- {a: 1, b: 2, c: 3, d: 4}", "- new\n- {a: 1, b: 2, c: 3}", "1:3 added [0]: is new: \"new\"\n2:20 removed [0].d: is gone: 4",
		},
		"items swapped": {
			"[a, b]", "[b, a]", `1:1 changed : has the same items in another order: "b" moved from [1] to [0]`,
		},
		"item moved": {
			"[a, b, c, d]", "[b, c, d, a]", `1:1 changed : has the same items in another order: "a" moved from [0] to [3]`,
		},
		"item edited": {"[{k: a, v: 1}]", "[{k: a, v: 2}]", "1:12 changed [0].v: was 1, is 2"},
		"item inserted before a retyped item": {
			queue + "Tags: [{Key: '1'}]", queue + "Tags: [{Key: a}, {Key: 1}]",
			`5:14 added Resources.Q.Properties.Tags[0]: is new: {"Key": "a"}` + "\n" +
				`5:30 respelled Resources.Q.Properties.Tags[1].Key: was "1", is 1`,
		},

		// Aliases: a change is shown once, where it was made.
		"anchor's value changed": {
			"A: &a [1]\nB: *a\nC: {<<: {D: *a}}", "A: &a [2]\nB: *a\nC: {<<: {D: *a}}", "1:8 changed A[0]: was 1, is 2",
		},
		"aliases name another anchor": {
			"A: &a [1]\nB: &b [2]\nC: [*a, *a]", "A: &a [1]\nB: &b [2]\nC: [*b, *b]",
			"3:5 changed C[0][0]: was 1, is 2\n3:9 changed C[1]: was [1], is [2]",
		},
		"another anchor merged": {
			"A: &a {x: 1}\nB: &b {x: 2}\nC: {<<: *a}", "A: &a {x: 1}\nB: &b {x: 2}\nC: {<<: *b}",
			"3:4 changed C.x: was 1, is 2",
		},
		"overridden entry changed": {
			"A: &a {x: 1}\nC: {<<: *a, x: 3}", "A: &a {x: 2}\nC: {<<: *a, x: 3}", "1:11 changed A.x: was 1, is 2",
		},
		"anchor defined twice": {
			"A: &a 1\nB: &a 2\nC: *a", "B: &a 2\nA: &a 1\nC: *a", "3:4 changed C: was 2, is 1",
		},
		"alias to value":                   {"A: &a [1]\nB: *a", "A: &a [1]\nB: [2]", "2:5 changed B[0]: was 1, is 2"},
		"string to the alias of that name": {"A: &a b\nB: a", "A: &a b\nB: *a", `2:4 changed B: was "a", is "b"`},
		"changed alias that contains an alias": {
			twoAnchors + "C: &c [*a]\nD: &d [*b]\nE: *c", twoAnchors + "C: &c [*a]\nD: &d [*b]\nE: *d",
			"5:4 changed E[0].x: was 1, is 2",
		},
		"changed alias that contains a merge": {
			twoAnchors + "C: &c {<<: *a}\nD: &d {<<: *b}\nE: *c", twoAnchors + "C: &c {<<: *a}\nD: &d {<<: *b}\nE: *d",
			"5:4 changed E.x: was 1, is 2",
		},
		"change after a merged entry": {
			twoAnchors + "C: {<<: *a}\nD: 1", twoAnchors + "C: {<<: *b}\nD: 2",
			"3:4 changed C.x: was 1, is 2\n4:4 changed D: was 1, is 2",
		},
		"key added to a merged anchor": {
			"A: &a {x: 1}\nB: {<<: *a, z: 1}\nC: {<<: [*a]}", "A: &a {x: 1, w: 2}\nB: {<<: *a, z: 1}\nC: {<<: [*a]}",
			"1:14 added A.w: is new: 2",
		},
		"key removed from a merged anchor": {
			"A: &a {x: 1, w: 2}\nB: {<<: *a}", "A: &a {x: 1}\nB: {<<: *a}", "1:12 removed A.w: is gone: 2",
		},
		"key added to an anchor that is newly merged": {
			"A: &a {}\nB: {}", "A: &a {w: 2}\nB: {<<: *a}", "1:8 added A.w: is new: 2\n2:4 added B.w: is new: 2",
		},
		"merged value changed beside a new key": {
			"A: &a {x: 1}\nC: {<<: *a}", "A: &a {x: 2}\nC: {<<: *a, z: 1}",
			"1:11 changed A.x: was 1, is 2\n2:13 added C.z: is new: 1",
		},
		"merge of an alias to an empty merge": {
			twoAnchors + "C: {<<: *a}", twoAnchors + "C: {<<: []}", "3:11 removed C.x: is gone: 1",
		},
		"empty merge to a merge of an alias": {
			twoAnchors + "C: {<<: []}", twoAnchors + "C: {<<: *a}", "3:4 added C.x: is new: 1",
		},
		"merge gains its asterisk": {
			twoAnchors + "C: {<<: a}", twoAnchors + "C: {<<: *a}",
			`3:4 removed C.<<: is gone: "a"` + "\n3:4 added C.x: is new: 1",
		},
		"merge loses its asterisk": {
			twoAnchors + "C: {<<: *a}", twoAnchors + "C: {<<: a}",
			"3:5 removed C.x: is gone: 1\n" + `3:5 added C.<<: is new: "a"`,
		},

		// Strings.
		"long string to number": {
			"A: a" + long + "z", "A: 1", `1:4 changed A: was "a` + long[:69] + "…" + long[:29] + `z", is 1`,
		},
		"line added": {
			"A: a", `A: "b\nc"`, `1:4 changed A: 2 lines added, 1 removed; the first change: line 1 was "a", is "b"`,
		},
		"line removed": {
			`A: "b\nc"`, "A: a", `1:4 changed A: 1 line added, 2 removed; the first change: line 1 was "b", is "a"`,
		},
		"text added at the end of a line": {
			`A: "a\nb"`, `A: "ax\nb"`, `1:4 changed A: 1 line added, 1 removed; line 1 was "a", is "ax"`,
		},
		"line that just fits": {
			"A: " + long[:99] + "a", "A: " + long[:99] + "b",
			`1:4 changed A: was "` + long[:99] + `a", is "` + long[:99] + `b"`,
		},
		"change near the start of a long line": {
			"A: " + long[:20] + "a" + long, "A: " + long[:20] + "b" + long,
			`1:4 changed A: was "` + long[:20] + "a" + long[:20] + `…", is "` + long[:20] + "b" + long[:20] + `…"`,
		},
		"line removed after a long last line": {
			"A: |\n  abc\n  d\n", "A: |\n  abc\n", `2:3 changed A: 0 lines added, 1 removed; line 2 is gone: "d"`,
		},
		"empty line in a literal block": {
			"A: |\n  a\n  b\n", "A: |\n  a\n\n  b\n", `3:1 changed A: 1 line added, 0 removed; line 2 is new: ""`,
		},
		"first line of a plain scalar": {"A: a b c", "A: a B\n  c", `1:4 changed A: was "a b c", is "a B c"`},
		"first line in double quotes": {
			"A: a b c d", "A: \"a b C\n  d\"", `1:4 changed A: was "a b c d", is "a b C d"`,
		},
		"first line in single quotes": {"A: ab c d", "A: 'ab C\n  d'", `1:4 changed A: was "ab c d", is "ab C d"`},
		"no escapes in a plain scalar": {
			`A: a\n\x b c`, `A: a\n\x B` + "\n  c", `1:4 changed A: was "a\\n\\x b c", is "a\\n\\x B c"`,
		},
		"no doubled quotes in a plain scalar": {
			"A: a'' b c", "A: a'' B\n  c", `1:4 changed A: was "a'' b c", is "a'' B c"`,
		},
		"first word in double quotes": {"A: ab c d", "A: \"ab C\n  d\"", `1:4 changed A: was "ab c d", is "ab C d"`},
		"changed alias of a literal block": {
			"A: &a a\nB: &b |\n  b\nC: *a", "A: &a a\nB: &b |\n  b\nC: *b", `4:4 changed C: was "a", is "b\n"`,
		},
		"GetAtt on two lines": {
			"A: !GetAtt B.C D", "A: !GetAtt B.C\n  E", `1:4 changed A.Fn::GetAtt[1]: was "C D", is "C E"`,
		},
		"line of a literal block": {
			"A: |\n  a\n  b\n  c\n", "A: |\n  a\n  B\n  c\n", `3:3 changed A: 1 line added, 1 removed; line 2 was "b", is "B"`,
		},
		"final line break": {"A: |\n  a\n  b\n", "A: |-\n  a\n  b\n", `1:4 changed A: the final line break is gone`},
		"last line removed": {
			"A: |\n  a\n  b\n", "A: |\n  a\n", `2:3 changed A: 0 lines added, 1 removed; line 2 is gone: "b"`,
		},
		"line of a folded block": {"A: a b c", "A: >-\n  a\n  b\n  C\n", `4:3 changed A: was "a b c", is "a b C"`},
		"line in double quotes": {
			`A: "é\"\tb c d"`, `A: "\u00e9\"\tb` + "\n  C\n  d\"", `2:3 changed A: was "é\"\tb c d", is "é\"\tb C d"`,
		},
		"line in single quotes": {
			"A: a'' b c", "A: 'a''''\n  b\n  C'", `3:3 changed A: was "a'' b c", is "a'' b C"`,
		},
		"characters with the same first byte": {"A: é", "A: è", `1:4 changed A: was "é", is "è"`},
		"end of a long string": {
			"A: " + long + "a", "A: " + long + "b",
			`1:4 changed A: was "…` + long[:20] + `a", is "…` + long[:20] + `b"`,
		},
		"long value in a list": {
			"A: [" + long + "]", "A: 1", `1:4 changed A: was ["` + long[:68] + "…" + long[:28] + `"], is 1`,
		},
		"invisible characters": {`A: "a b"`, `A: "a\u00a0b\e"`, `1:4 changed A: was "a b", is "a\u00a0b\x1b"`},

		// A Join is respelled only where a style may rewrite it, in both files.
		"Join to Sub": {
			queue + "QueueName: " + join, queue + "QueueName: " + sub,
			fmt.Sprintf(joinToSub, "respelled", `{"Fn::Sub": "a-${B}"}`),
		},
		"Sub to Join": {
			queue + "QueueName: " + sub, queue + "QueueName: " + join,
			`5:18 respelled Resources.Q.Properties.QueueName: was {"Fn::Sub": "a-${B}"}, ` +
				`is {"Fn::Join": ["-", ["a", {"Ref": "B"}]]}`,
		},
		"Join to another Sub": {
			queue + "QueueName: " + join, queue + "QueueName: " + sub + "c",
			fmt.Sprintf(joinToSub, "changed", `{"Fn::Sub": "a-${B}c"}`),
		},
		"Join to Sub under a new macro": {
			queue + "QueueName: " + join, queue + "QueueName: " + sub + "\nTransform: M",
			fmt.Sprintf(joinToSub, "changed", `{"Fn::Sub": "a-${B}"}`) + "\n" + `6:1 added Transform: is new: "M"`,
		},

		// A literal is respelled only where a style may retype it, in both files.
		"retyped from a tag": {
			queue + "DelaySeconds: !!str 20", queue + "DelaySeconds: 20", fmt.Sprintf(delay, "changed"),
		},
		"retyped to a tag": {
			queue + "DelaySeconds: '20'", queue + "DelaySeconds: !!int 20", fmt.Sprintf(delay, "changed"),
		},
		"retyped number": {queue + "DelaySeconds: '20'", queue + "DelaySeconds: 20", fmt.Sprintf(delay, "respelled")},
		"retyped with an old anchor": {
			queue + "DelaySeconds: &a '20'", queue + "DelaySeconds: 20", fmt.Sprintf(delay, "changed"),
		},
		"retyped with a new anchor": {
			queue + "DelaySeconds: '20'", queue + "DelaySeconds: &a 20", fmt.Sprintf(delay, "changed"),
		},
		"retyped under a macro": {
			queue + "DelaySeconds: '20'\nTransform: M", queue + "DelaySeconds: 20\nTransform: M",
			fmt.Sprintf(delay, "changed"),
		},
		"retyped boolean": {
			queue + "FifoQueue: 'true'", queue + "FifoQueue: True",
			`5:18 respelled Resources.Q.Properties.FifoQueue: was "true", is true`,
		},
		"boolean with other text": {
			queue + "FifoQueue: 'True'", queue + "FifoQueue: True",
			`5:18 changed Resources.Q.Properties.FifoQueue: was "True", is true`,
		},
		"number with other text": {
			queue + "QueueName: '3.10'", queue + "QueueName: 3.10",
			`5:18 changed Resources.Q.Properties.QueueName: was "3.10", is 3.1`,
		},
		"retyped in a JSON property": {
			queue + "RedrivePolicy: {n: '1'}", queue + "RedrivePolicy: {n: 1}",
			`5:26 changed Resources.Q.Properties.RedrivePolicy.n: was "1", is 1`,
		},
		"retyped in a SAM resource": {
			function + "'3'}}}", function + "3}}}", `2:72 changed Resources.F.Properties.Timeout: was "3", is 3`,
		},
		"retyped from a tag in Equals": {
			"Conditions: {C: !Equals [a, !!str 1]}", "Conditions: {C: !Equals [a, 1]}",
			`1:29 changed Conditions.C.Fn::Equals[1]: was "1", is 1`,
		},
		"retyped to a tag in Equals": {
			"Conditions: {C: !Equals [a, 1]}", "Conditions: {C: !Equals [a, !!str 1]}",
			`1:29 changed Conditions.C.Fn::Equals[1]: was 1, is "1"`,
		},
		"a GetAtt is split as a Transform is added": {
			"A: {Fn::GetAtt: B.C}", "A: {Fn::GetAtt: [B, C]}\nTransform: T",
			`1:17 changed A.Fn::GetAtt: was "B.C", is ["B", "C"]` + "\n" + `2:1 added Transform: is new: "T"`,
		},
		"a GetAtt is split as a Transform is removed": {
			"A: {Fn::GetAtt: B.C}\nTransform: T", "A: {Fn::GetAtt: [B, C]}",
			`1:17 changed A.Fn::GetAtt: was "B.C", is ["B", "C"]` + "\n" + `1:24 removed Transform: is gone: "T"`,
		},
		"the second half of a folded line": {
			"A: >\n  one\n  two\n\n  end\n", "A: >\n  one\n  six\n\n  end\n",
			`3:3 changed A: 1 line added, 1 removed; line 1 was "one two", is "one six"`,
		},
		"retyped to a lone !": {
			queue + "DelaySeconds: '20'", queue + "DelaySeconds: ! 20", fmt.Sprintf(delay, "changed"),
		},
		"retyped from a lone !": {
			queue + "DelaySeconds: ! 20", queue + "DelaySeconds: '20'",
			`5:21 changed Resources.Q.Properties.DelaySeconds: was 20, is "20"`,
		},
		"retyped in Equals": {
			"Conditions: {C: !Equals [a, true]}", `{"Conditions": {"C": {"Fn::Equals": ["a", "true"]}}}`,
			`1:43 respelled Conditions.C.Fn::Equals[1]: was true, is "true"`,
		},
	} {
		t.Run(name, func(t *testing.T) {
			got := formattest.ListDifferences(formattest.MustCompare(t, []byte(c.before), []byte(c.after)))
			if got != c.want {
				t.Errorf("%q against %q: got\n%s\nwant\n%s", c.before, c.after, got, c.want)
			}
		})
	}
}

// The last entry of a duplicate key wins, so swapping two such entries is a change however the other keys move. The
// mappings are long because Go's unstable sort happens to be stable for short slices.
func TestTheOrderOfDuplicateKeysCountsInALongMapping(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	mapping := func(first, second string) string {
		others := formattest.Repeat(30, func(i int) string { return fmt.Sprintf("k%d: v\n", i) })
		lines := strings.SplitAfter(others, "\n")
		random.Shuffle(len(lines), func(i, j int) { lines[i], lines[j] = lines[j], lines[i] })
		return first + strings.Join(lines, "") + second
	}
	for range 20 {
		before, after := mapping("d: 1\n", "d: 2\n"), mapping("d: 2\n", "d: 1\n")
		if got := formattest.MustCompare(t, []byte(before), []byte(after)); len(got) != 2 {
			t.Fatalf("got %d differences, want 2, between\n%s\nand\n%s", len(got), before, after)
		}
	}
}

func TestQuotesCountWhereUnquotedTextIsMisread(t *testing.T) {
	for name, c := range map[string]struct{ layout, text string }{
		"account id":           {`{"A": %s}`, "012345678901"},
		"exponent":             {`{"A": %s}`, "1234e56"},
		"exponent with a sign": {`{"A": [%s]}`, "1e+3"},
		"no whole part":        {`{"A": %s}`, "-.5"},
		"octal key":            {`{%s: "a"}`, "012345670123"},
		"account id as a key":  {`{%s: "a"}`, "012345678901"},
		"boolean key":          {`{%s: "a"}`, "on"},
		"null key":             {`{%s: "a"}`, "Null"},
		"trailing zero key":    {`{%s: "a"}`, "1.10"},
		"exponent key":         {`{%s: "a"}`, "1234e56"},
		"small decimal key":    {`{%s: "a"}`, "0.0001"},
	} {
		t.Run(name, func(t *testing.T) {
			json := fmt.Sprintf(c.layout, `"`+c.text+`"`)
			quoted, unquoted := "---\n"+json, "---\n"+fmt.Sprintf(c.layout, c.text)
			pairs := [][2]string{{json, unquoted}, {unquoted, json}, {quoted, unquoted}, {unquoted, quoted}}
			for _, pair := range pairs {
				got := formattest.MustCompare(t, []byte(pair[0]), []byte(pair[1]))
				if len(got) != 1 || got[0].Kind != format.Changed {
					t.Errorf("%q: got %q, want one change", pair, formattest.ListDifferences(got))
				}
			}
			if got := formattest.MustCompare(t, []byte(json), []byte(quoted)); got != nil {
				t.Errorf("with quotes on both sides, got %s", formattest.ListDifferences(got))
			}
		})
	}
}

func TestConvertedGetAttsAreOneDifference(t *testing.T) {
	line := func(position, places string) string {
		return position + " respelled Resources: GetAtt changed between the list [A, B] and the string A.B in " +
			places + "; a change set may show those resources as modified"
	}
	for name, c := range map[string]struct{ before, after, want string }{
		"list to string": {
			"Resources: {A: {Fn::GetAtt: [B, C]}}", "Resources: {A: !GetAtt B.C}", line("1:16", "1 place"),
		},
		"long string to list": {
			`{"Resources": {"A": {"Fn::GetAtt": "B.C"}}}`, "Resources: {A: !GetAtt [B, C]}", line("1:16", "1 place"),
		},
		"both ways at once": {
			"Resources: {A: [!GetAtt B.C, !GetAtt [B, C]]}", "Resources: {A: [!GetAtt [B, C], !GetAtt B.C]}",
			line("1:17", "2 places"),
		},
		"beside a new item": {
			"Resources: {A: [!GetAtt B.C]}", "Resources: {A: [x, !GetAtt [B, C]]}",
			`1:17 added Resources.A[0]: is new: "x"` + "\n" + line("1:20", "1 place"),
		},
		"through aliases from another section": {
			"Metadata: [&a [!GetAtt B.C], &b [*a]]\nResources: {A: *b}",
			"Metadata: [&a [!GetAtt [B, C]], &b [*a]]\nResources: {A: *b}",
			line("2:16", "1 place"),
		},
		"in a second document": {
			"A: a\n---\nResources: {A: !GetAtt B.C}", "A: a\n---\nResources: {A: !GetAtt [B, C]}",
			line("3:16", "1 place"),
		},
		"only in Outputs": {"Outputs: {A: !GetAtt B.C}", "Outputs: {A: !GetAtt [B, C]}", ""},
		"another attribute": {
			"Resources: {A: !GetAtt B.C}", "Resources: {A: !GetAtt [B, D]}",
			`1:28 changed Resources.A.Fn::GetAtt[1]: was "C", is "D"`,
		},
	} {
		t.Run(name, func(t *testing.T) {
			got := formattest.ListDifferences(formattest.MustCompare(t, []byte(c.before), []byte(c.after)))
			if got != c.want {
				t.Errorf("got\n%s\nwant\n%s", got, c.want)
			}
		})
	}
}

func TestAnErrorNamesTheBrokenFile(t *testing.T) {
	for name, c := range map[string]struct{ src, want string }{
		"invalid YAML":   {"A: a\nB: b: c", "2:5: "},
		"alias cycle":    {"A: &a [b, *a]", "1:11: *a stands inside &a"},
		"invalid JSON":   {"{\"A\": 1\n\"B\": 2}", "2:1: a comma or a closing bracket is missing"},
		"lone surrogate": {`{"A": "\ud800"}`, `1:8: \ud800 is half of a surrogate pair`},
		"preprocessed":   {"A: a\n{% if b %}\nC: c", "2:1: the file looks preprocessed"},
	} {
		t.Run(name, func(t *testing.T) {
			_, asOld := format.Compare([]byte(c.src), []byte("A: a"))
			_, asNew := format.Compare([]byte("A: a"), []byte(c.src))
			isPlaced := errors.As(asOld, new(*format.SyntaxError)) && errors.As(asNew, new(*format.SyntaxError))
			if !isPlaced || !errors.As(asOld, new(*format.OldError)) || !strings.HasPrefix(asNew.Error(), c.want) {
				t.Errorf("%q: got %v, and %v", c.src, asOld, asNew)
			}
		})
	}
}

// None of these comparisons would finish if aliases were expanded, or if a << key were merged again on every visit.
func TestAliasBombs(t *testing.T) {
	for name, level := range map[string]string{
		"lists":  "a%d: &a%[1]d [*a%d, *a%[2]d]\n",
		"merges": "a%d: &a%[1]d {<<: [*a%d, *a%[2]d]}\n",
		"keys":   "a%d: &a%[1]d {*a%d : a, ? [*a%[2]d] : b}\n",
		"chain":  "a%d: &a%[1]d {<<: *a%d, k%[1]d: v}\n",
	} {
		t.Run(name, func(t *testing.T) {
			depth := 5000
			if name == "chain" {
				depth = 900 // A longer chain merges more entries than a comparison allows.
			}
			levels := formattest.Repeat(depth, func(i int) string { return fmt.Sprintf(level, i+1, i) })
			before, after := []byte("a0: &a0 {x: 1}\n"+levels), []byte("a0: &a0 {x: 2}\n"+levels)
			got := formattest.MustCompare(t, before, after)
			differsFromItself := formattest.MustCompare(t, before, before) != nil
			if differsFromItself || got[0].Path != "a0.x" || name != "keys" && len(got) != 1 {
				t.Errorf("got %d differences", len(got))
			}
			out, err := format.ToJSON(before, style.Style{})
			if isSmall := name == "merges"; (err == nil) != isSmall || (out != nil) != isSmall {
				t.Errorf("as JSON, got %v", err)
			}
		})
	}
}

func TestAComparisonPastALimitIsAnError(t *testing.T) {
	chain := func(prefix string) []byte {
		level := func(i int) string { return fmt.Sprintf("a%d: &%s%[1]d {<<: *%[2]s%d, k%[1]d: v}\n", i+1, prefix, i) }
		return []byte("a0: &" + prefix + "0 {x: " + prefix + "}\n" + formattest.Repeat(3000, level))
	}
	if got, err := format.Compare(chain("a"), chain("b")); got != nil || !errors.As(err, new(*format.LimitError)) {
		t.Errorf("got %d differences, and %v", len(got), err)
	}
}

func TestLongLists(t *testing.T) {
	const size = 20_000
	list := func(item func(i int) int) []byte {
		return []byte(formattest.Repeat(size, func(i int) string { return fmt.Sprintln("-", item(i)) }))
	}
	ascending := list(func(i int) int { return i })
	for name, c := range map[string]struct {
		other []byte
		want  int
	}{
		"one inserted": {slices.Concat(ascending[:len("- 0\n")], []byte("- new\n"), ascending[len("- 0\n"):]), 1},
		"one moved":    {list(func(i int) int { return (i + 1) % size }), 1},
		"all changed":  {list(func(i int) int { return size + i }), size},
		"reversed":     {list(func(i int) int { return size - 1 - i }), 1},
	} {
		t.Run(name, func(t *testing.T) {
			if got := formattest.MustCompare(t, ascending, c.other); len(got) != c.want {
				t.Errorf("got %d differences, want %d", len(got), c.want)
			}
		})
	}
}
