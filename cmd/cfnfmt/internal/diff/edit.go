package diff

// A Span is a half-open range [Start, End) of byte offsets in a text.
type Span struct{ Start, End int }

// In returns the bytes of text that s covers.
func (s Span) In(text string) string { return text[s.Start:s.End] }

// shift returns s moved forward by the given number of bytes.
func (s Span) shift(by int) Span { return Span{Start: s.Start + by, End: s.End + by} }

// An Edit is one difference between two texts: the span Before of the old text becomes the span After of the new text.
type Edit struct{ Before, After Span }
