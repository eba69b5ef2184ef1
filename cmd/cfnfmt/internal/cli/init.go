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

// A scoredInput is an input with the scores that -init gave it, which measure how well each candidate style fits the
// template.
type scoredInput struct {
	input
	scores []int
}

// writeInitialConfig implements -init, and returns the exit status. It writes a .cfnfmt.yaml with the style that is
// closest to how the templates are already written.
func writeInitialConfig(o *options, streams Streams) int {
	if _, err := os.Lstat(config.FileName); err == nil {
		return exitWithError(streams, fmt.Errorf("%s already exists; edit it, or delete it first", config.FileName))
	}
	if len(o.paths) == 0 {
		o.paths = []string{"."}
	}
	// All files are listed before any is scored. Their folders show whether this is a taskcat project, which fixes the
	// value of the key "literals", and the best values of the other keys depend on that value.
	all := slices.Collect(inputs(context.Background(), o, nil))
	options, pinReasons, err := initconfig.PinForTaskcat(o.config, inputFolders(all))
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
	scoreAll(o, all, func(t *format.Template, _ []byte) ([]int, error) { return survey.Score(t) }, func(s scoredInput) {
		c.handle(s.input, func() {
			s.src = nil // frees the memory; printDiffSize reads the file again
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
	fmt.Fprintf(c.out, "wrote %s from %s: %s\n",
		config.FileName, countOf(c.templates, "template"), survey.Describe(values, sums))
	return c.exit(streams, printDiffSize(c, templates, values))
}

// scoreAll parses and scores the inputs on all cores, and passes each result to use, in the order of the inputs.
func scoreAll(o *options, all []input, score func(*format.Template, []byte) ([]int, error), use func(scoredInput)) {
	inOrder(slices.Values(all), func(in input) scoredInput {
		parsed := in.load(o, job.Job.Parse)
		s := scoredInput{input: in}
		if in.Pending() {
			s.scores, s.Err = score(parsed.Template, in.src)
		}
		return s
	}, use)
}

// printDiffSize prints how many lines formatting would change under the chosen values, and how many under their preset
// alone. It prints nothing if the values name no preset.
func printDiffSize(c *console, templates []input, values map[string][]string) error {
	diffSize, err := initconfig.NewDiffSize(values)
	if diffSize == nil || err != nil {
		return err
	}
	sums := []int{0, 0}
	scoreAll(c.options, templates, diffSize.Score, func(s scoredInput) {
		if s.Err != nil {
			c.reportError(s.Path, s.src, s.Err)
		} else if s.Pending() {
			sums = addScores(sums, s.scores)
		}
	})
	fmt.Fprintln(c.out, diffSize.Describe(sums))
	return nil
}

// inputFolders returns the working directory, and the folder of each input that was neither skipped nor failed.
func inputFolders(all []input) []string {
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

// addScores returns the element-wise sum of sums and scores, and overwrites scores with it. sums may be empty.
func addScores(sums, scores []int) []int {
	for i, sum := range sums {
		scores[i] += sum
	}
	return scores
}
