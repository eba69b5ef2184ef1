package style

// Indent is the width of one level of indentation.
type Indent uint8

// The values of [Style.Indent].
const (
	IndentKeep Indent = iota // as written
	IndentTwo
	IndentFour
)

// Width returns the number of spaces, or 0 for [IndentKeep].
func (i Indent) Width() int { return 2 * int(i) }

// Lists says whether the dashes of a list are indented under its key.
type Lists uint8

// The values of [Style.Lists].
const (
	ListsKeep     Lists = iota // as written
	ListsIndented              // the dashes are one level deeper than the key
	ListsFlush                 // the dashes are in the same column as the key
)

// Spacing governs the spaces inside a line and at its end, and the final line break.
type Spacing uint8

// The values of [Style.Spacing].
const (
	SpacingKeep   Spacing = iota // as written
	SpacingTight                 // [a, b] and {a: b}
	SpacingPadded                // [ a, b ] and { a: b }
	SpacingBraces                // [a, b] and { a: b }, as Prettier writes them
)

// BlankLines says where blank lines are removed and added.
type BlankLines uint8

// The values of [Style.BlankLines].
const (
	BlankLinesKeep   BlankLines = iota // as written
	BlankLinesTidy                     // never two in a row, and none at the start or the end of the file
	BlankLinesSpaced                   // as BlankLinesTidy, plus one between multi-line sections, resources and so on
)

// Comments governs the column of comments at the ends of lines.
type Comments uint8

// The values of [Style.Comments].
const (
	CommentsKeep    Comments = iota // as written
	CommentsAligned                 // comments on consecutive lines start in the same column
)

// Order says whether the keys that CloudFormation defines, such as Type and Properties, are sorted.
type Order uint8

// The values of [Style.Order].
const (
	OrderKeep         Order = iota // as written
	OrderConventional              // in the order that most templates use, with a resource's Properties last
)
