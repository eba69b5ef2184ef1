package style

// Each String method returns the value as it is written in a configuration file.
//
// Do not add MarshalText methods to these types. A [Style] is encoded in JSON with numbers for these values, and
// programs might have stored that JSON. MarshalText would change the numbers to strings.

func (v Quote) String() string      { return Style{Quote: v}.print("quote") }
func (v Strings) String() string    { return Style{Strings: v}.print("strings") }
func (v Keys) String() string       { return Style{Keys: v}.print("keys") }
func (v Intrinsics) String() string { return Style{Intrinsics: v}.print("intrinsics") }
func (v Names) String() string      { return Style{Names: v}.print("names") }
func (v Literals) String() string   { return Style{Literals: v}.print("literals") }
func (v Escapes) String() string    { return Style{Escapes: v}.print("escapes") }
func (v Equals) String() string     { return Style{Equals: v}.print("equals") }
func (v Booleans) String() string   { return Style{Booleans: v}.print("booleans") }
func (v Versions) String() string   { return Style{Versions: v}.print("versions") }
func (v Symbols) String() string    { return Style{Symbols: v}.print("symbols") }
func (v Indent) String() string     { return Style{Indent: v}.print("indent") }
func (v Lists) String() string      { return Style{Lists: v}.print("lists") }
func (v Spacing) String() string    { return Style{Spacing: v}.print("spacing") }
func (v BlankLines) String() string { return Style{BlankLines: v}.print("blank-lines") }
func (v Comments) String() string   { return Style{Comments: v}.print("comments") }
func (v Functions) String() string  { return Style{Functions: v}.print("functions") }
func (v GetAtt) String() string     { return Style{GetAtt: v}.print("getatt") }
func (v Flow) String() string       { return Style{Flow: v}.print("flow") }
func (v Width) String() string      { return Style{Width: v}.print("width") }
func (v Order) String() string      { return Style{Order: v}.print("order") }
func (v Joins) String() string      { return Style{Joins: v}.print("joins") }
