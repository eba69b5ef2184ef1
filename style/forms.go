package style

// Functions is the form in which intrinsic functions are written.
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

// Flow governs collections in brackets that span lines.
type Flow uint8

// The values of [Style.Flow].
const (
	FlowKeep    Flow = iota // as written
	FlowOneLine             // they become blocks
)

// Width is the number of columns, from 40 to 400, that decides between brackets and a block. It implies [FlowOneLine].
type Width uint16

// WidthKeep leaves brackets and blocks as written.
const WidthKeep Width = 0

// Joins governs the function Join.
type Joins uint8

// The values of [Style.Joins].
const (
	JoinsKeep Joins = iota // as written
	JoinsSub               // as the Sub that gives the same string, where there is one
)
