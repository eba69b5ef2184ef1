package cli

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/adopt"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/config"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/job"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/rewrite"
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
	survey, err := adopt.New(o.config)
	if err != nil {
		return exitWithError(streams, err)
	}
	if len(o.paths) == 0 {
		o.paths = []string{"."}
	}
	c := newConsole(o, streams)
	score := func(in input) scored {
		parsed := in.load(o, job.Job.Parse)
		s := scored{input: in}
		if in.Pending() {
			s.scores, s.Err = survey.Score(parsed.Template)
		}
		return s
	}
	var sums []int
	inOrder(inputs(context.Background(), o, nil), score, func(s scored) {
		c.handle(s.input, func() { sums = addScores(sums, s.scores) })
	})
	c.finish(false)
	return c.exit(streams, writeChoice(c, survey, sums))
}

func addScores(sums, scores []int) []int {
	for i, sum := range sums {
		scores[i] += sum
	}
	return scores
}

func writeChoice(c *console, survey adopt.Survey, sums []int) error {
	if c.templates == 0 {
		return errors.New("no template was read, so " + config.FileName + " was not written")
	}
	values, summary := survey.Choose(sums)
	if err := rewrite.Create(config.FileName, config.Text(values), 0o666); err != nil {
		return err
	}
	fmt.Fprintf(c.out, "wrote %s from %s: %s\n", config.FileName, count(c.templates, "template"), summary)
	return nil
}
