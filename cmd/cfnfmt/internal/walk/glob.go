package walk

import "strings"

// posixClasses maps each POSIX character class to the characters that it matches. The character "/" is left out of
// every class, because in git a character class never matches a path separator.
var posixClasses = map[string]string{
	"[:alnum:]":  "a-zA-Z0-9",
	"[:alpha:]":  "a-zA-Z",
	"[:blank:]":  " \t",
	"[:cntrl:]":  "\x01-\x1f\x7f",
	"[:digit:]":  "0-9",
	"[:graph:]":  `\!-.0-~`,
	"[:lower:]":  "a-z",
	"[:print:]":  " -.0-~",
	"[:punct:]":  `\!-.:-@[-` + "`{-~",
	"[:space:]":  " \t\n\r",
	"[:upper:]":  "A-Z",
	"[:xdigit:]": "0-9a-fA-F",
}

// translateGlob translates a .gitignore pattern into the syntax of the glob library doublestar. It returns "" if the
// pattern has an unclosed "[", because in git such a pattern matches nothing.
func translateGlob(pattern string) string {
	var glob strings.Builder
	for rest := pattern; rest != ""; {
		size := 1
		switch c := rest[0]; c {
		case '\\':
			size = min(2, len(rest))
			glob.WriteString(rest[:size])
		case '{', '}':
			// Escape braces. They are ordinary characters in git, but in doublestar {a,b} means "a or b".
			glob.WriteString(`\` + rest[:1])
		case '[':
			var class string
			class, size = translateClass(rest)
			if size == 0 {
				return ""
			}
			glob.WriteString(class)
		case '*':
			size = len(rest) - len(strings.TrimLeft(rest, "*"))
			before := pattern[:len(pattern)-len(rest)]
			glob.WriteString(translateStars(before, size, rest[size:]))
		default:
			glob.WriteByte(c)
		}
		rest = rest[size:]
	}
	return glob.String()
}

// translateStars translates consecutive asterisks in a .gitignore pattern into the syntax of the glob library
// doublestar. For the pattern a/**/b, prefix is "a/", count is 2 and suffix is "/b". The asterisks match across folders
// only if there are at least two and they form a whole path element, as they do in that example.
func translateStars(prefix string, count int, suffix string) string {
	startsName := prefix == "" || strings.HasSuffix(prefix, "/")
	switch {
	case !startsName || suffix != "" && suffix[0] != '/':
		return "*"
	case count == 1:
		return "?*" // A single * that is a whole path element must match at least one character.
	case suffix == "":
		return "**/?*" // In git, a/** matches everything inside the folder a, but not the folder itself.
	}
	return "**"
}

// translateClass translates the character class at the start of the text, such as [a-z], from the syntax of .gitignore
// into that of the glob library doublestar. It also returns the length of the original class in bytes, or 0 if the
// class has no closing bracket.
func translateClass(text string) (class string, size int) {
	class = "["
	first := len("[")
	if strings.HasPrefix(text, "[!") || strings.HasPrefix(text, "[^") {
		class = "[^/" // In git, a negated class does not match a slash.
		first = len("[!")
	}
	for i := first; i < len(text); {
		if text[i] == ']' && i > first {
			return class + "]", i + 1
		}
		member, size := translateMember(text[i:], i == first)
		class += member
		i += size
	}
	return "", 0
}

// translateMember translates one member of a character class, which is at the start of the given text. A member is a
// character, an escaped character, or a POSIX class such as [:digit:]. translateMember also returns the length of the
// original member in bytes.
func translateMember(text string, isFirst bool) (member string, size int) {
	switch {
	case text[0] == '\\' && len(text) > 1:
		return text[:2], 2
	case isFirst && (text[0] == ']' || text[0] == '-'):
		return `\` + text[:1], 1 // In git, "]" and "-" are ordinary characters at the start of a class.
	}
	for name, members := range posixClasses {
		if strings.HasPrefix(text, name) {
			return members, len(name)
		}
	}
	return text[:1], 1
}
