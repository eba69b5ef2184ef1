package diff

import (
	"bytes"
	"strings"

	"github.com/sergi/go-diff/diffmatchpatch"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/display"
)

// These ANSI escape sequences set the colour and style of text in a terminal.
const (
	bold       = "\x1b[1m"
	cyan       = "\x1b[36m"
	red        = "\x1b[31m"
	green      = "\x1b[32m"
	inverse    = "\x1b[7m"
	notInverse = "\x1b[27m"
	reset      = "\x1b[0m"
)

// maxHighlightBytes is a limit on the length of a line. In a longer line, the changed characters are not highlighted,
// because the go-diff library takes quadratic time to find them.
const maxHighlightBytes = 1000

// A printer writes lines to a buffer, in the unified diff format.
type printer struct {
	mode Mode
	out  bytes.Buffer
}

// heading prints a file header or a hunk header. The colour is used only in the Colored mode.
func (p *printer) heading(color, text string) {
	if p.mode == Colored {
		text = color + text + reset
	}
	p.out.WriteString(text + "\n")
}

// context prints unchanged lines, which a diff shows as context around the changes.
func (p *printer) context(lines []string) {
	for _, line := range lines {
		p.line(" ", line, p.shownText(line))
	}
}

// replace prints one change: all its removed lines, then all its added lines. To highlight changed characters, the
// Colored mode compares the first removed line with the first added line, the second with the second, and so on.
func (p *printer) replace(removed, added []string) {
	addedText := make([]string, len(added))
	for i, line := range added {
		addedText[i] = p.shownText(line)
	}
	for i, line := range removed {
		text := p.shownText(line)
		if p.mode == Colored && i < len(added) {
			text, addedText[i] = highlight(text, addedText[i])
		}
		p.coloredLine(red, "-", line, text)
	}
	for i, line := range added {
		p.coloredLine(green, "+", line, addedText[i])
	}
}

// shownText returns the text to print for a line, without the final LF. In the Patch mode, all the remaining bytes are
// kept as they are. The Readable and Colored modes also drop the CR of a CRLF, and escape control characters.
func (p *printer) shownText(line string) string {
	text := strings.TrimSuffix(line, "\n")
	if p.mode == Patch {
		return text
	}
	return display.Text(strings.TrimSuffix(text, "\r"))
}

func (p *printer) coloredLine(color, sign string, line string, text string) {
	if p.mode == Colored {
		sign = color + sign
		text += reset
	}
	p.line(sign, line, text)
}

// line prints one line of the diff: the sign (" ", "-" or "+") and then the given text. The parameter original is the
// same line as it appears in the file. If original does not end with an LF, the marker "No newline at end of file" is
// printed too.
func (p *printer) line(sign string, original string, text string) {
	p.out.WriteString(sign)
	p.out.WriteString(text)
	p.out.WriteByte('\n')
	if !strings.HasSuffix(original, "\n") {
		p.out.WriteString("\\ No newline at end of file\n")
	}
}

// highlight compares the old and the new version of a line, and returns the two versions with their differing
// characters highlighted. The highlight is inverse video, which swaps the text and background colours.
func highlight(before, after string) (string, string) {
	if max(len(before), len(after)) > maxHighlightBytes {
		return before, after
	}
	differ := diffmatchpatch.New()
	// Zero turns the timeout off. With a timeout, the result would depend on the machine's load.
	differ.DiffTimeout = 0
	var removed, added strings.Builder
	for _, part := range differ.DiffMain(before, after, false) {
		switch part.Type {
		case diffmatchpatch.DiffDelete:
			removed.WriteString(inverse + part.Text + notInverse)
		case diffmatchpatch.DiffInsert:
			added.WriteString(inverse + part.Text + notInverse)
		case diffmatchpatch.DiffEqual:
			removed.WriteString(part.Text)
			added.WriteString(part.Text)
		}
	}
	return removed.String(), added.String()
}
