package cli

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/config"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/job"
	"github.com/cfnfmt/cfnfmt/style"
)

// A candidate is a style that -init may choose.
type candidate struct {
	style   style.Style
	values  map[string][]string // by key
	changed int                 // how many are not the default
}

// surveyed holds the values that -init chooses among, each key's default first.
// "keep" would always win, and a rule that is off by default could never win.
var surveyed = map[string][]string{
	"quote":      {"double", "single"},
	"strings":    {"plain", "quoted"},
	"intrinsics": {"quoted", "plain"},
	"names":      {"intrinsics", "quoted", "plain"},
	"literals":   {"typed", "plain"},
	"escapes":    {"avoid", "allow"},
}

// candidates returns every style of the pinned and the surveyed values. Those
// nearest the default come first, and so win ties.
func candidates(pinned map[string][]string) ([]candidate, error) {
	all := []candidate{{values: pinned}}
	for _, setting := range style.Settings() {
		var next []candidate
		for _, c := range all {
			for i, value := range choices(setting, pinned) {
				grown := c
				grown.values = maps.Clone(c.values)
				grown.values[setting.Key] = []string{value}
				if i > 0 {
					grown.changed++
				}
				if err := grown.style.Set(setting.Key, value); err != nil {
					return nil, err
				}
				next = append(next, grown)
			}
		}
		all = next
	}
	slices.SortStableFunc(all, func(a, b candidate) int { return a.changed - b.changed })
	return all, nil
}

// choices returns the values that -init may give a setting.
func choices(setting style.Setting, pinned map[string][]string) []string {
	if values, ok := pinned[setting.Key]; ok {
		return values
	}
	if values, ok := surveyed[setting.Key]; ok {
		return values
	}
	return setting.Values[:1]
}

// A survey is one input's number of edits under each of some styles.
type survey struct {
	input
	edits []int
}

func surveyOf(in input, o *options, styles []style.Style) survey {
	parsed := in.load(o, job.Job.Parse)
	if !in.Pending() {
		return survey{input: in}
	}
	edits := make([]int, len(styles))
	for i, s := range styles {
		findings, err := parsed.Template.Check(s)
		if err != nil {
			in.Err = err
			break
		}
		for _, f := range findings {
			if f.Applies() {
				edits[i]++
			}
		}
	}
	return survey{input: in, edits: edits}
}

// initialize writes the configuration that changes the templates least.
func initialize(o *options, streams Streams) int {
	if _, err := os.Lstat(config.FileName); err == nil {
		return exitWithError(streams, fmt.Errorf("%s already exists; edit it, or delete it first", config.FileName))
	}
	all, err := candidates(o.config.Pinned())
	if err != nil {
		return exitWithError(streams, err)
	}
	styles := []style.Style{{}} // the default, to compare with: a pin may rule it out
	for _, c := range all {
		styles = append(styles, c.style)
	}
	if len(o.paths) == 0 {
		o.paths = []string{"."}
	}
	c := newConsole(o, streams)
	totals := make([]int, len(styles))
	work := func(in input) survey { return surveyOf(in, o, styles) }
	inOrder(inputs(context.Background(), o, nil), work, func(s survey) {
		c.handle(s.input, func() {
			for i, edits := range s.edits {
				totals[i] += edits
			}
		})
	})
	c.finish(false)

	writeErr := writeBest(c, all, totals[1:], totals[0])
	if err := errors.Join(writeErr, c.flush()); err != nil {
		return exitWithError(streams, err)
	}
	if c.errors > 0 {
		return exitError
	}
	return exitOK
}

// writeBest writes the first of the candidates with the lowest total of edits.
func writeBest(c *console, all []candidate, totals []int, underDefault int) error {
	if c.templates == 0 {
		return errors.New("no template was read, so " + config.FileName + " was not written")
	}
	best := slices.Index(totals, slices.Min(totals))
	if err := create(config.FileName, config.Text(all[best].values)); err != nil {
		return err
	}
	fmt.Fprintf(c.out, "wrote %s from %s: %s under this style, %d under the default\n",
		config.FileName, count(c.templates, "template"), count(totals[best], "edit"), underDefault)
	return nil
}

// create writes a new file whole, or not at all.
func create(path string, content []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, writeErr := file.Write(content)
	if err := errors.Join(writeErr, file.Close()); err != nil {
		return errors.Join(err, os.Remove(path))
	}
	return nil
}
