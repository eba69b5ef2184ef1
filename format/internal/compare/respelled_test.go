package compare_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/format/internal/formattest"
	"github.com/cfnfmt/cfnfmt/style"
)

func TestAJoinAndItsSubCompareAsRespelled(t *testing.T) {
	const output = formattest.InOutput
	const join = `!Join ["-", [a, !Ref B]]`
	for name, c := range map[string]struct {
		one, other string
		want       format.DifferenceKind
	}{
		"the Sub": {
			output + join, output + `!Sub "a-${B}"`, format.Respelled,
		},
		"the Sub in JSON": {
			output + join, `{"Outputs": {"O": {"Value": {"Fn::Sub": "a-${B}"}}}}`, format.Respelled,
		},
		"a string": {
			output + `!Join ["-", [a, 1]]`, output + `a-1`, format.Respelled,
		},
		"a quoted number": {
			output + `!Join ["", [1, 2]]`, output + `"12"`, format.Respelled,
		},
		"an unquoted number": {
			output + `!Join ["", [0, 1]]`, output + `01`, format.Changed,
		},
		"another reference": {
			output + join, output + `!Sub "a-${C}"`, format.Changed,
		},
		"an escaped variable": {
			output + join, output + `!Sub "a-${!B}"`, format.Changed,
		},
		"an attribute with a hyphen": {
			output + `!Join ["/", [x, !GetAtt C.my-key]]`, output + `!Sub "x/${C.my-key}"`, format.Changed,
		},
		"a Sub that is harder to read": {
			output + `!Join ["\n", ["a ", !Ref B]]`, output + `!Sub "a \n${B}"`, format.Respelled,
		},
		"literal text that the Sub escapes": {
			output + `!Join ["", ["${HOME}/", !Ref B]]`, output + `!Sub "${!HOME}/${B}"`, format.Respelled,
		},
		"literal text that the Sub does not escape": {
			output + `!Join ["", ["${HOME}/", !Ref B]]`, output + `!Sub "${HOME}/${B}"`, format.Changed,
		},
		"an escape after a dollar sign": {
			output + `!Join ["", ["$${HOME}", !Ref B]]`, output + `!Sub "$${!HOME}${B}"`, format.Changed,
		},
		"an escape, but a Transform beside the Join": {
			"Transform: M\n" + output + `!Join ["", ["${A}"]]`, "Transform: M\n" + output + `!Sub "${!A}"`, format.Changed,
		},
		"an escape, but an anchor in the Join": {
			output + `!Join ["", [&a "${A}"]]`, output + `!Sub "${!A}"`, format.Changed,
		},
		"a placeholder": {
			output + `!Join ["", ["<%= a %>", !Ref B]]`, output + `!Sub "<%= a %>${B}"`, format.Changed,
		},
		"a dollar sign before a reference": {
			output + `!Join ["", ["$", !Ref B]]`, output + `!Sub "$${B}"`, format.Changed,
		},
		"a string without Sub": {
			output + join, output + `"a-${B}"`, format.Changed,
		},
		"a Sub with a map": {
			output + join, output + `!Sub ["a-${B}", {B: b}]`, format.Changed,
		},
		"a Sub with an anchor": {
			output + join, output + `&a !Sub "a-${B}"`, format.Changed,
		},
		"text that becomes a variable": {
			output + `!Join ["", ["$", "{B}"]]`, output + `!Sub "${B}"`, format.Changed,
		},
		"AWS::NoValue": {
			output + `!Join ["", [a, !Ref "AWS::NoValue"]]`, output + `!Sub "a${AWS::NoValue}"`, format.Changed,
		},
		"a template with a Transform": {
			"Transform: M\n" + output + join, "Transform: M\n" + output + `!Sub "a-${B}"`, format.Changed,
		},
		"in Conditions": {
			"Conditions: {C: " + join + "}", `Conditions: {C: !Sub "a-${B}"}`, format.Changed,
		},
	} {
		t.Run(name, func(t *testing.T) {
			for _, pair := range [][2]string{{c.one, c.other}, {c.other, c.one}} {
				got := formattest.MustCompare(t, []byte(pair[0]), []byte(pair[1]))
				if len(got) != 1 || got[0].Kind != c.want {
					t.Errorf("%q: got %s", pair, formattest.ListDifferences(got))
				}
			}
		})
	}
}

func TestTheOrderOfDependsOnIsOnlyRespelled(t *testing.T) {
	const resource = "Resources: {R: {DependsOn: %s}}"
	const loop = "Resources: {Fn::ForEach::L: [N, [a], {R: {DependsOn: %s}}]}"
	respelled, changed := []format.DifferenceKind{format.Respelled}, []format.DifferenceKind{format.Changed}
	for name, c := range map[string]struct {
		layout, one, other string
		want               []format.DifferenceKind
	}{
		"reordered":                {resource, "[A, B]", "[B, A]", respelled},
		"one name in a list":       {resource, "A", "[A]", respelled},
		"in a loop":                {loop, "[A, B]", "[B, A]", respelled},
		"in a second document":     {"a\n---\n" + resource, "[A, B]", "[B, A]", respelled},
		"another name in a list":   {resource, "A", "[B]", changed},
		"a second name":            {resource, "A", "[A, B]", changed},
		"a list in a list":         {resource, "[A]", "[[A]]", changed},
		"a function in a list":     {resource, "!Ref A", "[!Ref A]", changed},
		"a mapping for a list":     {resource, "A", "{A: A}", changed},
		"another tool's list":      {resource, "A", "!Tool [A]", changed},
		"an anchor on one side":    {resource, "&a [A, B]", "[B, A]", changed},
		"under an anchor":          {"Resources: {R: &r {DependsOn: %s}}", "[A, B]", "[B, A]", changed},
		"a property of that name":  {"Resources: {R: {Properties: {DependsOn: %s}}}", "[A, B]", "[B, A]", changed},
		"deep in a property":       {"Resources: {R: {Properties: {A: {DependsOn: %s}}}}", "[A, B]", "[B, A]", changed},
		"a resource of that name":  {"Resources: {DependsOn: %s}", "[A, B]", "[B, A]", changed},
		"a loop's own list":        {"Resources: {Fn::ForEach::L: [%s]}", "[A, B]", "[B, A]", changed},
		"another key":              {"Resources: {R: {Other: %s}}", "[A, B]", "[B, A]", changed},
		"another key with a list":  {"Resources: {R: {Other: %s}}", "A", "[A]", changed},
		"outside of the resources": {"Outputs: {R: {DependsOn: %s}}", "[A, B]", "[B, A]", changed},
	} {
		t.Run(name, func(t *testing.T) {
			one, other := fmt.Appendf(nil, c.layout, c.one), fmt.Appendf(nil, c.layout, c.other)
			for _, pair := range [][2][]byte{{one, other}, {other, one}} {
				var kinds []format.DifferenceKind
				for _, d := range formattest.MustCompare(t, pair[0], pair[1]) {
					kinds = append(kinds, d.Kind)
				}
				if !slices.Equal(kinds, c.want) {
					t.Errorf("%q: got %v, want %v", pair, kinds, c.want)
				}
			}
		})
	}
}

func TestAnEscapeIsNotRespelledIfAMacroReadTheJoin(t *testing.T) {
	before := formattest.InOutput + `!Join ["", ["${A}"]]` + "\nTransform: M"
	got := formattest.MustCompare(t, []byte(before), []byte(formattest.InOutput+`!Sub "${!A}"`))
	if len(got) != 2 || got[0].Kind != format.Changed {
		t.Errorf("got %s", formattest.ListDifferences(got))
	}
}

func TestOnlyAChangeIsReportedWhereASpellingMatters(t *testing.T) {
	const layer = "Resources: {L: {Type: AWS::Serverless::LayerVersion, %s}}"
	const join = "!Join ['', [a, b]]"
	for name, c := range map[string]struct{ template, before, after string }{
		"the order of a layer's DependsOn": {layer, "DependsOn: [B, A]", "DependsOn: [A, B]"},
		"the form of a layer's DependsOn":  {layer, "DependsOn: A", "DependsOn: [A]"},
		"a layer's UpdatePolicy":           {layer, "UpdatePolicy: {UseOnlineResharding: 'true'}", "UpdatePolicy: {UseOnlineResharding: true}"},
		"a layer whose Type is merged": {
			"Resources: {L: {<<: {Type: AWS::Serverless::LayerVersion}, DependsOn: %s}}", "[B, A]", "[A, B]",
		},
		"a layer whose DependsOn is merged": {
			"Transform: T\n" + fmt.Sprintf(layer, "<<: {DependsOn: %s}"), "[B, A]", "[A, B]",
		},
		"a Join as a Type":                  {"Resources: {A: {Type: %s}}", "ab", join},
		"a Join as DependsOn":               {"Resources: {A: {DependsOn: %s}}", "ab", join},
		"a Join in DependsOn":               {"Resources: {A: {DependsOn: [%s]}}", "ab", join},
		"a Join as a Condition":             {"Resources: {A: {Condition: %s}}", "ab", join},
		"a Join as a DeletionPolicy":        {"Resources: {A: {DeletionPolicy: %s}}", "ab", join},
		"a Join as an UpdateReplacePolicy":  {"Resources: {A: {UpdateReplacePolicy: %s}}", "ab", join},
		"a Join as an output's Condition":   {"Outputs: {A: {Condition: %s}}", "ab", join},
		"a Join as an output's Description": {"Outputs: {A: {Description: %s}}", "ab", join},
		"a Join as Split's delimiter":       {"Outputs: {A: {Value: !Split [%s, c]}}", "ab", join},
		"a Join as Select's index":          {"Outputs: {A: {Value: !Select [%s, [c]]}}", "'0'", "!Join ['', ['0']]"},
		"a Join as a region":                {"Outputs: {A: {Value: {Fn::GetAZs: %s}}}", "ab", join},
	} {
		t.Run(name, func(t *testing.T) {
			before, after := fmt.Appendf(nil, c.template, c.before), fmt.Appendf(nil, c.template, c.after)
			for _, got := range [][]format.Difference{
				formattest.MustCompare(t, before, after), formattest.MustCompare(t, after, before),
			} {
				if len(got) != 1 || got[0].Kind != format.Changed {
					t.Errorf("got %s", formattest.ListDifferences(got))
				}
			}
		})
	}
}

func TestAKeyThatLosesItsQuotesIsADifferenceIfCheckWarnsOfIt(t *testing.T) {
	keys := append([]string{"111122223333", "1.5", "-7"}, formattest.AwkwardStrings...)
	warned := 0
	for _, key := range keys {
		spellings := formattest.Spellings(key)
		plain, quoted := []byte("A:\n  "+spellings[0]+": b\n"), []byte("A:\n  "+spellings[2]+": b\n")
		findings, err := format.Check(plain, style.Style{})
		if err != nil || formattest.CountRule(findings, style.NonStringKey) == 0 {
			continue
		}
		warned++
		if differences, err := format.Compare(quoted, plain); err != nil || len(differences) == 0 {
			t.Errorf("the key %s gives %v and %v", key, differences, err)
		}
	}
	differences, _ := format.Compare([]byte(`"111122223333": a`), []byte(`111122223333: a`))
	if warned < 10 || len(differences) != 1 || differences[0].Kind != format.Respelled ||
		differences[0].Message != `the key was "111122223333", is 111122223333` {
		t.Errorf("%d keys were tested, and an account id gives %v", warned, differences)
	}
}
