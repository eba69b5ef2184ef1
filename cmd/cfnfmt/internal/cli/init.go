package cli

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/atomicfile"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/config"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/fsys"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/initconfig"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/job"
	"github.com/cfnfmt/cfnfmt/format"
)

// A scored input has been through a survey.
type scored struct {
	input
	scores []int
}

// initialize writes the configuration that suits the templates.
func initialize(o *options, streams Streams) int {
	if _, err := os.Lstat(config.FileName); err == nil {
		return exitWithError(streams, fmt.Errorf("%s already exists; edit it, or delete it first", config.FileName))
	}
	if len(o.paths) == 0 {
		o.paths = []string{"."}
	}
	// The other keys are chosen around what taskcat needs, so the walk comes first.
	all := slices.Collect(inputs(context.Background(), o, nil))
	options, pinReasons, err := initconfig.PinForTaskcat(o.config, folders(all))
	if err != nil {
		return exitWithError(streams, err)
	}
	survey, err := initconfig.New(options)
	if err != nil {
		return exitWithError(streams, err)
	}
	c := newConsole(o, streams)
	var templates []input
	var sums []int
	scoreAll(o, all, func(t *format.Template, _ []byte) ([]int, error) { return survey.Score(t) }, func(s scored) {
		c.handle(s.input, func() {
			s.src = nil // it is read again
			templates = append(templates, s.input)
			sums = addScores(sums, s.scores)
		})
	})
	c.finish(false)
	if c.templates == 0 {
		return c.exit(streams, errors.New("no template was read, so "+config.FileName+" was not written"))
	}
	values, reasons := survey.Choose(sums)
	maps.Copy(reasons, pinReasons)
	if err := atomicfile.Create(config.FileName, config.Marshal(values, reasons), 0o666); err != nil {
		return c.exit(streams, err)
	}
	fmt.Fprintf(c.out, "wrote %s from %s: %s\n", config.FileName, count(c.templates, "template"), survey.Describe(values, sums))
	return c.exit(streams, printDiffSize(c, templates, values))
}

// scoreAll scores the inputs on all cores, and passes them to use in their order.
func scoreAll(o *options, all []input, score func(*format.Template, []byte) ([]int, error), use func(scored)) {
	inOrder(slices.Values(all), func(in input) scored {
		parsed := in.load(o, job.Job.Parse)
		s := scored{input: in}
		if in.Pending() {
			s.scores, s.Err = score(parsed.Template, in.src)
		}
		return s
	}, use)
}

// printDiffSize says how much a preset changes, with the chosen values and without.
func printDiffSize(c *console, templates []input, values map[string][]string) error {
	diffSize, err := initconfig.NewDiffSize(values)
	if diffSize == nil || err != nil {
		return err
	}
	sums := []int{0, 0}
	scoreAll(c.options, templates, diffSize.Score, func(s scored) {
		if s.Err != nil {
			c.reportError(s.Path, s.src, s.Err)
		} else if s.Pending() {
			sums = addScores(sums, s.scores)
		}
	})
	fmt.Fprintln(c.out, diffSize.Describe(sums))
	return nil
}

// folders returns the working directory, and the folder of each input that is not skipped.
func folders(all []input) []string {
	var dirs []string
	if here, err := fsys.PlaceOf("."); err == nil {
		dirs = append(dirs, here.Real)
	}
	for _, in := range all {
		if in.Pending() {
			dirs = append(dirs, filepath.Dir(in.Real))
		}
	}
	return dirs
}

func addScores(sums, scores []int) []int {
	for i, sum := range sums {
		scores[i] += sum
	}
	return scores
}
