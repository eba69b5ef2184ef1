package report

import (
	"bufio"
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/display"
	"github.com/cfnfmt/cfnfmt/format"
)

// maxMarkdownSize is the size in bytes that a Markdown report gives to its templates. GitHub accepts a comment of
// 65,536 characters, and the rest of that is for the report's first and last lines.
const maxMarkdownSize = 64_500

// A markdownReport prints the summary as a table for each template, with the template's diff in a collapsed block. It
// prints nothing until it is closed, because only then is it known what fits.
type markdownReport struct {
	w        *bufio.Writer
	sections []*section
	effects  map[format.Effect]int
	coverage

	// These count the resources whose data is at risk, whose access changes or which AWS will probably refuse, and the
	// exports that might change.
	risks, accesses, refusals, exports int
}

// A section is the part of a Markdown report about one file.
type section struct {
	heading     string
	rows, notes []*piece
	diff        *piece // nil if there is no diff
	importance  int    // that of the most important piece
	isShown     bool
}

// A piece is a part of a section that is either printed whole or left out.
type piece struct {
	section    *section
	text       string
	importance int // for a row, this is the resource's Danger
	isShown    bool
}

// These are the importances of pieces other than rows. The importance of a diff is its negated size, so that the
// smallest diffs are the last to be left out.
const (
	errorImportance = math.MaxInt
	noteImportance  = 0
)

const (
	tableHeader = "| effect | resource | notes |\n|---|---|---|\n"
	diffLeftOut = "The diff is too long to show here.\n\n"
)

func (m *markdownReport) newSection(path string) *section {
	s := &section{heading: "### " + codeSpan(path) + "\n\n"}
	m.sections = append(m.sections, s)
	return s
}

func (s *section) newPiece(text string, importance int) *piece {
	s.importance = max(s.importance, importance)
	return &piece{section: s, text: text, importance: importance}
}

func (m *markdownReport) File(path string, _ []byte, errors []format.Finding) {
	m.errors++
	s := m.newSection(path)
	for _, e := range errors {
		text := fmt.Sprintf("- **error** at line %d: %s\n", e.At.Line, inlineText(e.Message))
		s.notes = append(s.notes, s.newPiece(text, errorImportance))
	}
}

func (m *markdownReport) Change(c Change) {
	m.compared++
	notes := c.notes()
	if len(c.Resources)+len(notes) == 0 {
		return
	}
	m.risks += countFunc(c.Resources, format.Resource.RisksData)
	m.accesses += countFunc(c.Resources, func(r format.Resource) bool { return r.Access })
	m.refusals += countFunc(c.Resources, func(r format.Resource) bool { return r.Fails })
	m.exports += len(c.Exports)
	s := m.newSection(c.Path)
	for _, r := range c.Resources {
		m.effects[r.Effect]++
		s.rows = append(s.rows, s.newPiece(tableRow(r), r.Danger()))
	}
	for _, n := range notes {
		s.notes = append(s.notes, s.newPiece("- "+n.label+": "+inlineText(n.text)+"\n", noteImportance))
	}
	if len(c.Diff) > maxMarkdownSize {
		s.diff = s.newPiece("", math.MinInt) // It cannot fit, so do not keep it in memory.
	} else if c.Diff != nil {
		text := "<details><summary>Diff</summary>\n\n" + fenced("diff", string(c.Diff)) + "\n</details>\n\n"
		s.diff = s.newPiece(text, -len(text))
	}
}

func (m *markdownReport) Close() {
	slices.SortStableFunc(m.sections, func(a, b *section) int { return cmp.Compare(b.importance, a.importance) })
	leftOut := m.chooseWhatFits()
	fmt.Fprint(m.w, m.headline(), "\n\n")
	for _, s := range m.sections {
		if s.isShown {
			s.print(m.w)
		}
	}
	if leftOut != "" {
		fmt.Fprintf(m.w, "**Left out to fit a comment:** %s. `cfnfmt -compare` shows everything with `-format summary` or `-d`.\n", leftOut)
	}
}

// These are the longest words that the columns for the resource and for the notes can have, if the table is to fit a
// comment that is 800 pixels wide. A browser never breaks a word in a table, but lets the last column overflow.
const (
	maxIDWidth   = 32
	maxNoteWidth = 38
)

func tableRow(r format.Resource) string {
	effect := string(r.Effect)
	if r.RisksData() {
		effect = "**" + effect + "**"
	}
	resource := inCell(codeSpan, r.ID, maxIDWidth)
	if r.Type != "" {
		resource += lineBreak + inCell(codeSpan, r.Type, maxIDWidth)
	}
	var notes []string
	if labels := labelsOf(r); labels != nil {
		notes = append(notes, "**"+strings.Join(labels, "; ")+"**")
	}
	for _, reason := range reasonsOf(r) {
		render := inlineText
		if inlineText(reason) != reason {
			render = codeSpan // every piece of a reason looks alike, even one that has only letters
		}
		notes = append(notes, inCell(render, reason, maxNoteWidth))
	}
	return fmt.Sprintf("| %s | %s | %s |\n", effect, resource, strings.Join(notes, lineBreak))
}

// headline returns the report's first line, such as "Forecast for the resources: 1 replaced, 2 updated.".
func (m *markdownReport) headline() string {
	var counts []string
	for _, e := range slices.SortedFunc(maps.Keys(m.effects), func(a, b format.Effect) int { return b.Danger() - a.Danger() }) {
		counts = append(counts, fmt.Sprint(m.effects[e], " ", e))
	}
	line := "Forecast for the resources: "
	switch effects, gaps := strings.Join(counts, ", "), m.gaps(); {
	case gaps == "":
		line += cmp.Or(effects, "none changes") + "."
	case effects == "":
		line += "**unknown** (" + gaps + ")."
	default:
		line += "**unknown** (" + gaps + "), apart from " + effects + "."
	}
	for _, alert := range []struct {
		count          int
		sentence, noun string
	}{
		{m.risks, "Data is at risk in %s.", "resource"},
		{m.accesses, "Access changes in %s.", "resource"},
		{m.refusals, "AWS will probably refuse %s.", "change"},
		{m.exports, "%s might go or change.", "export"},
	} {
		if alert.count > 0 {
			line += " **" + fmt.Sprintf(alert.sentence, display.Count(alert.count, alert.noun)) + "**"
		}
	}
	return line
}

// chooseWhatFits marks the pieces to print, from the most important on, until the report is full. It returns a phrase
// that counts the other pieces, or "" if there are none.
func (m *markdownReport) chooseWhatFits() string {
	var rows, notes, diffs []*piece
	for _, s := range m.sections {
		rows, notes = append(rows, s.rows...), append(notes, s.notes...)
		if s.diff != nil {
			diffs = append(diffs, s.diff)
		}
	}
	all := slices.Concat(rows, notes, diffs)
	slices.SortStableFunc(all, func(a, b *piece) int { return cmp.Compare(b.importance, a.importance) })
	size := 0
	for _, p := range all {
		if size += len(p.text); !p.section.isShown {
			size += len(p.section.heading + tableHeader + diffLeftOut + "\n\n")
		}
		if size > maxMarkdownSize || p.text == "" {
			break
		}
		p.isShown, p.section.isShown = true, true
	}
	var phrases []string
	add := func(count int, noun string) {
		if count > 0 {
			phrases = append(phrases, display.Count(count, noun))
		}
	}
	isLeftOut := func(p *piece) bool { return !p.isShown }
	add(countFunc(diffs, isLeftOut), "diff")
	add(countFunc(notes, isLeftOut), "note")
	add(countFunc(rows, isLeftOut), "less dangerous resource")
	add(countFunc(m.sections, func(s *section) bool { return !s.isShown }), "file name")
	return strings.Join(phrases, ", ")
}

func (s *section) print(w *bufio.Writer) {
	w.WriteString(s.heading)
	printBlock(w, tableHeader, s.rows)
	printBlock(w, "", s.notes)
	if s.diff != nil && s.diff.isShown {
		w.WriteString(s.diff.text)
	} else if s.diff != nil {
		w.WriteString(diffLeftOut)
	}
}

// printBlock prints the header and the pieces that are shown, followed by a blank line. It prints nothing if none is
// shown.
func printBlock(w *bufio.Writer, header string, pieces []*piece) {
	var block strings.Builder
	for _, p := range pieces {
		if p.isShown {
			block.WriteString(p.text)
		}
	}
	if block.Len() > 0 {
		w.WriteString(header + block.String() + "\n")
	}
}
