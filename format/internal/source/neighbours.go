package source

import "strings"

// maxKeySize is how far YAML looks ahead from the start of a key for its colon.
const maxKeySize = 1024

// Fits reports whether the text around s lets it be written as spelling, with
// every reader still finding the same tokens.
func (f *File) Fits(s Scalar, spelling string) bool {
	wasPlain, isPlain := s.Form == Plain, spelling[0] != '"' && spelling[0] != '\''
	next := nextToken(f.Body, s.End)
	growth := len(spelling) - (s.End - s.Start)
	switch {
	case s.inComplexKey:
		// Such as {{ name }}: most likely another tool's placeholder.
		return false
	case s.isKey && growth > 0 && next-s.nodeStart+growth > maxKeySize:
		return false
	case !standsApart(f.Body, s.Start) && (isPlain || !followsJSONKey(f.Body, s.Start)):
		return false
	case wasPlain == isPlain:
		return true
	case hasTabInIndent(f.Body[s.End:next]):
		// yaml.v3 allows different tabs after a plain scalar and a quoted one.
		return false
	case wasPlain:
		return f.endsAlikeForAll(s)
	}
	// A plain scalar would run on into these.
	rest := f.Body[next:]
	return !strings.HasPrefix(f.Body[s.End:], "#") && !strings.HasPrefix(rest, "%") &&
		(!strings.HasPrefix(rest, ":") || endsToken(rest, 1))
}

// endsAlikeForAll reports whether other readers end the plain scalar s where
// yaml.v3 does. They take [a:] for a mapping, and U+2028 for text.
func (f *File) endsAlikeForAll(s Scalar) bool {
	after := f.Body[s.End:skipWhite(f.Body, s.End)]
	return f.Body[s.End-1] != ':' && !strings.ContainsAny(after, oldBreaks)
}

// standsApart reports whether white space or a flow indicator comes before i.
func standsApart(text string, i int) bool {
	return i == 0 || strings.IndexByte(" \t\r\n[{,", text[i-1]) >= 0 ||
		len(strings.TrimRight(text[max(0, i-3):i], oldBreaks)) < min(i, 3)
}

// followsJSONKey reports whether i is right after the colon of {"a":...}.
func followsJSONKey(text string, i int) bool {
	key, found := strings.CutSuffix(text[:i], ":")
	key = strings.TrimRight(key, blanks)
	return found && (strings.HasSuffix(key, `"`) || strings.HasSuffix(key, "'"))
}

// hasTabInIndent reports whether a line of gap, after the first, has a tab
// before its first visible character.
func hasTabInIndent(gap string) bool {
	for start, line := range lines(gap) {
		if start > 0 && strings.HasPrefix(line[indentOf(line):], "\t") {
			return true
		}
	}
	return false
}
