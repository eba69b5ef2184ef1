package compare

import (
	"fmt"
	"unicode/utf8"
)

const (
	// maxValueRunes is the most characters of one value that a message shows. Most ARNs fit.
	maxValueRunes = 100
	// tailRunes is how many of those characters come from the end of a long value, where an ARN has its wildcard.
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

// shorten returns s for use in a message. An ellipsis replaces the middle of a long s.
func shorten(s string) string {
	if fitsMessage(s) {
		return s
	}
	return firstRunes(s, maxValueRunes-tailRunes) + ellipsis + lastRunes(s, tailRunes)
}

// contrast returns a message such as "was a, is b" for two texts, each of which it passes through show. If either text
// is long, the message has only the part that differs and a little context. If that part is long too, the message says
// so, because the middle that it omits may contain more changes.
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

// commonEnds returns the sizes in bytes of the longest start and the longest end that a and b share. Both consist of
// whole characters, and they do not overlap.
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
