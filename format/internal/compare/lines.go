package compare

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// A sign is the character that starts a line of a diff.
type sign byte

const (
	unchanged sign = ' '
	removed   sign = '-'
	added     sign = '+'
)

// A line is one line of a diff, before the lines are grouped into hunks. At this stage, the dash of a list item has a
// line of its own if the item is a list or a mapping. This keeps the dash from being marked as changed when only the
// item's first key has changed.
type line struct {
	in         *location
	text       string // the text of the line, without its sign and indentation
	sign       sign
	isLoneDash bool // the line contains only a list item's dash
	origin
}

// An origin says which part of the new file a line of a diff is about.
type origin struct {
	offset     int // the offset of the value, or of the place where a removed value used to be
	linesBelow int // how far the line is below that offset; more than 0 only inside a literal block
	// oldResource and newResource are the logical ids of the resource that contains the line. They differ if the
	// resource was renamed, added or removed. Both are empty outside Resources, and if that whole section was added or
	// removed.
	oldResource, newResource string
	// statement is the innermost policy statement around the line that both files have, or nil.
	statement *statement
}

// A statement is a mapping with the key Effect.
type statement struct {
	effect string    // the new value of Effect
	in     *location // the location of its entries
}

func (o origin) isInSameResource(other origin) bool {
	return o.oldResource == other.oldResource && o.newResource == other.newResource
}

// A location is the collection or the multi-line string that some lines of a diff belong to. Each location links to its
// parent, so the path of a line can be rebuilt when needed, and no line has to store a copy of its path.
type location struct {
	parent *location
	step   *step // the key or index that leads here from the parent; nil for the root of the first document
	depth  int   // the level of indentation of the lines

	// mappingDepth keeps [Hunk.Path] as specific as possible. It is the depth of the entries in the innermost mapping
	// around these lines. A function call such as Fn::If does not count as a mapping.
	//
	// The context above a change never includes a line at a lesser depth. For example, a hunk for a changed property
	// does not reach up to the line "Properties:", so its path still includes Properties.
	mappingDepth int
}

func (l *location) path() path {
	var p path
	for ; l != nil; l = l.parent {
		if l.step != nil {
			p = append(p, *l.step)
		}
	}
	slices.Reverse(p)
	return p
}

// enterBody prepares to write the body of a value, which is the lines below the value's first line. l is the layout of
// the value at the current path. enterBody makes that body the current location, and returns a function that restores
// the previous location.
func (d *differ) enterBody(l layout) (leave func()) {
	outer, outerPath, outerOrigin, firstLine := d.at, d.path, d.origin, len(d.lines)
	if len(d.path.inDocument()) > 0 { // the body of a document's root is not indented
		last := d.path[len(d.path)-1]
		d.at = &location{parent: outer, step: &last, depth: outer.depth + 1, mappingDepth: outer.mappingDepth}
		if l.kind == mapping && l.value.Call().Name == "" {
			d.at.mappingDepth = d.at.depth
		}
	}
	if l.function != "" {
		key := keyStepTo(l.function)
		d.at = &location{parent: d.at, step: &key, depth: d.at.depth, mappingDepth: d.at.mappingDepth}
		d.path = append(d.path, key)
	}
	return func() {
		if l.kind == list {
			d.lines = d.lines[:firstLine+fill(d.lines[firstLine:], d.at)]
		}
		d.at, d.path, d.origin = outer, outerPath, outerOrigin
	}
}

// These constants say which lists a diff fills into lines, and how wide those lines are.
const (
	maxUnfilledItems = 8
	maxAverageItem   = 16
	filledWidth      = 80
)

// fill shortens the lines of a long list of short items, such as the instance types in AllowedValues. It puts as many
// items on each line as fit, with commas in place of dashes. Added, removed and unchanged items never share a line. It
// works in place, and returns the new number of lines. Any other list keeps its lines.
func fill(lines []line, list *location) int {
	size := 0
	for _, l := range lines {
		// Without its dash, an unquoted item with a comma would read as two items.
		item := strings.TrimPrefix(l.text, dash+" ")
		if l.in != list || strings.Contains(item, ",") && !strings.ContainsAny(item[:1], `"'`) {
			return len(lines)
		}
		size += len(item)
	}
	if len(lines) <= maxUnfilledItems || size > maxAverageItem*len(lines) {
		return len(lines)
	}
	short := lines[:0]
	for _, l := range lines {
		l.text = strings.TrimPrefix(l.text, dash+" ") + ","
		if last := len(short) - 1; last >= 0 && short[last].sign == l.sign && len(short[last].text)+len(l.text) < filledWidth {
			short[last].text += " " + l.text
		} else {
			short = append(short, l)
		}
	}
	return len(short)
}

// sideOf returns the file that a line with the sign s is taken from.
func (d *differ) sideOf(s sign) *side {
	if s == removed {
		return d.before
	}
	return d.after
}

// writeValue writes all the lines of the value v, and starts each line with the sign s.
func (d *differ) writeValue(s sign, label string, v meaning.Value) {
	if d.err == nil {
		l := d.layoutOf(d.sideOf(s), v)
		d.writeFirstLine(s, label, l)
		d.writeBody(s, l)
	}
}

func (d *differ) writeFirstLine(s sign, label string, l layout) {
	first := label + l.head
	if label != "" && l.head != "" {
		first = label + " " + l.head
	}
	if first != "" { // a collection at the root has no first line
		d.write(line{sign: s, text: first, isLoneDash: first == dash}, l.value)
	}
}

func (d *differ) writeBody(s sign, l layout) {
	if l.kind == oneLine {
		return
	}
	defer d.enterBody(l)()
	d.writeScript(s, l.value, l.lines)
	for i := 0; i < len(l.parts) && d.err == nil; i++ {
		d.writePart(s, l.parts[i], i)
	}
}

// writePart writes all the lines of a list item or a mapping entry, which is at the given index of its collection.
func (d *differ) writePart(s sign, part entry, index int) {
	d.path = append(d.path, part.step(index))
	d.writeValue(s, d.sideOf(s).labelOf(part), part.Value)
	d.path = d.path[:len(d.path)-1]
}

// writeScript writes the given lines of the multi-line string v. A changed line is written in quotes if it has
// invisible characters or trailing white space. Otherwise the old and the new version of the line could look the same.
func (d *differ) writeScript(s sign, v meaning.Value, lines []string) {
	isInvisible := func(r rune) bool { return r != '\t' && !unicode.IsPrint(r) }
	for _, text := range lines {
		if s != unchanged && (strings.ContainsFunc(text, isInvisible) || strings.TrimRight(text, " \t") != text) {
			text = strconv.Quote(text) + "  (quoted to show invisible characters)"
		}
		d.write(line{sign: s, text: text}, v)
	}
}

// maxDiffSize returns the number of bytes that a diff is allowed to write for one template. The limit is needed because
// aliases can expand to any size. The limit grows with a large template, because the diff writes block style, which can
// be much longer than a template in minified JSON.
func maxDiffSize(s *side) int { return max(syntax.MaxSize, 3*len(s.Body)) }

// write adds the line l to the diff, at the current location. If the diff grows past its size limit, write records an
// error at v, which is the value that the line belongs to.
func (d *differ) write(l line, v meaning.Value) {
	sizeLeft := &d.newSizeLeft
	if l.sign == removed {
		sizeLeft = &d.oldSizeLeft
	}
	if *sizeLeft -= d.at.depth + len(l.text) + len("\n"); *sizeLeft < 0 && d.err == nil {
		s := d.sideOf(l.sign)
		const message = "with its aliases expanded, the template would be %s"
		d.fail(s, s.ErrorAt(v.Head, text.Limit, message, syntax.ErrTooLarge.Message))
	}
	l.in, l.origin = d.at, d.origin
	d.lines = append(d.lines, l)
}

// fail stops the diff with the given error. The argument s is the file, old or new, in which the error was found.
func (d *differ) fail(s *side, err error) {
	if s == d.before {
		err = &OldError{Err: err}
	}
	d.err = err
}
