package diff

// A Span is a half-open range [Start, End) of byte offsets in a text.
type Span struct{ Start, End int }

// In returns the part of the given text that the span covers.
func (s Span) In(text string) string { return text[s.Start:s.End] }

// shift returns s moved forward by the given number of bytes.
func (s Span) shift(by int) Span { return Span{Start: s.Start + by, End: s.End + by} }

// An Edit is one difference between an old and a new text. Its Before field is the span that is removed from the old
// text, and its After field is the span of the new text that takes its place.
type Edit struct{ Before, After Span }
