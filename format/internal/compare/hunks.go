package compare

import "github.com/cfnfmt/cfnfmt/format/internal/text/lex"

// A Hunk is some changed lines that are near each other, with the unchanged lines around them.
type Hunk struct {
	Path  string   // the collection or the script that contains all the lines; empty for the top level
	Lines []string // each starts with a space, a minus sign or a plus sign, and is indented relative to Path
}

// contextLines is the most unchanged lines that a hunk has above and below its changes, as in git.
const contextLines = 3

// hunksOf groups the changed lines into hunks.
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
		hunks = append(hunks, Hunk{Path: in.path().format(whole), Lines: indented(lines[start:end], in.depth)})
		lines, next = lines[end:], 0
	}
	return hunks
}

// startOfHunk returns the first line of the hunk whose first changed line is lines[changed]. No line of a hunk is less
// indented than its first line, so the hunk shows every key between its path and the change.
func startOfHunk(lines []line, changed int) int {
	start := changed
	for i := changed - 1; i >= max(0, changed-contextLines); i-- {
		depth := lines[i].in.depth
		if depth < lines[changed].in.mappingDepth {
			break
		}
		if depth <= lines[start].in.depth {
			start = i
		}
	}
	return start
}

// endOfHunk returns the end of the hunk that has the given depth, and whose first changed line is lines[changed]. A
// later change joins the hunk if the context lines of the two changes would touch, and no line between them is less
// indented.
func endOfHunk(lines []line, changed, depth int) int {
	lastChanged, end := changed, changed
	for ; end < len(lines) && lines[end].in.depth >= depth && end <= lastChanged+2*contextLines+1; end++ {
		if lines[end].sign != unchanged {
			lastChanged = end
		}
	}
	end = min(end, lastChanged+1+contextLines)
	for lines[end-1].isLoneDash && lines[end-1].sign == unchanged {
		end-- // a dash says nothing without its item
	}
	return end
}

// indented returns the text of the lines of a hunk, with the given depth at the margin. It joins a lone dash with the
// first line of its item, unless only one of the two has changed.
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
