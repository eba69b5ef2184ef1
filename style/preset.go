package style

// Canonical returns the preset with one spelling for each meaning. It is a
// starting point: set its fields to depart from it. Its values never change.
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
