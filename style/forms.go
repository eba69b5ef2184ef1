package style

// Functions is the form in which intrinsic functions are written.
type Functions uint8

// The values of [Style.Functions].
const (
	FunctionsKeep  Functions = iota // as written
	FunctionsShort                  // !Ref X
	FunctionsLong                   // Ref: X
)

// Flow governs collections in brackets that span lines.
type Flow uint8

// The values of [Style.Flow].
const (
	FlowKeep    Flow = iota // as written
	FlowOneLine             // they become blocks
)
