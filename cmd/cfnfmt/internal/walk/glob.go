package walk

import "strings"

// posixClasses maps each POSIX character class to its characters. The slash is left out, because in git no character
// class matches a path separator.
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

// translateGlob translates a .gitignore pattern into the syntax of package doublestar. It returns "" for a pattern with
// an unclosed "[", which git never matches.
func translateGlob(pattern string) string {
	var glob strings.Builder
	for rest := pattern; rest != ""; {
		size := 1
		switch c := rest[0]; c {
		case '\\':
			size = min(2, len(rest))
			glob.WriteString(rest[:size])
		case '{', '}':
			// Braces are ordinary characters in git, but enclose alternatives in doublestar.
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

// translateStars translates a run of count asterisks, given the parts of the pattern before and after the run. The run
// matches across folders only if it has several asterisks and is a whole path element, as in a/**/b.
func translateStars(before string, count int, after string) string {
	startsName := before == "" || strings.HasSuffix(before, "/")
	switch {
	case !startsName || after != "" && after[0] != '/':
		return "*"
	case count == 1:
		return "?*" // A path element has at least one character.
	case after == "":
		return "**/?*" // In git, a/** matches everything inside the folder a, but not the folder itself.
	}
	return "**"
}

// translateClass translates the character class, such as [a-z], at the start of text. It also returns the number of
// bytes that the class occupies in text, or 0 if the class is never closed.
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

// translateMember translates the first member of the character class contents in text: a character, an escaped
// character or a POSIX class. It also returns the number of bytes that the member occupies in text.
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
