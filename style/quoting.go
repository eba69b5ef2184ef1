package style

// Quote is the preferred quote character.
type Quote uint8

// The values of [Style.Quote].
const (
	QuoteDouble Quote = iota
	QuoteSingle
)

// Strings says whether ordinary string values are quoted.
type Strings uint8

// The values of [Style.Strings].
const (
	StringsPlain  Strings = iota // no quotes where none are needed
	StringsQuoted                // always quoted
	StringsKeep                  // exactly as written
)

// Keys says whether needless quotes are removed from mapping keys.
type Keys uint8

// The values of [Style.Keys].
const (
	KeysPlain Keys = iota // no quotes where none are needed
	KeysKeep              // exactly as written
)

// Intrinsics says whether the string arguments of intrinsic functions are quoted.
type Intrinsics uint8

// The values of [Style.Intrinsics].
const (
	IntrinsicsQuoted Intrinsics = iota // always quoted
	IntrinsicsPlain                    // no quotes where none are needed
	IntrinsicsKeep                     // exactly as written
)

// Names says whether to quote the function arguments that name something in the template, as in !Ref Bucket.
type Names uint8

// The values of [Style.Names].
const (
	NamesAsIntrinsics Names = iota // quoted or not as Style.Intrinsics says
	NamesQuoted                    // always quoted
	NamesPlain                     // no quotes where none are needed
	NamesKeep                      // exactly as written
)

// Literals says where numbers and booleans are written without quotes.
type Literals uint8

// The values of [Style.Literals].
const (
	LiteralsTyped    Literals = iota // unquoted where CloudFormation declares a number or a boolean
	LiteralsPlain                    // also unquoted in string properties and in parameter values
	LiteralsKeep                     // quotes are never added or removed
	LiteralsDeclared                 // as LiteralsTyped, and quoted where CloudFormation declares a string
)

// Escapes says what to do if a string would need escapes inside the preferred quote character.
type Escapes uint8

// The values of [Style.Escapes].
const (
	// EscapesAvoid uses the other quote character if that needs fewer escapes.
	// A string that is already in the preferred quotes stays in them.
	EscapesAvoid Escapes = iota
	// EscapesAllow always uses the preferred quote character.
	EscapesAllow
	// EscapesFewest uses the quote character that needs fewer escapes for every string,
	// and writes a quoted string of several lines as a literal block.
	EscapesFewest
)

// Equals says whether to quote the numbers and booleans that the function Equals compares. It applies in the Conditions
// section of a template that has no Transform.
type Equals uint8

// The values of [Style.Equals].
const (
	EqualsKeep   Equals = iota // quoted or not, as written
	EqualsPlain                // without quotes
	EqualsQuoted               // in quotes
)

// Booleans says whether unquoted booleans, such as True, are written in lower case.
type Booleans uint8

// The values of [Style.Booleans].
const (
	BooleansKeep  Booleans = iota // as written
	BooleansLower                 // true and false
)

// Versions says whether to quote the date in AWSTemplateFormatVersion and in a policy's Version.
type Versions uint8

// The values of [Style.Versions].
const (
	VersionsKeep   Versions = iota // quoted or not, as written
	VersionsQuoted                 // in quotes
)

// Symbols says whether to quote values that contain any of the characters * ^ $ | \ [ ] { }.
type Symbols uint8

// The values of [Style.Symbols].
const (
	SymbolsPlain  Symbols = iota // like any other string
	SymbolsQuoted                // in quotes
)
