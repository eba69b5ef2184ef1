package diagnose

// A cause explains one of yaml.v3's complaints by what the line holds.
type cause struct {
	complaint string // a part of it; empty fits all
	pattern   string // its first group, if any, is the culprit; NAME stands for the name in the complaint
	advice    string // may quote the culprit as $1
}

const (
	tabAdvice    = "a tab in the indentation; YAML indents with spaces only"
	startAdvice  = "a bare value cannot start with $1; quote it"
	blockAdvice  = "$1 opens a block, whose text starts on the next line; if it is part of the value, quote the value"
	dashAdvice   = "a list starts on the line below its key; if the dash is part of the value, quote the value"
	tagAdvice    = "! starts a tag, which a space must end; if it is text, quote the whole value"
	indentAdvice = "this line does not line up with the entries before it; check its indentation"
	belowAdvice  = "$1: cannot follow a key on its line; move it to the next line, indented under the key"
	shortAdvice  = "a function's long form cannot follow a key on its line; write !$1 with no colon, " +
		"or move the function to the next line, indented under the key"
)

// These are the parts of a line such as Endpoint: Fn::GetAtt: [Queue, Arn].
const (
	firstKey = `^(?:[^:]|:\S)*:\s+`
	// takesTag lists the functions whose short form every reader takes, but for Ref.
	takesTag = `And|Base64|Cidr|Equals|FindInMap|GetAZs|GetAtt|If|ImportValue|Join|Not|Or|Select|Split|Sub`
	// taggable is an operand that can follow a tag: it has none of its own, and is no alias and no key.
	taggable = `(?:[\[{]|[^!&*#\s](?:[^:]|:\S)*$)`
)

// foreignLines are the causes that need no second opinion.
var foreignLines = []cause{
	{pattern: "^\\s*(```|~~~)", advice: "a Markdown code fence is not YAML; delete this line"},
	{pattern: `^(<{7} |={7}$|>{7} )`, advice: "a merge conflict marker; resolve the conflict"},
	{complaint: "tab character", pattern: `^ *(\t)`, advice: tabAdvice},
	{complaint: "cannot start any token", pattern: `^[ -]*(\t)`, advice: tabAdvice},
}

// causes are tried in order.
var causes = []cause{
	{
		complaint: "did not find expected",
		pattern:   `(?:^|[\s\[,])!(\w+)\s+![A-Za-z]`,
		advice:    "a node takes one tag only; write the outer function as Fn::$1: with the inner one below it",
	},
	{
		complaint: "unknown anchor",
		pattern:   `\*(NAME)`,
		advice:    `*$1 is an alias, and no anchor &$1 comes before it; if it is text, quote it: "*$1"`,
	},
	{
		complaint: "alphabetic or numeric",
		pattern:   `(?:^|[\s\[{,])(\*)(?:[\w-]*[^\w\s,\]}-]|\s|$)`,
		advice:    "a bare * starts an alias; if it is text, quote the whole value",
	},
	{
		complaint: "alphabetic or numeric",
		pattern:   `(?:^|[\s\[{,])(&)`,
		advice:    "an anchor's name holds only letters, digits, - and _; if it is text, quote the whole value",
	},
	{
		complaint: "mapping values are not allowed",
		pattern:   firstKey + `["']?Fn::(` + takesTag + `)["']? *:\s+` + taggable,
		advice:    shortAdvice,
	},
	{
		complaint: "mapping values are not allowed",
		pattern:   firstKey + `["']?(Ref)["']? *:\s+[^!&*#\s]\S*\s*(?:\s#.*)?$`,
		advice:    shortAdvice,
	},
	{
		complaint: "mapping values are not allowed",
		pattern:   firstKey + `(?:[!&]\S+\s+)?["']?(Fn::[\w:]+)["']? *:(?:\s|$)`,
		advice:    belowAdvice,
	},
	{
		complaint: "mapping values are not allowed",
		pattern:   firstKey + `(?:[!&]\S+\s+)?["']?(Ref)["']? *:(?:\s+\S+|\s+!.*)?\s*(?:\s#.*)?$`,
		advice:    belowAdvice,
	},
	{
		complaint: "did not find expected ','",
		pattern:   `[\[{,][^:]*:\s+["']?(Fn::\w+|Ref)["']? *:\s`,
		advice:    "inside [ ] or { }, a function after a key needs braces of its own: {$1: ...}",
	},
	{
		complaint: "mapping values are not allowed",
		pattern:   `:\s.*?(:)(?:\s|$)`,
		advice:    `": " inside a bare value starts a mapping; quote the whole value`,
	},
	{
		complaint: "mapping values are not allowed",
		advice: "a key inside a value; check this line's indentation, " +
			"and that the line above has a colon and a space after its key",
	},
	{
		complaint: "incompatible YAML document",
		advice:    "only %YAML 1.1 is supported, which is what CloudFormation reads; delete this line",
	},
	{
		complaint: "unknown escape",
		pattern:   `(?:^|[^\\])(?:\\\\)*(\\[^0abtnvfre "\\/N_LPxuU])`,
		advice:    `$1 is not an escape; inside double quotes write \\ for a backslash, or use single quotes`,
	},
	{
		complaint: "hexdecimal number",
		pattern:   `(\\[xuU])`,
		advice:    `$1 needs hexadecimal digits; inside double quotes write \\ for a backslash, or use single quotes`,
	},
	{
		complaint: "invalid Unicode character escape",
		pattern:   `(\\u[dD][89a-fA-F])`,
		advice:    `a surrogate pair is not YAML 1.1; write the character itself, or \U and eight digits`,
	},
	{
		complaint: "unexpected end of stream",
		pattern:   `(["'])`,
		advice:    "a quote that opens on this line is never closed",
	},
	{complaint: "unexpected document indicator", advice: "a quote that opens above this line is never closed"},
	{
		complaint: "cannot start any token",
		pattern:   "(?:^|[\\s\\[{,])([@`%])",
		advice:    startAdvice,
	},
	{complaint: "cannot start any token", pattern: `[\s\[{,]([|>])`, advice: startAdvice},
	{complaint: "cannot start any token", pattern: `(\{%)`, advice: startAdvice},
	{complaint: "expected comment or line break", pattern: `(?:^|\s)([|>])`, advice: blockAdvice},
	{complaint: "indentation indicator equal to 0", pattern: `(?:^|\s)([|>])`, advice: blockAdvice},
	{complaint: "block sequence entries are not allowed", pattern: `\S\s+(-)(?:\s|$)`, advice: dashAdvice},
	{complaint: "mapping keys are not allowed", pattern: `(\?)(?:\s|$)`, advice: startAdvice},
	{complaint: "expected node content", pattern: `[\[{,:]\s*(-)\s`, advice: startAdvice},
	{complaint: "expected node content", pattern: `(?::|^\s*-)\s+([,\]}])`, advice: startAdvice},
	{complaint: "tag", pattern: `(?:^|[\s\[{,])(!)`, advice: tagAdvice},
	{complaint: "expected whitespace or line break", pattern: `(?:^|[\s\[{,])(!)`, advice: tagAdvice},
	{complaint: "did not find the expected '>'", pattern: `(!)<`, advice: tagAdvice},
	{complaint: "could not find expected ':'", advice: "expected a key, followed by a colon and a space"},
	{
		complaint: "did not find expected ','",
		pattern:   `(\$\{)`,
		advice:    "a bare value inside [ ] or { } cannot hold ${; quote it",
	},
	{
		complaint: "did not find expected ','",
		pattern:   `\w(\?)`,
		advice:    "a bare value inside [ ] or { } cannot hold ?; quote it",
	},
	{
		complaint: "did not find expected ','",
		advice:    "a comma or a closing bracket is missing, or a value inside brackets needs quotes",
	},
	{
		complaint: "did not find expected",
		pattern:   `(?::|^\s*-)\s+(?:!\w+\s+)?(?:"[^"]*"|'[^']*'|\[.*\])\s*([^\s#:])`,
		advice:    "text follows the end of the value; quote the whole value, or escape the quotes inside it",
	},
	{
		complaint: "did not find expected",
		pattern:   `(?:^[\s-]*|:\s+|!\w+\s+)(\{\{).*\}\}\s*[^\s#}"']`,
		advice:    "a bare {{ starts a mapping; quote the whole value",
	},
	{complaint: "did not find expected key", advice: indentAdvice},
	{complaint: "did not find expected '-'", advice: indentAdvice},
	{
		complaint: "expected node content",
		pattern:   `[\[{,]\s*(:)\S`,
		advice:    "a bare value inside [ ] or { } cannot start with a colon; quote it",
	},
	{
		complaint: "expected node content",
		advice:    "a value is missing, or a bracket is never closed; if a value starts with punctuation, quote it",
	},
	{
		complaint: "directive name",
		advice:    "a line that starts with % is a directive, and only %YAML and %TAG are supported",
	},
	{
		complaint: "expected <document start>",
		advice:    "the document has ended before this line; check the indentation, or start another with ---",
	},
}
