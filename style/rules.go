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
	IndentedItem     RuleID = "indented-item"
)

const quoteTheValue = "Quote the value"

// rules is the table that describes every rule. Reports, configuration, -explain and the language server
// all read this table, so adding a rule needs no change to their code. A test runs the formatter on each rule's
// example, to check that the example is correct.
var rules = []Rule{
	{
		ID: PlainString, Kind: KindStyle, Keys: []string{"strings", "keys", "intrinsics", "names"},
		Summary: "A simple string has no quotes.",
		Reason: "When most strings are unquoted, quotes mark the strings that need them. A string keeps its " +
			"quotes if any YAML parser would read the unquoted text as something else.",
		Before: "Type: 'AWS::S3::Bucket'",
		After:  "Type: AWS::S3::Bucket",
	},
	{
		ID: PlainLiteral, Kind: KindStyle, Keys: []string{"literals", "equals"},
		Summary: "A number or boolean is unquoted where CloudFormation declares that type.",
		Reason: "CloudFormation converts the value to the declared type, so the quotes make no difference. " +
			`Anywhere else, "80" and 80 can deploy differently, so the quotes stay.`,
		Before: "Parameters:\n  Size:\n    Type: Number\n    MinValue: '1'",
		After:  "Parameters:\n  Size:\n    Type: Number\n    MinValue: 1",
	},
	{
		ID: IntrinsicQuote, Kind: KindStyle, Keys: []string{"intrinsics", "names"},
		Summary: "An intrinsic function's string arguments are quoted.",
		Reason: "Arguments often contain ${}, colons and commas, and are often inside [ ], where unquoted text is " +
			"easily misread. Quoting all of them leaves nothing to decide. With intrinsics: plain, only an argument " +
			"that is not simple in its place is quoted, such as AWS::Region inside [ ].",
		Before: "Value: !Ref Bucket",
		After:  `Value: !Ref "Bucket"`,
	},
	{
		ID: QuoteStyle, Kind: KindStyle, Keys: []string{"quote", "escapes"},
		Summary: "A quoted string uses the preferred quote character.",
		Reason: "Using one quote character makes a template easier to read and to search. A string keeps the " +
			"other character if that saves escapes.",
		Before: "Resource: '*'",
		After:  `Resource: "*"`,
	},
	{
		ID: QuotedString, Kind: KindStyle, Keys: []string{"strings"},
		Summary: "Every string value is quoted.",
		Reason: "Some teams want strings to look like strings, and set strings: quoted. Text that a parser might " +
			"read as a number, a boolean or a date stays unquoted.",
		Before: "Engine: mysql",
		After:  `Engine: "mysql"`,
	},
	{
		ID: QuotedLiteral, Kind: KindStyle, Keys: []string{"literals", "equals"},
		Summary: "A number or boolean is quoted where a string is expected.",
		Reason: "CloudFormation turns the value into a string, so the quotes change nothing and show the true " +
			"type. The rule applies with literals: declared or equals: quoted. A value that a transform might " +
			"read stays as written.",
		Before: "Parameters:\n  Public:\n    Type: String\n    Default: true",
		After:  "Parameters:\n  Public:\n    Type: String\n    Default: \"true\"",
	},
	{
		ID: LowercaseBoolean, Kind: KindStyle, Keys: []string{"booleans"},
		Summary: "A boolean is written as true or false.",
		Reason: "Every parser reads True and TRUE as the same value. Where CloudFormation declares a boolean, yes " +
			"and on mean that value too.",
		Before: "Enabled: True",
		After:  "Enabled: true",
	},
	{
		ID: QuoteVersion, Kind: KindStyle, Keys: []string{"versions"},
		Summary: "The version date of a template or a policy is quoted.",
		Reason: "CloudFormation accepts the version with or without quotes, but other YAML tools read the " +
			"unquoted text as a date.",
		Before: "AWSTemplateFormatVersion: 2010-09-09",
		After:  `AWSTemplateFormatVersion: "2010-09-09"`,
	},
	{
		ID: QuoteSymbols, Kind: KindStyle, Keys: []string{"symbols"},
		Summary: "A value with wildcards or pattern characters is quoted.",
		Reason: `The characters * ^ $ | \ [ ] { } are harmless in the middle of an unquoted value. But a reviewer ` +
			"must know YAML well to see that, and a small edit can turn them into syntax.",
		Before: "Action: s3:Get*",
		After:  `Action: "s3:Get*"`,
	},
	{
		ID: Indentation, Kind: KindStyle, Keys: []string{"indent", "lists"}, NoIgnoreComment: true,
		Summary: "Every level is indented by the same amount.",
		Reason: "Indentation is YAML's structure, so uneven indentation hides mistakes. A block moves as a whole, " +
			"with its comments, and the text of a block scalar keeps its value.",
		Before: "Tags:\n     -   Key: team",
		After:  "Tags:\n  - Key: team",
	},
	{
		ID: TokenSpacing, Kind: KindStyle, Keys: []string{"spacing"},
		Summary: "The spaces within a line are consistent.",
		Reason: "One space follows a colon, a comma, a tag and an anchor. The value tight writes [a] and {a: b}, " +
			"padded writes [ a ] and { a: b }, and braces writes [a] and { a: b }.",
		Before: "Zones:  [ a ,b ]\n",
		After:  "Zones: [a, b]\n",
	},
	{
		ID: TrailingSpace, Kind: KindStyle, Keys: []string{"spacing"}, NoIgnoreComment: true,
		Summary: "No line ends in white space.",
		Reason: "White space at the end of a line cannot be seen, but it shows up in diffs. It stays where it is " +
			"part of a value.",
		Before: "Name: orders  \n",
		After:  "Name: orders\n",
	},
	{
		ID: FinalNewline, Kind: KindStyle, Keys: []string{"spacing"}, NoIgnoreComment: true,
		Summary: "The file ends with a line break.",
		Reason: "With a final line break, appending a line changes only that line in a diff. No line break is " +
			"added if it would change the value of the file's last block scalar.",
		Before: "Name: orders",
		After:  "Name: orders\n",
	},
	{
		ID: ExtraBlankLines, Kind: KindStyle, Keys: []string{"blank-lines"}, NoIgnoreComment: true,
		Summary: "There is never more than one blank line in a row.",
		Reason: "One blank line is enough to separate two entries. Blank lines that are part of a value stay. " +
			"With blank-lines: spaced, a blank line is also added between sections, resources and similar " +
			"entries that have several lines.",
		Before: "First: 1\n\n\nSecond: 2",
		After:  "First: 1\n\nSecond: 2",
	},
	{
		ID: CommentAlignment, Kind: KindStyle, Keys: []string{"comments"}, NoIgnoreComment: true,
		Summary: "Comments at the ends of consecutive lines start in one column.",
		Reason:  "Other rules change the length of lines, which would leave a column of comments ragged.",
		Before:  "Port: 80 # in\nProtocol: tcp # only",
		After:   "Port: 80       # in\nProtocol: tcp  # only",
	},
	{
		ID: FunctionForm, Kind: KindStyle, Keys: []string{"functions", "getatt"},
		Summary: "Intrinsic functions are all short or all long.",
		Reason: "The two forms mean the same. A function stays as written where CloudFormation, the CDK or SAM " +
			"would read the other form differently. GetAtt keeps its list [A, B] or its string A.B, " +
			"unless you set getatt: convert.",
		Before: "Resources:\n  Alias:\n    Properties:\n      Name:\n        Ref: \"Stage\"",
		After:  "Resources:\n  Alias:\n    Properties:\n      Name: !Ref \"Stage\"",
	},
	{
		ID: FlowLines, Kind: KindStyle, Keys: []string{"flow"},
		Summary: "Brackets that span several lines are rewritten in block style.",
		Reason:  "Pasted JSON becomes ordinary YAML. Brackets on one line stay.",
		Before:  "Statement: {\n  Effect: Allow,\n  Action: [a, b]\n}",
		After:   "Statement:\n  Effect: Allow\n  Action: [a, b]",
	},
	{
		ID: LineWidth, Kind: KindStyle, Keys: []string{"width"},
		Summary: "A function's arguments are in brackets only if the line fits.",
		Reason: "The length of the line decides between brackets and block style, so nobody has to. Other data " +
			"loses its brackets only if its line is too wide. A value below its key moves up if it fits. No " +
			"scalar is wrapped.",
		Before: "Size: !If\n  - \"Big\"\n  - 8\n  - 2",
		After:  `Size: !If ["Big", 8, 2]`,
	},
	{
		ID: KeyOrder, Kind: KindStyle, Keys: []string{"order", "parameter-order"},
		Summary: "CloudFormation's own keys are in the conventional order.",
		Reason: "The rule sorts the keys of the template, and of each parameter, resource and output. An entry " +
			"moves with its comments. Logical ids, properties and data keep their order. The keys in " +
			"parameter-order, such as [Type, Default], come first in a parameter.",
		Before: "Resources:\n  Queue:\n    Properties: {}\n    Type: AWS::SQS::Queue",
		After:  "Resources:\n  Queue:\n    Type: AWS::SQS::Queue\n    Properties: {}",
	},
	{
		ID: LiteralBlock, Kind: KindStyle, Keys: []string{"escapes"},
		Summary: "A quoted string of several lines becomes a literal block.",
		Reason: `Generators write a script as one string with \n escapes, which is hard to read and to review. ` +
			"The rule applies with escapes: fewest.",
		Before: `Script: "#!/bin/sh\necho \"ready\""`,
		After:  "Script: |-\n  #!/bin/sh\n  echo \"ready\"",
	},
	{
		ID: JoinAsSub, Kind: KindStyle, Keys: []string{"joins"},
		Summary: "A Join becomes the Sub that gives the same string.",
		Reason: "A Sub looks like the string that it produces. CloudFormation receives a different template, so " +
			"look at a change set first. The Join stays wherever the two could differ, or the Sub would be " +
			"harder to read.",
		Before: "Outputs:\n  Name:\n    Value: !Join [\"-\", [!Ref \"Stage\", \"orders\"]]",
		After:  "Outputs:\n  Name:\n    Value: !Sub \"${Stage}-orders\"",
	},
	{
		ID: QuoteWildcard, Kind: KindRepair, NoIgnoreComment: true,
		Summary: "A wildcard such as * is quoted.",
		Reason:  "In YAML, an unquoted * starts an alias, so CloudFormation rejects the template.",
		Before:  "Action: *",
		After:   `Action: "*"`,
	},
	{
		ID: QuoteDynamicReference, Kind: KindRepair, NoIgnoreComment: true,
		Summary: "A value that starts with a dynamic reference is quoted.",
		Reason:  "In YAML, an unquoted { starts a mapping, so CloudFormation rejects the template.",
		Before:  "Value: {{resolve:ssm:/a/b}}",
		After:   `Value: "{{resolve:ssm:/a/b}}"`,
	},
	{
		ID: LeadingZero, Kind: KindWarning, FixTitle: quoteTheValue,
		Summary: "An unquoted number starts with 0.",
		Reason: "An account id or a file mode is read as an octal number. If it contains an 8 or a 9, it is read " +
			"as a decimal number instead: users report that 012345678901 deploys as 1.2345678901E10.",
		Before: "Account: 012345678901",
		After:  `Account: "012345678901"`,
	},
	{
		ID: LossyNumber, Kind: KindWarning, FixTitle: quoteTheValue,
		Summary: "An unquoted number changes when it is deployed, as 3.10 does.",
		Reason:  "The version 3.10 deploys as 3.1, and the port pair 22:22 as 1342.",
		Before:  "Version: 3.10",
		After:   `Version: "3.10"`,
	},
	{
		ID: YesNo, Kind: KindWarning, FixTitle: quoteTheValue,
		Summary: "An unquoted yes, no, on or off is read as a boolean.",
		Reason:  "CloudFormation reads YAML 1.1, in which these words are true and false.",
		Before:  `Sure: !Equals [!Ref "Confirm", yes]`,
		After:   `Sure: !Equals [!Ref "Confirm", "yes"]`,
	},
	{
		ID: WideSpaceComment, Kind: KindWarning, FixTitle: quoteTheValue,
		Summary: "A no-break or ideographic space keeps # from starting a comment.",
		Reason:  "A comment must follow an ordinary space or a tab, so this note is deployed as part of the value.",
		Before:  "Name: !Ref Name\u3000# note",
		After:   `Name: !Ref "Name" # note`,
	},
	{
		ID: SizeLimit, Kind: KindWarning, NoIgnoreComment: true,
		Summary: "Formatting or converting would take the template past a size limit.",
		Reason: "CloudFormation accepts 51,200 bytes by direct upload and 1,000,000 bytes from S3. A template that " +
			"formatting would take past either limit gets only its repairs, unless this warning is disabled.",
	},
	{
		ID: DuplicateKey, Kind: KindWarning,
		Summary: "A mapping has the same key twice.",
		Reason:  "Only one of the values is deployed. The cause is often a line that is indented wrongly.",
		Before:  "Name: first\nName: second",
		After:   "Name: second",
	},
	{
		ID: NonStringKey, Kind: KindWarning, FixTitle: quoteTheValue,
		Summary: "An unquoted key is read as null, a boolean or a number.",
		Reason:  "In YAML 1.1, the condition operator Null is read as null, and the key on is read as true.",
		Before:  "Null: {aws:TokenIssueTime: false}",
		After:   `"Null": {aws:TokenIssueTime: false}`,
	},
	{
		ID: NotAString, Kind: KindWarning, FixTitle: "Write the value as a string",
		Summary: "YAML reads text as a mapping, a list, a comment or an anchor.",
		Reason: "A colon at the end makes a key, and so does the space in a policy's action sqs: SendMessage. " +
			"Brackets make a collection, a lone dash makes a list, and # or & at the start leaves the value empty.",
		Before: "Fn::Join:\n- \"\"\n- - arn:aws:s3:::\n  - !Ref \"Name\"",
		After:  "Fn::Join:\n- \"\"\n- - \"arn:aws:s3:::\"\n  - !Ref \"Name\"",
	},
	{
		ID: CurlyQuotes, Kind: KindWarning, FixTitle: "Use straight quotes",
		Summary: "A value is in typographic quotes.",
		Reason:  "Typographic quotes are not quotes to YAML, so they are deployed as part of the value.",
		Before:  "Resource: “*”",
		After:   `Resource: "*"`,
	},
	{
		ID: SpacedReference, Kind: KindWarning, FixTitle: "Remove the spaces",
		Summary: "A dynamic reference has a space after its opening braces.",
		Reason: "CloudFormation resolves only text that starts with {{resolve:, and deploys any other text as it " +
			"is.",
		Before: `Value: "{{ resolve:ssm:/a/b }}"`,
		After:  `Value: "{{resolve:ssm:/a/b}}"`,
	},
	{
		ID: TagColon, Kind: KindWarning, FixTitle: "Remove the colon",
		Summary: "A tag ends in a colon.",
		Reason: "The short form of a function has no colon. With a colon the tag is still valid YAML, but it " +
			"calls no function.",
		Before: `TopicArn: !Ref: "Topic"`,
		After:  `TopicArn: !Ref "Topic"`,
	},
	{
		ID: WideSpaceKey, Kind: KindWarning,
		Summary: "A key starts with a no-break or ideographic space.",
		Reason: "Text that is pasted from a web page may be indented with these spaces. YAML does not read them " +
			"as indentation, so the key gets a different name and belongs to a different mapping.",
		Before: "Properties:\n\u00a0\u00a0QueueName: orders",
		After:  "Properties:\n  QueueName: orders",
	},
	{
		ID: QuotedFunction, Kind: KindWarning, FixTitle: "Call the function",
		Summary: "An intrinsic function is written so that it is only text.",
		Reason: "A function is not called if it is inside quotes, if no colon and space follow its long name, or if its " +
			"tag lacks the !. CloudFormation then deploys the text itself. Descriptions and Metadata are exempt.",
		Before: `SubnetId: "!Ref Subnet"`,
		After:  `SubnetId: !Ref "Subnet"`,
	},
	{
		ID: TrailingNewline, Kind: KindWarning, FixTitle: "Strip the line break from the ARN",
		Summary: "An ARN in a block scalar ends in a line break.",
		Reason: "The headers | and > keep the last line break in the value, and an ARN that ends in a line break " +
			"matches nothing. The headers |- and >- strip it.",
		Before: "SourceArn: !Sub |\n  arn:aws:s3:::${Bucket}\n",
		After:  "SourceArn: !Sub |-\n  arn:aws:s3:::${Bucket}\n",
	},
	{
		ID: IndentedItem, Kind: KindWarning, FixTitle: "Line the item up with the one above",
		Summary: "A list item is indented too far, and joins the item above.",
		Reason: "An unquoted value continues on each line that is indented further, even if that line starts with a " +
			"dash. The two items then deploy as one string.",
		Before: "Resource:\n  - arn:aws:s3:::first\n    - arn:aws:s3:::second",
		After:  "Resource:\n  - arn:aws:s3:::first\n  - arn:aws:s3:::second",
	},
}
