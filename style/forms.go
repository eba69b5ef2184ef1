package style

// Functions is the form in which intrinsic functions are written: with a tag, or as a mapping.
type Functions uint8

// The values of [Style.Functions].
const (
	FunctionsKeep  Functions = iota // as written
	FunctionsShort                  // !Ref X
	FunctionsLong                   // Ref: X
)

// GetAtt says whether [Functions] may change GetAtt's operand between the list [A, B] and the dotted string A.B.
// Users report that a change set lists a resource as modified after that change.
type GetAtt uint8

// The values of [Style.GetAtt].
const (
	GetAttConvert GetAtt = iota // the short form has a dotted string, and the long form has a list
	GetAttKeep                  // a list stays a list, and a GetAtt with a dotted string stays as written
)

// Flow says what happens to flow-style collections, in [ ] or { }, that span several lines.
type Flow uint8

// The values of [Style.Flow].
const (
	FlowKeep    Flow = iota // as written
	FlowOneLine             // a flow-style collection that spans lines is rewritten in block style
)

// Width is the line width, from 40 to 400 columns. A function's list is written in flow style if its line then fits,
// and in block style otherwise. Setting a width implies [FlowOneLine].
type Width uint16

// WidthKeep sets no line width, so collections keep their flow style or block style.
const WidthKeep Width = 0

// Joins says whether the intrinsic function Join is rewritten as Sub.
type Joins uint8

// The values of [Style.Joins].
const (
	JoinsKeep Joins = iota // as written
	JoinsSub               // a Join becomes the Sub that gives the same string, if there is such a Sub
)
