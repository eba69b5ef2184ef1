package compare_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/format/internal/formattest"
)

// A reportCase is two templates, and the lines of their report without the positions.
type reportCase struct {
	before, after string
	want          []string
}

func checkReports(t *testing.T, cases map[string]reportCase) {
	t.Helper()
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			var got []string
			for _, d := range formattest.MustCompare(t, []byte(c.before), []byte(c.after)) {
				got = append(got, fmt.Sprintf("%s %s: %s", d.Kind, d.Path, d.Message))
			}
			if got, want := strings.Join(got, "\n"), strings.Join(c.want, "\n"); got != want {
				t.Errorf("got\n%s\nwant\n%s", got, want)
			}
		})
	}
}

func TestItemsArePairedByWhatTheyShare(t *testing.T) {
	const (
		read   = `{Effect: Allow, Action: [s3:Get], Resource: a}`
		remove = `{Effect: Allow, Action: [s3:Get, s3:Delete], Resource: a}`
		log    = `{Effect: Allow, Action: [logs:Put], Resource: b}`
		send   = `{Effect: Allow, Action: [sqs:Send], Resource: b}`
		deny   = `{Effect: Deny}`

		logText  = `{"Effect": "Allow", "Action": ["logs:Put"], "Resource": "b"}`
		sendText = `{"Effect": "Allow", "Action": ["sqs:Send"], "Resource": "b"}`
	)
	list := func(items ...string) string { return "S: [" + strings.Join(items, ", ") + "]" }
	checkReports(t, map[string]reportCase{
		"inserted before an edited item": {list(read), list(log, remove), []string{
			"added S[0]: is new: " + logText, `added S[1].Action[1]: is new: "s3:Delete"`,
		}},
		"inserted after an edited item": {list(read), list(remove, log), []string{
			`added S[0].Action[1]: is new: "s3:Delete"`, "added S[1]: is new: " + logText,
		}},
		"removed, edited and added": {list(log, read), list(remove, send), []string{
			"removed S[0]: is gone: " + logText, `added S[0].Action[1]: is new: "s3:Delete"`, "added S[1]: is new: " + sendText,
		}},
		"moved and edited": {list(read, deny), list(deny, remove), []string{
			`changed S: has its items in another order: {"Effect": "Deny"} moved from [1] to [0]`,
			`added S[1].Action[1]: is new: "s3:Delete"`,
		}},
		"removed here, and a slightly similar item added there": {list(log, deny), list(deny, send), []string{
			"removed S[0]: is gone: " + logText, "added S[1]: is new: " + sendText,
		}},
		"the first of two equal items is removed": {list("a, b, a"), list("b, a"), []string{`removed S[0]: is gone: "a"`}},
		"the first of two equal items is removed, and a later item is edited": {
			list("a, b, a, c"), list("b, a, d"), []string{`removed S[0]: is gone: "a"`, `changed S[2]: was "c", is "d"`},
		},
		"inserted before a function's arguments": {
			"S: !Or [a, b]", "S: !Or [x, a, b]", []string{`added S.Fn::Or[0]: is new: "x"`},
		},
		"two equally good matches": {
			list("[a, b, c, d]", "x"), list("x", "[a, b, c, e]", "[a, b, c, f]"), []string{
				`removed S[0]: is gone: ["a", "b", "c", "d"]`,
				`added S[1]: is new: ["a", "b", "c", "e"]`, `added S[2]: is new: ["a", "b", "c", "f"]`,
			},
		},
		"the better of two matches": {
			list("[a, b, c, d, e]"), list("[a, b, c, d, x]", "[a, b, c, d, e, f]"), []string{
				`added S[0]: is new: ["a", "b", "c", "d", "x"]`, `added S[1][5]: is new: "f"`,
			},
		},
		"one shared value, with the keys in another order": {
			list("{K: a, V: 1}"), list("{K: b, V: 2}", "{V: 3, K: a}"), []string{
				`added S[0]: is new: {"K": "b", "V": 2}`, "changed S[1].V: was 1, is 3",
			},
		},
		"a value under another key is not shared": {
			list("{K: a, V: b}"), list("{K: b, V: a}", "{V: c, K: a}"), []string{
				`added S[0]: is new: {"K": "b", "V": "a"}`, `changed S[1].V: was "b", is "c"`,
			},
		},
		"values behind an alias": {
			"A: &a [1, 2, 3]\n" + list("{K: *a, L: 1}", "x"), "A: &a [1, 2, 3]\n" + list("x", "{K: *a, L: 2}"), []string{
				`changed S: has its items in another order: "x" moved from [1] to [0]`, "changed S[1].L: was 1, is 2",
			},
		},
		"a value that is a Join or its Sub": {
			`Resources: [[!Join ["", [a, !Ref B]], 1, 2, 3], x]`, `Resources: [x, [!Sub "a${B}", 1, 2, 4]]`, []string{
				`changed Resources: has its items in another order: "x" moved from [1] to [0]`,
				`respelled Resources[1][0]: was {"Fn::Join": ["", ["a", {"Ref": "B"}]]}, is {"Fn::Sub": "a${B}"}`,
				"changed Resources[1][3]: was 3, is 4",
			},
		},
		"a match that is followed by a worse one": {
			list("[a, b, c, d]", "[w]", "x", "y"), list("x", "y", "[a, b, c, e]", "[z]"), []string{
				`changed S: has its items in another order: ["a", "b", "c", "e"] moved from [0] to [2]`,
				`changed S[2][3]: was "d", is "e"`, `removed S[1]: is gone: ["w"]`, `added S[3]: is new: ["z"]`,
			},
		},
		"strings by their text": {list("s3:GetObject"), list("logs:Put", "s3:GetObjectAcl"), []string{
			`added S[0]: is new: "logs:Put"`, `changed S[1]: was "s3:GetObject", is "s3:GetObjectAcl"`,
		}},
		"unrelated strings by position": {list("a", "b"), list("c", "d"), []string{
			`changed S[0]: was "a", is "c"`, `changed S[1]: was "b", is "d"`,
		}},
		"moved and added": {list("a", "b", "c", "d"), list("c", "d", "a", "b", "e"), []string{
			`changed S: has its items in another order: "c" moved from [2] to [0], and 1 other item moved`,
			`added S[4]: is new: "e"`,
		}},
		"a repeated item has not moved": {list("x", "a", "b", "x", "c", "d"), list("a", "b", "x", "c", "d", "x", "e"), []string{
			`removed S[0]: is gone: "x"`, `added S[5]: is new: "x"`, `added S[6]: is new: "e"`,
		}},
		"a function's arguments by position": {"S: !If [C, a, b]", "S: !If [C, b, c]", []string{
			`changed S.Fn::If[1]: was "a", is "b"`, `changed S.Fn::If[2]: was "b", is "c"`,
		}},
		"one more argument": {"S: !Or [a, b]", "S: !Or [c, a, b]", []string{`added S.Fn::Or[0]: is new: "c"`}},
		"a list that is not arguments": {list("a", "b"), list("b", "c"), []string{
			`removed S[0]: is gone: "a"`, `added S[1]: is new: "c"`,
		}},
		"a Join that became a Sub": {
			`Resources: [!Join ["", [a, !Ref B]]]`, `Resources: [!Join ["", [a, !Ref C]], !Sub "a${B}"]`, []string{
				`added Resources[0]: is new: {"Fn::Join": ["", ["a", {"Ref": "C"}]]}`,
				`respelled Resources[1]: was {"Fn::Join": ["", ["a", {"Ref": "B"}]]}, is {"Fn::Sub": "a${B}"}`,
			},
		},
	})
}

func TestAnInsertionIsFoundAmongManyEditedItems(t *testing.T) {
	const size = 300
	list := func(version int) string {
		return formattest.Repeat(size, func(i int) string { return fmt.Sprintf("- {Name: n%d, Version: %d}\n", i, version) })
	}
	got := formattest.MustCompare(t, []byte(list(1)), []byte("- {Name: new, Version: 0}\n"+list(2)))
	if len(got) != size+1 || got[0].Path != "[0]" || got[size].Message != "was 1, is 2" {
		t.Errorf("got %d differences, starting with %v", len(got), got[0])
	}
}

func TestManyItemsInsertedAmongRepeatedItems(t *testing.T) {
	repeated, inserted := strings.Repeat("- a\n- b\n", 100), strings.Repeat("- c\n", 100)
	got := formattest.MustCompare(t, []byte(repeated+repeated), []byte(repeated+inserted+repeated))
	if len(got) != 100 || got[0].Path != "[200]" || got[99].Path != "[299]" {
		t.Errorf("got %d differences, starting with %v", len(got), got[0])
	}
}

func TestAScriptReportsEveryChangedLine(t *testing.T) {
	script := func(lines ...string) string { return "S: |\n  " + strings.Join(lines, "\n  ") + "\n" }
	checkReports(t, map[string]reportCase{
		"a comment, and a check further down": {
			script("# old", "start", "check", "end"), script("# new", "start", "end"),
			[]string{`changed S: 1 line added, 2 removed; the first change: line 1 was "# old", is "# new"`},
		},
		"one line added here and one removed there": {
			script("a", "b", "c"), script("x", "a", "b"),
			[]string{`changed S: 1 line added, 1 removed; the first change: line 1 is new: "x"`},
		},
		"inserted above an edited line": {
			script("start", "run --fast"), script("start", "check", "run --slow"),
			[]string{`changed S: 2 lines added, 1 removed; the first change: line 2 is new: "check"`},
		},
		"removed above an edited line": {
			script("start", "check", "run --fast"), script("start", "run --slow"),
			[]string{`changed S: 1 line added, 2 removed; the first change: line 2 is gone: "check"`},
		},
		"appended without a final line break": {
			`S: "a\nb"`, `S: "a\nb\nc"`, []string{`changed S: 1 line added, 0 removed; line 3 is new: "c"`},
		},
		"a line and the final line break": {
			`S: "a\nb"`, `S: "a\nc\n"`,
			[]string{`changed S: 1 line added, 1 removed; line 2 was "b", is "c"; the final line break is new`},
		},
	})
}

func TestALongValueKeepsThePartThatDiffers(t *testing.T) {
	long, context := strings.Repeat("x", 150), strings.Repeat("x", 20)
	checkReports(t, map[string]reportCase{
		"in the middle": {"S: " + long + "a" + long, "S: " + long + "b" + long, []string{
			`changed S: was "…` + context + "a" + context + `…", is "…` + context + "b" + context + `…"`,
		}},
		"at both ends": {"S: a" + long + "a", "S: b" + long + "b", []string{
			`changed S: was "a` + long[:69] + "…" + long[:29] + `a", is "b` + long[:69] + "…" + long[:29] +
				`b"; the change is longer than this shows`,
		}},
		"a long insertion": {"S: a", "S: a" + long, []string{
			`changed S: was "a", is "a` + long[:70] + "…" + long[:30] + `"; the change is longer than this shows`,
		}},
		"a long deletion": {"S: a" + long, "S: a", []string{
			`changed S: was "a` + long[:70] + "…" + long[:30] + `", is "a"; the change is longer than this shows`,
		}},
		"characters that share bytes": {"S: " + long + "é", "S: " + long + "ĩ", []string{
			`changed S: was "…` + context + `é", is "…` + context + `ĩ"`,
		}},
		"a very large collection has no end": {"S: []", "S: [[" + strings.Repeat("1, ", 200) + "2]]", []string{
			"added S[0]: is new: [" + strings.Repeat("1, ", 33) + "…",
		}},
		"the end of a new item": {"S: []", "S: [" + long + "/*]", []string{
			`added S[0]: is new: "` + long[:70] + "…" + long[:28] + `/*"`,
		}},
		"the end of a very long item": {"S: []", "S: [" + strings.Repeat(long, 10) + "/*]", []string{
			`added S[0]: is new: "` + long[:70] + "…" + long[:28] + `/*"`,
		}},
		"a collection behind a changed alias": {
			"A: &a [" + long + ", 1]\nB: &b [" + long + ", 2]\nC: [*a, *a]", "A: &a [" + long + ", 1]\nB: &b [" + long + ", 2]\nC: [*b, *b]",
			[]string{"changed C[0][1]: was 1, is 2", `changed C[1]: was …` + long[:17] + `", 1], is …` + long[:17] + `", 2]`},
		},
	})
}

func TestAWrappedValueIsOneDifference(t *testing.T) {
	arn := "arn:aws:s3:::" + strings.Repeat("bucket", 30)
	const setting = "{Enabled: true, Key: alias/orders}"
	const settingText = `{"Enabled": true, "Key": "alias/orders"}`
	const kept = ", with the old value inside: "
	checkReports(t, map[string]reportCase{
		"into a list": {"S: " + arn, "S: [" + arn + ", 'arn:aws:s3:::*']", []string{
			"changed S: is now a list" + kept + `[<the old value>, "arn:aws:s3:::*"]`,
		}},
		"out of a list": {"S: ['*', " + arn + "]", "S: " + arn, []string{
			`changed S: was a list, and only one value from inside it remains; it was ["*", <the new value>]`,
		}},
		"a short value is shown": {"S: a", "S: [a, b]", []string{"changed S: is now a list" + kept + `["a", "b"]`}},
		"a long list is cut": {"S: a", "S: [a, " + arn + ", " + arn + "]", []string{
			"changed S: is now a list" + kept + (`["a", "` + arn + `", "` + arn)[:300] + "…",
		}},
		"into If": {"S: " + setting, "S: !If [C, " + setting + ", !Ref AWS::NoValue]", []string{
			"changed S: is now Fn::If" + kept + `{"Fn::If": ["C", <the old value>, {"Ref": "AWS::NoValue"}]}`,
		}},
		"out of If": {"S: {Fn::If: [C, x, " + setting + "]}", "S: " + setting, []string{
			`changed S: was Fn::If, and only one value from inside it remains; it was {"Fn::If": ["C", "x", <the new value>]}`,
		}},
		"into If, and edited": {"S: " + setting, "S: !If [C, {Enabled: false}, x]", []string{
			"changed S: was " + settingText +
				`, is {"Fn::If": ["C", {"Enabled": false}, "x"]}; neither branch of the Fn::If has the old value`,
		}},
		"out of If, and edited": {"S: !If [C, a, b]", "S: c", []string{
			`changed S: was {"Fn::If": ["C", "a", "b"]}, is "c"; neither branch of the Fn::If had the new value`,
		}},
		"into If, with another type": {"S: [1]", "S: !If [C, ['1'], x]", []string{
			`changed S: was [1], is {"Fn::If": ["C", ["1"], "x"]}; neither branch of the Fn::If has the old value`,
		}},
		"a condition's name is not the old value": {"S: C", "S: !If [C, a, b]", []string{
			`changed S: was "C", is {"Fn::If": ["C", "a", "b"]}; neither branch of the Fn::If has the old value`,
		}},
		"one If into another": {"S: !If [A, a, b]", "S: !If [B, !If [A, a, b], c]", []string{
			"changed S: is now Fn::If" + kept + `{"Fn::If": ["B", <the old value>, "c"]}`,
		}},
		"into nested functions": {"S: !Ref LongEnoughName", "S: !Base64 {Fn::Join: ['', [a, !Ref LongEnoughName]]}", []string{
			"changed S: is now Fn::Base64" + kept + `{"Fn::Base64": {"Fn::Join": ["", ["a", <the old value>]]}}`,
		}},
		"into If, with GetAtt's other form": {"S: !GetAtt [A, B]", "S: !If [C, !GetAtt A.B, x]", []string{
			"changed S: is now Fn::If" + kept + `{"Fn::If": ["C", <the old value>, "x"]}`,
		}},
		"a function's key is not a value": {"S: Fn::Sub", "S: !Sub a", []string{`changed S: was "Fn::Sub", is {"Fn::Sub": "a"}`}},
		"GetAtt wraps nothing":            {"S: A", "S: !GetAtt A.B", []string{`changed S: was "A", is {"Fn::GetAtt": ["A", "B"]}`}},
		"GetAtt's list wraps nothing":     {"S: A", "S: !GetAtt [A, B]", []string{`changed S: was "A", is {"Fn::GetAtt": ["A", "B"]}`}},
		"Condition wraps nothing":         {"S: A", "S: !Condition A", []string{`changed S: was "A", is {"Condition": "A"}`}},
		"into a function of one operand":  {"S: a", "S: !Sub a", []string{"changed S: is now Fn::Sub" + kept + `{"Fn::Sub": "a"}`}},
		"a list in a list is compared item by item": {"S: [a]", "S: [[a], b]", []string{
			`changed S[0]: is now a list` + kept + `["a"]`, `added S[1]: is new: "b"`,
		}},
		"a mapping wraps nothing":          {"S: a", "S: {K: a}", []string{`changed S: was "a", is {"K": "a"}`}},
		"a function in a merge":            {"S: !Ref A", "S: {<<: {Ref: A}}", nil},
		"a function gains a key":           {"S: !Ref A", "S: {Ref: A, K: 1}", []string{"added S.K: is new: 1"}},
		"a function loses a key":           {"S: {Ref: A, K: 1}", "S: !Ref A", []string{"removed S.K: is gone: 1"}},
		"Condition is an ordinary key":     {"S: {}", "S: {Condition: C}", []string{`added S.Condition: is new: "C"`}},
		"Fn::Transform is an ordinary key": {"S: {}", "S: {Fn::Transform: 1}", []string{"added S.Fn::Transform: is new: 1"}},
	})
}

func TestARenameNamesBothKeys(t *testing.T) {
	checkReports(t, map[string]reportCase{
		"equal values": {"Resources: {Old: {Type: T}}", "Resources: {New: {Type: T}}", []string{
			`removed Resources.Old: is gone, and New now has its value: {"Type": "T"}`,
			`added Resources.New: is new, and has the value that Old had: {"Type": "T"}`,
		}},
		"another type": {"Parameters: {Old: [1]}", "Parameters: {New: ['1']}", []string{
			"removed Parameters.Old: is gone: [1]", `added Parameters.New: is new: ["1"]`,
		}},
		"two copies of one": {"Outputs: {Old: 1, Kept: 1}", "Outputs: {Kept: 1, A: 1, B: 1}", []string{
			"removed Outputs.Old: is gone, and A now has its value: 1",
			"added Outputs.A: is new, and has the value that Old had: 1", "added Outputs.B: is new: 1",
		}},
		"a copy of one that stays": {"Outputs: {Kept: 1}", "Outputs: {Kept: 1, A: 1}", []string{"added Outputs.A: is new: 1"}},
		"properties are not renamed": {"Resources: {R: {A: true}}", "Resources: {R: {B: true}}", []string{
			"removed Resources.R.A: is gone: true", "added Resources.R.B: is new: true",
		}},
	})
}

func TestEveryUseOfAnAnchorIsReportedUnlessTheAnchorWasEdited(t *testing.T) {
	const anchors = "S: &small {Size: 1}\nL: &large {Size: 9}\n"
	long := "[" + strings.Repeat("x", 600) + ", "
	checkReports(t, map[string]reportCase{
		"two mappings merge another anchor": {
			anchors + "A: {<<: *small}\nB: {<<: *small}", anchors + "A: {<<: *large}\nB: {<<: *large}",
			[]string{"changed A.Size: was 1, is 9", "changed B.Size: was 1, is 9"},
		},
		"a merged entry is written out, and merged from there": {
			anchors + "A: {<<: *small}\nB: {<<: *small}", anchors + "A: &a {Size: 9}\nB: {<<: *a}",
			[]string{"changed A.Size: was 1, is 9", "changed B.Size: was 1, is 9"},
		},
		"an alias is written out under the same anchor name": {
			"S: &x 1\nA: *x\nB: *x", "S: 1\nA: &x 9\nB: *x", []string{"changed A: was 1, is 9", "changed B: was 1, is 9"},
		},
		"the anchor moves to another value": {
			"S: &x 1\nL: 9\nA: *x\nB: *x", "S: 1\nL: &x 9\nA: *x\nB: *x",
			[]string{"changed A: was 1, is 9", "changed B: was 1, is 9"},
		},
		"an anchor is edited and renamed": {
			"S: &x 1\nA: *x", "S: &y 9\nA: *y", []string{"changed S: was 1, is 9", "changed A: was 1, is 9"},
		},
		"an anchor is edited after a changed alias": {
			anchors + "A: *small\nX: &x 1\nB: *x", anchors + "A: *large\nX: &x 2\nB: *x",
			[]string{"changed A.Size: was 1, is 9", "changed X: was 1, is 2"},
		},
		"the anchors differ only after a long start": {
			"S: &s " + long + "1]\nL: &l " + long + "9]\nA: [*s, *s]", "S: &s " + long + "1]\nL: &l " + long + "9]\nA: [*l, *l]",
			[]string{
				"changed A[0][1]: was 1, is 9",
				"changed A[1]: differs after a start that is too long to show; -compare -d shows the change",
			},
		},
	})
}

func TestAMessageDescribesOnlyWhatChanged(t *testing.T) {
	wide := strings.Repeat("注", 110)
	checkReports(t, map[string]reportCase{
		"a new Transform beside a GetAtt": {
			"A: {Fn::GetAtt: B.C}", "A: {Fn::GetAtt: B.C}\nTransform: T", []string{`added Transform: is new: "T"`},
		},
		"a removed Transform beside a GetAtt": {
			"A: {Fn::GetAtt: B.C}\nTransform: T", "A: {Fn::GetAtt: B.C}", []string{`removed Transform: is gone: "T"`},
		},
		"quotes and text together": {"A: 09", "A: '08'", []string{`changed A: was 09, is "08"`}},
		"no ellipsis if nothing is cut": {"A: x", "A: [x, " + wide + "]", []string{
			`changed A: is now a list, with the old value inside: ["x", "` + wide + `"]`,
		}},
	})
}

func TestAMessageIsShortenedOnlyPastItsLimits(t *testing.T) {
	a := func(n int) string { return strings.Repeat("a", n) }
	cut := func(text string) string { return text[:70] + "…" + text[len(text)-30:] }
	// A list with one string has four characters more than the string, and 500 bytes are rendered.
	full, over := `["`+a(496)+`"]`, `["`+a(497)+`"]`
	checkReports(t, map[string]reportCase{
		"an inner value as long as its phrase": {"S: " + a(13), "S: [" + a(13) + "]", []string{
			`changed S: is now a list, with the old value inside: ["` + a(13) + `"]`,
		}},
		"the longest value that is rendered whole": {"{}", "S: " + full, []string{"added S: is new: " + cut(full)}},
		"one byte more": {"{}", "S: " + over, []string{"added S: is new: " + over[:100] + "…"}},
		"a common start that is all context": {"S: !" + a(19) + " b", "S: !" + a(19) + "c " + a(100), []string{
			"changed S: was !" + a(19) + ` "b", is ` + cut("!"+a(19)+`c "`+a(100)+`"`),
		}},
	})
}

func TestARespellingDoesNotHideAnEarlierChange(t *testing.T) {
	const queue = "Resources: {Q: {Type: AWS::SQS::Queue, Properties: {QueueName: %s, DelaySeconds: %s}}}"
	checkDiffs(t, map[string]diffCase{"both in one mapping": {
		fmt.Sprintf(queue, "a", "'1'"), fmt.Sprintf(queue, "b", "1"), "@Resources.Q.Properties¶-QueueName: a¶+QueueName: b¶ DelaySeconds: 1",
	}})
}

func TestARemovalThroughAMergeKeyIsReportedOnce(t *testing.T) {
	checkReports(t, map[string]reportCase{"another alias beside the merge key changes": {
		"A: &a {x: 1, w: 2}\nV: &v 1\nB: {<<: *a, k: *v}", "A: &a {x: 1}\nV: &v 1\nB: {<<: *a, k: 1}", []string{"removed A.w: is gone: 2"},
	}})
}

func TestAJoinIsNotRespelledAsAnotherJoin(t *testing.T) {
	got := formattest.MustCompare(t, []byte(formattest.InOutput+"!Join ['', [a, b]]"), []byte(formattest.InOutput+"!Join ['', [ab]]"))
	if len(got) == 0 || got[0].Kind == format.Respelled {
		t.Errorf("got %s", formattest.ListDifferences(got))
	}
}
