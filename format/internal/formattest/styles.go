package formattest

import (
	"reflect"

	"github.com/cfnfmt/cfnfmt/style"
)

// EveryStyleValue returns a list of styles that covers every value of every setting. The list has the default style,
// one style for each non-default value of each setting, and some styles that combine many settings.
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
	// The style named exact changes the layout, but never quotes or unquotes a number or boolean. Tests can therefore
	// require its output to have exactly the same values as the input.
	exact := Tidy
	exact.Literals, exact.Functions, exact.Flow = style.LiteralsKeep, style.FunctionsLong, style.FlowOneLine
	habits := style.Preset2027()
	habits.Spacing, habits.ParameterOrder = style.SpacingBraces, []string{"Type", "Default"}
	return append(styles, habits,
		Tidy, Roomy, exact, Far, style.Canonical(), style.Preset2027(), WithJoins(style.Preset2027()),
		ConvertsGetAtts(style.Preset2027()), ConvertsGetAtts(Far))
}

// Tidy and Roomy are two styles that turn on every layout rule. They differ in indent width, list indentation and
// spacing.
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

// Far is a style that is very different from the presets, so that formatting in it changes much of a template.
var Far = style.Style{
	Functions: style.FunctionsLong, Quote: style.QuoteSingle, Indent: style.IndentFour, Lists: style.ListsFlush,
	Flow: style.FlowOneLine, Width: 40,
}

// ConvertsGetAtts returns style s plus the setting "getatt: convert", which switches the operand of a GetAtt between a
// list and a string.
func ConvertsGetAtts(s style.Style) style.Style {
	s.GetAtt = style.GetAttConvert
	return s
}

// WithJoins returns style s plus the setting "joins: sub", which rewrites Join functions as Sub.
func WithJoins(s style.Style) style.Style {
	s.Joins = style.JoinsSub
	return s
}

// QuotingOf returns a copy of style s in which everything except the quoting rules is turned off.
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

// rewritesStrings reports whether style s can rewrite a quoted string as a literal block, or a Join as a Sub. Either
// rewrite can change how the string is split into lines.
func rewritesStrings(s style.Style) bool {
	return s.Escapes == style.EscapesFewest || s.Joins != style.JoinsKeep
}

// AddsLines reports whether formatting in style s can turn one line into several.
func AddsLines(s style.Style) bool {
	return s.Functions != style.FunctionsKeep || s.Flow != style.FlowKeep || s.Width != style.WidthKeep || rewritesStrings(s)
}
