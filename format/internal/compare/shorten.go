package compare

import (
	"fmt"
	"unicode/utf8"
)

const (
	// maxValueRunes is the maximum number of characters that a message shows of one value. It is enough for most ARNs.
	maxValueRunes = 100
	// tailRunes is the number of characters that a message keeps from the end of a shortened value. The end is kept
	// because a long ARN often has its wildcard there.
	tailRunes = 30
	// contextRunes is how many unchanged characters are shown on each side of a change in a long value.
	contextRunes = 20

	ellipsis = "…"
)

// firstRunes returns s cut to the given number of characters. Its running time does not depend on the size of s.
func firstRunes(s string, characters int) string {
	for i := range s {
		if characters == 0 {
			return s[:i]
		}
		characters--
	}
	return s
}

// lastRunes returns the given number of characters from the end of s, or all of s if it is shorter.
func lastRunes(s string, characters int) string {
	start := len(s)
	for range characters {
		_, size := utf8.DecodeLastRuneInString(s[:start])
		start -= size
	}
	return s[start:]
}

func fitsMessage(s string) bool { return len(firstRunes(s, maxValueRunes)) == len(s) }

// shorten makes the string s short enough for a message. If s is too long, an ellipsis replaces its middle.
func shorten(s string) string {
	if fitsMessage(s) {
		return s
	}
	return firstRunes(s, maxValueRunes-tailRunes) + ellipsis + lastRunes(s, tailRunes)
}

// contrast returns a message such as "was a, is b" for an old and a new text. It formats each text with the given
// function, which can add quotes, for example.
//
// If either text is long, the message shows only the part that differs, with a little context. If that part is long
// too, its middle is omitted. The message then says so, because the omitted text might contain more changes.
func contrast(before, after string, show func(string) string) string {
	if fitsMessage(before) && fitsMessage(after) {
		return "was " + show(before) + ", is " + show(after)
	}
	prefix, suffix := commonEnds(before, after)
	start, end := lastRunes(after[:prefix], contextRunes), firstRunes(after[len(after)-suffix:], contextRunes)
	if len(start) < prefix {
		start = ellipsis + start
	}
	if len(end) < suffix {
		end += ellipsis
	}
	oldPart, newPart := before[prefix:len(before)-suffix], after[prefix:len(after)-suffix]
	message := "was " + show(start+shorten(oldPart)+end) + ", is " + show(start+shorten(newPart)+end)
	if !fitsMessage(oldPart) || !fitsMessage(newPart) {
		message += "; the change is longer than this shows"
	}
	return message
}

// commonEnds returns the sizes in bytes of the longest common prefix and the longest common suffix of a and b. The
// prefix and the suffix never split a character, and never overlap.
func commonEnds(a, b string) (prefix, suffix int) {
	limit := min(len(a), len(b))
	for prefix < limit && a[prefix] == b[prefix] {
		prefix++
	}
	for prefix < limit && !utf8.RuneStart(b[prefix]) {
		prefix--
	}
	for prefix+suffix < limit && a[len(a)-1-suffix] == b[len(b)-1-suffix] {
		suffix++
	}
	for suffix > 0 && !utf8.RuneStart(b[len(b)-suffix]) {
		suffix--
	}
	return prefix, suffix
}

// countOf returns a number with a noun, such as "1 line" or "2 lines".
func countOf(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}
