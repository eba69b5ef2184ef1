package compare_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/format/internal/formattest"
)

// A diffCase is two templates and their diff, in which a ¶ stands for a line break.
type diffCase struct{ before, after, want string }

func checkDiffs(t *testing.T, cases map[string]diffCase) {
	t.Helper()
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			var lines []string
			for _, h := range mustDiff(t, []byte(c.before), []byte(c.after)) {
				lines = append(append(lines, "@"+h.Path), h.Lines...)
			}
			if got := strings.Join(lines, "¶"); got != c.want {
				t.Errorf("got\n%s\nwant\n%s", strings.Join(lines, "\n"), strings.ReplaceAll(c.want, "¶", "\n"))
			}
		})
	}
}

func mustDiff(t *testing.T, before, after []byte) []format.Hunk {
	t.Helper()
	_, hunks, err := format.Diff(before, after)
	if err != nil {
		t.Fatalf("%v:\n%.2000q\n%.2000q", err, before, after)
	}
	return hunks
}

func TestADiffHasOneSpelling(t *testing.T) {
	added := func(value, want string) diffCase { return diffCase{"{}", "{A: " + value + "}", "@¶-{}¶+A:" + want} }
	checkDiffs(t, map[string]diffCase{
		"scalars":              added(`['a', "1", 0x1F, yes, ~, "", "a\n", 09]`, `¶+  - a¶+  - "1"¶+  - 31¶+  - true¶+  - null¶+  - ""¶+  - "a\n"¶+  - 09`),
		"empty collections":    added("[[], {}]", "¶+  - []¶+  - {}"),
		"nested items":         added("[[a, b], {k: v, l: w}]", "¶+  - - a¶+    - b¶+  - k: v¶+    l: w"),
		"keys":                 added("{'on': 1, off: 2, 200: 3, [a]: 4}", `¶+  "on": 1¶+  off: 2¶+  "200": 3¶+  ? ["a"] : 4`),
		"a short function":     added("{Ref: B}", " !Ref B"),
		"a function's list":    added("{Fn::If: [a, b]}", " !If¶+  - a¶+  - b"),
		"nested functions":     added("!Base64 {Ref: B}", "¶+  Fn::Base64: !Ref B"),
		"a number as operand":  added("{Ref: 1}", "¶+  Ref: 1"),
		"Condition":            added("!Condition B", "¶+  Condition: B"),
		"a function's name":    added("{Sub: B}", "¶+  Sub: B"),
		"an unknown function":  added("{'Fn::': B}", `¶+  "Fn::": B`),
		"a function's key":     added("{Ref: B, C: c}", "¶+  Ref: B¶+  C: c"),
		"GetAtt":               added("{Fn::GetAtt: [B, C.D]}", " !GetAtt B.C.D"),
		"GetAtt with a dot":    added("!GetAtt [B.C, D]", " !GetAtt¶+  - B.C¶+  - D"),
		"GetAtt with a Ref":    added("!GetAtt [B, !Ref C]", " !GetAtt¶+  - B¶+  - !Ref C"),
		"GetAtt with a number": added("!GetAtt [B, 1]", " !GetAtt¶+  - B¶+  - 1"),
		"GetAtt of one name":   added("!GetAtt B", " !GetAtt¶+  - B"),
		"GetAtt as a string":   added("{Fn::GetAtt: B}", "¶+  Fn::GetAtt: B"),
		"another tool's tag":   added("!Rain::Embed {a: b}", " !Rain::Embed¶+  a: b"),
		"an alias":             added("[&x [a], *x]", "¶+  - - a¶+  - - a"),
		"a merge":              added("{<<: {a: 1}, b: 2}", "¶+  a: 1¶+  b: 2"),
		"a merge of a tag":     added("{<<: !Include a}", "¶+  <<: !Include a"),
		"a script":             added(`!Sub "a\n\n\tb\n"`, " !Sub |¶+  a¶+¶+  \tb"),
		"no final line break":  added(`"a\nb"`, " |-¶+  a¶+  b"),
		"a final empty line":   added(`"a\n\n"`, " |+¶+  a¶+"),
	})
}

func TestADiffShowsOnlyTheChange(t *testing.T) {
	const queue = "Resources: {Q: {Type: AWS::SQS::Queue, DependsOn: %s, Properties: {DelaySeconds: %s, QueueName: %s}}}"
	const note = "  (quoted to show invisible characters)"
	checkDiffs(t, map[string]diffCase{
		"an action": {
			`{"S": [{}, {"Effect": "Allow", "Action": ["s3:Get"]}]}`, "S: [{}, {Action: [s3:Get, s3:Delete], Effect: Allow}]",
			"@S[1]¶ Action:¶   - s3:Get¶+  - s3:Delete¶ Effect: Allow",
		},
		"a removed key follows its neighbour": {"{a: 1, b: 2, c: 3}", "{c: 3, a: 1}", "@¶ c: 3¶ a: 1¶-b: 2"},
		"a new first key of an item":          {"S: [{b: 2}]", "S: [{a: 1, b: 2}]", "@S[0]¶+a: 1¶ b: 2"},
		"a changed item after an earlier change": {
			"S: [a, {k: 1}]", "S: [b, {k: 2}]", "@¶ S:¶-  - a¶+  - b¶   -¶-    k: 1¶+    k: 2",
		},
		"a renamed key":                      {"{Old: {k: 1}}", "{New: {k: 1}}", "@¶-Old:¶+New:¶   k: 1"},
		"a key loses quotes":                 {"{'on': [1]}", "{on: [2]}", `@¶-"on":¶+on:¶-  - 1¶+  - 2`},
		"a moved item":                       {"[a, b, c]", "[b, c, a]", "@¶-- a¶ - b¶ - c¶+- a"},
		"another function":                   {"A: !And [a, b]", "A: !Or [a, b]", "@¶-A: !And¶+A: !Or¶   - a¶   - b"},
		"a wrapped value":                    {"A: {k: 1}", "A: !If [C, {k: 1}]", "@¶-A:¶-  k: 1¶+A: !If¶+  - C¶+  - k: 1"},
		"a list becomes a mapping":           {"A: [a]", "A: {k: a}", "@¶-A:¶-  - a¶+A:¶+  k: a"},
		"a mapping becomes a script":         {"A: {k: a}", `A: "a\nb"`, "@¶-A:¶-  k: a¶+A: |-¶+  a¶+  b"},
		"an item wrapped in place":           {"A: [a]", "A: [[a]]", "@¶ A:¶-  - a¶+  - - a"},
		"a list wrapped in a list":           {"A: [a, b]", "A: [[a, b], b]", "@¶ A:¶-  - a¶+  - - a¶+    - b¶   - b"},
		"a function's arguments by position": {"A: !Select [a, b]", "A: !Select [b, c]", "@¶ A: !Select¶-  - a¶+  - b¶-  - b¶+  - c"},
		"a property is not renamed and edited": {
			"R: {A: {Old: [a, b, c, d]}}", "R: {A: {New: [a, b, c, e]}}",
			"@R.A¶-Old:¶-  - a¶-  - b¶-  - c¶-  - d¶+New:¶+  - a¶+  - b¶+  - c¶+  - e",
		},
		"a change after an added item": {"{A: [a], B: [b]}", "{A: [a, c], B: [d]}", "@¶ A:¶   - a¶+  - c¶ B:¶-  - b¶+  - d"},
		"a path after an added key":    {"A: {B: {k: 1}}", "A: {C: 1, B: {k: 2}}", "@A¶+C: 1¶ B:¶-  k: 1¶+  k: 2"},
		"a removed function is read from the old file": {
			"A: [&x a, !GetAZs [*x]]", "A: [a]", "@¶ A:¶   - a¶-  - !GetAZs¶-    - a",
		},
		"a wrapped function": {"A: !And [a]", "A: !Not [!And [a]]", "@¶-A: !And¶-  - a¶+A: !Not¶+  - !And¶+    - a"},
		"one If in another":  {"A: !If [a]", "A: !If [b, !If [a]]", "@¶-A: !If¶-  - a¶+A: !If¶+  - b¶+  - !If¶+    - a"},
		"a script loses its Sub": {
			`A: {Fn::Base64: !Sub "a\nb"}`, `A: !Base64 "a\nb"`, "@¶ A:¶-  Fn::Base64: !Sub |-¶+  Fn::Base64: |-¶     a¶     b",
		},
		"a resource renamed and edited": {
			"Resources: {Old: [a, b, c, d]}", "Resources: {New: [a, b, c, e]}",
			"@Resources¶-Old:¶+New:¶   - a¶   - b¶   - c¶-  - d¶+  - e",
		},
		"scalars spelled alike":  {"A: 1.0e+21", "A: 1e+21", "@¶-A: 1e+21¶+A: 1e+21"},
		"an anchor, at each use": {"{a: &x 1, b: *x}", "{a: &x 2, b: *x}", "@¶-a: 1¶+a: 2¶-b: 1¶+b: 2"},
		"keys under ToJsonString": {
			"A: !ToJsonString {a: 1, b: 2}", "A: !ToJsonString {b: 2, a: 1}", "@A.Fn::ToJsonString¶+b: 2¶ a: 1¶-b: 2",
		},
		"keys in a list under ToJsonString": {
			"A: !ToJsonString [{a: 1, b: 2}]", "A: !ToJsonString [{b: 2, a: 1}]", "@A.Fn::ToJsonString[0]¶+b: 2¶ a: 1¶-b: 2",
		},
		"a second document":         {"a: 1\n---\nb: 1", "a: 1\n---\nb: 2", "@¶ a: 1¶ ---¶-b: 1¶+b: 2"},
		"deep in a second document": {"a\n---\nb: {c: 1}", "a\n---\nb: {c: 2}", "@(document 2).b¶-c: 1¶+c: 2"},
		"a removed document":        {"a\n---\nb", "a", "@¶ a¶---- b"},
		"a new template":            {"", "a: [b]", "@¶+a:¶+  - b"},
		"one line of a script": {
			`A: !Sub "1\n2\n3\n4\n5\n"`, `A: !Sub "1\n2\n3\n4\nfive\n"`, "@A.Fn::Sub¶ 2¶ 3¶ 4¶-5¶+five",
		},
		"a script's header": {`A: "1\n2\n"`, `A: "1\n2"`, "@¶-A: |¶+A: |-¶   1¶   2"},
		"invisible characters": {
			`A: "a \nb\nc\n"`, `A: "a \nb \nc\r\n"`, `@¶ A: |¶   a ¶-  b¶-  c¶+  "b "` + note + `¶+  "c\r"` + note,
		},
		"respelled values": {
			fmt.Sprintf(queue, "[A, B]", `"20"`, "a"), fmt.Sprintf(queue, "[B, A]", "20", "b"),
			"@Resources.Q.Properties¶ DelaySeconds: 20¶-QueueName: a¶+QueueName: b",
		},
		// Only the path tells a DependsOn list from a list whose order matters, so writing the added resource A must
		// not leave its key in the path.
		"DependsOn reordered after an added resource": {
			"Resources: {B: {DependsOn: [X, Z]}}", "Resources: {A: a, B: {DependsOn: [Z, X]}}",
			"@Resources¶+A: a",
		},
		"DependsOn reordered and extended": {
			fmt.Sprintf(queue, "[A, B]", "1", "a"), fmt.Sprintf(queue, "[B, A, C]", "1", "a"),
			"@Resources.Q¶ DependsOn:¶   - B¶   - A¶+  - C¶ Properties:¶   DelaySeconds: 1¶   QueueName: a",
		},
		"a Join that became a string inside a function": {
			"Outputs: {A: {Fn::ImportValue: !Join ['', [a, b]]}, B: 1}", "Outputs: {A: !ImportValue ab, B: 2}",
			"@Outputs¶ A: !ImportValue ab¶-B: 1¶+B: 2",
		},
		"GetAtt's other form": {"{A: !GetAtt B.C, B: 1}", "{A: !GetAtt [B, C], B: 2}", "@¶ A: !GetAtt B.C¶-B: 1¶+B: 2"},
		"only respelled":      {fmt.Sprintf(queue, "A", "1", "a"), fmt.Sprintf(queue, "[A]", "1", "a"), ""},
	})
}

func TestAHunkShowsTheKeysBetweenItsPathAndItsChange(t *testing.T) {
	long := strings.Repeat("K", 200)
	checkDiffs(t, map[string]diffCase{
		"far down a list": {
			"{A: [1, 2, 3, 4, 5], B: b}", "{A: [1, 2, 3, 4, 6], B: b}", "@A¶ - 2¶ - 3¶ - 4¶-- 5¶+- 6",
		},
		"below a deeper neighbour": {"{A: {B: [1, 2, 3]}, C: 1}", "{A: {B: [1, 2, 3]}, C: 2}", "@¶-C: 1¶+C: 2"},
		"changes six lines apart": {
			"[a, 1, 2, 3, 4, 5, 6]", "[1, 2, 3, 4, 5, 6, b]", "@¶-- a¶ - 1¶ - 2¶ - 3¶ - 4¶ - 5¶ - 6¶+- b",
		},
		"changes seven lines apart": {
			"[a, 1, 2, 3, 4, 5, 6, 'c,d']", "[1, 2, 3, 4, 5, 6, 'c,d', b]", "@¶-- a¶ - 1¶ - 2¶ - 3¶@¶ - 5¶ - 6¶ - c,d¶+- b",
		},
		"after an unchanged mapping":  {"{A: {a: 1, b: 1}, B: {k: 1}}", "{A: {a: 1, b: 1}, B: {k: 2}}", "@B¶-k: 1¶+k: 2"},
		"changes in two mappings":     {"{A: {k: 1}, B: {k: 1}}", "{A: {k: 2}, B: {k: 2}}", "@A¶-k: 1¶+k: 2¶@B¶-k: 1¶+k: 2"},
		"a tag leaves an item":        {"[!Tag [[[[a]]]]]", "[[[[[a]]]]]", "@¶-- !Tag¶+-"},
		"no dash without its item":    {"[a, 1, 2, {k: v}]", "[1, 2, {k: v}]", "@¶-- a¶ - 1¶ - 2"},
		"a long key is not shortened": {long + ": {k: 1}", long + ": {k: 2}", "@" + long + "¶-k: 1¶+k: 2"},
	})
}

func TestAliasesThatExpandPastTheLimitAreAnError(t *testing.T) {
	bomb := []byte("a0: &a0 " + strings.Repeat("x", 10_000) + "\n" +
		formattest.Repeat(50, func(i int) string { return fmt.Sprintf("a%d: &a%[1]d [*a%d, *a%[2]d]\n", i+1, i) }))
	_, _, asNew := format.Diff(nil, bomb)
	_, _, asOld := format.Diff(bomb, nil)
	if !errors.As(asNew, new(*format.LimitError)) || errors.As(asNew, new(*format.OldError)) {
		t.Errorf("in the new template, got %v", asNew)
	}
	if !errors.As(asOld, new(*format.LimitError)) || !errors.As(asOld, new(*format.OldError)) {
		t.Errorf("in the old template, got %v", asOld)
	}
}

func TestADiffStopsAtTheLimitOnMerges(t *testing.T) {
	const size = 1100
	merges := "A: &a {<<: {}" + strings.Repeat(", k: v", size) + "}\nB: {<<: [" + strings.Repeat("*a, ", size) + "]}\n"
	if _, _, err := format.Diff([]byte(merges+"C: 1"), []byte(merges+"C: 2")); !errors.As(err, new(*format.LimitError)) {
		t.Errorf("got %v", err)
	}
}

func TestADiffIsCompact(t *testing.T) {
	const eight = "1, 2, 3, 4, 5, 6, 7, 8"
	wide := strings.Repeat("m5.24xlarge, ", 8)
	checkDiffs(t, map[string]diffCase{
		"a long list of short items":                 {"A: [" + eight + "]", "A: [" + eight + ", 9, 10]", "@¶ A:¶   " + eight + ",¶+  9, 10,"},
		"filled lines have a width":                  {"A: a", "A: [" + wide + "b]", "@¶-A: a¶+A:¶+  " + wide[:6*13-1] + "¶+  " + wide[:2*13] + "b,"},
		"eight items keep their dashes":              {"[1, 2, 3, 4, 5, 6, 7]", "[" + eight + "]", "@¶ - 5¶ - 6¶ - 7¶+- 8"},
		"a nested item keeps the dashes":             {"[[0], " + eight + "]", "[[0], " + eight + ", 9]", "@¶ - 6¶ - 7¶ - 8¶+- 9"},
		"the quotes that need fewer escapes":         {"A: a", `A: "{\"b\": \"c'\"}"`, `@¶-A: a¶+A: '{"b": "c''"}'`},
		"double quotes win a tie":                    {"A: a", `A: '"b'''`, `@¶-A: a¶+A: "\"b'"`},
		"an invisible character needs double quotes": {"A: a", `A: "\"b\"\t"`, `@¶-A: a¶+A: "\"b\"\t"`},
	})
}

func TestAHunkKnowsItsLineAndItsResource(t *testing.T) {
	const before = "Resources:\n  Old: {Type: T}\n  Gone: {Type: U, A: 1}\n  Script:\n    Text: |\n      a\n      b\n" +
		"Outputs: {A: 1}\n"
	const after = "Outputs:\n  A: 2\nResources:\n  New: {Type: T}\n  Script:\n    Text: |\n      a\n      c\n"
	var got []string
	for _, h := range mustDiff(t, []byte(before), []byte(after)) {
		got = append(got, fmt.Sprint(h.Line, h.Resources))
	}
	if want := "2 [], 4 [Old New], 5 [Gone], 8 [Script]"; strings.Join(got, ", ") != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestADiffDescendsOnlyIntoValuesOfOneKind(t *testing.T) {
	checkDiffs(t, map[string]diffCase{
		"a tagged list becomes a tagged mapping": {"A: !T [a]", "A: !U {b: c}", "@¶-A: !T¶-  - a¶+A: !U¶+  b: c"},
		"a function on one line":                 {"A: !Ref a", "A: !Ref b", "@¶-A: !Ref a¶+A: !Ref b"},
		"two new resources":                      {"Resources: {A: 1}", "Resources: {A: 1, B: 2, C: 3}", "@Resources¶+B: 2¶@Resources¶+C: 3"},
		"another function with a respelled argument": {
			"Resources: {A: !And [{DependsOn: a}, b]}", "Resources: {A: !Or [{DependsOn: a}, c]}",
			"@Resources¶-A: !And¶+A: !Or¶   - DependsOn: a¶-  - b¶+  - c",
		},
		"arguments are paired by position under another function": {
			"A: !And [a, b]", "A: !Or [b, c]", "@¶-A: !And¶+A: !Or¶-  - a¶+  - b¶-  - b¶+  - c",
		},
	})
}

func TestAHunkInAFoldedScalarIsPlacedAtItsKey(t *testing.T) {
	hunks := mustDiff(t, []byte("A: >\n  a\n\n  b\n"), []byte("A: >\n  a\n\n  c\n"))
	if len(hunks) != 1 || hunks[0].Line != 1 {
		t.Errorf("got %+v", hunks)
	}
}

func TestADiffLimitsEachTemplateByItsOwnSize(t *testing.T) {
	// The diff of the large template exceeds the limit that the small one has.
	large := []byte("A: [" + strings.Repeat("[[["+strings.Repeat("a", 100)+"]]],", 38_000) + "]")
	for _, pair := range [][2][]byte{{large, []byte("{}")}, {[]byte("{}"), large}} {
		if _, _, err := format.Diff(pair[0], pair[1]); err != nil {
			t.Error(err)
		}
	}
}

func TestAHunkGivesTheEffectThatItDoesNotShow(t *testing.T) {
	long := func(middle string) string {
		action := "a:AnActionWithAVeryLongName"
		return fmt.Sprintf("[%[1]s1, %[1]s2, %[1]s3, %[1]s4, %[2]s %[1]s5, %[1]s6, %[1]s7, %[1]s8]", action, middle)
	}
	for text, want := range map[string]string{
		"S: [{Effect: Deny, Action: " + long("«gone,|»") + "}]":         "Deny",
		"S: [{Action: " + long("«|new,»") + ", Effect: Allow}]":         "Allow",
		"S: [{Effect: !Ref E, Action: " + long("«|new,»") + "}]":        `{"Ref": "E"}`,
		"S: [{Effect: Deny, Condition: {StringEquals: {Key: «a|b»}}}]":  "Deny",
		"S: [{Effect: Deny, Action: «a|b»}]":                            "",
		"S: [{Effect: Deny, Action: a}«|, {Effect: Allow, Action: b}»]": "",
		"S: [{Effect: Deny, Action: a}]\nOther: " + long("«|new,»"):     "",
		"S: [{Sid: «a|b», Action: " + long("") + ", Effect: Deny}]":     "Deny",
	} {
		before, after := formattest.VersionsOf(text)
		hunks := mustDiff(t, []byte(before), []byte(after))
		if len(hunks) != 1 || strings.Join(hunks[0].Effects, ",") != want {
			t.Errorf("%s: got %+v, want the effect %q", text, hunks, want)
		}
	}
}
