// Package scalar knows how YAML spells a string: which values can stand
// without quotes, and how to write the rest.
package scalar

import (
	"regexp"
	"strings"
	"unicode"
)

// ReferenceOpening starts a dynamic reference.
const ReferenceOpening = "{{resolve:"

// numeric is the union of what YAML 1.1 and 1.2 readers, faulty ones too, take
// for a number or a date.
var numeric = regexp.MustCompile(`(?i)^(?:` +
	`[-+]?(?:[0-9._][0-9._,:]*(?:e[-+]?[0-9_]+)?|0(?:x[0-9a-f_,]+|o[-+]?[0-7_,]+|b[-+]?[01_,]+)|\.inf|\.nan)$` +
	`|[0-9]{4}-[0-9]{1,2}-[0-9]{1,2}(?:$|[T\s\pZ]))`)

var keywords = [...]string{"y", "n", "yes", "no", "on", "off", "true", "false", "null", "~", "=", "<<"}

// Ambiguous reports whether some reader of templates takes the plain form of
// value for anything but a string. yaml.v3's resolver cannot tell: it calls
// yes, 1:30 and = strings.
func Ambiguous(value string) bool {
	if value == "" {
		return true
	}
	if strings.IndexByte("0123456789-+._", value[0]) >= 0 {
		return isNumeric(value)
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
		return false
	case strings.Trim(value, "0123456789.") == "":
		return true // the usual case, without the cost of the pattern
	}
	// yaml.v3 drops every underscore first, so that 0_x1 is a number.
	digits := strings.ReplaceAll(value, "_", "")
	return numeric.MatchString(value) || digits != value && numeric.MatchString(digits)
}

// Simple reports whether value is the same string to every reader without
// quotes. inFlow says that it stands inside [ ] or { }.
func Simple(value string, inFlow bool) bool {
	switch {
	case Ambiguous(value),
		strings.IndexByte("-?:,[]{}#&*!|>'\"%@`", value[0]) >= 0,
		strings.HasPrefix(value, "..."),
		strings.HasSuffix(value, ":"),
		strings.TrimSpace(value) != value,
		inFlow && strings.ContainsAny(value, ",[]{}:?"):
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
		case !unicode.IsPrint(r) && r != '\u3000':
			return false
		}
		previous = r
	}
	return true
}

// CutWideComment splits plain text at a # that follows an ideographic or
// no-break space. What comes after looks like a comment, but is not one.
func CutWideComment(text string) (value, comment string, found bool) {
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
