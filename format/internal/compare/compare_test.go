package compare_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/format/internal/formattest"
	"github.com/cfnfmt/cfnfmt/style"
)

func TestTheseMeanTheSame(t *testing.T) {
	for _, group := range [][]string{
		{"A: !Sub a", "A: {Fn::Sub: 'a'} # note", `{"A": {"Fn::Sub": "a"}}`, "A: !Sub >-\n  a"},
		{"A: !GetAtt B.C.D", "A: !GetAtt [B, C.D]", "A: {Fn::GetAtt: B.C.D}", "A: {Fn::GetAtt: !!str B.C.D}", `{"A": {"Fn::GetAtt": ["B", "C.D"]}}`},
		{"A: !GetAtt B", "A: {Fn::GetAtt: [B]}"},
		{"A: !Base64 {Ref: B}", "A: {Fn::Base64: !Ref B}"},
		{"A: !Condition B", "A: {Condition: B}"},
		{"A: !Ref 012", `{"A": {"Ref": "012"}}`},
		{"A: !GetAZs", `A: !GetAZs ""`},
		{"A: &a [b]\nC: *a", "A: [b]\nC: [b]", "C: &c [b]\nA: *c"},
		{"A: &a {b: 1, c: 2}\nD: {<<: *a, c: 3}", "A: {b: 1, c: 2}\nD: {c: 3, b: 1}", "A: &a {b: 1, c: 2}\nD: {c: 3, b: 1, <<: *a}"},
		{"<<: [{a: 1}, {a: 2, b: 2}]", "<<: {a: 2, b: 2}\n<<: {a: 1}", "{a: 1, b: 2}"},
		{"[yes, Off, TRUE, ~, Null, ! 'true', !!bool yes]", "[true, false, true, null, null, true, true]"},
		{"[0644, 0x1F, 0b11, 1_000, +1, 22:22, -0, !!int '7']", "[420, 31, 3, 1000, 1, 1342, 0, 7]"},
		{"[3.10, .5, 1., 1.0e+3, 1:30.5, -1_0.0]", "[3.1, 0.5, 1.0, 1e3, 90.5, -10.0]"},
		{"[.inf, .NaN, -.INF]", "[+.Inf, .nan, -.inf]"},
		{"[y, 0o17, 2012-10-17, !!str 1, !!str 1e3, !!str 09]", `["y", "0o17", "2012-10-17", "1", "1e3", "09"]`},
		{"200: a\ntrue: b", `{"200": "a", "true": "b"}`, "'200': a\n'true': b"},
		{"'on': a", `{"on": "a"}`},
		{"Resources: {A: !GetAtt B.C}", `{"Resources": {"A": {"Fn::GetAtt": "B.C"}}}`},
		{"Resources: {A: !GetAtt [B, C]}", `{"Resources": {"A": {"Fn::GetAtt": ["B", "C"]}}}`},
		{"Resources: {A: {Fn::GetAtt: !Sub B}}", "Resources: {A: {Fn::GetAtt: {Fn::Sub: B}}}"},
		{"A: 1\nB: 2\nA: 3", `{"B": 2, "A": 1, "A": 3}`},
		{"A: !Rain::Embed a.txt", `A: !Rain::Embed "a.txt"`},
		{"<<: !Include a.yaml\nB: b", "B: b\n<<: !Include 'a.yaml'"},
		{"A: *\nB: {{resolve:ssm:b}}", `{"A": "*", "B": "{{resolve:ssm:b}}"}`},
		{"A: |\n  é\n  b\n", "\uFEFFA: |\r\n    é\r\n    b\r\n", string(formattest.UTF16LE(`{"A": "\u00e9\nb\n"}`))},
		{"A: !ToJsonString {b: {c: 1, d: 2}}\nE: e", "E: e\nA: {Fn::ToJsonString: {b: {c: 1, d: 2}}}"},
		{`{"A": [1,],}`, "A: [1]"},
		{"", "# nothing"},
	} {
		for _, other := range group[1:] {
			for _, pair := range [][2]string{{group[0], other}, {other, group[0]}} {
				if got := formattest.MustCompare(t, []byte(pair[0]), []byte(pair[1])); got != nil {
					t.Errorf("%q: got %s", pair, formattest.ListDifferences(got))
				}
			}
		}
	}
}

func TestDifferences(t *testing.T) {
	const queue = "Resources:\n  Q:\n    Type: AWS::SQS::Queue\n    Properties:\n      "
	const delay = `5:21 %s Resources.Q.Properties.DelaySeconds: was "20", is 20`
	const function = "Transform: AWS::Serverless-2016-10-31\nResources: {F: {Type: AWS::Serverless::Function, Properties: {Timeout: "
	long := strings.Repeat("x", 100)
	for _, c := range []struct{ before, after, want string }{
		{"A: 20", "A: 30", "1:4 changed A: was 20, is 30"},
		{"A: 1", "A: 1.0", "1:4 changed A: was 1, is 1.0"},
		{"A: null", "A: 'null'", `1:4 changed A: was null, is "null"`},
		{"A: ''", "A:", `1:3 changed A: was "", is null`},
		{"A: []", "A: {}", "1:4 changed A: was [], is {}"},
		{"A: '012345678901'", "A: 012345678901", `1:4 changed A: was "012345678901", is 012345678901`},
		{"'Null': a", "Null: a", `1:1 changed Null: the key was "Null", is Null`},
		{"A: a", "B: a", "1:1 added B: is new\n1:1 removed A: is gone"},
		{"a.b: {'': [1]}", "a.b: {'': [2]}", `1:12 changed ["a.b"][""][0]: was 1, is 2`},
		{"A: 1\nA: 2", "A: 2\nA: 1", "1:4 changed A: was 1, is 2\n2:4 changed A: was 2, is 1"},
		{"A: 1\nA: 1", "A: 1", "1:1 removed A: is gone"},
		{"A: !Ref B", "A: !Sub B", `1:4 changed A: was {"Ref": "B"}, is {"Fn::Sub": "B"}`},
		{"A: !Ref B", "A: B", `1:4 changed A: was {"Ref": "B"}, is "B"`},
		{"A: !Embed a", "A: !Other a", `1:4 changed A: was !Embed "a", is !Other "a"`},
		{"A: !Embed a", "A: !Embed b", `1:4 changed A: was "a", is "b"`},
		{"A: !Embed a", "A: {Fn::Embed: a}", `1:4 changed A: was !Embed "a", is {"Fn::Embed": "a"}`},
		{"A: !!binary YQ==", "A: YQ==", `1:4 changed A: was !!binary "YQ==", is "YQ=="`},
		{"A: !GetAtt B.C", "A: !GetAtt B.D", `1:4 changed A.Fn::GetAtt[1]: was "C", is "D"`},
		{"Transform: T\nA: !GetAtt B.C", "Transform: T\nA: {Fn::GetAtt: B.C}", `2:17 changed A.Fn::GetAtt: was ["B", "C"], is "B.C"`},
		{"A: {Fn::GetAtt: '${a.b}'}", "A: !GetAtt ['${a', 'b}']", `1:4 changed A.Fn::GetAtt: was "${a.b}", is ["${a", "b}"]`},
		{
			"!ToJsonString [{a: 1, b: 2}]", "!ToJsonString [{b: 2, a: 1}]",
			"1:16 changed Fn::ToJsonString[0]: the keys are in another order, which ToJsonString prints",
		},
		{"<<: {a: 1}", "'<<': {a: 1}", "1:1 added <<: is new\n1:1 removed a: is gone"},
		{"? [a]\n: b", "? [c]\n: b", `1:1 removed ["[\"a\"]"]: is gone` + "\n" + `1:3 added ["[\"c\"]"]: is new`},
		{"A: a", "A: a\n---\nB: b", "3:1 added (document 2): is new"},
		{"A: a\n---\nB: b", "A: a", "1:1 removed (document 2): is gone"},
		{"A: 1 # cfnfmt: ignore", "A: 2 # cfnfmt: ignore", "1:4 changed A: was 1, is 2"},

		// Lists.
		{"[a, b, c]", "[a, x, b, c]", "1:5 added [1]: is new"},
		{"[a, b, c]", "[a, c]", "1:1 removed [1]: is gone"},
		{"[a, b]", "[b, a]", `1:2 changed [0]: was "a", is "b"` + "\n" + `1:5 changed [1]: was "b", is "a"`},
		{"[a, b, c, d]", "[b, c, d, a]", "1:1 removed [0]: is gone\n1:11 added [3]: is new"},
		{"[{k: a, v: 1}]", "[{k: a, v: 2}]", "1:12 changed [0].v: was 1, is 2"},
		{
			queue + "Tags: [{Key: '1'}]", queue + "Tags: [{Key: a}, {Key: 1}]",
			"5:14 added Resources.Q.Properties.Tags[0]: is new\n" + `5:30 respelled Resources.Q.Properties.Tags[1].Key: was "1", is 1`,
		},

		// Aliases: a change is shown once, where it was made.
		{"A: &a [1]\nB: *a\nC: {<<: {D: *a}}", "A: &a [2]\nB: *a\nC: {<<: {D: *a}}", "1:8 changed A[0]: was 1, is 2"},
		{
			"A: &a [1]\nB: &b [2]\nC: [*a, *a]", "A: &a [1]\nB: &b [2]\nC: [*b, *b]",
			"3:5 changed C[0][0]: was 1, is 2\n3:9 changed C[1]: was [1], is [2]",
		},
		{"A: &a {x: 1}\nB: &b {x: 2}\nC: {<<: *a}", "A: &a {x: 1}\nB: &b {x: 2}\nC: {<<: *b}", "3:4 changed C.x: was 1, is 2"},
		{"A: &a {x: 1}\nC: {<<: *a, x: 3}", "A: &a {x: 2}\nC: {<<: *a, x: 3}", "1:11 changed A.x: was 1, is 2"},
		{"A: &a 1\nB: &a 2\nC: *a", "B: &a 2\nA: &a 1\nC: *a", "2:4 changed C: was 2, is 1"},

		// Strings.
		{"A: |\n  a\n  b\n  c\n", "A: |\n  a\n  B\n  c\n", `3:3 changed A: line 2 was "b", is "B"`},
		{"A: |\n  a\n  b\n", "A: |-\n  a\n  b\n", `1:4 changed A: line 2 was "b\n", is "b"`},
		{"A: |\n  a\n  b\n", "A: |\n  a\n", `2:3 changed A: line 2 was "b", is ""`},
		{"A: a b c", "A: >-\n  a\n  b\n  C\n", `4:3 changed A: was "a b c", is "a b C"`},
		{`A: "é\"\tb c d"`, `A: "\u00e9\"\tb` + "\n  C\n  d\"", `2:3 changed A: was "é\"\tb c d", is "é\"\tb C d"`},
		{"A: a'' b c", "A: 'a''''\n  b\n  C'", `3:3 changed A: was "a'' b c", is "a'' b C"`},
		{"A: é", "A: è", `1:4 changed A: was "é", is "è"`},
		{"A: " + long + "a", "A: " + long + "b", `1:4 changed A: was "…` + long[:20] + `a", is "…` + long[:20] + `b"`},
		{"A: [" + long + "]", "A: 1", `1:4 changed A: was ["` + long[:58] + `…, is 1`},
		{`A: "a b"`, `A: "a\u00a0b\e"`, `1:4 changed A: was "a b", is "a\u00a0b\x1b"`},

		// A literal is respelled only where a style may retype it, in both files.
		{queue + "DelaySeconds: '20'", queue + "DelaySeconds: 20", fmt.Sprintf(delay, "respelled")},
		{queue + "DelaySeconds: &a '20'", queue + "DelaySeconds: 20", fmt.Sprintf(delay, "changed")},
		{queue + "DelaySeconds: '20'", queue + "DelaySeconds: &a 20", fmt.Sprintf(delay, "changed")},
		{queue + "DelaySeconds: '20'\nTransform: M", queue + "DelaySeconds: 20\nTransform: M", fmt.Sprintf(delay, "changed")},
		{queue + "FifoQueue: 'true'", queue + "FifoQueue: True", `5:18 respelled Resources.Q.Properties.FifoQueue: was "true", is true`},
		{queue + "FifoQueue: 'True'", queue + "FifoQueue: True", `5:18 changed Resources.Q.Properties.FifoQueue: was "True", is true`},
		{queue + "QueueName: '3.10'", queue + "QueueName: 3.10", `5:18 changed Resources.Q.Properties.QueueName: was "3.10", is 3.1`},
		{queue + "RedrivePolicy: {n: '1'}", queue + "RedrivePolicy: {n: 1}", `5:26 changed Resources.Q.Properties.RedrivePolicy.n: was "1", is 1`},
		{function + "'3'}}}", function + "3}}}", `2:72 changed Resources.F.Properties.Timeout: was "3", is 3`},
		{
			"Conditions: {C: !Equals [a, true]}", `{"Conditions": {"C": {"Fn::Equals": ["a", "true"]}}}`,
			`1:43 respelled Conditions.C.Fn::Equals[1]: was true, is "true"`,
		},
	} {
		if got := formattest.ListDifferences(formattest.MustCompare(t, []byte(c.before), []byte(c.after))); got != c.want {
			t.Errorf("%q against %q: got\n%s\nwant\n%s", c.before, c.after, got, c.want)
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
			for _, pair := range [][2]string{{json, unquoted}, {unquoted, json}, {quoted, unquoted}, {unquoted, quoted}} {
				if got := formattest.MustCompare(t, []byte(pair[0]), []byte(pair[1])); len(got) != 1 || got[0].Kind != format.Changed {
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
		return position + " respelled Resources: GetAtt changed between the list [A, B] and the string A.B in " + places +
			"; a change set may show those resources as modified"
	}
	for name, c := range map[string]struct{ before, after, want string }{
		"list to string": {"Resources: {A: {Fn::GetAtt: [B, C]}}", "Resources: {A: !GetAtt B.C}", line("1:16", "1 place")},
		"long string to list": {
			`{"Resources": {"A": {"Fn::GetAtt": "B.C"}}}`, "Resources: {A: !GetAtt [B, C]}", line("1:16", "1 place"),
		},
		"both ways at once": {
			"Resources: {A: [!GetAtt B.C, !GetAtt [B, C]]}", "Resources: {A: [!GetAtt [B, C], !GetAtt B.C]}", line("1:17", "2 places"),
		},
		"beside a new item": {
			"Resources: {A: [!GetAtt B.C]}", "Resources: {A: [x, !GetAtt [B, C]]}",
			"1:17 added Resources.A[0]: is new\n" + line("1:20", "1 place"),
		},
		"through aliases from another section": {
			"Metadata: [&a [!GetAtt B.C], &b [*a]]\nResources: {A: *b}", "Metadata: [&a [!GetAtt [B, C]], &b [*a]]\nResources: {A: *b}",
			line("2:16", "1 place"),
		},
		"only in Outputs": {"Outputs: {A: !GetAtt B.C}", "Outputs: {A: !GetAtt [B, C]}", ""},
		"another attribute": {
			"Resources: {A: !GetAtt B.C}", "Resources: {A: !GetAtt [B, D]}", `1:28 changed Resources.A.Fn::GetAtt[1]: was "C", is "D"`,
		},
	} {
		t.Run(name, func(t *testing.T) {
			if got := formattest.ListDifferences(formattest.MustCompare(t, []byte(c.before), []byte(c.after))); got != c.want {
				t.Errorf("got\n%s\nwant\n%s", got, c.want)
			}
		})
	}
}

func TestCompareNamesTheBrokenSide(t *testing.T) {
	for src, want := range map[string]string{
		"A: a\nB: b: c":          "2:5: ",
		"A: &a [b, *a]":          "1:11: *a stands inside &a",
		"{\"A\": 1\n\"B\": 2}":   "2:1: a comma or a closing bracket is missing",
		`{"A": "\ud800"}`:        `1:8: \ud800 is half of a surrogate pair`,
		"A: a\n{% if b %}\nC: c": "2:1: the file looks preprocessed",
	} {
		_, asOld := format.Compare([]byte(src), []byte("A: a"))
		_, asNew := format.Compare([]byte("A: a"), []byte(src))
		isPlaced := errors.As(asOld, new(*format.SyntaxError)) && errors.As(asNew, new(*format.SyntaxError))
		if !isPlaced || !errors.As(asOld, new(*format.OldError)) || !strings.HasPrefix(asNew.Error(), want) {
			t.Errorf("%q: got %v, and %v", src, asOld, asNew)
		}
	}
}

// None of these would end if an alias were expanded, or a << merged each time that it is met.
func TestAliasBombs(t *testing.T) {
	for name, level := range map[string]string{
		"lists":  "a%d: &a%[1]d [*a%d, *a%[2]d]\n",
		"merges": "a%d: &a%[1]d {<<: [*a%d, *a%[2]d]}\n",
		"keys":   "a%d: &a%[1]d {*a%d : a, ? [*a%[2]d] : b}\n",
		"chain":  "a%d: &a%[1]d {<<: *a%d, k%[1]d: v}\n",
	} {
		levels := formattest.Repeat(5000, func(i int) string { return fmt.Sprintf(level, i+1, i) })
		before, after := []byte("a0: &a0 {x: 1}\n"+levels), []byte("a0: &a0 {x: 2}\n"+levels)
		got := formattest.MustCompare(t, before, after)
		if formattest.MustCompare(t, before, before) != nil || got[0].Path != "a0.x" || name != "keys" && len(got) != 1 {
			t.Errorf("%s: got %d differences", name, len(got))
		}
		out, err := format.ToJSON(before, style.Style{})
		if isSmall := name == "merges"; (err == nil) != isSmall || (out != nil) != isSmall {
			t.Errorf("%s: as JSON, got %v", name, err)
		}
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
	for want, other := range map[int][]byte{
		1:    slices.Concat(ascending[:len("- 0\n")], []byte("- new\n"), ascending[len("- 0\n"):]),
		2:    list(func(i int) int { return (i + 1) % size }),
		size: list(func(i int) int { return size + i }),
	} {
		if got := formattest.MustCompare(t, ascending, other); len(got) != want {
			t.Errorf("got %d differences, want %d", len(got), want)
		}
	}
	if got := formattest.MustCompare(t, ascending, list(func(i int) int { return size - 1 - i })); len(got) != size {
		t.Errorf("reversed, got %d differences", len(got))
	}
}
