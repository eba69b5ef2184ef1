package source

import (
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"
)

// A fault is a syntax error whose line is known.
type fault struct {
	text    Text
	failure *failure
	problem string
	line    Span
}

// A cause explains one of yaml.v3's problems by what the line holds.
type cause struct {
	problem string // a part of the problem; empty fits all
	pattern string // its first group, if any, is the culprit
	advice  string // may quote the culprit as $1
}

// causes are tried in order.
var causes = []cause{
	{"", "^\\s*(```|~~~)", "a Markdown code fence is not YAML; delete this line"},
	{"", `^(<{7} |={7}$|>{7} )`, "a merge conflict marker; resolve the conflict"},
	{"tab character", `^ *(\t)`, tabAdvice},
	{"cannot start any token", `^[ -]*(\t)`, tabAdvice},
	{"did not find expected", `(?:^|[\s\[,])!(\w+)\s+![A-Za-z]`, "a node takes one tag only; write the outer function as Fn::$1: with the inner one below it"},
	{"unknown anchor", ``, `*$1 is an alias, and no anchor &$1 comes before it; if it is text, quote it: "*$1"`},
	{"alphabetic or numeric", `(?:^|[\s\[{,])(\*)(?:[\w-]*[^\w\s,\]}-]|\s|$)`, "a bare * starts an alias; if it is text, quote the whole value"},
	{"alphabetic or numeric", `(?:^|[\s\[{,])(&)`, "an anchor's name holds only letters, digits, - and _; if it is text, quote the whole value"},
	{"mapping values are not allowed", `:\s.*?(:)(?:\s|$)`, `": " inside a bare value starts a mapping; quote the whole value`},
	{"mapping values are not allowed", ``, "a key inside a value; check this line's indentation, and that the line above has a colon and a space after its key"},
	{"incompatible YAML document", ``, "only %YAML 1.1 is supported, which is what CloudFormation reads; delete this line"},
	{"unknown escape", `(\\/)`, `the escape \/ is not YAML 1.1; write / alone`},
	{"unknown escape", `(?:^|[^\\])(?:\\\\)*(\\[^0abtnvfre "\\N_LPxuU])`, `$1 is not an escape; inside double quotes write \\ for a backslash, or use single quotes`},
	{"hexdecimal number", `(\\[xuU])`, `$1 needs hexadecimal digits; inside double quotes write \\ for a backslash, or use single quotes`},
	{"invalid Unicode character escape", `(\\u[dD][89a-fA-F])`, `a surrogate pair is not YAML 1.1; write the character itself, or \U and eight digits`},
	{"unexpected end of stream", `(["'])`, unclosedAdvice},
	{"unexpected document indicator", ``, "a quote that opens above this line is never closed"},
	{"cannot start any token", "(?:^|[\\s\\[{,])([@`%])", "a bare value cannot start with $1; quote it"},
	{"could not find expected ':'", ``, "expected a key, followed by a colon and a space"},
	{"did not find expected ','", `(\$\{)`, "a bare value inside [ ] or { } cannot hold ${; quote it"},
	{"did not find expected ','", `\w(\?)`, "a bare value inside [ ] or { } cannot hold ?; quote it"},
	{"did not find expected ','", ``, "a comma or a closing bracket is missing, or a value inside brackets needs quotes"},
	{"did not find expected", `(\{\{)`, "a bare {{ starts a mapping; quote the whole value"},
	{"did not find expected key", `(?::|^\s*-)\s+(?:!\w+\s+)?(?:"[^"]*"|'[^']*'|\[.*\])\s*([^\s#:])`, "text follows the end of the value; quote the whole value, or escape the quotes inside it"},
	{"did not find expected key", ``, indentAdvice},
	{"did not find expected '-'", ``, indentAdvice},
	{"expected node content", `[\[{,]\s*(:)\S`, "a bare value inside [ ] or { } cannot start with a colon; quote it"},
	{"expected node content", ``, "a value is missing, or a bracket is never closed; if a value starts with punctuation, quote it"},
	{"directive name", ``, "a line that starts with % is a directive, and only %YAML and %TAG are supported"},
	{"expected <document start>", ``, "the document has ended before this line; check the indentation, or start another with ---"},
}

const (
	tabAdvice      = "a tab in the indentation; YAML indents with spaces only"
	indentAdvice   = "this line does not line up with the entries before it; check its indentation"
	unclosedAdvice = "a quote that opens on this line is never closed"
)

// explain returns the culprit's offset, and what to tell the user.
func explain(f fault) (offset int, message string) {
	if offset, message, ok := f.wideSpace(); ok {
		return offset, message
	}
	line := f.text.Slice(f.line)
	offset = f.line.End - len(strings.TrimLeft(line, blanks))
	for _, c := range causes {
		if !strings.Contains(f.problem, c.problem) {
			continue
		}
		if name, ok := strings.CutPrefix(f.problem, "unknown anchor '"); ok && c.problem != "" {
			name, _, _ = strings.Cut(name, "'")
			c.pattern = `\*(` + name + `)`
		}
		// Compiling here keeps the cost out of start-up.
		match := regexp.MustCompile(c.pattern).FindStringSubmatchIndex(line)
		if match == nil {
			continue
		}
		if len(match) > 2 {
			offset, c.advice = f.line.Start+match[2], strings.ReplaceAll(c.advice, "$1", line[match[2]:match[3]])
		}
		return offset, c.advice + f.openQuote()
	}
	return offset, f.problem + f.openQuote()
}

// openQuote points to a quote that is still open where the line starts. The
// parser only notices one when a later quote closes it.
func (f fault) openQuote() string {
	if !strings.ContainsAny(f.text.Slice(f.line), `"'`) || f.problem == "found unexpected end of stream" {
		return ""
	}
	_, earlier := decodeAll(f.failure.input[:f.line.Start])
	if earlier == nil || earlier.problem() != "found unexpected end of stream" {
		return ""
	}
	return fmt.Sprintf(" (the quote that opens on line %d runs on to this line: is it closed?)", f.text.Ruler().At(earlier.line().Start).Line)
}

// wideSpace blames a no-break or ideographic space that stands where YAML needs
// a real one, if real ones cure the fault. The parser may stumble lines later.
func (f fault) wideSpace() (offset int, message string, ok bool) {
	input := f.failure.input[:f.line.End]
	if !strings.ContainsAny(input, "\u00a0\u3000") {
		return 0, "", false
	}
	suspects := regexp.MustCompile(`(?m)(?:^[ -]*|[:"'\]}]|!\w+)([\x{a0}\x{3000}])`).FindAllStringSubmatchIndex(input, -1)
	if suspects == nil {
		return 0, "", false
	}
	offset = suspects[len(suspects)-1][2]
	curedFrom := func(start int) bool {
		_, again := decodeAll(input[:start] + strings.NewReplacer("\u00a0", " ", "\u3000", " ").Replace(input[start:]) + "\n")
		return again == nil || start == f.line.Start && again.message != f.failure.message
	}
	if line := f.text.LineAt(offset); !curedFrom(line.Start) && !curedFrom(0) {
		return 0, "", false
	}
	name := "a no-break space (U+00A0)"
	if strings.HasPrefix(input[offset:], "\u3000") {
		name = "an ideographic space (U+3000)"
	}
	return offset, name + " is not white space to YAML; replace it with an ordinary space", true
}

// explainControl describes the forbidden character that starts text.
func explainControl(text string) string {
	r, _ := utf8.DecodeRuneInString(text)
	if r == 0 {
		return "a NUL character: the file is binary, or UTF-16 without a BOM; save it as UTF-8"
	}
	return fmt.Sprintf("the control character %U is not allowed in YAML; delete it", r)
}
