package compare

import (
	"slices"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
)

// A Hunk is one part of a diff: a group of changed lines that are near each other, with the unchanged lines around
// them.
type Hunk struct {
	// Path is the path of the collection or multi-line string that contains all the lines. It is empty for the top
	// level of the template.
	Path string
	// Lines has the text of the hunk. Each line starts with a space, a minus sign or a plus sign. The indentation that
	// follows is relative to the value at Path.
	Lines []string
	// Offset and LinesBelow locate the first changed line in the new file: it is LinesBelow lines below that offset.
	Offset, LinesBelow int
	// Resources has the logical id of the resource that the hunk is about, if any. A renamed resource has two ids.
	Resources []string
	// Effects has the Effect of each policy statement in which the hunk has a change, unless the hunk shows that line.
	Effects []string
}

// contextLines is the maximum number of unchanged lines that a hunk shows above and below its changes. Git uses the
// same number.
const contextLines = 3

// hunksOf groups the changed lines into hunks. A hunk never has lines of two resources, so that its header can say what
// happens to the resource.
func hunksOf(lines []line) []Hunk {
	var hunks []Hunk
	for next := 0; next < len(lines); {
		if lines[next].sign == unchanged {
			next++
			continue
		}
		start := startOfHunk(lines, next)
		in := lines[start].in
		end := endOfHunk(lines, next, in.depth)
		whole := func(key string) string { return key }
		first := lines[next]
		hunks = append(hunks, Hunk{
			Path: in.path().format(whole), Lines: indented(lines[start:end], in.depth),
			Offset: first.offset, LinesBelow: first.linesBelow,
			Resources: slices.DeleteFunc(slices.Compact([]string{first.oldResource, first.newResource}), isEmpty),
			Effects:   hiddenEffects(lines[start:end]),
		})
		lines, next = lines[end:], 0
	}
	return hunks
}

// hiddenEffects returns [Hunk.Effects] for the lines of a hunk. Without the Effect, an action that is removed from a Deny
// would look like a permission that is taken away.
func hiddenEffects(lines []line) []string {
	isKnown := map[*statement]bool{nil: true}
	for _, l := range lines {
		if l.statement != nil && l.in == l.statement.in && strings.HasPrefix(l.text, effectKey+":") {
			isKnown[l.statement] = true
		}
	}
	var effects []string
	for _, l := range lines {
		if l.sign != unchanged && !isKnown[l.statement] {
			isKnown[l.statement], effects = true, append(effects, l.statement.effect)
		}
	}
	return effects
}

func isEmpty(s string) bool { return s == "" }

// startOfHunk returns the index of a hunk's first line, given the index of its first changed line.
//
// A hunk must show every key that leads from [Hunk.Path] to the change, so its first line must be its least indented
// line. startOfHunk considers the changed line and up to contextLines lines above it, and picks the least indented. If
// several lines tie, it picks the earliest.
func startOfHunk(lines []line, changed int) int {
	start := changed
	for i := changed - 1; i >= max(0, changed-contextLines); i-- {
		depth := lines[i].in.depth
		if depth < lines[changed].in.mappingDepth || !lines[i].isInSameResource(lines[changed].origin) {
			break
		}
		if depth <= lines[start].in.depth {
			start = i
		}
	}
	return start
}

// endOfHunk returns the index just after a hunk's last line, given the index of its first changed line. A later change
// joins the hunk if at most 2*contextLines unchanged lines separate it from the previous change.
//
// depth is the indentation level of the hunk's first line. A line that is indented less is outside the value at
// [Hunk.Path], so the hunk ends before such a line.
func endOfHunk(lines []line, changed, depth int) int {
	lastChanged, end := changed, changed
	belongs := func(l line) bool { return l.in.depth >= depth && l.isInSameResource(lines[changed].origin) }
	for ; end < len(lines) && belongs(lines[end]) && end <= lastChanged+2*contextLines+1; end++ {
		if lines[end].sign != unchanged {
			lastChanged = end
		}
	}
	end = min(end, lastChanged+1+contextLines)
	for lines[end-1].isLoneDash && lines[end-1].sign == unchanged {
		end-- // do not end the hunk with a list item's dash while leaving out the item itself
	}
	return end
}

// indented returns the text of a hunk's lines. Each line starts with its sign (space, - or +), and is indented by its
// nesting depth minus margin.
//
// A list item's dash can arrive here as a line of its own. Such a dash is joined to the next line if both lines have
// the same sign.
func indented(lines []line, margin int) []string {
	const indent = len(dash + " ")
	var texts []string
	for i := 0; i < len(lines); i++ {
		l := lines[i]
		text := string(l.sign)
		if l.text != "" {
			text += lex.Spaces(indent*(l.in.depth-margin)) + l.text
		}
		for ; lines[i].isLoneDash && i+1 < len(lines) && lines[i+1].sign == l.sign; i++ {
			text += " " + lines[i+1].text
		}
		texts = append(texts, text)
	}
	return texts
}
