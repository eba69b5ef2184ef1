// Package scalar knows how YAML spells a string: which values can stand
// without quotes, and how to write the rest.
package scalar

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// DynamicReferencePrefix starts a dynamic reference.
const DynamicReferencePrefix = "{{resolve:"

// ForbiddenInFlow holds what no plain scalar may hold inside [ ] or { }. The service has refused a colon there.
const ForbiddenInFlow = ",[]{}:?"

// number is the union of what YAML 1.1 and 1.2 readers, faulty ones too, take for a number.
var number = newPattern(digits+"-+._,:abcdefinoxABCDEFINOX", `(?i)[-+]?(?:`+
	`[0-9._][0-9._,:]*(?:e[-+]?[0-9_]+)?|e[-+]?[0-9]+|\.inf|\.nan|0(?:x[0-9a-f_,]+|o[-+]?[0-7_,]+|b[-+]?[01_,]+))`)

var keywords = [...]string{"y", "n", "yes", "no", "on", "off", "true", "false", "null", "~", "=", "<<"}

// IsAmbiguous reports whether some reader of templates takes the plain form of
// value for anything but a string. yaml.v3's resolver cannot tell: it calls
// yes, 1:30 and = strings.
func IsAmbiguous(value string) bool {
	if value == "" {
		return true
	}
	switch first := value[0]; {
	case '0' <= first && first <= '9', first == '-', first == '+', first == '.', first == '_':
		// yaml.v3 drops every underscore first, so that 0_x1 is a number.
		return isNumeric(value) || strings.Contains(value, "_") && isNumeric(strings.ReplaceAll(value, "_", ""))
	case first == 'e', first == 'E':
		// npm's yaml reads an exponent alone, such as E1, as a number in its 1.1 mode.
		return len(value) > 1 && value[1] <= '9' && number.matches(value)
	case len(value) > len("false"):
		return false
	}
	for _, word := range keywords {
		if len(word) == len(value) && strings.EqualFold(word, value) {
			return true
		}
	}
	return false
}

func isNumeric(value string) bool {
	switch {
	case strings.Trim(value, ".") == "":
		return value == "."
	case strings.Trim(value, digits+".") == "":
		return true // the usual case, without the cost of the pattern
	}
	return startsWithDate(value) || number.matches(value)
}

// startsWithDate reports whether value is a date, alone or before T or white space.
func startsWithDate(value string) bool {
	rest := strings.TrimLeft(value, digits+"-")
	year, monthAndDay, _ := strings.Cut(value[:len(value)-len(rest)], "-")
	month, day, _ := strings.Cut(monthAndDay, "-")
	isPart := func(part string) bool { return isDigits(part) && len(part) <= 2 }
	next, _ := utf8.DecodeRuneInString(rest)
	return len(year) == 4 && isPart(month) && isPart(day) &&
		(rest == "" || next == 'T' || next == 't' || unicode.IsSpace(next))
}

// IsSimple reports whether value is the same string to every reader without
// quotes. inFlow says that it stands inside [ ] or { }.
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
			// Placeholders keep their quotes: what a tool puts in their place may need them.
			return false
		case (r < ' ' || r > '~') && needsEscape(r):
			return false
		}
		previous = r
	}
	return true
}

// HasSymbol reports whether value holds a character of wildcards and patterns.
func HasSymbol(value string) bool { return strings.ContainsAny(value, `*^$|\[]{}`) }

// CutWideSpaceComment splits plain text at a # that follows an ideographic or
// no-break space. What comes after looks like a comment, but is not one.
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
