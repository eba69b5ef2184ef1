package syntax

import (
	"slices"
	"strings"
	"unicode"

	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
)

// maskLetter replaces the characters that make an unquoted value invalid. No escape, keyword or number starts with z,
// so the replacement is always read as ordinary text.
const maskLetter = 'z'

// loadRepaired parses t as if its unquoted wildcards (*) and dynamic references ({{resolve:...}}) were plain scalars.
// It returns nil, nil if t has nothing to repair.
//
// Only the parser knows where a scalar starts. So every candidate is masked, which means replaced with letters in a
// copy of the text, and the copy is parsed. A candidate needs a repair only if a plain scalar starts there:
//
//	A: *           A: z           needs a repair
//	B: two * two   B: two z two   is part of a value, so the * is restored for a second parse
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

// keepMasks returns a copy of body in which only the given spans are taken from masked.
func keepMasks(body, masked string, spans []text.Span) string {
	exact := []byte(body)
	for _, span := range spans {
		copy(exact[span.Start:], masked[span.Start:span.End])
	}
	return string(exact)
}

// maskCandidates returns a copy of body in which maskLetter replaces each * that may be a wildcard, and the punctuation
// of each dynamic reference.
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

// mayBeWildcard reports whether the * at the offset star could start a value, and is not an alias such as *name.
func mayBeWildcard(body string, star int) bool {
	isAlias := star+1 < len(body) && lex.IsNameByte(body[star+1])
	return !isAlias && (followsSeparator(body, star) || followsJSONKey(body, star))
}

func maskFlowIndicators(reference []byte) {
	for i, c := range reference {
		if strings.IndexByte("{}[],?", c) >= 0 {
			reference[i] = maskLetter
		}
	}
}

// referenceEnd returns the offset after the brace that closes the dynamic reference at offset i. It gives up, with
// closed false, at anything that would end a plain scalar. It also gives up at a quote, because templates build
// references from pieces, as in ["{{resolve:ssm:", !Ref X, "}}"].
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

// markRepairs finds the plain scalars that start with a masked character and can safely be quoted. It adds them to
// f.Repairs, restores their original values, and returns their spans.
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

// isRepairable reports whether adding quotes is a safe repair for n. It is not for a wildcard with white space in it, a
// dynamic reference used as a key, or text that ends in what looks like a comment. The node is passed by value so that
// NeedsRepair can be set for the test without changing the tree.
func (f *File) isRepairable(n Node) bool {
	n.NeedsRepair = true
	written := f.Slice(n.Span)
	if written[0] == '*' && strings.ContainsFunc(written, unicode.IsSpace) || written[0] == '{' && n.IsKey {
		return false
	}
	_, _, swallowsComment := scalar.CutWideSpaceComment(written)
	return !swallowsComment &&
		f.CanRespell(&n, scalar.Double.Enclose(written)) && f.CanRespell(&n, scalar.Single.Enclose(written))
}

// unmask restores the masked characters in value from written, the scalar's original source text. The two may differ in
// white space because of line folding, so only the other bytes are copied.
func unmask(value, written string) string {
	restored := []byte(value)
	w := 0
	for v := 0; v < len(value); v = lex.SkipWhitespace(value, v+1) {
		restored[v] = written[w]
		w = lex.SkipWhitespace(written, w+1)
	}
	return string(restored)
}
