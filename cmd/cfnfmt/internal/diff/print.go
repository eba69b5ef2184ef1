package diff

import (
	"bytes"
	"strings"

	"github.com/sergi/go-diff/diffmatchpatch"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/display"
)

const (
	bold       = "\x1b[1m"
	cyan       = "\x1b[36m"
	red        = "\x1b[31m"
	green      = "\x1b[32m"
	inverse    = "\x1b[7m"
	notInverse = "\x1b[27m"
	reset      = "\x1b[0m"
)

// longestHighlight bounds the lines given to go-diff, whose search is quadratic.
const longestHighlight = 1000

type printer struct {
	comparison
	mode Mode
	out  bytes.Buffer
}

func (p *printer) heading(color, text string) {
	if p.mode == Colored {
		text = color + text + reset
	}
	p.out.WriteString(text + "\n")
}

func (p *printer) context(lines [][]byte) {
	for _, line := range lines {
		p.line(" ", line, p.text(line))
	}
}

// replace prints one change. In colour, each removed line is compared with the
// added line of the same rank.
func (p *printer) replace(removed, added [][]byte) {
	addedText := make([]string, len(added))
	for i, line := range added {
		addedText[i] = p.text(line)
	}
	for i, line := range removed {
		text := p.text(line)
		if p.mode == Colored && i < len(added) {
			text, addedText[i] = highlight(text, addedText[i])
		}
		p.coloredLine(red, "-", line, text)
	}
	for i, line := range added {
		p.coloredLine(green, "+", line, addedText[i])
	}
}

// text returns what is shown of a line.
func (p *printer) text(line []byte) string {
	text := strings.TrimSuffix(string(line), "\n")
	if p.mode == Patch {
		return text
	}
	return display.Text(strings.TrimSuffix(text, "\r"))
}

func (p *printer) coloredLine(color, sign string, line []byte, text string) {
	if p.mode == Colored {
		sign = color + sign
		text += reset
	}
	p.line(sign, line, text)
}

func (p *printer) line(sign string, line []byte, text string) {
	p.out.WriteString(sign)
	p.out.WriteString(text)
	p.out.WriteByte('\n')
	if !bytes.HasSuffix(line, []byte("\n")) {
		p.out.WriteString("\\ No newline at end of file\n")
	}
}

// highlight marks the characters in which two lines differ.
func highlight(before, after string) (string, string) {
	if max(len(before), len(after)) > longestHighlight {
		return before, after
	}
	differ := diffmatchpatch.New()
	differ.DiffTimeout = 0 // with one, the result depends on the machine's load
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
