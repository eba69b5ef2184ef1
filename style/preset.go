package style

// Canonical returns the preset "canonical", which allows only one way to write each value. Use it as a starting point,
// and set the fields that you want to differ. Its values will never change.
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

// Preset2027 returns the recommended preset. It adds a line width, key order, blank lines between entries and literal
// blocks to [Canonical]. Unlike Canonical, it unquotes numbers and booleans only where the default style does. Its
// values will never change.
func Preset2027() Style {
	s := Canonical()
	s.Literals, s.Equals = LiteralsTyped, EqualsKeep
	s.Width = 100
	s.BlankLines = BlankLinesSpaced
	s.Order = OrderConventional
	s.Escapes = EscapesFewest
	return s
}
