package verify_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/verify"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
	"github.com/cfnfmt/cfnfmt/style"
)

func TestEachEditIsCheckedAgainstItsOwnRule(t *testing.T) {
	const src = "Parameters:\n  P: {MinValue: '5'} # note\n  Q: [a,  b]\n" +
		"Resources:\n  A: {Ref: a}\n  B: {Ref: b} # other\n"
	space := change{"Parameters:", "Parameters :", style.TokenSpacing}
	form := change{"{Ref: a}", "!Ref a", style.FunctionForm}
	const number = "Parameters: {P: {Type: String, Default: 1}}"
	checkFiles(t, []fileCase{
		{"two safe edits", src, []change{space, form}, accepted},
		{
			"a moved comment", src,
			[]change{space, {"P: {MinValue: '5'} # note", "# note\n  P: {MinValue: '5'}", style.Indentation}, form},
			changedToken,
		},
		{"changed spacing", src, []change{space, {"[a,  b]", "[a, b]", style.PlainString}, form}, changedGap},
		{"a changed type", src, []change{space, {"'5'", "5", style.TokenSpacing}, form}, changedType},
		{
			"a changed form", src,
			[]change{space, form, {"{Ref: b}", "!Ref b", style.PlainString}},
			"a function changed its form",
		},
		{
			// Each edit may move comments inside itself, but not into the other edit.
			"a comment moved to another edit", src,
			[]change{
				{"{Ref: a}", "!Ref a # other", style.FunctionForm}, {"{Ref: b} # other", "!Ref b", style.FunctionForm},
			},
			changedToken,
		},
		{
			"a type changed just after an edit that may change types", number,
			[]change{{"Default: ", "Default: ", style.QuotedLiteral}, {"1", `"1"`, style.QuotedString}},
			changedType,
		},
	})
}

func TestAnEditAllowsNothingInTheTextBeforeIt(t *testing.T) {
	input := parse(t, "Parameters: {P: {Type: String, Default: 1}}")
	quoteAt := func(offset int, rule style.RuleID) edit.Edit {
		return edit.Edit{Span: text.Span{Start: offset, End: offset}, Replacement: `"`, Rule: rule}
	}
	one := find(t, input, 0, "1")
	check(t, input, changedType, quoteAt(one.Start, style.PlainString), quoteAt(one.End, style.QuotedLiteral))
}

func TestAnEditMayChangeWhatItsFoldedRulesMay(t *testing.T) {
	input := parse(t, "Parameters: {P: {MinValue: '5'}}")
	folded := editOf(t, input, "'5'", "5", style.TokenSpacing)
	folded.Merged = edit.ChangeType
	check(t, input, accepted, folded)
}

// syntax.Parse gives a JSON file no tree, so there is nothing that the output could be compared with.
func TestUneditedJSONIsAccepted(t *testing.T) {
	check(t, parse(t, `{"A": 1}`), accepted)
}

func TestOutputSizeIsMeasuredInTheFilesEncoding(t *testing.T) {
	input := parse(t, "\xFF\xFEa\x00\n\x00") // UTF-16, in which each character below takes two bytes
	body := "a\n#" + strings.Repeat("x", (syntax.MaxSize-len(input.Raw))/2-len("#"))
	if _, err := verify.Tree(input, body, 0); err != nil {
		t.Errorf("at the limit: %v", err)
	}
	_, err := verify.Tree(input, body+"x", 0)
	checkError(t, err, text.Limit, "once formatted, the file would be larger than the limit of 4 MiB")
}

func TestTree(t *testing.T) {
	f, err := syntax.ParseJSON(`{"Resources": {"A": {"Ref": "b"}, "C": "d\ne"}}`)
	if err != nil {
		t.Fatal(err)
	}
	const may = edit.ChangeBrackets | edit.ChangeFunction
	for _, c := range []struct {
		name, yaml string
		may        edit.Changes
		want       string
	}{
		{"no change", `{Resources: {A: {Ref: b}, C: "d\ne"}} # new`, 0, accepted},
		{"allowed changes", "Resources:\n  A: !Ref b\n  C: |-\n    d\n    e\n", may, accepted},
		{"a form that is not allowed", `{Resources: {A: !Ref b, C: "d\ne"}}`, 0, "a function changed its form"},
		{"another value", "Resources:\n  A: !Ref b\n  C: d\n", may, changedValue},
	} {
		t.Run(c.name, func(t *testing.T) {
			output, err := verify.Tree(cfn.Read(f), c.yaml, c.may)
			checkOutcome(t, err, c.want)
			if err == nil && output.Body != c.yaml {
				t.Errorf("got the file %q, want %q", output.Body, c.yaml)
			}
		})
	}
}

func TestJSON(t *testing.T) {
	input := readMeaning(t, "A: !Ref b\nC: 1\n")
	for _, c := range []struct{ name, json, want string }{
		{"the same values", `{"A": {"Ref": "b"}, "C": 1}`, accepted},
		{"a number made a string", `{"A": {"Ref": "b"}, "C": "1"}`, "C changed"},
		{"a lost entry", `{"A": {"Ref": "b"}}`, "C changed"},
		{"a lost function", `{"A": "b", "C": 1}`, "A changed"},
	} {
		t.Run(c.name, func(t *testing.T) { checkOutcome(t, verify.JSON(input, c.json), c.want) })
	}
	t.Run("invalid JSON", func(t *testing.T) { checkError(t, verify.JSON(input, `{"A": `), text.Unsafe, "not parse") })
	t.Run("the position is in the input", func(t *testing.T) {
		checkError(t, verify.JSON(input, `{"A": {"Ref": "b"}, "C": 2}`), text.Unsafe, "2:4")
	})
}

func TestJSONReportsALimitBeforeADifference(t *testing.T) {
	var src strings.Builder
	src.WriteString("A: 1\nB: &b {")
	for i := range 1024 {
		fmt.Fprintf(&src, "k%d: 1, ", i)
	}
	src.WriteString("}\nC: {<<: [" + strings.Repeat("*b, ", 1024) + "]}\n")
	err := verify.JSON(readMeaning(t, src.String()), `{"A": 2, "B": {}, "C": {}}`)
	checkError(t, err, text.Limit, "the << keys bring in more than the limit")
}

func TestUnreadable(t *testing.T) {
	input := parse(t, "A: a\n")
	for _, c := range []struct {
		name  string
		cause error
		kind  text.ErrorKind
		want  string
	}{
		{"a limit", input.ErrorAt(3, text.Limit, "too deep"), text.Limit, "once formatted, the file would be too deep"},
		{"a syntax error", input.ErrorAt(3, text.Syntax, "bad"), text.Unsafe, "it does not parse (1:4: bad)"},
		{"another error", errors.New("bad"), text.Unsafe, "it does not parse (bad)"},
	} {
		t.Run(c.name, func(t *testing.T) { checkError(t, verify.Unreadable(input.File, c.cause), c.kind, c.want) })
	}
}

func readMeaning(t *testing.T, src string) *meaning.Reader {
	t.Helper()
	r, err := meaning.Read(parse(t, src))
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func checkError(t *testing.T, err error, kind text.ErrorKind, want string) {
	t.Helper()
	textErr, ok := errors.AsType[*text.Error](err)
	if !ok || textErr.Kind != kind || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want an error of kind %d that contains %q", err, kind, want)
	}
}
