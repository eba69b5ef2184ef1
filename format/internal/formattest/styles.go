package formattest

import (
	"reflect"

	"github.com/cfnfmt/cfnfmt/style"
)

// EveryStyleValue returns the default style, one style for each other value of each setting, and some styles that
// combine many settings.
func EveryStyleValue() []style.Style {
	styles := []style.Style{{}}
	for _, setting := range style.Settings() {
		for _, value := range setting.Values[1:] {
			var s style.Style
			if err := s.Set(setting.Key, value); err != nil {
				panic(err)
			}
			styles = append(styles, s)
		}
	}
	// This style never quotes or unquotes a number or boolean, so its output must have exactly the same values.
	exact := Tidy
	exact.Literals, exact.Functions, exact.Flow = style.LiteralsKeep, style.FunctionsLong, style.FlowOneLine
	habits := style.Preset2027()
	habits.Spacing, habits.ParameterOrder = style.SpacingBraces, []string{"Type", "Default"}
	return append(styles, habits,
		Tidy, Roomy, exact, Far, style.Canonical(), style.Preset2027(), WithJoins(style.Preset2027()), KeepsGetAtts())
}

// Tidy and Roomy both turn on every layout rule, with opposite values wherever there is a choice.
var (
	Tidy = style.Style{
		Indent: style.IndentTwo, Lists: style.ListsIndented, Spacing: style.SpacingTight,
		BlankLines: style.BlankLinesTidy, Comments: style.CommentsAligned,
	}
	Roomy = style.Style{
		Indent: style.IndentFour, Lists: style.ListsFlush, Spacing: style.SpacingPadded,
		BlankLines: style.BlankLinesTidy, Comments: style.CommentsAligned,
	}
)

// Far differs from the presets in most settings.
var Far = style.Style{
	Functions: style.FunctionsLong, Quote: style.QuoteSingle, Indent: style.IndentFour, Lists: style.ListsFlush, Width: 40,
}

// KeepsGetAtts returns the recommended preset with getatt: keep.
func KeepsGetAtts() style.Style {
	s := style.Preset2027()
	s.GetAtt = style.GetAttKeep
	return s
}

// WithJoins returns s with joins: sub.
func WithJoins(s style.Style) style.Style {
	s.Joins = style.JoinsSub
	return s
}

// QuotingOf returns s with only its quoting rules.
func QuotingOf(s style.Style) style.Style {
	s.Indent, s.Lists, s.Spacing, s.BlankLines, s.Comments = 0, 0, 0, 0, 0
	s.Functions, s.GetAtt, s.Flow, s.Width, s.Order, s.Joins = 0, 0, 0, 0, 0, 0
	s.ParameterOrder = nil
	if s.Escapes == style.EscapesFewest {
		s.Escapes = style.EscapesAvoid
	}
	return s
}

// OnlyQuotes reports whether s changes nothing but quoting.
func OnlyQuotes(s style.Style) bool { return reflect.DeepEqual(s, QuotingOf(s)) }

// rewritesStrings reports whether s may rewrite a string with other line breaks, as a literal block or a Sub.
func rewritesStrings(s style.Style) bool {
	return s.Escapes == style.EscapesFewest || s.Joins != style.JoinsKeep
}

// AddsLines reports whether s may turn one line into several.
func AddsLines(s style.Style) bool {
	return s.Functions != style.FunctionsKeep || s.Flow != style.FlowKeep || s.Width != style.WidthKeep || rewritesStrings(s)
}
