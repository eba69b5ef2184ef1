package style

// Preset2027 returns the recommended preset, which formats layout, functions and key order as well as quotes. To make
// your own style, start from the result and change some fields.
func Preset2027() Style {
	return Style{
		Escapes:  EscapesFewest,
		Booleans: BooleansLower,
		Versions: VersionsQuoted,
		Symbols:  SymbolsQuoted,

		Indent:     IndentTwo,
		Lists:      ListsIndented,
		Spacing:    SpacingTight,
		BlankLines: BlankLinesSpaced,
		Comments:   CommentsAligned,

		Functions: FunctionsShort,
		Flow:      FlowOneLine,
		Width:     100,
		Order:     OrderConventional,
	}
}

// Canonical returns the preset "canonical". Compared with [Preset2027], it unquotes more numbers and booleans, and has
// no line width or key order.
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
