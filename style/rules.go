package style

// The ids of the rules. [Rules] returns their descriptions.
const (
	PlainString      RuleID = "plain-string"
	PlainLiteral     RuleID = "plain-literal"
	IntrinsicQuote   RuleID = "intrinsic-quote"
	QuoteStyle       RuleID = "quote-style"
	QuotedString     RuleID = "quoted-string"
	QuotedLiteral    RuleID = "quoted-literal"
	LowercaseBoolean RuleID = "lowercase-boolean"
	QuoteVersion     RuleID = "quote-version"
	QuoteSymbols     RuleID = "quote-symbols"

	Indentation      RuleID = "indentation"
	TokenSpacing     RuleID = "spacing"
	TrailingSpace    RuleID = "trailing-space"
	FinalNewline     RuleID = "final-newline"
	ExtraBlankLines  RuleID = "blank-lines"
	CommentAlignment RuleID = "comment-alignment"

	FunctionForm RuleID = "function-form"
	FlowLines    RuleID = "flow-lines"
	LineWidth    RuleID = "line-width"
	KeyOrder     RuleID = "key-order"
	LiteralBlock RuleID = "literal-block"
	JoinAsSub    RuleID = "join-as-sub"

	QuoteWildcard         RuleID = "quote-wildcard"
	QuoteDynamicReference RuleID = "quote-dynamic-reference"

	LeadingZero      RuleID = "leading-zero"
	LossyNumber      RuleID = "lossy-number"
	YesNo            RuleID = "yes-no"
	WideSpaceComment RuleID = "wide-space-comment"
	SizeLimit        RuleID = "size-limit"
	DuplicateKey     RuleID = "duplicate-key"
	NonStringKey     RuleID = "non-string-key"
	NotAString       RuleID = "not-a-string"
	CurlyQuotes      RuleID = "curly-quotes"
	SpacedReference  RuleID = "spaced-reference"
	TagColon         RuleID = "tag-colon"
	WideSpaceKey     RuleID = "wide-space-key"
	QuotedFunction   RuleID = "quoted-function"
	TrailingNewline  RuleID = "trailing-newline"
)

const quoteTheValue = "Quote the value"

// rules is the table of rules. Reports, configuration, -explain, the language server and the verifier all look a rule
// up here, so a new rule needs no change in them. A test formats each example, to check that the example is true.
var rules = []Rule{
	{
		ID: PlainString, Kind: KindStyle, Keys: "strings, keys, intrinsics, names",
		Summary: "A simple string has no quotes.",
		Reason: "When most strings are bare, quotes mark the ones that need them. " +
			"A string keeps its quotes if any YAML reader would take the bare form for something else.",
		Before: "Type: 'AWS::S3::Bucket'",
		After:  "Type: AWS::S3::Bucket",
	},
	{
		ID: PlainLiteral, Kind: KindStyle, Keys: "literals, equals", May: ChangeType,
		Summary: "A number or boolean has no quotes where CloudFormation declares that type.",
		Reason: "The service converts the value to the declared type, so the quotes say nothing. " +
			`Anywhere else "80" and 80 can deploy differently, and the quotes stay.`,
		Before: "Parameters:\n  Size:\n    Type: Number\n    MinValue: '1'",
		After:  "Parameters:\n  Size:\n    Type: Number\n    MinValue: 1",
	},
	{
		ID: IntrinsicQuote, Kind: KindStyle, Keys: "intrinsics, names",
		Summary: "An intrinsic function's string arguments are quoted.",
		Reason: "Arguments often hold ${}, colons and commas, and often stand inside [ ], " +
			"where bare text is easily misread. Quoting all of them leaves nothing to decide.",
		Before: "Value: !Ref Bucket",
		After:  `Value: !Ref "Bucket"`,
	},
	{
		ID: QuoteStyle, Kind: KindStyle, Keys: "quote, escapes",
		Summary: "What is quoted uses the preferred quote character.",
		Reason:  "One character is easier to read and search for. The other stays where it saves escapes.",
		Before:  "Resource: '*'",
		After:   `Resource: "*"`,
	},
	{
		ID: QuotedString, Kind: KindStyle, Keys: "strings",
		Summary: "With strings: quoted, every string value is quoted.",
		Reason: "Some teams want strings to look like strings. " +
			"Bare text that a reader may take for a number, boolean or date stays bare.",
		Before: "Engine: mysql",
		After:  `Engine: "mysql"`,
	},
	{
		ID: QuotedLiteral, Kind: KindStyle, Keys: "literals, equals", May: ChangeType,
		Summary: "With literals: declared or equals: quoted, a number or boolean that stands for a string is quoted.",
		Reason: "The service turns it into a string, so the quotes change nothing and show the true type. " +
			"Where a transform may read the value, it stays as written.",
		Before: "Parameters:\n  Public:\n    Type: String\n    Default: true",
		After:  "Parameters:\n  Public:\n    Type: String\n    Default: \"true\"",
	},
	{
		ID: LowercaseBoolean, Kind: KindStyle, Keys: "booleans", May: ChangeType,
		Summary: "With booleans: lower, a boolean is true or false.",
		Reason: "True and TRUE are the same value to every reader. " +
			"So are yes and on, where CloudFormation declares a boolean.",
		Before: "Enabled: True",
		After:  "Enabled: true",
	},
	{
		ID: QuoteVersion, Kind: KindStyle, Keys: "versions", May: ChangeType,
		Summary: "With versions: quoted, the version of a template or a policy is quoted.",
		Reason:  "CloudFormation takes both spellings, but other YAML tools read the bare one as a date.",
		Before:  "AWSTemplateFormatVersion: 2010-09-09",
		After:   `AWSTemplateFormatVersion: "2010-09-09"`,
	},
	{
		ID: QuoteSymbols, Kind: KindStyle, Keys: "symbols",
		Summary: "With symbols: quoted, a value with wildcards or pattern characters is quoted.",
		Reason: `The characters * ^ $ | \ [ ] { } are harmless in the middle of a bare value, but a reviewer ` +
			"must know YAML well to see that, and a small edit can make them syntax.",
		Before: "Action: s3:Get*",
		After:  `Action: "s3:Get*"`,
	},
	{
		ID: Indentation, Kind: KindStyle, Keys: "indent, lists", May: ChangeSpace, NoIgnoreComment: true,
		Summary: "With indent or lists, each level is indented alike.",
		Reason: "Indentation is YAML's structure, so an uneven one hides mistakes. " +
			"A block moves as a whole, with its comments, and the text of a block scalar keeps its value.",
		Before: "Tags:\n     -   Key: team",
		After:  "Tags:\n  - Key: team",
	},
	{
		ID: TokenSpacing, Kind: KindStyle, Keys: "spacing", May: ChangeSpace,
		Summary: "With spacing, the spaces between the parts of a line are even.",
		Reason: "One space follows a colon, a comma, a tag and an anchor. The value tight writes [a] and {a: b}, " +
			"padded writes [ a ] and { a: b }, and braces writes [a] and { a: b }.",
		Before: "Zones:  [ a ,b ]\n",
		After:  "Zones: [a, b]\n",
	},
	{
		ID: TrailingSpace, Kind: KindStyle, Keys: "spacing", May: ChangeSpace, NoIgnoreComment: true,
		Summary: "With spacing, no line ends in white space.",
		Reason:  "It cannot be seen, and shows up in diffs. Inside a scalar it may be part of the value, and stays.",
		Before:  "Name: orders  \n",
		After:   "Name: orders\n",
	},
	{
		ID: FinalNewline, Kind: KindStyle, Keys: "spacing", May: ChangeSpace, NoIgnoreComment: true,
		Summary: "With spacing, the file ends with a line break.",
		Reason:  "Adding a line then changes one line. A file gains none if that would lengthen its last block scalar.",
		Before:  "Name: orders",
		After:   "Name: orders\n",
	},
	{
		ID: ExtraBlankLines, Kind: KindStyle, Keys: "blank-lines", May: ChangeSpace, NoIgnoreComment: true,
		Summary: "With blank-lines, blank lines come one at a time, and not at either end of the file.",
		Reason: "One is enough to part two entries. Those that belong to a scalar's value stay. " +
			"With spaced, one also parts the sections, resources and the like that take several lines.",
		Before: "First: 1\n\n\nSecond: 2",
		After:  "First: 1\n\nSecond: 2",
	},
	{
		ID: CommentAlignment, Kind: KindStyle, Keys: "comments", May: ChangeSpace, NoIgnoreComment: true,
		Summary: "With comments: aligned, the comments at the ends of consecutive lines start in one column.",
		Reason:  "Other rules change the length of lines, which would leave a column of comments ragged.",
		Before:  "Port: 80 # in\nProtocol: tcp # only",
		After:   "Port: 80       # in\nProtocol: tcp  # only",
	},
	{
		ID: FunctionForm, Kind: KindStyle, Keys: "functions, getatt", May: ChangeSpace | ChangeFunction,
		Summary: "With functions, intrinsic functions are all short or all long.",
		Reason: "The two forms mean the same. A function stays as written where the service, " +
			"the CDK or SAM would read the other form differently. A change set may list a resource as modified " +
			"once its GetAtt changes between [A, B] and A.B; getatt: keep avoids that change.",
		Before: "Resources:\n  Alias:\n    Properties:\n      Name:\n        Ref: \"Stage\"",
		After:  "Resources:\n  Alias:\n    Properties:\n      Name: !Ref \"Stage\"",
	},
	{
		ID: FlowLines, Kind: KindStyle, Keys: "flow, width", May: ChangeSpace | ChangeBrackets,
		Summary: "With flow: one-line, brackets that span lines become a block.",
		Reason:  "Pasted JSON becomes ordinary YAML. Brackets on one line stay.",
		Before:  "Statement: {\n  Effect: Allow,\n  Action: [a, b]\n}",
		After:   "Statement:\n  Effect: Allow\n  Action: [a, b]",
	},
	{
		ID: LineWidth, Kind: KindStyle, Keys: "width", May: ChangeSpace | ChangeBrackets,
		Summary: "With width, a function's list is in brackets if its line then fits, and otherwise a block.",
		Reason: "The length decides, so nobody has to. Data leaves its brackets only if its line is too wide, " +
			"and a value below its key moves up if it fits. No scalar is wrapped.",
		Before: "Size: !If\n  - \"Big\"\n  - 8\n  - 2",
		After:  `Size: !If ["Big", 8, 2]`,
	},
	{
		ID: KeyOrder, Kind: KindStyle, Keys: "order, parameter-order", May: ChangeSpace | ChangeOrder,
		Summary: "With order: conventional, the keys that CloudFormation names come in the usual order.",
		Reason: "Those are the keys of the template, and of each parameter, resource and output. " +
			"An entry moves with its comments. Logical ids, properties and data keep their order. " +
			"The keys in parameter-order, such as [Type, Default], come first in a parameter.",
		Before: "Resources:\n  Queue:\n    Properties: {}\n    Type: AWS::SQS::Queue",
		After:  "Resources:\n  Queue:\n    Type: AWS::SQS::Queue\n    Properties: {}",
	},
	{
		ID: LiteralBlock, Kind: KindStyle, Keys: "escapes", May: ChangeSpace | ChangeLiteral,
		Summary: "With escapes: fewest, a quoted string of several lines is a literal block.",
		Reason:  `Generators write a script as one string with \n, which nobody can read or review.`,
		Before:  `Script: "#!/bin/sh\necho \"ready\""`,
		After:   "Script: |-\n  #!/bin/sh\n  echo \"ready\"",
	},
	{
		ID: JoinAsSub, Kind: KindStyle, Keys: "joins", May: ChangeSpace | ChangeJoin,
		Summary: "With joins: sub, a Join is written as the Sub that gives the same string.",
		Reason: "A Sub reads as the string that it makes. It changes the template that the service is sent, " +
			"so look at a change set first. Wherever the two could differ, the Join stays.",
		Before: "Outputs:\n  Name:\n    Value: !Join [\"-\", [!Ref \"Stage\", \"orders\"]]",
		After:  "Outputs:\n  Name:\n    Value: !Sub \"${Stage}-orders\"",
	},
	{
		ID: QuoteWildcard, Kind: KindRepair, NoIgnoreComment: true,
		Summary: "A wildcard is quoted.",
		Reason:  "In YAML a bare * starts an alias, so CloudFormation rejects the template.",
		Before:  "Action: *",
		After:   `Action: "*"`,
	},
	{
		ID: QuoteDynamicReference, Kind: KindRepair, NoIgnoreComment: true,
		Summary: "A value that starts with a dynamic reference is quoted.",
		Reason:  "In YAML a bare { starts a mapping, so CloudFormation rejects the template.",
		Before:  "Value: {{resolve:ssm:/a/b}}",
		After:   `Value: "{{resolve:ssm:/a/b}}"`,
	},
	{
		ID: LeadingZero, Kind: KindWarning, FixTitle: quoteTheValue,
		Summary: "A bare number starts with 0.",
		Reason: "Account ids and file modes are read as octal or, with an 8 or a 9 in them, as decimals " +
			"that lose their zeros: 012345678901 is reported to deploy as 1.2345678901E10.",
		Before: "Account: 012345678901",
		After:  `Account: "012345678901"`,
	},
	{
		ID: LossyNumber, Kind: KindWarning, FixTitle: quoteTheValue,
		Summary: "Bare text is read as a number that is spelled differently.",
		Reason:  "The version 3.10 deploys as 3.1, and the port pair 22:22 as 1342.",
		Before:  "Version: 3.10",
		After:   `Version: "3.10"`,
	},
	{
		ID: YesNo, Kind: KindWarning, FixTitle: quoteTheValue,
		Summary: "A bare yes, no, on or off stands where no boolean is declared.",
		Reason:  "CloudFormation reads YAML 1.1, in which these words are true and false.",
		Before:  `Sure: !Equals [!Ref "Confirm", yes]`,
		After:   `Sure: !Equals [!Ref "Confirm", "yes"]`,
	},
	{
		ID: WideSpaceComment, Kind: KindWarning, FixTitle: quoteTheValue,
		Summary: "An ideographic or no-break space stands before #.",
		Reason:  "Only an ordinary space or a tab starts a comment, so the note is deployed as part of the value.",
		Before:  "Name: !Ref Name\u3000# note",
		After:   `Name: !Ref "Name" # note`,
	},
	{
		ID: SizeLimit, Kind: KindWarning, NoIgnoreComment: true,
		Summary: "Formatting takes the template past a size limit.",
		Reason: "CloudFormation accepts 51,200 bytes by direct upload and 1,000,000 bytes from S3. " +
			"Added quotes can take a template that just fits over either limit.",
	},
	{
		ID: DuplicateKey, Kind: KindWarning,
		Summary: "A mapping holds a key twice.",
		Reason:  "Only one of the values is deployed. The cause is often a line that is indented wrongly.",
		Before:  "Name: first\nName: second",
		After:   "Name: second",
	},
	{
		ID: NonStringKey, Kind: KindWarning, FixTitle: quoteTheValue,
		Summary: "A bare key is read as null, a boolean or a number.",
		Reason:  "In YAML 1.1 the condition operator Null is no key at all, and on is true.",
		Before:  "Null: {aws:TokenIssueTime: false}",
		After:   `"Null": {aws:TokenIssueTime: false}`,
	},
	{
		ID: NotAString, Kind: KindWarning, FixTitle: "Write the value as a string",
		Summary: "YAML takes text for a mapping, a list, a comment or an anchor.",
		Reason: "A colon at the end makes a key, and so does the space in a policy's action sqs: SendMessage. " +
			"Brackets make a collection, and # or & at the start leaves the value empty.",
		Before: "Fn::Join:\n- \"\"\n- - arn:aws:s3:::\n  - !Ref \"Name\"",
		After:  "Fn::Join:\n- \"\"\n- - \"arn:aws:s3:::\"\n  - !Ref \"Name\"",
	},
	{
		ID: CurlyQuotes, Kind: KindWarning, FixTitle: "Use straight quotes",
		Summary: "A value stands between typographic quotes.",
		Reason:  "They are not quotes to YAML, so they are deployed with the value.",
		Before:  "Resource: “*”",
		After:   `Resource: "*"`,
	},
	{
		ID: SpacedReference, Kind: KindWarning, FixTitle: "Remove the spaces",
		Summary: "A dynamic reference has a space after its braces.",
		Reason:  "CloudFormation resolves only what starts with {{resolve:, and deploys anything else as text.",
		Before:  `Value: "{{ resolve:ssm:/a/b }}"`,
		After:   `Value: "{{resolve:ssm:/a/b}}"`,
	},
	{
		ID: TagColon, Kind: KindWarning, FixTitle: "Remove the colon",
		Summary: "A tag ends in a colon.",
		Reason:  "The short form of a function has no colon. With one it is still YAML, but the tag calls no function.",
		Before:  `TopicArn: !Ref: "Topic"`,
		After:   `TopicArn: !Ref "Topic"`,
	},
	{
		ID: WideSpaceKey, Kind: KindWarning,
		Summary: "A bare key starts with a no-break or ideographic space.",
		Reason: "Text that is pasted from a web page may be indented with these. They are no indentation to YAML, " +
			"so the key has another name, and belongs to another mapping.",
		Before: "Properties:\n\u00a0\u00a0QueueName: orders",
		After:  "Properties:\n  QueueName: orders",
	},
	{
		ID: QuotedFunction, Kind: KindWarning, FixTitle: "Call the function",
		Summary: "An intrinsic function is written inside quotes.",
		Reason: "A tag inside quotes is only text, so CloudFormation deploys that text and calls no function. " +
			"Descriptions and Metadata are exempt.",
		Before: `SubnetId: "!Ref Subnet"`,
		After:  `SubnetId: !Ref "Subnet"`,
	},
	{
		ID: TrailingNewline, Kind: KindWarning, FixTitle: "Strip the line break from the ARN",
		Summary: "A block scalar that is one ARN keeps its last line break.",
		Reason: "The headers | and > keep the last line break in the value, and an ARN that ends in a line break " +
			"matches nothing. The headers |- and >- strip it.",
		Before: "SourceArn: !Sub |\n  arn:aws:s3:::${Bucket}\n",
		After:  "SourceArn: !Sub |-\n  arn:aws:s3:::${Bucket}\n",
	},
}
