package format_test

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/format/internal/formattest"
	"github.com/cfnfmt/cfnfmt/style"
)

// This file pins what release 56552ac added. Change nothing that is in it.

var (
	_ func([]byte) []byte                                                               = format.Decode
	_ func([]byte, style.Style) ([]byte, error)                                         = format.FromJSON
	_ func(format.Finding) bool                                                         = format.Finding.Applies
	_ func(*format.Template, style.Style, []format.LineRange) ([]format.Finding, error) = (*format.Template).CheckLines
	_ func(*format.Template, format.Finding) []format.Edit                              = (*format.Template).Suggest
	_ func() style.Style                                                                = style.Canonical
	_ func(style.Style, string) string                                                  = style.Style.Get
	_ func(style.Indent) int                                                            = style.Indent.Width

	_ = map[format.LineRange]bool{{First: 0, Last: 0}: true}
	_ = format.Finding{Folded: style.RuleID("")}
	_ = format.SyntaxError{Preprocessor: ""}
)

func TestSecondReleaseSettings(t *testing.T) {
	for field, released := range map[string]struct {
		key, values string
		constants   []any
	}{
		"Literals": {"literals", "typed plain keep declared",
			[]any{style.LiteralsTyped, style.LiteralsPlain, style.LiteralsKeep, style.LiteralsDeclared}},
		"Equals":     {"equals", "keep plain quoted", []any{style.EqualsKeep, style.EqualsPlain, style.EqualsQuoted}},
		"Booleans":   {"booleans", "keep lower", []any{style.BooleansKeep, style.BooleansLower}},
		"Versions":   {"versions", "keep quoted", []any{style.VersionsKeep, style.VersionsQuoted}},
		"Symbols":    {"symbols", "plain quoted", []any{style.SymbolsPlain, style.SymbolsQuoted}},
		"Indent":     {"indent", "keep 2 4", []any{style.IndentKeep, style.IndentTwo, style.IndentFour}},
		"Lists":      {"lists", "keep indented flush", []any{style.ListsKeep, style.ListsIndented, style.ListsFlush}},
		"Spacing":    {"spacing", "keep tight padded", []any{style.SpacingKeep, style.SpacingTight, style.SpacingPadded}},
		"BlankLines": {"blank-lines", "keep tidy", []any{style.BlankLinesKeep, style.BlankLinesTidy}},
		"Comments":   {"comments", "keep aligned", []any{style.CommentsKeep, style.CommentsAligned}},
		"Functions":  {"functions", "keep short long", []any{style.FunctionsKeep, style.FunctionsShort, style.FunctionsLong}},
		"Flow":       {"flow", "keep one-line", []any{style.FlowKeep, style.FlowOneLine}},
	} {
		for i, value := range strings.Fields(released.values) {
			var s style.Style
			err := s.Set(released.key, value)
			got := reflect.ValueOf(s).FieldByName(field)
			if err != nil || got.Interface() != released.constants[i] || got.Uint() != uint64(i) || s.Get(released.key) != value {
				t.Errorf("%s: %s gives %d and %v, and was released as %d", released.key, value, got.Uint(), err, i)
			}
		}
	}
}

func TestSecondReleaseStyleInJSON(t *testing.T) {
	const released = `{"Quote":0,"Strings":0,"Keys":0,"Intrinsics":0,"Names":0,"Literals":1,"Escapes":0,"Equals":1,` +
		`"Booleans":1,"Versions":1,"Symbols":1,"Indent":1,"Lists":1,"Spacing":1,"BlankLines":1,"Comments":1,` +
		`"Functions":1,"Flow":1,"Disable":null}`
	var decoded style.Style
	if err := json.Unmarshal([]byte(released), &decoded); err != nil || !reflect.DeepEqual(decoded, style.Canonical()) {
		t.Errorf("got %+v, %v", decoded, err)
	}
	if encoded, err := json.Marshal(style.Canonical()); err != nil || string(encoded) != released {
		t.Errorf("got %s, %v", encoded, err)
	}
}

func TestSecondReleaseRules(t *testing.T) {
	checkRules(t, map[style.Kind]map[string]style.RuleID{
		style.KindStyle: {
			"quoted-literal": style.QuotedLiteral, "lowercase-boolean": style.LowercaseBoolean,
			"quote-version": style.QuoteVersion, "quote-symbols": style.QuoteSymbols, "indentation": style.Indentation,
			"spacing": style.TokenSpacing, "trailing-space": style.TrailingSpace, "final-newline": style.FinalNewline,
			"blank-lines": style.ExtraBlankLines, "comment-alignment": style.CommentAlignment,
			"function-form": style.FunctionForm, "flow-lines": style.FlowLines,
		},
		style.KindWarning: {
			"duplicate-key": style.DuplicateKey, "non-string-key": style.NonStringKey, "not-a-string": style.NotAString,
			"curly-quotes": style.CurlyQuotes, "spaced-reference": style.SpacedReference,
		},
	})
}

// A program may store findings, and may make their edits itself.
func TestSecondReleaseFindings(t *testing.T) {
	src := []byte("Resources:\n    A:\n        Ref: b\n    B: *\n    C: !Select ['1', c]\n")
	template, findings := formattest.MustCheck(t, src, style.Canonical())
	if findings[0].Rule != style.Indentation || findings[0].Folded != style.FunctionForm {
		t.Errorf("got %+v", findings[0])
	}
	var stored []format.Finding
	encoded, _ := json.Marshal(findings)
	if err := json.Unmarshal(encoded, &stored); err != nil || !slices.Equal(stored, findings) {
		t.Fatalf("got %+v, %v", stored, err)
	}
	formattest.CheckSpliced(t, src, formattest.MustApply(t, template, stored), stored)
}
