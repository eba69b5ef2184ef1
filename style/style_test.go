package style_test

import (
	"reflect"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/style"
)

func TestSetReachesEveryConstant(t *testing.T) {
	want := map[string]style.Style{
		"quote=single":       {Quote: style.QuoteSingle},
		"strings=quoted":     {Strings: style.StringsQuoted},
		"strings=keep":       {Strings: style.StringsKeep},
		"keys=keep":          {Keys: style.KeysKeep},
		"intrinsics=plain":   {Intrinsics: style.IntrinsicsPlain},
		"intrinsics=keep":    {Intrinsics: style.IntrinsicsKeep},
		"names=quoted":       {Names: style.NamesQuoted},
		"names=plain":        {Names: style.NamesPlain},
		"names=keep":         {Names: style.NamesKeep},
		"literals=plain":     {Literals: style.LiteralsPlain},
		"literals=keep":      {Literals: style.LiteralsKeep},
		"literals=declared":  {Literals: style.LiteralsDeclared},
		"equals=plain":       {Equals: style.EqualsPlain},
		"equals=quoted":      {Equals: style.EqualsQuoted},
		"booleans=lower":     {Booleans: style.BooleansLower},
		"versions=quoted":    {Versions: style.VersionsQuoted},
		"symbols=quoted":     {Symbols: style.SymbolsQuoted},
		"indent=2":           {Indent: style.IndentTwo},
		"indent=4":           {Indent: style.IndentFour},
		"lists=indented":     {Lists: style.ListsIndented},
		"lists=flush":        {Lists: style.ListsFlush},
		"spacing=tight":      {Spacing: style.SpacingTight},
		"spacing=padded":     {Spacing: style.SpacingPadded},
		"spacing=braces":     {Spacing: style.SpacingBraces},
		"blank-lines=tidy":   {BlankLines: style.BlankLinesTidy},
		"comments=aligned":   {Comments: style.CommentsAligned},
		"functions=short":    {Functions: style.FunctionsShort},
		"functions=long":     {Functions: style.FunctionsLong},
		"flow=one-line":      {Flow: style.FlowOneLine},
		"escapes=allow":      {Escapes: style.EscapesAllow},
		"escapes=fewest":     {Escapes: style.EscapesFewest},
		"blank-lines=spaced": {BlankLines: style.BlankLinesSpaced},
		"width=80":           {Width: 80},
		"width=100":          {Width: 100},
		"width=120":          {Width: 120},
		"order=conventional": {Order: style.OrderConventional},
		"getatt=convert":     {GetAtt: style.GetAttConvert},
		"joins=sub":          {Joins: style.JoinsSub},
	}
	for _, setting := range style.Settings() {
		for _, value := range setting.Values {
			var got style.Style
			if err := got.Set(setting.Key, value); err != nil {
				t.Fatal(err)
			}
			// The defaults are not in the map, so they must give the zero Style.
			if name := setting.Key + "=" + value; !reflect.DeepEqual(got, want[name]) || got.Validate() != nil || got.Get(setting.Key) != value {
				t.Errorf("%s gives %+v, want %+v", name, got, want[name])
			}
		}
	}
}

// A changed preset would make formatted templates fail -check.
func TestPresets(t *testing.T) {
	for want, preset := range map[string]style.Style{
		"literals=plain equals=plain booleans=lower versions=quoted symbols=quoted indent=2 lists=indented " +
			"spacing=tight blank-lines=tidy comments=aligned functions=short flow=one-line": style.Canonical(),
		"escapes=fewest booleans=lower versions=quoted symbols=quoted indent=2 lists=indented spacing=tight " +
			"blank-lines=spaced comments=aligned functions=short flow=one-line width=100 order=conventional": style.Preset2027(),
	} {
		var got []string
		for _, setting := range style.Settings() {
			if value := preset.Get(setting.Key); value != setting.Values[0] {
				got = append(got, setting.Key+"="+value)
			}
		}
		if strings.Join(got, " ") != want {
			t.Errorf("got %v", got)
		}
	}
}

func TestWidthIsANumberInItsRange(t *testing.T) {
	for value, isValid := range map[string]bool{"40": true, "400": true, "39": false, "401": false, "0": false, "-80": false, "8e1": false} {
		var s style.Style
		if err := s.Set("width", value); (err == nil) != isValid || isValid && s.Get("width") != value {
			t.Errorf("%s: got %v, %v", value, s.Width, err)
		}
	}
}

func TestInvalidStyles(t *testing.T) {
	for want, err := range map[string]error{
		"double, single":         new(style.Style).Set("quote", "back"),
		`"quotes"`:               new(style.Style).Set("quotes", "double"),
		"39 is not a value of w": style.Style{Width: 39}.Validate(),
		"3 is not a value of in": style.Style{Indent: 3}.Validate(),
		"2 is not a value of ke": style.Style{Keys: 2}.Validate(),
		`"plain-string"`:         style.Style{Disable: []style.RuleID{style.PlainString}}.Validate(),
		`"type", which is not`:   style.Style{ParameterOrder: []string{"Default", "type"}}.Validate(),
		`"Type" twice`:           style.Style{ParameterOrder: []string{"Type", "Default", "Type"}}.Validate(),
		`"nothing"`:              style.Style{Disable: []style.RuleID{"nothing"}}.Validate(),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %s", err, want)
		}
	}
}

func TestCallersCannotChangeTheTables(t *testing.T) {
	style.Settings()[0].Values[0] = "changed"
	style.Rules()[0].Keys[0] = "changed"
	if style.Settings()[0].Values[0] == "changed" || style.Rules()[0].Keys[0] == "changed" {
		t.Error("a returned slice shares memory with the package")
	}
}
