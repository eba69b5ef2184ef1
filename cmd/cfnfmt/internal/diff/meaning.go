package diff

import (
	"cmp"
	"strings"

	"github.com/cfnfmt/cfnfmt/format"
)

// Meaning prints the hunks of [format.Diff], or returns nil if there are none. oldPath is empty for a new template, and
// newPath is empty for a deleted template. The result is never a patch, so the templates' text is always escaped.
func Meaning(oldPath, newPath string, hunks []format.Hunk, mode Mode) []byte {
	if len(hunks) == 0 {
		return nil
	}
	p := printer{mode: max(mode, Readable)}
	p.heading(bold, "--- "+strings.TrimSuffix(quoteName(cmp.Or(oldPath, noFile)), "\t"))
	p.heading(bold, "+++ "+strings.TrimSuffix(quoteName(cmp.Or(newPath, noFile)), "\t"))
	for _, h := range hunks {
		p.heading(cyan, "@@ "+p.shownText([]byte(cmp.Or(h.Path, "(top level)"))))
		for rest := h.Lines; len(rest) > 0; {
			p.context(takeLines(&rest, ' '))
			removed := takeLines(&rest, '-')
			p.replace(removed, takeLines(&rest, '+'))
		}
	}
	return p.out.Bytes()
}

// noFile is the name that a diff gives to the missing version of a new or deleted file.
const noFile = "/dev/null"

// takeLines removes the leading lines that start with sign, and returns them without the sign and with a line break.
func takeLines(lines *[]string, sign byte) [][]byte {
	var taken [][]byte
	for ; len(*lines) > 0 && (*lines)[0][0] == sign; *lines = (*lines)[1:] {
		text := (*lines)[0][1:]
		// GitHub's runner ignores leading spaces, so it would run an unchanged line such as ::error:: as a command.
		if sign == ' ' && strings.HasPrefix(strings.TrimSpace(text), "::") {
			text = strings.Replace(text, "::", `\::`, 1)
		}
		taken = append(taken, []byte(text+"\n"))
	}
	return taken
}
