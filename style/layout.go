package style

// Indent is the number of spaces in one level of indentation.
type Indent uint8

// The values of [Style.Indent].
const (
	IndentKeep Indent = 0 // as written
	IndentTwo  Indent = 2
	IndentFour Indent = 4
)

// Lists says whether a list's dashes are indented under the key that the list belongs to.
type Lists uint8

// The values of [Style.Lists].
const (
	ListsKeep     Lists = iota // as written
	ListsIndented              // the dashes are one level deeper than the key
	ListsFlush                 // the dashes are in the same column as the key
)

// Spacing is the setting for the spaces within a line, for trailing spaces, and for the line break at the end of the
// file.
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
	BlankLinesKeep BlankLines = iota // as written
	BlankLinesTidy                   // never two blank lines in a row, and none at the start or end of the file
	// BlankLinesSpaced is like BlankLinesTidy, but also puts a blank line between two entries, such as sections or
	// resources, if either entry takes several lines.
	BlankLinesSpaced
)

// Comments says whether comments at the ends of lines are aligned with each other.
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
	OrderConventional              // sorted in the order that most templates use, with a resource's Properties last
)
