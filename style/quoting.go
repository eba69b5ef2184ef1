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
	IntrinsicsPlain                    // quoted only where the string is not simple
	IntrinsicsKeep                     // exactly as written
)

// Names says whether to quote a function argument that is the name of something in the template. An example is Bucket
// in !Ref Bucket.
type Names uint8

// The values of [Style.Names].
const (
	NamesAsIntrinsics Names = iota // quoted like other function arguments, according to Style.Intrinsics
	NamesQuoted                    // always quoted
	NamesPlain                     // quoted only where the name is not simple
	NamesKeep                      // exactly as written
)

// Literals says where numbers and booleans are written without quotes.
type Literals uint8

// The values of [Style.Literals].
const (
	LiteralsTyped    Literals = iota // unquoted where CloudFormation expects a number or a boolean
	LiteralsPlain                    // like LiteralsTyped, but also unquoted in string properties and parameter values
	LiteralsKeep                     // as written, unless [Style.Equals] says otherwise
	LiteralsDeclared                 // like LiteralsTyped, but quotes are added where CloudFormation expects a string
)

// Escapes says what to do if a string would need escapes inside the preferred quote character.
type Escapes uint8

// The values of [Style.Escapes].
const (
	// EscapesAvoid uses the other quote character if that needs fewer escapes. However, a string that already has the
	// preferred quotes keeps them. For example, if double quotes are preferred, 'say "hi"' is unchanged because it
	// would need escapes, and "say \"hi\"" is unchanged because it already has double quotes.
	EscapesAvoid Escapes = iota
	// EscapesAllow always uses the preferred quote character.
	EscapesAllow
	// EscapesFewest is like EscapesAvoid, but also changes a string that is in the preferred quotes: "say \"hi\""
	// becomes 'say "hi"'. It also rewrites a quoted string that contains several lines as a literal block.
	EscapesFewest
)

// Equals says whether to quote a number or boolean that is an argument of the Equals function. The setting applies only
// in the Conditions section, and only if the template has no Transform.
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
	BooleansLower                 // in lower case: true and false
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
	SymbolsPlain  Symbols = iota // quoted or not by the same rules as any other string
	SymbolsQuoted                // in quotes
)
