package format_test

import (
	"reflect"

	"github.com/cfnfmt/cfnfmt/style"
)

// everyStyleValue returns the default style, one for each other value of each setting, and some with many.
func everyStyleValue() []style.Style {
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
	// With no literal to respell, the values must be equal.
	exact := tidy
	exact.Literals, exact.Functions, exact.Flow = style.LiteralsKeep, style.FunctionsLong, style.FlowOneLine
	return append(styles,
		tidy, roomy, exact, far, style.Canonical(), style.Preset2027(), withJoins(style.Preset2027()), keepsGetAtts())
}

// Two styles with every layout rule on, and as far apart as can be.
var (
	tidy = style.Style{
		Indent: style.IndentTwo, Lists: style.ListsIndented, Spacing: style.SpacingTight,
		BlankLines: style.BlankLinesTidy, Comments: style.CommentsAligned,
	}
	roomy = style.Style{
		Indent: style.IndentFour, Lists: style.ListsFlush, Spacing: style.SpacingPadded,
		BlankLines: style.BlankLinesTidy, Comments: style.CommentsAligned,
	}
)

// far spells most things otherwise than the presets do.
var far = style.Style{
	Functions: style.FunctionsLong, Quote: style.QuoteSingle, Indent: style.IndentFour, Lists: style.ListsFlush, Width: 40,
}

// keepsGetAtts returns the recommended preset with getatt: keep.
func keepsGetAtts() style.Style {
	s := style.Preset2027()
	s.GetAtt = style.GetAttKeep
	return s
}

func withJoins(s style.Style) style.Style {
	s.Joins = style.JoinsSub
	return s
}

// quotingOf returns s with only its quoting rules.
func quotingOf(s style.Style) style.Style {
	s.Indent, s.Lists, s.Spacing, s.BlankLines, s.Comments = 0, 0, 0, 0, 0
	s.Functions, s.GetAtt, s.Flow, s.Width, s.Order, s.Joins = 0, 0, 0, 0, 0, 0
	if s.Escapes == style.EscapesFewest {
		s.Escapes = style.EscapesAvoid
	}
	return s
}

func onlyQuotes(s style.Style) bool { return reflect.DeepEqual(s, quotingOf(s)) }

// rewritesStrings reports whether s may write the lines of a string anew.
func rewritesStrings(s style.Style) bool {
	return s.Escapes == style.EscapesFewest || s.Joins != style.JoinsKeep
}

// addsLines reports whether s may turn one line into several.
func addsLines(s style.Style) bool {
	return s.Functions != style.FunctionsKeep || s.Flow != style.FlowKeep || s.Width != style.WidthKeep || rewritesStrings(s)
}
