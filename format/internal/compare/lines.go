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

// A line is one line of a diff, before the lines are grouped into hunks. The dash of an item that is a collection has a
// line of its own at this stage, so that a change to the item's first key does not involve the dash.
type line struct {
	in         *location
	text       string // without the indentation
	sign       sign
	isLoneDash bool
}

// A location is the collection or the script that some lines belong to. Locations link to their parents, so that each
// line can have a path without the cost of copying it.
type location struct {
	parent *location
	step   *step // the step from the parent; nil for the root of the first document
	depth  int   // the level of indentation of the lines

	// mappingDepth is the depth of the innermost ordinary mapping at or around the location. A hunk's context stays in
	// that mapping, so that the hunk's path can be as precise as possible.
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

// enterBody moves to the location of the body of l, the value at the current path. It returns the function that moves
// back.
func (d *differ) enterBody(l layout) (leave func()) {
	outer, outerPath := d.at, d.path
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
	return func() { d.at, d.path = outer, outerPath }
}

// sideOf returns the file that a line with the sign s is taken from.
func (d *differ) sideOf(s sign) *side {
	if s == removed {
		return d.before
	}
	return d.after
}

// writeValue writes all the lines of v with the same sign.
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
	for i := 0; i < len(l.items)+len(l.entries) && d.err == nil; i++ {
		d.writeChild(s, l, i)
	}
}

func (d *differ) writeChild(s sign, l layout, i int) {
	c := d.childOf(d.sideOf(s), l, i)
	d.path = append(d.path, c.step)
	d.writeValue(s, c.label, c.value)
	d.path = d.path[:len(d.path)-1]
}

// writeScript writes some lines of the string v. A changed line with characters that cannot be seen is written in
// quotes, because otherwise it could look the same as the line that it replaces.
func (d *differ) writeScript(s sign, v meaning.Value, lines []string) {
	isInvisible := func(r rune) bool { return r != '\t' && !unicode.IsPrint(r) }
	for _, text := range lines {
		if s != unchanged && (strings.ContainsFunc(text, isInvisible) || strings.TrimRight(text, " \t") != text) {
			text = strconv.Quote(text) + "  (quoted to show invisible characters)"
		}
		d.write(line{sign: s, text: text}, v)
	}
}

// maxDiffSize returns the number of bytes that a diff may write for one template. The limit is needed because aliases
// can expand to any size. A large template gets more room, since block style is longer than minified JSON.
func maxDiffSize(r *meaning.Reader) int { return max(syntax.MaxSize, 3*len(r.Body)) }

// write adds a line of the value v at the current location, unless that exceeds the size limit.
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
	l.in = d.at
	d.lines = append(d.lines, l)
}

// fail stops the diff with an error that has its position in the side s.
func (d *differ) fail(s *side, err error) {
	if s == d.before {
		err = &OldError{Err: err}
	}
	d.err = err
}
