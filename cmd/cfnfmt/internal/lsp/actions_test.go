package lsp_test

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"testing"
)

func TestLSPCodeActions(t *testing.T) {
	const text = "A: 'a'\nB: 3.10\nC: *\n"
	c := newClient(t, nil, acceptsActions)
	uri := c.uri("t.yaml")
	c.open(uri, "cloudformation", text)
	const fixAll = `source.fixAll.cfnfmt|Fix all with cfnfmt|A: a;B: 3.10;C: "*";`
	for _, test := range []struct {
		name string
		line int
		only []string
		want []string
	}{
		{"a style finding", 0, nil, []string{
			"quickfix|Fix: use a|A: a;B: 3.10;C: *;",
			"quickfix|Ignore this line|A: 'a' # cfnfmt: ignore;B: 3.10;C: *;",
			fixAll,
		}},
		{"a warning", 1, []string{"quickfix"}, []string{
			`quickfix|Quote the value (changes what is deployed)|A: 'a';B: "3.10";C: *;`,
			"quickfix|Ignore this line|A: 'a';B: 3.10 # cfnfmt: ignore;C: *;",
		}},
		{"a repair", 2, []string{"quickfix"}, []string{
			`quickfix|Fix: use "*": an unquoted * starts an alias|A: 'a';B: 3.10;C: "*";`,
		}},
		{"fix all is requested by kind", 3, []string{"source.fixAll"}, []string{fixAll}},
		{"only other kinds are requested", 0, []string{"source.fix", "refactor"}, nil},
		{"no finding at the cursor", 3, nil, nil},
	} {
		c.run(test.name, func(t *testing.T) {
			var actions []struct {
				Title, Kind string
				Edit        struct{ Changes map[string][]textEdit }
			}
			params := askingFor(test.only, uri, span(test.line, 3, test.line, 3))
			c.result("textDocument/codeAction", params, &actions)
			var got []string
			for _, a := range actions {
				fixed := c.apply(text, a.Edit.Changes[uri])
				got = append(got, a.Kind+"|"+a.Title+"|"+strings.ReplaceAll(fixed, "\n", ";"))
			}
			if !reflect.DeepEqual(got, test.want) {
				t.Errorf("got %q", got)
			}
		})
	}
}

func TestLSPCodeActionsNameTheVersion(t *testing.T) {
	versioned := object{"workspaceEdit": object{"documentChanges": true}}
	c := newClient(t, nil, object{"textDocument": actionLiterals, "workspace": versioned})
	uri := c.uri("t.yaml")
	c.open(uri, "cloudformation", "")
	const text = "A: 'a'\n"
	c.change(uri, 7, object{"text": text})
	var actions []struct {
		Edit struct {
			Changes         object
			DocumentChanges []struct {
				TextDocument struct {
					URI     string
					Version int
				}
				Edits []textEdit
			}
		}
	}
	c.result("textDocument/codeAction", aboutRange(uri, span(0, 3, 0, 3)), &actions)
	var got []string
	for _, a := range actions {
		if a.Edit.Changes != nil {
			t.Errorf("an edit has no version: %v", a.Edit.Changes)
		}
		for _, change := range a.Edit.DocumentChanges {
			if change.TextDocument.URI != uri || change.TextDocument.Version != 7 {
				t.Errorf("an edit is for %+v", change.TextDocument)
			}
			got = append(got, c.apply(text, change.Edits))
		}
	}
	if want := []string{"A: a\n", "A: 'a' # cfnfmt: ignore\n", "A: a\n"}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestLSPCodeActionsWithoutLiterals(t *testing.T) {
	const text = "A: 'a'\n"
	actionsOf := func(c *client) (actions []object) {
		c.open(c.uri("t.yaml"), "cloudformation", text)
		params := aboutRange(c.uri("t.yaml"), span(0, 3, 0, 3))
		c.result("textDocument/codeAction", params, &actions)
		return actions
	}
	if actions := actionsOf(newClient(t, nil, nil)); len(actions) > 0 {
		t.Errorf("a client that can apply no edit gets %v", actions)
	}

	c := newClient(t, nil, object{"workspace": object{"applyEdit": true}})
	c.result("workspace/executeCommand", actionsOf(c)[0], new(any))
	var request struct {
		Edit struct{ Changes map[string][]textEdit }
	}
	must(t, json.Unmarshal(c.awaitMethod("workspace/applyEdit", "").Params, &request))
	if got := c.apply(text, request.Edit.Changes[c.uri("t.yaml")]); got != "A: a\n" {
		t.Errorf("the command gives %q", got)
	}
}

func TestLSPQuotesAParameterWithItsComparisons(t *testing.T) {
	const text = "Parameters:\n  P: {Type: String, Default: Yes, AllowedValues: [Yes]}\n" +
		"Conditions:\n  C: !Equals [!Ref \"P\", Yes]\n"
	c := newClient(t, nil, acceptsActions)
	uri := c.uri("t.yaml")
	c.open(uri, "cloudformation", text)
	var actions []struct {
		Title string
		Edit  struct{ Changes map[string][]textEdit }
	}
	c.result("textDocument/codeAction", aboutRange(uri, span(3, 25, 3, 25)), &actions)
	if got := c.apply(text, actions[0].Edit.Changes[uri]); got != strings.ReplaceAll(text, "Yes", `"Yes"`) ||
		!strings.HasPrefix(actions[0].Title, "Quote all 3 values") {
		t.Errorf("%s gives %s", actions[0].Title, got)
	}
}

func TestLSPRetypesAParameterWhole(t *testing.T) {
	const text = "Parameters:\n  P: {Type: String, Default: \"1\", AllowedValues: [\"1\", \"2\"]}\n"
	c := newClient(t, map[string]string{".cfnfmt.yaml": "literals: plain"}, acceptsActions)
	uri := c.uri("t.yaml")
	c.open(uri, "cloudformation", text)
	want := strings.ReplaceAll(text, `"`, "")
	if got := c.apply(text, c.rangeFormatting(uri, span(1, 29, 1, 32))); got != want {
		t.Errorf("the range gives %q", got)
	}
	if fixes := c.quickFixes(uri, span(1, 0, 2, 0)); len(fixes) != 2 || c.apply(text, fixes[0]) != want {
		t.Errorf("got the fixes %v", fixes)
	}
}

func TestLSPBoundsTheSizeOfQuickFixes(t *testing.T) {
	c := newClient(t, nil, acceptsActions)
	uri := c.uri("t.yaml")
	text := "Parameters:\n  P:\n    AllowedValues:\n" + strings.Repeat("    - 3.10\n", 5000)
	c.open(uri, "cloudformation", text)
	fixes := c.quickFixes(uri, span(3, 0, 23, 0))
	if len(fixes) != 2 || len(fixes[0]) != 1 || c.apply(text, fixes[0]) != strings.ReplaceAll(text, "3.10", `"3.10"`) {
		t.Errorf("got %d fixes", len(fixes))
	}

	// Each of these parameters has a fix of its own, of 800 edits.
	text = "Parameters:\n"
	conditions := "Conditions:\n"
	for i := range 20 {
		text += fmt.Sprintf("  P%d: {AllowedValues: [%s]}\n", i, strings.Repeat("3.10, ", 399))
		conditions += fmt.Sprintf("  C%d: !Equals [!Ref \"P%[1]d\", 3.10]\n", i)
	}
	c.open(uri, "cloudformation", conditions+text)
	if fixes := c.quickFixes(uri, span(0, 0, 21, 0)); len(fixes) != 5 || len(fixes[0]) != 800 {
		t.Errorf("got %d fixes", len(fixes))
	}
}

func TestLSPSendsALargeFixAllOnlyWhenAsked(t *testing.T) {
	c := newClient(t, nil, acceptsActions)
	uri := c.uri("t.yaml")
	c.open(uri, "yaml", templateOfSize(200_000))
	for _, test := range []struct {
		name string
		only []string
		want string
	}{
		{"no kind is named", []string{}, "[{quickfix} {quickfix}]"},
		{"fix all is named", []string{"source.fixAll"}, "[{source.fixAll.cfnfmt}]"},
	} {
		c.run(test.name, func(t *testing.T) {
			var actions []struct{ Kind string }
			c.result("textDocument/codeAction", askingFor(test.only, uri, span(2, 12, 2, 12)), &actions)
			if fmt.Sprint(actions) != test.want {
				t.Errorf("got %v", actions)
			}
		})
	}
}

func TestLSPFixesAWarningUnderItsOwnTitle(t *testing.T) {
	c := newClient(t, nil, acceptsActions)
	for i, test := range []struct{ name, text, title, fixed, ignored string }{
		{
			"a quoted function", "A: ['!Ref B']\n", "Call the function",
			"A: [!Ref \"B\"]\n", "A: ['!Ref B'] # cfnfmt: ignore\n",
		},
		{
			"an ARN in a block", "A: !Sub |\r\n  arn:aws:s3:::${B}\r\n", "Strip the line break from the ARN",
			"A: !Sub |-\r\n  arn:aws:s3:::${B}\r\n", "A: !Sub | # cfnfmt: ignore\r\n  arn:aws:s3:::${B}\r\n",
		},
		{
			"an action with a space", "Statement: {Action: [s3: Get*]}\n", "Write the value as a string",
			"Statement: {Action: [\"s3:Get*\"]}\n", "Statement: {Action: [s3: Get*]} # cfnfmt: ignore\n",
		},
	} {
		c.run(test.name, func(t *testing.T) {
			uri := c.uri(fmt.Sprintf("t%d.yaml", i))
			c.open(uri, "cloudformation", test.text)
			var actions []struct {
				Title string
				Edit  struct{ Changes map[string][]textEdit }
			}
			c.result("textDocument/codeAction", askingFor([]string{"quickfix"}, uri, span(0, 0, 1, 0)), &actions)
			var got []string
			for _, a := range actions {
				got = append(got, a.Title, c.apply(test.text, a.Edit.Changes[uri]))
			}
			want := []string{test.title + " (changes what is deployed)", test.fixed, "Ignore this line", test.ignored}
			if !reflect.DeepEqual(got, want) {
				t.Errorf("got %q, want %q", got, want)
			}
		})
	}
}
