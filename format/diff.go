package format

// A Hunk is one part of the result of [Diff]: some changed lines, with the unchanged lines around them.
type Hunk struct {
	// Path names the mapping, list or multi-line string that contains the hunk's lines, as in
	// Resources.Queue.Properties. Path is empty for the top level of the template.
	Path string
	// Lines contains the hunk's lines of YAML, without their line breaks. They are indented relative to the value at
	// Path. Each line starts with a space if it is unchanged, with "-" if it was removed, or with "+" if it was added.
	// The text comes from the templates, so escape any control characters before printing it to a terminal.
	Lines []string
	// Line is the line of the new template at which the hunk's first change is, counting from 1.
	Line int
	// Resources has the logical id of the resource that the hunk is about, if any. A renamed resource has two ids.
	Resources []string
	// Effects has the Effect, such as Deny, of each policy statement in which the hunk has a change. It leaves out the
	// statements whose Effect is among the Lines.
	Effects []string
}

// Diff returns the same differences as [Compare], and also the whole change as the hunks of a diff. The hunks show both
// templates rewritten in one uniform style, so formatting changes and [Respelled] values do not appear in them. Long
// values are shown in full. The hunks are meant for people to read, and cannot be applied as a patch to either file.
//
// Diff replaces each alias with its value. It returns a [*LimitError] if that expansion exceeds [MaxSize]. It can also
// return any error of Compare.
func Diff(oldSrc, newSrc []byte) ([]Difference, []Hunk, error) {
	c, err := NewComparison(oldSrc, newSrc)
	if err != nil {
		return nil, nil, err
	}
	hunks, err := c.Hunks()
	if err != nil {
		return nil, nil, err
	}
	return c.Differences(), hunks, nil
}

// Hunks returns the hunks of [Diff].
func (c *Comparison) Hunks() ([]Hunk, error) {
	found, err := c.tree.Hunks()
	if len(found) == 0 {
		return nil, comparisonError(err)
	}
	hunks, index := make([]Hunk, len(found)), c.after.Index()
	for i, h := range found {
		hunks[i] = Hunk{
			Path: h.Path, Lines: h.Lines, Line: index.Position(h.Offset).Line + h.LinesBelow,
			Resources: h.Resources, Effects: h.Effects,
		}
	}
	return hunks, nil
}
