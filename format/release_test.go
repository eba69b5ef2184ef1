package format_test

import (
	"bytes"
	"errors"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/format/internal/formattest"
	"github.com/cfnfmt/cfnfmt/style"
)

// This file pins release 6344a13. Change nothing that is in it; a later release gets a file of its own.

// A changed signature, or a type that is no longer comparable, stops these from compiling.
var (
	_ func([]byte, style.Style) ([]byte, error)                     = format.Source
	_ func([]byte, style.Style) ([]format.Finding, error)           = format.Check
	_ func([]byte) (*format.Template, error)                        = format.Parse
	_ func(*format.Template, style.Style) ([]format.Finding, error) = (*format.Template).Check
	_ func(*format.Template, []format.Finding) ([]byte, error)      = (*format.Template).Apply
	_ func(*format.Template, format.Finding) (format.Edit, bool)    = (*format.Template).Ignore
	_ func(format.Position) string                                  = format.Position.String
	_ func() []style.Rule                                           = style.Rules
	_ func(style.RuleID) (style.Rule, bool)                         = style.Lookup
	_ func() []style.Setting                                        = style.Settings
	_ func(*style.Style, string, string) error                      = (*style.Style).Set
	_ func(style.Style) error                                       = style.Style.Validate

	_ map[format.Template]map[format.Finding]map[format.Edit]map[format.Position]bool
	_ map[format.SyntaxError]map[format.LimitError]map[format.VerifyError]map[style.Rule]bool

	_ = []error{
		&format.SyntaxError{Position: format.Position{}, Message: "", Text: ""},
		&format.LimitError{Position: format.Position{}, Message: ""},
		&format.VerifyError{Position: format.Position{}, Message: ""},
	}
	_ = style.Setting{Key: "", Summary: "", Values: []string{}}
	_ = style.Rule{ID: "", Kind: "", Summary: "", Reason: "", Before: "", After: ""}
	_ = style.Style{
		Quote: style.Quote(0), Strings: style.Strings(0), Keys: style.Keys(0), Intrinsics: style.Intrinsics(0),
		Names: style.Names(0), Literals: style.Literals(0), Escapes: style.Escapes(0), Disable: []style.RuleID{},
	}
)

func TestReleasedConstants(t *testing.T) {
	for _, pair := range [][2]any{
		{format.MaxSize, 4 << 20}, {format.MaxDepth, 200}, {format.MaxDirectives, 100},
		{format.SeverityStyle, format.Severity("style")}, {format.SeverityWarning, format.Severity("warning")},
		{style.KindStyle, style.Kind("style")}, {style.KindRepair, style.Kind("repair")},
		{style.KindWarning, style.Kind("warning")},
	} {
		if pair[0] != pair[1] {
			t.Errorf("%v was released as %v", pair[0], pair[1])
		}
	}
}

func TestReleasedSettings(t *testing.T) {
	for _, released := range []struct {
		key       string
		values    string
		constants []any
		field     func(style.Style) any
	}{
		{"quote", "double single", []any{style.QuoteDouble, style.QuoteSingle},
			func(s style.Style) any { return s.Quote }},
		{"strings", "plain quoted keep", []any{style.StringsPlain, style.StringsQuoted, style.StringsKeep},
			func(s style.Style) any { return s.Strings }},
		{"keys", "plain keep", []any{style.KeysPlain, style.KeysKeep},
			func(s style.Style) any { return s.Keys }},
		{"intrinsics", "quoted plain keep", []any{style.IntrinsicsQuoted, style.IntrinsicsPlain, style.IntrinsicsKeep},
			func(s style.Style) any { return s.Intrinsics }},
		{"names", "intrinsics quoted plain keep",
			[]any{style.NamesAsIntrinsics, style.NamesQuoted, style.NamesPlain, style.NamesKeep},
			func(s style.Style) any { return s.Names }},
		{"literals", "typed plain keep", []any{style.LiteralsTyped, style.LiteralsPlain, style.LiteralsKeep},
			func(s style.Style) any { return s.Literals }},
		{"escapes", "avoid allow", []any{style.EscapesAvoid, style.EscapesAllow},
			func(s style.Style) any { return s.Escapes }},
	} {
		for i, value := range strings.Fields(released.values) {
			var s style.Style
			err := s.Set(released.key, value)
			constant := released.constants[i]
			if err != nil || released.field(s) != constant || reflect.ValueOf(constant).Uint() != uint64(i) {
				t.Errorf("%s: %s gives %v and %v, and was released as %d", released.key, value, released.field(s), err, i)
			}
		}
	}
}

func TestReleasedRules(t *testing.T) {
	checkRules(t, map[style.Kind]map[string]style.RuleID{
		style.KindStyle: {
			"plain-string": style.PlainString, "plain-literal": style.PlainLiteral, "quote-style": style.QuoteStyle,
			"intrinsic-quote": style.IntrinsicQuote, "quoted-string": style.QuotedString,
		},
		style.KindRepair: {"quote-wildcard": style.QuoteWildcard, "quote-dynamic-reference": style.QuoteDynamicReference},
		style.KindWarning: {
			"leading-zero": style.LeadingZero, "lossy-number": style.LossyNumber, "yes-no": style.YesNo,
			"wide-space-comment": style.WideSpaceComment, "size-limit": style.SizeLimit,
		},
	})
}

// checkRules expects each rule to have the id and the kind that it was released with.
func checkRules(t *testing.T, released map[style.Kind]map[string]style.RuleID) {
	t.Helper()
	for kind, ids := range released {
		for name, id := range ids {
			if rule, ok := style.Lookup(id); !ok || string(id) != name || rule.Kind != kind {
				t.Errorf("%s is now %q, a %q", name, id, rule.Kind)
			}
		}
	}
}

func TestReleasedFindingsAndErrors(t *testing.T) {
	want := format.Finding{
		Edit: format.Edit{
			Start:       format.Position{Offset: 3, Line: 1, Column: 4},
			End:         format.Position{Offset: 6, Line: 1, Column: 7},
			Replacement: "a",
		},
		Rule: style.PlainString, Severity: format.SeverityStyle, Message: "use a",
	}
	if got, err := format.Check([]byte("A: 'a'"), style.Style{}); err != nil || !slices.Equal(got, []format.Finding{want}) {
		t.Errorf("got %+v, %v", got, err)
	}
	_, err := format.Parse([]byte("A: a: b"))
	if syntax, ok := errors.AsType[*format.SyntaxError](err); !ok || syntax.Text != "A: a: b" {
		t.Errorf("got %#v", err)
	}
}

func TestReleasedOutputStaysClean(t *testing.T) {
	for _, c := range formattest.CasesIn(t, "release/*") {
		t.Run(filepath.Base(filepath.Dir(string(c)))+"/"+filepath.Base(string(c)), func(t *testing.T) {
			src := c.Read(t, ".yaml")
			if got, err := format.Source(src, formattest.ParseStyle(t, c.Read(t, ".style"))); err != nil || !bytes.Equal(got, src) {
				t.Errorf("got %v and:\n%s", err, got)
			}
		})
	}
}
