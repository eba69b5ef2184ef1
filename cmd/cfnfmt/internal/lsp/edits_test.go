package lsp_test

import (
	"math/rand/v2"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/cli"
)

func TestLSPEditsOnlyTheQuotes(t *testing.T) {
	c := newClient(t, nil, nil)
	uri := c.uri("a b/注文.yaml")
	c.open(uri, "yaml", messy)
	want := []textEdit{
		{span(2, 10, 2, 11), ""}, {span(2, 26, 2, 27), ""}, {span(4, 22, 4, 22), `"`}, {span(4, 26, 4, 26), `"`},
	}
	if got := c.formatting(uri); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v", got)
	}
}

// A rangeCase is a selection, and the text after formatting that selection.
type rangeCase struct {
	name     string
	selected textRange
	want     string
}

func checkRanges(c *client, uri, text string, cases []rangeCase) {
	for _, test := range cases {
		c.run(test.name, func(t *testing.T) {
			if got := c.apply(text, c.rangeFormatting(uri, test.selected)); got != test.want {
				t.Errorf("got %q", got)
			}
		})
	}
}

func TestLSPRangeIsJudgedInContext(t *testing.T) {
	const text = "Resources:\n  Q:\n    Type: 'AWS::SQS::Queue'\n    Properties:\n      DelaySeconds: '20'\n" +
		"'Outputs': *\n"
	c := newClient(t, nil, nil)
	uri := c.uri("t.yaml")
	c.open(uri, "yaml", text)
	checkRanges(c, uri, text, []rangeCase{
		{"a whole line", span(4, 0, 5, 0), strings.Replace(text, "'20'", "20", 1)},
		{"a cursor inside a value", span(4, 22, 4, 22), strings.Replace(text, "'20'", "20", 1)},
		{"past the end of the text", span(5, 10, 99, 0), strings.Replace(text, "*", `"*"`, 1)},
		{"lines with no finding", span(0, 0, 1, 99), text},
	})
}

func TestLSPFollowsBracesAndParameterOrder(t *testing.T) {
	const (
		config = "spacing: braces\norder: conventional\nparameter-order: [Type]"
		text   = "Parameters:\n  P:\n    Description: a\n    Type: String\nResources:\n  Q: {Type: A::B, A: [ b ]}\n"
		want   = "Parameters:\n  P:\n    Type: String\n    Description: a\nResources:\n  Q: { Type: A::B, A: [b] }\n"
	)
	c := newClient(t, map[string]string{".cfnfmt.yaml": config}, nil)
	uri := c.uri("t.yaml")
	c.open(uri, "yaml", text)
	if got := c.apply(text, c.formatting(uri)); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestLSPLayout(t *testing.T) {
	const text = "Resources:\n    Q:\n        Type: 'A::B'\n        Name:\n            Ref: C\n\n\nD: d"
	c := newClient(t, map[string]string{".cfnfmt.yaml": "preset: canonical"}, acceptsActions)
	uri := c.uri("t.yaml")
	c.open(uri, "yaml", text)
	const firstDiagnostics = "{{1 0} {1 6}} 4 indentation, {{6 0} {7 0}} 4 blank-lines"
	if got := c.diagnostics(uri).String(); !strings.HasPrefix(got, firstDiagnostics) {
		t.Errorf("got %s", got)
	}
	edits := c.formatting(uri)
	if got := c.apply(text, edits); got != "Resources:\n  Q:\n    Type: A::B\n    Name: !Ref \"C\"\n\nD: d\n" {
		t.Errorf("got %q", got)
	}
	for _, e := range edits {
		if len(e.NewText) > 2 {
			t.Errorf("%v is more than the change needs", e)
		}
	}
	checkRanges(c, uri, text, []rangeCase{
		{"one line of a block", span(2, 0, 3, 0), strings.Replace(text, "'A::B'", "A::B", 1)},
		{"a whole block", span(1, 0, 5, 0), "Resources:\n  Q:\n    Type: A::B\n    Name: !Ref \"C\"\n\n\nD: d"},
		{"the last line", span(7, 0, 7, 4), text + "\n"},
	})
	var actions []struct {
		Title string
		Edit  struct{ Changes map[string][]textEdit }
	}
	c.result("textDocument/codeAction", aboutRange(uri, span(1, 4, 1, 4)), &actions)
	if got := c.apply(text, actions[0].Edit.Changes[uri]); actions[0].Title != "Fix: indent by 2, not 4" ||
		!strings.HasSuffix(got, "    Name: !Ref \"C\"\n\n\nD: d") {
		t.Errorf("%s gives %q", actions[0].Title, got)
	}
}

func TestLSPEditsEqualTheCommandsOutput(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	pick := func(from ...string) string { return from[random.IntN(len(from))] }
	value := func() string {
		return pick("'🚚'", `"é"`, "!Ref 名", "!Sub a\"b", "'it''s'", "*", "*.🚚", "{{resolve:a}}", "012",
			"'a\u2028b'", "''", "!Sub 'a\n  b'", "x")
	}
	check := func(t *testing.T, capabilities object) {
		c := newClient(t, nil, capabilities)
		uri := c.uri("t.yaml")
		c.open(uri, "cloudformation", "")
		for version := range 50 {
			text := pick("", "\uFEFF") + "A: a\n"
			for range 8 {
				text += pick("🚚", "'k'", "é") + ": " + pick(value(), "["+value()+", "+value()+"]") +
					pick("\n", "\r\n", "\r", " # 🚚\n")
			}
			c.change(uri, 2*version+2, object{"text": text})
			want := formatWithCommand(t, filepath.Join(c.dir, "t.yaml"), text)
			edits := c.formatting(uri)
			if got := c.apply(text, edits); got != want {
				t.Fatalf("%q:\ngot  %q\nwant %q", text, got, want)
			}

			// Sent back as changes, the edits must leave the server with nothing to do.
			var changes []object
			for i := len(edits) - 1; i >= 0; i-- {
				changes = append(changes, object{"range": edits[i].Range, "text": edits[i].NewText})
			}
			c.change(uri, 2*version+3, changes...)
			if left := c.formatting(uri); len(left) > 0 {
				t.Fatalf("%q: %v is left", text, left)
			}
		}
	}
	t.Run("UTF-16", func(t *testing.T) { check(t, nil) })
	t.Run("UTF-8", func(t *testing.T) { check(t, offersUTF8) })
}

// formatWithCommand returns what the command prints for text on its standard input.
func formatWithCommand(t *testing.T, path, text string) string {
	t.Helper()
	var out, errs strings.Builder
	streams := cli.Streams{In: strings.NewReader(text), Out: &out, Err: &errs}
	if status := cli.Run([]string{"-stdin-filename", path}, streams); status != 0 {
		t.Fatalf("%q: the exit status is %d\n%s", text, status, &errs)
	}
	return out.String()
}
