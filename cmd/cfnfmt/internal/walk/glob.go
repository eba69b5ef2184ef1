package walk

import "strings"

// posixClasses holds the members of each [:name:], less the slash, which no class matches.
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

// translateGlob turns git's pattern syntax into doublestar's, or returns "" for
// a pattern that git never matches.
func translateGlob(pattern string) string {
	var glob strings.Builder
	for rest := pattern; rest != ""; {
		size := 1
		switch c := rest[0]; c {
		case '\\':
			size = min(2, len(rest))
			glob.WriteString(rest[:size])
		case '{', '}':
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

// translateStars translates a run of count stars. They cross folders only if there
// are several, and they are a whole name.
func translateStars(before string, count int, after string) string {
	startsName := before == "" || strings.HasSuffix(before, "/")
	switch {
	case !startsName || after != "" && after[0] != '/':
		return "*"
	case count == 1:
		return "?*" // a name is never empty
	case after == "":
		return "**/?*" // to git, a/** is what is inside a, and not a itself
	}
	return "**"
}

// translateClass translates the [...] that starts text, and returns its size
// there, or 0 if it is never closed.
func translateClass(text string) (class string, size int) {
	class = "["
	first := len("[")
	if strings.HasPrefix(text, "[!") || strings.HasPrefix(text, "[^") {
		class = "[^/"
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

// translateMember translates the member of a class that starts text, and returns its size there.
func translateMember(text string, isFirst bool) (member string, size int) {
	switch {
	case text[0] == '\\' && len(text) > 1:
		return text[:2], 2
	case isFirst && (text[0] == ']' || text[0] == '-'):
		return `\` + text[:1], 1 // there, git takes them literally
	}
	for name, members := range posixClasses {
		if strings.HasPrefix(text, name) {
			return members, len(name)
		}
	}
	return text[:1], 1
}
