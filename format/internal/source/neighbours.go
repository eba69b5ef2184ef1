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
	case s.disputed, !standsApart(f.Body, s.nodeStart) && !followsJSONKey(f.Body, s.nodeStart):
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
	case strings.ContainsAny(f.Body[s.End:skipWhite(f.Body, s.End)], oldBreaks):
		// To YAML 1.2 the break is part of the plain form.
		return false
	case wasPlain:
		// yaml.v3 reads [a:] as a string, and other readers as a mapping.
		return f.Body[s.End-1] != ':'
	}
	// A plain scalar would run on into these.
	rest, colon := strings.CutPrefix(f.Body[next:], ":")
	gluedColon := colon && rest != "" && strings.IndexByte(" \t\r\n", rest[0]) < 0
	return !gluedColon && !strings.HasPrefix(f.Body[s.End:], "#") && !strings.HasPrefix(rest, "%")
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
