package syntax

import (
	"slices"
	"strings"
	"unicode"

	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
)

// maskLetter starts no escape, keyword or number.
const maskLetter = 'z'

// loadRepaired parses t as if its unquoted wildcards and dynamic references
// were plain scalars. It returns nil, nil if there are none.
//
// Only the parser knows where a scalar starts. So every candidate is masked
// with letters in a copy, and those that then start a plain scalar are real:
//
//	A: *           A: z           a repair
//	B: two * two   B: two z two   part of a value, and unmasked for a second parse
func loadRepaired(t text.Text) (*File, error) {
	masked := maskCandidates(t.Body)
	if masked == t.Body {
		return nil, nil
	}
	f, err := load(t, masked)
	if err != nil {
		return nil, err
	}
	repairs := f.markRepairs(masked)
	if len(repairs) == 0 {
		return nil, nil
	}
	exact := keepMasks(t.Body, masked, repairs)
	if exact == masked {
		return f, nil
	}
	f, err = load(t, exact)
	if err != nil || !slices.Equal(f.markRepairs(exact), repairs) {
		return nil, err
	}
	return f, nil
}

// keepMasks returns body, masked inside the spans only.
func keepMasks(body, masked string, spans []text.Span) string {
	exact := []byte(body)
	for _, span := range spans {
		copy(exact[span.Start:], masked[span.Start:span.End])
	}
	return string(exact)
}

func maskCandidates(body string) string {
	masked := []byte(body)
	for i := 0; i < len(body); {
		end := i + 1
		switch {
		case body[i] == '*' && mayBeWildcard(body, i):
			masked[i] = maskLetter
		case strings.HasPrefix(body[i:], scalar.DynamicReferencePrefix):
			var closed bool
			end, closed = referenceEnd(body, i)
			if closed {
				maskFlowIndicators(masked[i:end])
			}
		}
		i = end
	}
	return string(masked)
}

func mayBeWildcard(body string, star int) bool {
	isAlias := star+1 < len(body) && lex.IsNameByte(body[star+1])
	return !isAlias && (standsApart(body, star) || followsJSONKey(body, star))
}

func maskFlowIndicators(reference []byte) {
	for i, c := range reference {
		if strings.IndexByte("{}[],?", c) >= 0 {
			reference[i] = maskLetter
		}
	}
}

// referenceEnd finds the brace that closes the dynamic reference at i. It gives
// up at a quote, because templates hold ["{{resolve:ssm:", !Ref X, "}}"], and
// at whatever would end a plain scalar.
func referenceEnd(body string, i int) (end int, closed bool) {
	for depth := 0; !lex.EndsLine(body, i); i++ {
		switch c := body[i]; {
		case c == '"', c == '\'', c == ':' && lex.EndsToken(body, i+1), c == '#' && lex.EndsToken(body, i-1):
			return i, false
		case c == '{':
			depth++
		case c == '}' && depth == 1:
			return i + 1, true
		case c == '}':
			depth--
		}
	}
	return i, false
}

// markRepairs flags the repairable scalars that start on a mask, and gives
// them back their true values.
func (f *File) markRepairs(masked string) []text.Span {
	var repairs []text.Span
	for i := range f.Nodes {
		n := &f.Nodes[i]
		if n.Form == Plain && masked[n.Start] != f.Body[n.Start] && f.isRepairable(*n) {
			n.NeedsRepair = true
			n.Value = unmask(n.Value, f.Slice(n.Span))
			f.Repairs = append(f.Repairs, n)
			repairs = append(repairs, n.Span)
		}
	}
	return repairs
}

// isRepairable takes a copy of the node, to try it as a repair.
func (f *File) isRepairable(n Node) bool {
	n.NeedsRepair = true
	written := f.Slice(n.Span)
	if written[0] == '*' && strings.ContainsFunc(written, unicode.IsSpace) || written[0] == '{' && n.IsKey {
		return false
	}
	_, _, swallowsComment := scalar.CutWideSpaceComment(written)
	return !swallowsComment && f.CanRespell(&n, scalar.Double.Enclose(written)) && f.CanRespell(&n, scalar.Single.Enclose(written))
}

// unmask returns value with its visible bytes taken from the scalar as it is written.
func unmask(value, written string) string {
	restored := []byte(value)
	w := 0
	for v := 0; v < len(value); v = lex.SkipWhitespace(value, v+1) {
		restored[v] = written[w]
		w = lex.SkipWhitespace(written, w+1)
	}
	return string(restored)
}
