package verify_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/verify"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
	"github.com/cfnfmt/cfnfmt/style"
)

// The outcomes that many cases expect. Each but accepted is the end of one guard's error message.
const (
	accepted         = ""
	changedValue     = "a value changed"
	changedType      = "a scalar changed type"
	changedStructure = "the structure changed"
	changedProperty  = "a tag or an anchor changed"
	changedGap       = "text outside a scalar changed"
	changedToken     = "a token or a comment changed"
	changedAttribute = "an attribute changed"
	notConverted     = "where CloudFormation does not convert it"
	disputed         = "where readers would disagree"
	orderMatters     = "keys were moved where their order may count"
	leftEntry        = "a comment left its entry"
)

// An editCase replaces the first occurrence of old in the name of a rule, and expects the outcome want.
type editCase struct {
	name             string
	old, replacement string
	rule             style.RuleID
	want             string
}

// checkEdits verifies each case as the only edit of src.
func checkEdits(t *testing.T, src string, cases []editCase) {
	t.Helper()
	input := parse(t, src)
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			check(t, input, c.want, editOf(t, input, c.old, c.replacement, c.rule))
		})
	}
}

// A change replaces the first occurrence of old after the previous change, in the name of a rule.
type change struct {
	old, replacement string
	rule             style.RuleID
}

// A fileCase makes any number of changes to a file of its own, and expects the outcome want.
type fileCase struct {
	name    string
	src     string
	changes []change
	want    string
}

func checkFiles(t *testing.T, cases []fileCase) {
	t.Helper()
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			input := parse(t, c.src)
			var edits []edit.Edit
			from := 0
			for _, change := range c.changes {
				span := find(t, input, from, change.old)
				edits = append(edits, edit.Edit{Span: span, Replacement: change.replacement, Rule: change.rule})
				from = span.End
			}
			check(t, input, c.want, edits...)
		})
	}
}

func check(t *testing.T, input cfn.Template, want string, edits ...edit.Edit) {
	t.Helper()
	got, err := verify.Edits(input, edits)
	checkOutcome(t, err, want)
	if edited := edit.Splice(input.Body, edits); err == nil && got != edited {
		t.Errorf("got %q, want %q", got, edited)
	}
}

func checkOutcome(t *testing.T, err error, want string) {
	t.Helper()
	textErr, ok := errors.AsType[*text.Error](err)
	switch {
	case want == accepted && err != nil:
		t.Errorf("got %v, want no error", err)
	case want != accepted && (!ok || textErr.Kind != text.Unsafe || !strings.HasSuffix(textErr.Message, want)):
		t.Errorf("got %v, want an error of kind Unsafe that ends in %q", err, want)
	}
}

func parse(t *testing.T, src string) cfn.Template {
	t.Helper()
	f, err := syntax.Parse(src)
	if err != nil {
		t.Fatal(err)
	}
	return cfn.Read(f)
}

func editOf(t *testing.T, input cfn.Template, old, replacement string, rule style.RuleID) edit.Edit {
	t.Helper()
	return edit.Edit{Span: find(t, input, 0, old), Replacement: replacement, Rule: rule}
}

func find(t *testing.T, input cfn.Template, from int, old string) text.Span {
	t.Helper()
	i := strings.Index(input.Body[from:], old)
	if i < 0 {
		t.Fatalf("%q is not in %q", old, input.Body[from:])
	}
	return text.Span{Start: from + i, End: from + i + len(old)}
}
