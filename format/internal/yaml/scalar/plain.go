// Package scalar knows how YAML scalars are written and read. It decides which strings are safe without quotes, and
// adds quotes and escapes to the other strings. It also works out whether a parser reads an unquoted scalar as a
// boolean, a number or null. The package works on strings alone, and knows nothing about a scalar's place in a
// template.
package scalar

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// DynamicReferencePrefix starts a CloudFormation dynamic reference, such as {{resolve:ssm:name}}.
const DynamicReferencePrefix = "{{resolve:"

// ForbiddenInFlow lists the characters that require quotes inside [ ] or { }. YAML allows some colons there, but
// CloudFormation has been known to reject them.
const ForbiddenInFlow = ",[]{}:?"

// anyParserNumber matches everything that some YAML 1.1 or 1.2 parser reads as a number, even if only because of a bug.
var anyParserNumber = newPattern(digits+"-+._,:abcdefinoxABCDEFINOX", `(?i)[-+]?(?:`+
	`[0-9._][0-9._,:]*(?:e[-+]?[0-9_]+)?|e[-+]?[0-9]+|\.inf|\.nan|0(?:x[0-9a-f_,]+|o[-+]?[0-7_,]+|b[-+]?[01_,]+))`)

// keywords lists the unquoted words that some parser reads as a boolean, as null, as a special key or as a number. The
// words for infinity and NaN are numbers to cfn-guard.
var keywords = [...]string{
	"y", "n", "yes", "no", "on", "off", "true", "false", "null", "~", "=", "<<", "inf", "infinity", "nan",
}

// IsAmbiguous reports whether the given value needs quotes to stay a string. The result is true if even one YAML parser
// reads the unquoted value as another type. It is not enough to test with yaml.v3. That parser reads yes, 1:30 and = as
// strings, but YAML 1.1 parsers such as PyYAML do not.
func IsAmbiguous(value string) bool {
	if value == "" {
		return true
	}
	switch first := value[0]; {
	case '0' <= first && first <= '9', first == '-', first == '+', first == '.', first == '_':
		// yaml.v3 removes all underscores before it parses a number, so it reads even 0_x1 as a number.
		return isNumberOrDate(value) || isSignedInfinityOrNaN(value) ||
			strings.Contains(value, "_") && isNumberOrDate(strings.ReplaceAll(value, "_", ""))
	case first == 'e', first == 'E':
		// The JavaScript parser "yaml", in its YAML 1.1 mode, reads a lone exponent such as E1 as a number.
		return len(value) > 1 && value[1] <= '9' && anyParserNumber.matches(value)
	case len(value) > len("infinity"):
		return false
	}
	for _, word := range keywords {
		if len(word) == len(value) && strings.EqualFold(word, value) {
			return true
		}
	}
	return false
}

func isSignedInfinityOrNaN(value string) bool {
	word := value[1:]
	return (value[0] == '+' || value[0] == '-') &&
		(strings.EqualFold(word, "inf") || strings.EqualFold(word, "infinity") || strings.EqualFold(word, "nan"))
}

// isNumberOrDate reports whether any YAML parser might read the given value as a number or a date.
func isNumberOrDate(value string) bool {
	switch {
	case strings.Trim(value, ".") == "":
		return value == "."
	case strings.Trim(value, digits+".") == "":
		return true // only digits and dots, the usual case, which needs no regular expression
	}
	return startsWithDate(value) || anyParserNumber.matches(value)
}

// startsWithDate reports whether the given value starts with a date such as 2012-10-17. The date must be the whole
// value, or be followed by white space or by the T that introduces a time.
func startsWithDate(value string) bool {
	rest := strings.TrimLeft(value, digits+"-")
	year, monthAndDay, _ := strings.Cut(value[:len(value)-len(rest)], "-")
	month, day, _ := strings.Cut(monthAndDay, "-")
	isPart := func(part string) bool { return isDigits(part) && len(part) <= 2 }
	next, _ := utf8.DecodeRuneInString(rest)
	return len(year) == 4 && isPart(month) && isPart(day) &&
		(rest == "" || next == 'T' || next == 't' || unicode.IsSpace(next))
}

// IsSimple reports whether the given value is safe without quotes, which means that every YAML parser still reads it as
// the same string. inFlow says whether the value is inside [ ] or { }, where more characters are special.
func IsSimple(value string, inFlow bool) bool {
	switch {
	case IsAmbiguous(value),
		strings.IndexByte("-?:,[]{}#&*!|>'\"%@`", value[0]) >= 0,
		strings.HasPrefix(value, "..."),
		strings.HasSuffix(value, ":"),
		strings.TrimSpace(value) != value,
		inFlow && strings.ContainsAny(value, ForbiddenInFlow):
		return false
	}
	previous := rune(0)
	for _, r := range value {
		switch {
		case r == ' ' && previous == ':', r == '#' && (previous == ' ' || previous == '\u3000'):
			return false
		case r == '{' && (previous == '{' || previous == '$'):
			// A value with {{ or ${ keeps its quotes, because the text that a tool substitutes there may need them.
			return false
		case (r < ' ' || r > '~') && needsEscape(r):
			return false
		}
		previous = r
	}
	return true
}

// HasSymbol reports whether the given value contains a character that is typical of wildcards and regular expressions.
func HasSymbol(value string) bool { return strings.ContainsAny(value, `*^$|\[]{}`) }

// CutWideSpaceComment splits unquoted text at a # that follows an ideographic space (U+3000) or a no-break space
// (U+00A0). The text from that # on looks like a comment. But YAML does not treat these two spaces as white space, so
// it reads the apparent comment as part of the value.
func CutWideSpaceComment(text string) (value, comment string, found bool) {
	for start := 0; ; {
		i := strings.IndexByte(text[start:], '#')
		if i < 0 {
			return text, "", false
		}
		before := text[:start+i]
		if strings.HasSuffix(before, "\u3000") || strings.HasSuffix(before, "\u00a0") {
			return strings.TrimSpace(before), text[len(before):], true
		}
		start += i + 1
	}
}
