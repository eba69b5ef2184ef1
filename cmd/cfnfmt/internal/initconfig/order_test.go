package initconfig_test

import (
	"fmt"
	"strings"
	"testing"
)

// withParameters returns a template with one parameter for each argument, which lists that parameter's keys.
func withParameters(parameters ...string) string {
	text := "Parameters:\n"
	for i, keys := range parameters {
		text += fmt.Sprintf("  P%d:\n    %s: a\n", i, strings.ReplaceAll(keys, " ", ": a\n    "))
	}
	return text + "Resources: {}\n"
}

func TestTheTemplatesVoteOnTheOrderOfParameterKeys(t *testing.T) {
	const nothing = "nothing added"
	conventional, typeFirst := withParameters("Description Type Default"), withParameters("Type Description Default")
	for _, test := range []struct {
		name, flags string
		templates   []string
		want        string
	}{
		{"the conventional order", "preset=2027", []string{conventional}, nothing},
		{"only the keys that differ are listed", "preset=2027", []string{typeFirst}, "parameter-order: [Type]"},
		{
			"no parameter has all the keys", "preset=2027",
			[]string{withParameters("Type Default", "Default Description"), withParameters("Type Description NoEcho")},
			"parameter-order: [Type, Default]",
		},
		{
			"a key that no parameter has is not listed", "preset=2027",
			[]string{withParameters("Type NoEcho Description")}, "parameter-order: [Type, NoEcho]",
		},
		{
			"a template that JSON cannot express", "preset=2027",
			[]string{typeFirst + "Metadata: !Rain::Embed a.txt\n"}, "parameter-order: [Type]",
		},
		{"a tie keeps the conventional order", "preset=2027", []string{conventional, typeFirst}, nothing},
		{
			"each template has one vote", "preset=2027",
			[]string{typeFirst, typeFirst, withParameters("Description Type", "Description Type", "Description Type")},
			"parameter-order: [Type]",
		},
		{
			"the smallest majority in a cycle loses", "preset=2027",
			[]string{
				withParameters("Type Default", "Default Description"),
				withParameters("Type Default", "Default Description"),
				withParameters("Description Type"),
			},
			"parameter-order: [Type, Default]",
		},
		{
			"parameters in flow style do not outvote the others", "preset=2027",
			[]string{"Parameters:\n  A: {Default: a, Type: a}\n  B: {Default: a, Type: a}\n" +
				"  C:\n    Type: a\n    Default: a\nResources: {}\n"},
			nothing,
		},
		{
			"a parameter that is not a mapping", "preset=2027",
			[]string{typeFirst, "Parameters:\n  A: [Description, Type]\n", "Parameters: []\n"},
			"parameter-order: [Type]",
		},
		{"order is pinned to keep", "preset=2027 order=keep", []string{typeFirst}, nothing},
		{"the preset keeps the order", "preset=canonical", []string{typeFirst}, nothing},
		{"order is pinned on", "preset=canonical order=conventional", []string{typeFirst}, "parameter-order: [Type]"},
		{"the pinned list fits", "preset=2027 parameter-order=Type", []string{typeFirst, typeFirst}, nothing},
		{"the pinned list is empty", "preset=2027 parameter-order=", []string{typeFirst, typeFirst}, "order: keep"},
	} {
		t.Run(test.name, func(t *testing.T) {
			summary := choose(t, test.flags+" blank-lines=keep", append(test.templates, unformatted)...).Summary
			if want := "the preset, with " + test.want; summary != want {
				t.Errorf("got %q, want %q", summary, want)
			}
		})
	}
}
