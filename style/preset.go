package style

// Canonical returns the preset "canonical", a style that allows only one way to write each value. To make your own
// style, start from the result and change some fields. Future versions will not change this preset.
func Canonical() Style {
	return Style{
		Literals: LiteralsPlain,
		Equals:   EqualsPlain,
		Booleans: BooleansLower,
		Versions: VersionsQuoted,
		Symbols:  SymbolsQuoted,

		Indent:     IndentTwo,
		Lists:      ListsIndented,
		Spacing:    SpacingTight,
		BlankLines: BlankLinesTidy,
		Comments:   CommentsAligned,

		Functions: FunctionsShort,
		Flow:      FlowOneLine,
	}
}

// Preset2027 returns the recommended preset. It starts from [Canonical], and adds four things: a line width, a key
// order, blank lines between entries, and literal blocks for multi-line strings. For the quotes on numbers and
// booleans, it follows the default style, which removes fewer quotes than Canonical does. Future versions will not
// change this preset.
func Preset2027() Style {
	s := Canonical()
	s.Literals, s.Equals = LiteralsTyped, EqualsKeep
	s.Width = 100
	s.BlankLines = BlankLinesSpaced
	s.Order = OrderConventional
	s.Escapes = EscapesFewest
	return s
}
