package quoting_test

import (
	"testing"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/formattest"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/pass"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/quoting"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/scope"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
	"github.com/cfnfmt/cfnfmt/style"
)

// queue starts a template that ends with the properties of a queue. QueueName is declared as a string, DelaySeconds as
// an integer and FifoQueue as a boolean.
const queue = "Resources:\n  Q:\n    Type: AWS::SQS::Queue\n    Properties:\n      "

// fileOf parses src for a pass. settings is the style, written as in a configuration file.
func fileOf(t *testing.T, src, settings string) *pass.File {
	t.Helper()
	f, err := syntax.Parse(src)
	if err != nil {
		t.Fatal(err)
	}
	return pass.Start(cfn.Read(f), formattest.ParseStyle(t, []byte(settings)), scope.Limit{})
}

func TestScalarsRespells(t *testing.T) {
	for _, c := range []struct {
		name, settings, src string
		rule                style.RuleID
		want                string // the new spelling of the one scalar that changes
	}{
		{"a simple string", "", "A: 'b'", style.PlainString, "b"},
		{"a simple key", "", "'A': b", style.PlainString, "A"},
		{"a string that needs quotes", "", "A: '*'", style.QuoteStyle, `"*"`},
		{"a colon in flow style", "", "A: ['b:c']", style.QuoteStyle, `"b:c"`},
		{"a comment directly after the quote", "", "A: 'b'#c", style.QuoteStyle, `"b"`},
		{"single quotes preferred", "quote: single", `A: "*"`, style.QuoteStyle, "'*'"},
		{"the fewest escapes", "escapes: fewest", `A: "\"b\""`, style.QuoteStyle, `'"b"'`},
		{"quotes over two lines", "", "A: 'b\n  c'", style.QuoteStyle, "\"b\n  c\""},
		{"an argument", "", "A: !Sub b", style.IntrinsicQuote, `"b"`},
		{"an unquoted name", "names: plain", `A: !If ["B", "c"]`, style.PlainString, "B"},
		{"a quoted string", "strings: quoted", "A: b", style.QuotedString, `"b"`},
		{"a symbol", "symbols: quoted", "A: b*", style.QuoteSymbols, `"b*"`},
		{"a declared integer", "", queue + `DelaySeconds: "20"`, style.PlainLiteral, "20"},
		{"a number in a declared string", "literals: declared", queue + "QueueName: 20", style.QuotedLiteral, `"20"`},
		{"a quoted number in a string", "literals: plain", queue + `QueueName: "20"`, style.PlainLiteral, "20"},
		{"an operand of Equals", "equals: plain", `Conditions: {A: !Equals ["1", "b"]}`, style.PlainLiteral, "1"},
		{"a capitalized boolean", "booleans: lower", "A: True", style.LowercaseBoolean, "true"},
		{"yes in a declared boolean", "booleans: lower", queue + "FifoQueue: yes", style.LowercaseBoolean, "true"},
		{"a version", "versions: quoted", "AWSTemplateFormatVersion: 2010-09-09", style.QuoteVersion, `"2010-09-09"`},
		{"a wildcard under a directive", "", "A: * # cfnfmt: ignore", style.QuoteWildcard, `"*"`},
		{"a dynamic reference", "strings: keep", "A: {{resolve:b}}", style.QuoteDynamicReference, `"{{resolve:b}}"`},
		{"a string after a warning", "", "A: 012\nB: 'b'", style.PlainString, "b"},
	} {
		t.Run(c.name, func(t *testing.T) {
			edits, err := quoting.Scalars.Run(fileOf(t, c.src, c.settings))
			if err != nil || len(edits) != 1 || edits[0].Rule != c.rule || edits[0].Replacement != c.want {
				t.Errorf("got %+v, %v; want %s: %s", edits, err, c.rule, c.want)
			}
		})
	}
}

func TestScalarsLeavesAlone(t *testing.T) {
	for _, c := range []struct{ name, settings, src string }{
		{"a tag that is not a function", "", "A: !Other 'b'\nB: ! 'b'"},
		{"a block scalar", "", "A: !Sub |\n  b\n"},
		{"a special escape", "quote: single", `A: "b\n"`},
		{"a placeholder", "", "A: '{{ b }}'"},
		{"a warning", "", "A: !Ref “b”"},
		{"a disabled warning", "disable: [curly-quotes]", "A: !Ref “b”"},
		{"a directive", "", "A: 'b' # cfnfmt: ignore"},
		{"strings that are kept", "strings: keep", "A: 'b'"},
		{"keys that are kept", "keys: keep", "'A': b"},
		{"arguments that are kept", "intrinsics: keep", "A: !Ref b"},
		{"an unquoted number", "strings: quoted", "A: 1"},
		{"a tagged boolean", "booleans: lower", "A: !Ref True"},
		{"a quoted number in a declared string", "", queue + `QueueName: "20"`},
		{"literals that are kept", "literals: keep", queue + `DelaySeconds: "20"`},
		{"a quoted symbol", "symbols: quoted", `A: "b*"`},
		{"quotes that avoid escapes", "", `A: '"b"'`},
		{"preferred quotes with escapes", "", `A: "\"b\""`},
		{"an unquoted string over two lines", "strings: quoted", "A: b\n  c"},
		{"two lines that would need an escape", "", "A: 'b\n  \\c'"},
		{"two lines with an escaped quote", "", "A: 'b\n  it''s'"},
	} {
		t.Run(c.name, func(t *testing.T) {
			if edits, err := quoting.Scalars.Run(fileOf(t, c.src, c.settings)); err != nil || len(edits) > 0 {
				t.Errorf("got %+v, %v", edits, err)
			}
		})
	}
}

func TestRepairsLeavesOutStyleEdits(t *testing.T) {
	const src = "A: *\nB: 'b'\nC: {{resolve:c}}\n"
	got := edit.Splice(src, quoting.Repairs(fileOf(t, src, "")))
	if got != "A: \"*\"\nB: 'b'\nC: \"{{resolve:c}}\"\n" {
		t.Errorf("got %q", got)
	}
}

func TestMovedScalarsChecksOnlyAnEditedFile(t *testing.T) {
	input := fileOf(t, "A: 'a'\n", "width: 80")
	if !quoting.MovedScalars.IsWanted(input) || quoting.MovedScalars.IsWanted(fileOf(t, "A: 'a'\n", "")) {
		t.Error("MovedScalars should be wanted with a width, and not by default")
	}
	if edits, err := quoting.MovedScalars.Run(input); err != nil || len(edits) != 0 {
		t.Errorf("the input gives %+v, %v", edits, err)
	}
	edited, err := input.After(pass.Pass{}, []edit.Edit{{Replacement: "B: b\n"}})
	if err != nil {
		t.Fatal(err)
	}
	if edits, err := quoting.MovedScalars.Run(edited); err != nil || edit.Splice(edited.Body, edits) != "B: b\nA: a\n" {
		t.Errorf("the edited file gives %+v, %v", edits, err)
	}
}
