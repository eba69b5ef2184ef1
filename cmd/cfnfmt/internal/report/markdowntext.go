package report

import (
	"regexp"
	"strings"
	"sync"
	"unicode"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/display"
)

// These functions put users' text into Markdown so that it stays text. They use code spans and fences, and not
// backslash escapes, because GitHub finds an @mention or a link even in escaped text, but never in code.

// mayBeMarkup matches whatever Markdown or GitHub might read as more than words: most punctuation, an :emoji:, the
// start of a link, and a reference such as GH-1 or a commit id.
var mayBeMarkup = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[^A-Za-z0-9 ,;.:']|:\S|(?i:www\.)|\b[0-9a-f]{7,}\b`) })

// inlineText returns text as it is if it has only ordinary words, and otherwise as a code span.
func inlineText(text string) string {
	if mayBeMarkup().MatchString(text) {
		return codeSpan(text)
	}
	return text
}

// codeSpan returns text as inline code, on one line.
func codeSpan(text string) string {
	if text = display.Text(text); strings.Trim(text, " \t") == "" {
		return ""
	}
	marks := backticksBeyond(text, 1)
	if strings.ContainsAny(text[:1]+text[len(text)-1:], "` ") {
		text = " " + text + " " // Markdown removes one space from each end.
	}
	return marks + text + marks
}

// cellEscaper keeps a | from ending a table cell, which it does even inside a code span. Parsers disagree on whether a
// backslash before the escape cancels it, so a | that follows a backslash is spelled as a Go escape.
var cellEscaper = strings.NewReplacer(`\|`, `\\x7c`, "|", `\|`)

// lineBreak starts a new line inside a table cell.
const lineBreak = "<br>"

// inCell returns the result of the function render for the text, made safe for a table cell. It breaks each word that has
// more than the given number of characters.
func inCell(render func(string) string, text string, width int) string {
	var lines []string
	runes, lineStart, wordStart := []rune(text), 0, 0
	for i := range runes {
		if runes[i] == ' ' {
			wordStart = i + 1
		} else if i-wordStart >= width {
			wordStart += breakIn(runes[wordStart : i+1])
			lines, lineStart = append(lines, render(string(runes[lineStart:wordStart]))), wordStart
		}
	}
	return cellEscaper.Replace(strings.Join(append(lines, render(string(runes[lineStart:]))), lineBreak))
}

// breakIn returns where to break a word that is one character too long: after its last punctuation, or else before its
// last capital.
func breakIn(word []rune) int {
	for _, isBoundary := range []func(i int) bool{
		func(i int) bool { return strings.ContainsRune(".:/-", word[i-1]) && word[i] != ':' },
		func(i int) bool { return unicode.IsUpper(word[i]) && !unicode.IsUpper(word[i-1]) },
	} {
		for i := len(word) - 1; i > len(word)/4; i-- {
			if isBoundary(i) {
				return i
			}
		}
	}
	return len(word) - 1
}

// fenced returns a code block with the given text, which must end in a line break.
func fenced(language, text string) string {
	fence := backticksBeyond(text, 3)
	return fence + language + "\n" + text + fence + "\n"
}

// backticksBeyond returns a run of backticks that is longer than any in the text, and has at least the given length.
func backticksBeyond(text string, length int) string {
	for run := range strings.FieldsFuncSeq(text, func(r rune) bool { return r != '`' }) {
		length = max(length, len(run)+1)
	}
	return strings.Repeat("`", length)
}
