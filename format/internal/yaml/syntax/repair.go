package syntax

import (
	"slices"
	"strings"
	"unicode"

	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
)

// maskLetter is the letter that temporarily replaces a character such as * or {, so that an unquoted value can be
// parsed as a string. No escape, keyword or number starts with z, so the letter is always read as ordinary text.
const maskLetter = 'z'

// loadRepaired parses t as if its unquoted wildcards (*) and dynamic references ({{resolve:...}}) were ordinary
// strings. It returns nil, nil if t has no such value to repair.
//
// A * or a {{ needs quotes only at the start of a value, and only the parser knows where values start. So loadRepaired
// replaces those characters with the letter z, and parses that "masked" copy of the text:
//
//	text          │ masked copy   │ result
//	──────────────┼───────────────┼─────────────────────────────────────────────────────────────────
//	A: *          │ A: z          │ The z starts the value, so the value needs quotes.
//	B: two * two  │ B: two z two  │ The * was harmless. It is put back, and the text is parsed again.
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

// keepMasks undoes the replacements that turned out to be unnecessary. maskedBody is the result of [maskCandidates]: a
// copy of body with the letter z in place of characters such as *. The result keeps those letters inside the given
// spans, and has the original characters everywhere else.
func keepMasks(body, maskedBody string, spans []text.Span) string {
	exact := []byte(body)
	for _, span := range spans {
		copy(exact[span.Start:], maskedBody[span.Start:span.End])
	}
	return string(exact)
}

// maskCandidates returns a copy of the text in which the letter z replaces the characters that might need quotes. Those
// are each * that might be a wildcard, and the braces and other flow punctuation of each {{resolve:...}}.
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

// mayBeWildcard reports whether the * at the given offset might be a wildcard. The * must be in a place where a value
// can start, and must not begin an alias such as *name.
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

// referenceEnd finds the end of the dynamic reference ({{resolve:...}}) that starts at offset i. It returns the offset
// after the last closing brace, and true.
//
// It stops early and returns false at anything that would end an unquoted scalar, such as ": ". It also stops at a
// quote, because templates build references from pieces, as in ["{{resolve:ssm:", !Ref X, "}}"].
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

// markRepairs finds the scalars that need quotes and can safely be given them. It adds them to f.Repairs, restores
// their original values, and returns their spans.
//
// f was parsed from maskedBody, in which the letter z replaces characters such as *. A scalar needs quotes if its first
// character was replaced.
func (f *File) markRepairs(maskedBody string) []text.Span {
	var repairs []text.Span
	for i := range f.Nodes {
		n := &f.Nodes[i]
		if n.Form == Plain && maskedBody[n.Start] != f.Body[n.Start] && f.isRepairable(*n) {
			n.NeedsRepair = true
			n.Value = unmask(n.Value, f.Slice(n.Span))
			f.Repairs = append(f.Repairs, n)
			repairs = append(repairs, n.Span)
		}
	}
	return repairs
}

// isRepairable reports whether it is safe to add quotes to the unquoted scalar n. It is not safe if the author might
// have meant something other than one string. There are three such cases:
//   - A dynamic reference is used as a key, as in "{{resolve:ssm:a}}: b".
//   - A wildcard contains white space, as in "* a".
//   - The scalar has swallowed a comment. This happens in "*.a # note" if the space before the # is a no-break space.
//
// The node is passed by value, so that this check can set NeedsRepair on a copy without changing the tree.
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

// unmask puts the real characters back into a value that was parsed with z in place of characters such as *. For
// example, the value "z.a" and the source text "*.a" give "*.a".
//
// The source text cannot simply be returned, because the parser joins the lines of a multi-line scalar. So the value
// keeps its own white space, and takes every other byte from the source text.
func unmask(value, source string) string {
	restored := []byte(value)
	w := 0
	for v := 0; v < len(value); v = lex.SkipWhitespace(value, v+1) {
		restored[v] = source[w]
		w = lex.SkipWhitespace(source, w+1)
	}
	return string(restored)
}
