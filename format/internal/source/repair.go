package source

import (
	"slices"
	"strings"
	"unicode"

	"github.com/cfnfmt/cfnfmt/format/internal/scalar"
)

const (
	referenceOpening = "{{resolve:"
	maskLetter       = 'z' // starts no escape, keyword or number
)

// loadRepaired parses text as if its bare wildcards and dynamic references
// were plain scalars. It returns nil, nil if there are none.
//
// Only the parser knows where a scalar starts. So every candidate is masked
// with letters in a copy, and those that then start a plain scalar are real.
func loadRepaired(text Text) (*File, error) {
	masked := maskCandidates(text.Body)
	if masked == text.Body {
		return nil, nil
	}
	f, err := load(text, masked)
	if err != nil {
		return nil, err
	}
	repairs := f.markRepairs(masked)
	if len(repairs) == 0 {
		return nil, nil
	}
	exact := []byte(text.Body)
	for _, span := range repairs {
		copy(exact[span.Start:], masked[span.Start:span.End])
	}
	if string(exact) == masked {
		return f, nil
	}
	// The other masks fell inside scalars, and spoiled their values.
	if f, err = load(text, string(exact)); err != nil || !slices.Equal(f.markRepairs(string(exact)), repairs) {
		return nil, err
	}
	return f, nil
}

func maskCandidates(body string) string {
	masked := []byte(body)
	for i := 0; i < len(body); i++ {
		switch {
		case body[i] == '*':
			if (i+1 == len(body) || !isNameByte(body[i+1])) && (standsApart(body, i) || followsJSONKey(body, i)) {
				masked[i] = maskLetter
			}
		case strings.HasPrefix(body[i:], referenceOpening):
			end, closed := referenceEnd(body, i)
			for ; closed && i < end; i++ {
				if strings.IndexByte("{}[],?", body[i]) >= 0 {
					masked[i] = maskLetter
				}
			}
			i = end - 1
		}
	}
	return string(masked)
}

// referenceEnd finds the brace that closes the dynamic reference at i. It gives
// up at a quote, because templates hold ["{{resolve:ssm:", !Ref X, "}}"], and
// at whatever would end a plain scalar.
func referenceEnd(body string, i int) (end int, closed bool) {
	for depth := 0; i < len(body) && breakAt(body, i) == 0; i++ {
		switch c := body[i]; {
		case c == '"', c == '\'', c == ':' && endsToken(body, i+1), c == '#' && endsToken(body, i-1):
			return i, false
		case c == '{':
			depth++
		case c == '}':
			if depth--; depth == 0 {
				return i + 1, true
			}
		}
	}
	return i, false
}

// markRepairs flags the repairable scalars that start on a mask, and gives
// them back their true values.
func (f *File) markRepairs(masked string) []Span {
	var repairs []Span
	for i, s := range f.Scalars {
		if s.Form == Plain && masked[s.Start] != f.Body[s.Start] && f.repairable(s) {
			f.Scalars[i].Repair = true
			s.Node.Value = unmask(s.Node.Value, f.Slice(s.Span))
			repairs = append(repairs, s.Span)
		}
	}
	return repairs
}

func (f *File) repairable(s Scalar) bool {
	text := f.Slice(s.Span)
	if text[0] == '*' && strings.ContainsFunc(text, unicode.IsSpace) || text[0] == '{' && s.isKey {
		return false
	}
	_, _, swallowsComment := scalar.CutWideComment(text)
	return !swallowsComment && f.Fits(s, scalar.Double.Enclose(text)) && f.Fits(s, scalar.Single.Enclose(text))
}

// unmask returns value with its visible bytes taken from text.
func unmask(value, text string) string {
	restored := []byte(value)
	for v, t := 0, 0; v < len(value); v, t = skipWhite(value, v+1), skipWhite(text, t+1) {
		restored[v] = text[t]
	}
	return string(restored)
}
