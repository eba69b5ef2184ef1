package style

// Functions is the setting for how intrinsic functions are written: in short form with a tag, or in long form as a
// mapping.
type Functions uint8

// The values of [Style.Functions].
const (
	FunctionsKeep  Functions = iota // as written
	FunctionsShort                  // !Ref X
	FunctionsLong                   // Ref: X
)

// GetAtt says whether switching between the short and long forms (see [Functions]) also rewrites a GetAtt function's
// list [A, B] as the string A.B, or the reverse. Users report that a CloudFormation change set shows a resource as
// modified after that rewrite, so no preset makes it.
type GetAtt uint8

// The values of [Style.GetAtt].
const (
	GetAttKeep    GetAtt = iota // [A, B] stays a list, and a GetAtt with the string A.B is left as written
	GetAttConvert               // !GetAtt A.B in short form, and Fn::GetAtt: [A, B] in long form
)

// Flow says what happens to flow-style collections, in [ ] or { }, that span several lines.
type Flow uint8

// The values of [Style.Flow].
const (
	FlowKeep    Flow = iota // as written
	FlowOneLine             // a flow-style collection that spans lines is rewritten in block style
)

// Width is the setting for the line width, from 40 to 400 columns. It decides how a function's list of arguments is
// written: in flow style if the line then fits in the width, and otherwise in block style. A collection that already
// spans lines is left to [Flow].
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
