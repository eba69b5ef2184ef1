package format_test

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"testing"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/style"
)

// This file pins what release d2730e1 added. Change nothing that is in it.

var (
	_ func([]byte, ...[]byte) ([]format.LineRange, bool)                          = format.ChangedLines
	_ func([]byte, []byte) ([]format.Difference, error)                           = format.Compare
	_ func([]byte) format.Notation                                                = format.Detect
	_ func([]byte, style.Style) ([]byte, error)                                   = format.ToJSON
	_ func(*format.Template, style.Style) (format.Conversion, error)              = (*format.Template).ToJSON
	_ func(*format.Template, []format.Finding, []format.Finding) []format.Finding = (*format.Template).WithPartners
	_ func(format.Finding) style.Changes                                          = format.Finding.May
	_ func(format.Finding) format.Position                                        = format.Finding.Place
	_ func(*format.OldError) error                                                = (*format.OldError).Unwrap
	_ func() style.Style                                                          = style.Preset2027
	_ func(style.Changes, style.Changes) bool                                     = style.Changes.Has
	_ func(style.Setting) string                                                  = style.Setting.Choices

	_ = map[format.Difference]bool{{Start: format.Position{}, End: format.Position{}, Kind: "", Path: "", Message: ""}: true}
	_ = map[format.OldError]bool{{Err: nil}: true}
	_ = format.Conversion{JSON: []byte{}, Warnings: []format.Finding{}, Comments: 0}
	_ = format.Finding{Also: style.Changes(0), Held: false, Subject: format.Position{}}
	_ = style.Rule{May: style.Changes(0), Keys: ""}
	_ = style.Setting{Least: 0, Most: 0}
	_ = style.Style{Width: style.Width(0), Order: style.Order(0), Joins: style.Joins(0)}
)

func TestThirdReleaseConstants(t *testing.T) {
	for released, constants := range map[string][]any{
		"[0 1 2]": {format.NotATemplate, format.YAML, format.JSON},
		"[1 2 4 8 16 32 64]": {
			style.ChangeType, style.ChangeSpace, style.ChangeFunction, style.ChangeBrackets,
			style.ChangeLiteral, style.ChangeJoin, style.ChangeOrder,
		},
		"[2 2 0 0 1 0 1]": {
			style.EscapesFewest, style.BlankLinesSpaced, style.WidthKeep,
			style.OrderKeep, style.OrderConventional, style.JoinsKeep, style.JoinsSub,
		},
	} {
		if got := fmt.Sprintf("%d", constants); got != released {
			t.Errorf("%v are %s, and were released as %s", constants, got, released)
		}
	}
	kinds := []format.DifferenceKind{format.Changed, format.Added, format.Removed, format.Respelled}
	if !slices.Equal(kinds, []format.DifferenceKind{"changed", "added", "removed", "respelled"}) {
		t.Errorf("the kinds of difference are %q", kinds)
	}
}

func TestThirdReleaseSettings(t *testing.T) {
	for _, released := range []struct {
		key, value string
		want       style.Style
	}{
		{"escapes", "fewest", style.Style{Escapes: style.EscapesFewest}},
		{"blank-lines", "spaced", style.Style{BlankLines: style.BlankLinesSpaced}},
		{"width", "keep", style.Style{}},
		{"width", "40", style.Style{Width: 40}},
		{"width", "400", style.Style{Width: 400}},
		{"order", "keep", style.Style{}},
		{"order", "conventional", style.Style{Order: style.OrderConventional}},
		{"joins", "keep", style.Style{}},
		{"joins", "sub", style.Style{Joins: style.JoinsSub}},
	} {
		var got style.Style
		err := got.Set(released.key, released.value)
		if err != nil || !reflect.DeepEqual(got, released.want) || got.Get(released.key) != released.value {
			t.Errorf("%s: %s gives %+v and %v", released.key, released.value, got, err)
		}
	}
	if got := fmt.Sprint(style.QuoteSingle, style.IndentFour, style.Width(80), style.JoinsSub); got != "single 4 80 sub" {
		t.Errorf("settings print as %q", got)
	}
}

func TestThirdReleasePreset(t *testing.T) {
	const released = `{"Quote":0,"Strings":0,"Keys":0,"Intrinsics":0,"Names":0,"Literals":0,"Escapes":2,"Equals":0,` +
		`"Booleans":1,"Versions":1,"Symbols":1,"Indent":1,"Lists":1,"Spacing":1,"BlankLines":2,"Comments":1,` +
		`"Functions":1,"Flow":1,"Width":100,"Order":1,"Disable":null}`
	var decoded style.Style
	if err := json.Unmarshal([]byte(released), &decoded); err != nil || !reflect.DeepEqual(decoded, style.Preset2027()) {
		t.Errorf("got %+v, %v", decoded, err)
	}
	if encoded, err := json.Marshal(style.Preset2027()); err != nil || string(encoded) != released {
		t.Errorf("got %s, %v", encoded, err)
	}
}

func TestThirdReleaseRules(t *testing.T) {
	checkRules(t, map[style.Kind]map[string]style.RuleID{
		style.KindStyle: {
			"line-width": style.LineWidth, "key-order": style.KeyOrder,
			"literal-block": style.LiteralBlock, "join-as-sub": style.JoinAsSub,
		},
		style.KindWarning: {"tag-colon": style.TagColon, "wide-space-key": style.WideSpaceKey},
	})
}
