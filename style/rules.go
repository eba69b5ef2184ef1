package style

import "slices"

// A RuleID names a rule in reports and configuration. It never changes.
type RuleID string

// The rules. [Rules] describes them.
const (
	PlainString    RuleID = "plain-string"
	PlainLiteral   RuleID = "plain-literal"
	IntrinsicQuote RuleID = "intrinsic-quote"
	QuoteStyle     RuleID = "quote-style"
	QuotedString   RuleID = "quoted-string"

	QuoteWildcard         RuleID = "quote-wildcard"
	QuoteDynamicReference RuleID = "quote-dynamic-reference"

	LeadingZero      RuleID = "leading-zero"
	LossyNumber      RuleID = "lossy-number"
	YesNo            RuleID = "yes-no"
	WideSpaceComment RuleID = "wide-space-comment"
	SizeLimit        RuleID = "size-limit"
)

// A Kind says what formatting does about a rule.
type Kind string

// The kinds of rule.
const (
	// KindStyle rules respell a scalar and keep what is deployed.
	KindStyle Kind = "style"
	// KindRepair rules quote text that CloudFormation rejects, under every style.
	KindRepair Kind = "repair"
	// KindWarning rules only report, because the fix would change what is deployed.
	KindWarning Kind = "warning"
)

// A Rule documents one check.
type Rule struct {
	ID      RuleID
	Kind    Kind
	Summary string // one line
	Reason  string // one paragraph

	// Before is a template fragment that breaks the rule, and After is the
	// same fragment put right. Both are empty for [SizeLimit].
	Before, After string
}

// Rules returns every rule: the style rules, the repairs, then the warnings.
func Rules() []Rule { return slices.Clone(rules) }

// Lookup returns the rule with the given id.
func Lookup(id RuleID) (Rule, bool) {
	for _, rule := range rules {
		if rule.ID == id {
			return rule, true
		}
	}
	return Rule{}, false
}

var rules = []Rule{
	{
		ID: PlainString, Kind: KindStyle,
		Summary: "A simple string has no quotes.",
		Reason: "When most strings are bare, quotes mark the ones that need them. " +
			"A string keeps its quotes if any YAML reader would take the bare form for something else.",
		Before: "Type: 'AWS::S3::Bucket'",
		After:  "Type: AWS::S3::Bucket",
	},
	{
		ID: PlainLiteral, Kind: KindStyle,
		Summary: "A number or boolean has no quotes where CloudFormation declares that type.",
		Reason: "The service converts the value to the declared type, so the quotes say nothing. " +
			`Anywhere else "80" and 80 can deploy differently, and the quotes stay.`,
		Before: "Parameters:\n  Size:\n    Type: Number\n    MinValue: '1'",
		After:  "Parameters:\n  Size:\n    Type: Number\n    MinValue: 1",
	},
	{
		ID: IntrinsicQuote, Kind: KindStyle,
		Summary: "An intrinsic function's string arguments are quoted.",
		Reason: "Arguments often hold ${}, colons and commas, and often stand inside [ ], " +
			"where bare text is easily misread. Quoting all of them leaves nothing to decide.",
		Before: "Value: !Ref Bucket",
		After:  `Value: !Ref "Bucket"`,
	},
	{
		ID: QuoteStyle, Kind: KindStyle,
		Summary: "What is quoted uses the preferred quote character.",
		Reason:  "One character is easier to read and search for. The other stays where it saves escapes.",
		Before:  "Resource: '*'",
		After:   `Resource: "*"`,
	},
	{
		ID: QuotedString, Kind: KindStyle,
		Summary: "With strings: quoted, every string value is quoted.",
		Reason: "Some teams want strings to look like strings. " +
			"Bare text that a reader may take for a number, boolean or date stays bare.",
		Before: "Engine: mysql",
		After:  `Engine: "mysql"`,
	},
	{
		ID: QuoteWildcard, Kind: KindRepair,
		Summary: "A wildcard is quoted.",
		Reason:  "In YAML a bare * starts an alias, so CloudFormation rejects the template.",
		Before:  "Action: *",
		After:   `Action: "*"`,
	},
	{
		ID: QuoteDynamicReference, Kind: KindRepair,
		Summary: "A value that starts with a dynamic reference is quoted.",
		Reason:  "In YAML a bare { starts a mapping, so CloudFormation rejects the template.",
		Before:  "Value: {{resolve:ssm:/a/b}}",
		After:   `Value: "{{resolve:ssm:/a/b}}"`,
	},
	{
		ID: LeadingZero, Kind: KindWarning,
		Summary: "A bare number starts with 0.",
		Reason:  "Account ids and file modes lose their zeros, or are read as octal.",
		Before:  "Account: 012345678901",
		After:   `Account: "012345678901"`,
	},
	{
		ID: LossyNumber, Kind: KindWarning,
		Summary: "Bare text is read as a number that is spelled differently.",
		Reason:  "The version 3.10 deploys as 3.1, and the port pair 22:22 as 1342.",
		Before:  "Version: 3.10",
		After:   `Version: "3.10"`,
	},
	{
		ID: YesNo, Kind: KindWarning,
		Summary: "A bare yes, no, on or off stands where a string is expected.",
		Reason:  "CloudFormation reads YAML 1.1, in which these words are true and false.",
		Before:  `Sure: !Equals [!Ref "Confirm", yes]`,
		After:   `Sure: !Equals [!Ref "Confirm", "yes"]`,
	},
	{
		ID: WideSpaceComment, Kind: KindWarning,
		Summary: "An ideographic or no-break space stands before #.",
		Reason:  "Only an ordinary space or a tab starts a comment, so the note is deployed as part of the value.",
		Before:  "Name: !Ref Name\u3000# note",
		After:   `Name: !Ref "Name" # note`,
	},
	{
		ID: SizeLimit, Kind: KindWarning,
		Summary: "Formatting takes the template past a size limit.",
		Reason: "CloudFormation accepts 51,200 bytes by direct upload and 1,000,000 bytes from S3. " +
			"Added quotes can take a template that just fits over either limit.",
	},
}
