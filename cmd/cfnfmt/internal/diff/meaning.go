package diff

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/display"
	"github.com/cfnfmt/cfnfmt/format"
)

// Meaning returns the text that "-compare -d" prints: a diff of what two templates mean, built from the hunks that
// [format.Diff] found. The header of a hunk says what happens to its resource, according to the given forecast. It
// returns nil if there are no hunks. oldPath is empty for a new template, and newPath is empty for a deleted template.
// This diff cannot be applied as a patch, so control characters are escaped in every mode.
func Meaning(oldPath, newPath string, hunks []format.Hunk, resources []format.Resource, mode Mode) []byte {
	if len(hunks) == 0 {
		return nil
	}
	p := printer{mode: max(mode, Readable)}
	p.heading(bold, "--- "+strings.TrimSuffix(quoteName(cmp.Or(oldPath, noFile)), "\t"))
	p.heading(bold, "+++ "+strings.TrimSuffix(quoteName(cmp.Or(newPath, noFile)), "\t"))
	byID := make(map[string]format.Resource, len(resources))
	for _, r := range resources {
		byID[r.ID] = r
	}
	for _, h := range hunks {
		var notes []string
		if newPath != "" {
			notes = append(notes, fmt.Sprint("line ", h.Line))
		}
		for _, id := range h.Resources {
			if r, isAffected := byID[id]; isAffected {
				notes = append(notes, DescribeEffect(r, len(h.Resources) > 1))
			}
		}
		if len(h.Effects) > 0 {
			notes = append(notes, "Effect: "+strings.Join(h.Effects, ", then "))
		}
		header := "@@ " + cmp.Or(h.Path, "(top level)")
		if notes != nil {
			header += " @@ " + strings.Join(notes, "; ")
		}
		p.heading(cyan, display.Text(header))
		for rest := h.Lines; len(rest) > 0; {
			p.context(takeLines(&rest, ' '))
			removed := takeLines(&rest, '-')
			p.replace(removed, takeLines(&rest, '+'))
		}
	}
	return p.out.Bytes()
}

// DescribeEffect returns a phrase such as "AWS::S3::Bucket replaced, holds data".
func DescribeEffect(r format.Resource, withID bool) string {
	phrase := strings.TrimSpace(r.Type + " " + string(r.Effect))
	if r.Effect == format.Unknown {
		phrase += " effect"
	}
	if withID {
		phrase = r.ID + ": " + phrase
	}
	if r.RisksData() {
		phrase += ", holds data"
	}
	if r.Fails {
		phrase += ", probably refused"
	}
	return phrase
}

// noFile is the name that a diff gives to the missing version of a new or deleted file.
const noFile = "/dev/null"

// takeLines removes lines from the front of *lines for as long as they start with the given sign (' ', '-' or '+'). It
// returns the removed lines, each with its sign stripped and a line break added.
func takeLines(lines *[]string, sign byte) []string {
	var taken []string
	for ; len(*lines) > 0 && (*lines)[0][0] == sign; *lines = (*lines)[1:] {
		text := (*lines)[0][1:]
		// The GitHub Actions runner executes a line such as "::error::" as a command, even after leading spaces. The
		// "-" or "+" before a changed line prevents that. An unchanged line starts with a space, so its "::" must be
		// escaped.
		if sign == ' ' && strings.HasPrefix(strings.TrimSpace(text), "::") {
			text = strings.Replace(text, "::", `\::`, 1)
		}
		taken = append(taken, text+"\n")
	}
	return taken
}
