package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/config"
	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/style"
)

// A candidate is a style that -init may choose.
type candidate struct {
	style   style.Style
	values  []string // for each of style.Settings
	changed int      // how many are not the default
}

// candidates returns every style without "keep", which would always win. Those
// nearest the default come first, and so win ties.
func candidates() ([]candidate, error) {
	all := []candidate{{}}
	for _, setting := range style.Settings() {
		var next []candidate
		for _, c := range all {
			for i, value := range setting.Values {
				if value == "keep" {
					continue
				}
				grown := candidate{c.style, append(slices.Clone(c.values), value), c.changed + min(i, 1)}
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

// A survey is one input's number of edits under each candidate.
type survey struct {
	input
	edits []int
}

func surveyOf(in input, o *options, styles []candidate) survey {
	s := survey{in, make([]int, len(styles))}
	_, template := s.parse(o)
	for i := 0; template != nil && s.Err == nil && i < len(styles); i++ {
		var findings []format.Finding
		findings, s.Err = template.Check(styles[i].style)
		for _, f := range findings {
			if f.Severity == format.SeverityStyle {
				s.edits[i]++
			}
		}
	}
	return s
}

// initialize writes the configuration that changes the templates least.
func initialize(o *options, streams Streams) int {
	if _, err := os.Lstat(config.FileName); err == nil {
		return fail(streams, fmt.Errorf("%s already exists; edit it, or delete it first", config.FileName))
	}
	styles, err := candidates()
	if err != nil {
		return fail(streams, err)
	}
	if len(o.paths) == 0 {
		o.paths = []string{"."}
	}
	c := newConsole(o, streams)
	totals := make([]int, len(styles))
	inOrder(inputs(context.Background(), o, nil), func(in input) survey { return surveyOf(in, o, styles) }, func(s survey) {
		c.handle(s.input, func() {
			for i, edits := range s.edits {
				totals[i] += edits
			}
		})
	})
	c.finish(false)

	best := slices.Index(totals, slices.Min(totals))
	if c.templates == 0 {
		err = errors.New("no template was read, so " + config.FileName + " was not written")
	} else if err = create(config.FileName, config.Text(styles[best].values)); err == nil {
		fmt.Fprintf(c.out, "wrote %s from %s: %s under this style, %d under the default\n",
			config.FileName, count(c.templates, "template"), count(totals[best], "edit"), totals[0])
	}
	if err = errors.Join(err, c.flush()); err != nil {
		return fail(streams, err)
	}
	if c.failures > 0 {
		return exitError
	}
	return exitOK
}

// create writes a new file whole, or not at all.
func create(path string, content []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = file.Write(content)
	if err = errors.Join(err, file.Close()); err != nil {
		return errors.Join(err, os.Remove(path))
	}
	return nil
}
