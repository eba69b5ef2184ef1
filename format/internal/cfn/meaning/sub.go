package meaning

import (
	"iter"
	"strings"
)

// A SubPart says what a part of a Sub's text is.
type SubPart uint8

// The kinds of part.
const (
	LiteralText SubPart = iota // text that is deployed as it is; the escape ${!A} gives the text ${A}
	Variable                   // the A in ${A}
	// Malformed is a ${ that starts an empty variable, is never closed, or has another variable inside, as in ${A${B}}.
	// Tools disagree on what those mean.
	Malformed
)

// SubParts yields the parts of the text of a Sub, in their order.
func SubParts(text string) iter.Seq2[SubPart, string] {
	return func(yield func(SubPart, string) bool) {
		literal, rest, hasMore := strings.Cut(text, "${")
		if !yield(LiteralText, literal) {
			return
		}
		for hasMore {
			var upToNext string
			upToNext, rest, hasMore = strings.Cut(rest, "${")
			kind := Variable
			part, literal, isClosed := strings.Cut(upToNext, "}")
			if name, isEscape := strings.CutPrefix(part, "!"); !isClosed || part == "" {
				kind, part, literal = Malformed, "${", upToNext
			} else if isEscape {
				kind, part = LiteralText, "${"+name+"}"
			}
			if !yield(kind, part) || !yield(LiteralText, literal) {
				return
			}
		}
	}
}
