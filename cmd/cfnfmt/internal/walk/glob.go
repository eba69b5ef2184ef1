package walk

import "strings"

var posixClasses = map[string]string{
	"alnum": "a-zA-Z0-9", "alpha": "a-zA-Z", "blank": " \t", "cntrl": "\x01-\x1f\x7f", "digit": "0-9", "graph": `\!-.0-~`,
	"lower": "a-z", "print": " -.0-~", "punct": `\!-.:-@[-` + "`{-~", "space": " \t\n\r", "upper": "A-Z", "xdigit": "0-9a-fA-F",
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
			if class, size = translateClass(rest); size == 0 {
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

// translateClass translates the [...] that starts text, and returns its size there.
func translateClass(text string) (class string, size int) {
	class, i := "[", 1
	if strings.HasPrefix(text, "[!") || strings.HasPrefix(text, "[^") {
		class, i = "[^/", 2
	}
	for first := i; i < len(text); i++ {
		switch {
		case text[i] == ']' && i > first:
			return class + "]", i + 1
		case text[i] == '\\' && i+1 < len(text):
			class, i = class+text[i:i+2], i+1
		case text[i] == ']', text[i] == '-' && i == first:
			class += `\` + text[i:i+1]
		default:
			name, _, _ := strings.Cut(text[i:min(len(text), i+len("[:xdigit:]"))], ":]")
			if members, ok := posixClasses[strings.TrimPrefix(name, "[:")]; ok && strings.HasPrefix(text[i:], "[:") {
				class, i = class+members, i+len(name)+1
			} else {
				class += text[i : i+1]
			}
		}
	}
	return "", 0
}
