package diagnose

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
)

// A cause describes one known reason for a syntax error, and the advice to give for it. A cause applies if its problem
// field matches yaml.v3's message, and its pattern field matches the line with the error.
type cause struct {
	// problem is text that yaml.v3's message must contain. If it is empty, every message matches.
	problem string
	// pattern is a regular expression that the line must match. If it has a capture group, the error is reported where
	// the first group starts. The word NAME in a pattern stands for the name that appears in quotes in yaml.v3's
	// message, such as the name of an unknown anchor.
	pattern string
	// advice is the message for the user. $1 is replaced with the text of the pattern's first group.
	advice string
}

const (
	tabAdvice    = "a tab in the indentation; YAML indents with spaces only"
	startAdvice  = "an unquoted value cannot start with $1; quote it"
	blockAdvice  = "$1 opens a block, whose text starts on the next line; if it is part of the value, quote the value"
	dashAdvice   = "a list starts on the line below its key; if the dash is part of the value, quote the value"
	tagAdvice    = "! starts a tag, which a space must end; if it is text, quote the whole value"
	afterAdvice  = "text follows the end of the value; quote the whole value, or escape the quotes inside it"
	indentAdvice = "this line does not line up with the entries before it; check its indentation"
	belowAdvice  = "$1: cannot follow a key on its line; move it to the next line, indented under the key"
	shortAdvice  = "a function's long form cannot follow a key on its line; write !$1 with no colon, " +
		"or move the function to the next line, indented under the key"
)

// These regular expressions are shared by several causes.
const (
	// tokenStart matches what comes before a token: the line's start, white space, an opening bracket or a comma.
	tokenStart = `(?:^|[\s\[{,])`
	// tagStart matches the ! that starts a tag.
	tagStart = tokenStart + `(!)`
	// blockStart matches the | or > that starts a block scalar.
	blockStart = `(?:^|\s)([|>])`
	// outsideQuotes matches the start of a line, up to a place that is not inside a quoted scalar.
	outsideQuotes = `^(?:[^"']|"(?:[^"\\]|\\.)*"|'[^']*')*?`
	// textAfterValue matches a quoted scalar or a list in brackets, and captures the first character that follows it.
	textAfterValue = `(?::|^\s*-)\s+(?:!\w+\s+)?(?:"[^"]*"|'[^']*'|\[.*\])\s*([^\s#:])`
)

// These regular expressions match parts of a line with two keys, such as "Endpoint: Fn::GetAtt: [Queue, Arn]".
const (
	// firstKey matches the start of the line: the first key, its colon, and the spaces after the colon.
	firstKey = `^(?:[^:]|:\S)*:\s+`
	// taggable matches a value that can be written directly after a short-form tag, such as the [Queue, Arn] in
	// "!GetAtt [Queue, Arn]". It does not match "!Ref A", "&name a", "*name" or "Ref: A", which cannot follow a tag.
	taggable = `(?:[\[{]|[^!&*#\s](?:[^:]|:\S)*$)`
)

// certainCauses lists the causes of syntax errors that are obvious from the line alone. They are checked early, before
// the slower approach of trying a fix and parsing again.
var certainCauses = []cause{
	{pattern: "^\\s*(```|~~~)", advice: "a Markdown code fence is not YAML; delete this line"},
	{pattern: `^(<{7} |={7}$|>{7} )`, advice: "a merge conflict marker; resolve the conflict"},
	{problem: "tab character", pattern: `^ *(\t)`, advice: tabAdvice},
	{problem: "cannot start any token", pattern: `^[ -]*(\t)`, advice: tabAdvice},
}

// leadingColon is the cause of the error in "!Join [:, [a, b]]". See [mistake.explainLeadingColon].
var leadingColon = cause{
	problem: "expected node content",
	pattern: `(?:^|` + outsideQuotes + `[\[{,])\s*(:)`,
	advice:  "an unquoted value inside [ ] or { } cannot start with a colon; quote it",
}

// causes lists the likely causes of syntax errors, which are checked last, when nothing else has explained the error.
// The first match wins, so a specific cause must come before a general one.
var causes = []cause{
	{
		problem: "did not find expected",
		pattern: `(?:^|[\s\[,])!(\w+)\s+![A-Za-z]`,
		advice:  "a node takes one tag only; write the outer function as Fn::$1: with the inner one below it",
	},
	{
		problem: "unknown anchor",
		pattern: `\*(NAME)`,
		advice:  `*$1 is an alias, and no anchor &$1 comes before it; if it is text, quote it: "*$1"`,
	},
	{
		problem: "alphabetic or numeric",
		pattern: tokenStart + `(\*)(?:[\w-]*[^\w\s,\]}-]|\s|$)`,
		advice:  "an unquoted * starts an alias; if it is text, quote the whole value",
	},
	{
		problem: "alphabetic or numeric",
		pattern: tokenStart + `(&)`,
		advice:  "an anchor's name holds only letters, digits, - and _; if it is text, quote the whole value",
	},
	{
		problem: "mapping values are not allowed",
		pattern: firstKey + `["']?Fn::(` + strings.Join(cfn.ShortFormFunctions(), "|") + `)["']? *:\s+` + taggable,
		advice:  shortAdvice,
	},
	{
		problem: "mapping values are not allowed",
		pattern: firstKey + `["']?(Ref)["']? *:\s+[^!&*#\s]\S*\s*(?:\s#.*)?$`,
		advice:  shortAdvice,
	},
	{
		problem: "mapping values are not allowed",
		pattern: firstKey + `(?:[!&]\S+\s+)?["']?(Fn::[\w:]+)["']? *:(?:\s|$)`,
		advice:  belowAdvice,
	},
	{
		problem: "mapping values are not allowed",
		pattern: firstKey + `(?:[!&]\S+\s+)?["']?(Ref)["']? *:(?:\s+\S+|\s+!.*)?\s*(?:\s#.*)?$`,
		advice:  belowAdvice,
	},
	{
		problem: "did not find expected ','",
		pattern: `[\[{,][^:]*:\s+["']?(Fn::\w+|Ref)["']? *:\s`,
		advice:  "inside [ ] or { }, a function after a key needs braces of its own: {$1: ...}",
	},
	{
		problem: "mapping values are not allowed",
		pattern: `:\s.*?(:)(?:\s|$)`,
		advice:  `": " inside an unquoted value starts a mapping; quote the whole value`,
	},
	{
		problem: "mapping values are not allowed",
		advice: "a key inside a value; check this line's indentation, " +
			"and that the line above has a colon and a space after its key",
	},
	{
		problem: "incompatible YAML document",
		advice:  "only %YAML 1.1 is supported, which is what CloudFormation reads; delete this line",
	},
	{
		problem: "unknown escape",
		pattern: `(?:^|[^\\])(?:\\\\)*(\\[^0abtnvfre "\\/N_LPxuU])`,
		advice:  `$1 is not an escape; inside double quotes write \\ for a backslash, or use single quotes`,
	},
	{
		problem: "hexdecimal number",
		pattern: `(\\[xuU])`,
		advice:  `$1 needs hexadecimal digits; inside double quotes write \\ for a backslash, or use single quotes`,
	},
	{
		problem: "invalid Unicode character escape",
		pattern: `(\\u[dD][89a-fA-F])`,
		advice:  `a surrogate pair is not YAML 1.1; write the character itself, or \U and eight digits`,
	},
	{
		problem: "unexpected end of stream",
		pattern: `(["'])`,
		advice:  "a quote that opens on this line is never closed",
	},
	{problem: "unexpected document indicator", advice: "a quote that opens above this line is never closed"},
	{
		problem: "cannot start any token",
		pattern: tokenStart + "([@`%])",
		advice:  startAdvice,
	},
	{problem: "cannot start any token", pattern: `[\s\[{,]([|>])`, advice: startAdvice},
	{problem: "cannot start any token", pattern: `(\{%)`, advice: startAdvice},
	{problem: "expected comment or line break", pattern: blockStart, advice: blockAdvice},
	{problem: "indentation indicator equal to 0", pattern: blockStart, advice: blockAdvice},
	{problem: "block sequence entries are not allowed", pattern: `\S\s+(-)(?:\s|$)`, advice: dashAdvice},
	{problem: "mapping keys are not allowed", pattern: `(\?)(?:\s|$)`, advice: startAdvice},
	{problem: "expected node content", pattern: `[\[{,:]\s*(-)\s`, advice: startAdvice},
	{problem: "expected node content", pattern: `(?::|^\s*-)\s+([,\]}])`, advice: startAdvice},
	{problem: "expected node content", pattern: outsideQuotes + `\[\s*(,)`, advice: startAdvice},
	{problem: "tag", pattern: tagStart, advice: tagAdvice},
	{problem: "expected whitespace or line break", pattern: tagStart, advice: tagAdvice},
	{problem: "did not find the expected '>'", pattern: `(!)<`, advice: tagAdvice},
	{problem: "could not find expected ':'", advice: "expected a key, followed by a colon and a space"},
	{
		problem: "did not find expected ','",
		pattern: `(\$\{)`,
		advice:  "an unquoted value inside [ ] or { } cannot hold ${; quote it",
	},
	{
		problem: "did not find expected ','",
		pattern: `\w(\?)`,
		advice:  "an unquoted value inside [ ] or { } cannot hold ?; quote it",
	},
	{
		problem: "did not find expected ','",
		advice:  "a comma or a closing bracket is missing, or a value inside brackets needs quotes",
	},
	{problem: "did not find expected key", pattern: textAfterValue, advice: afterAdvice},
	{problem: "did not find expected '-'", pattern: textAfterValue, advice: afterAdvice},
	{
		problem: "did not find expected",
		pattern: `(?:^[\s-]*|:\s+|!\w+\s+)(\{\{).*\}\}\s*[^\s#}"']`,
		advice:  "an unquoted {{ starts a mapping; quote the whole value",
	},
	{problem: "did not find expected key", advice: indentAdvice},
	{problem: "did not find expected '-'", advice: indentAdvice},
	{
		problem: "expected node content",
		advice:  "a value is missing, or a bracket is never closed; if a value starts with punctuation, quote it",
	},
	{
		problem: "directive name",
		advice:  "a line that starts with % is a directive, and only %YAML and %TAG are supported",
	},
	{
		problem: "expected <document start>",
		advice:  "the document has ended before this line; check the indentation, or start another with ---",
	},
}
