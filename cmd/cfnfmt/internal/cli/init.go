package cli

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/atomicfile"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/config"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/git"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/initconfig"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/job"
)

const ignoredNotice = "cfnfmt: git ignores %[1]s; run git add -f %[1]s to share it, " +
	"or git check-ignore -v %[1]s to see why\n"

// writeInitialConfig implements -init, and returns the exit status. It writes a .cfnfmt.yaml with the style that is
// closest to how the templates are already written.
func writeInitialConfig(o *options, streams Streams) int {
	if _, err := os.Lstat(config.FileName); err == nil {
		return exitWithError(streams, fmt.Errorf("%s already exists; edit it, or delete it first", config.FileName))
	}
	if len(o.paths) == 0 {
		o.paths = []string{"."}
	}
	all := slices.Collect(inputs(context.Background(), o, nil))
	usesTaskcat := slices.ContainsFunc(all, func(in input) bool { return in.job.Style().KeepParameterQuotes })
	c := newConsole(o, streams)
	templates := &templateReader{console: c, inputs: all}
	choice, err := initconfig.Choose(templates.visitAll, o.config, usesTaskcat)
	c.finish(false)
	if err == nil && len(templates.inputs) == 0 {
		err = errors.New("no template was read, so " + config.FileName + " was not written")
	}
	if err != nil {
		return c.exit(streams, err)
	}
	// Catch signals while the file is written, so that they cannot leave a temporary file behind.
	_, stop := c.catchSignals(streams)
	err = atomicfile.Create(config.FileName, config.Marshal(choice.Values, choice.Reasons))
	stop()
	if err != nil {
		return c.exit(streams, err)
	}
	fmt.Fprintf(c.out, "wrote %s from %s: %s\n",
		config.FileName, countOf(len(templates.inputs), "template"), choice.Summary)
	diffSize, err := initconfig.DiffSize(templates.visitAll, choice.Values)
	if diffSize != "" {
		fmt.Fprintln(c.out, diffSize)
	}
	if git.IsIgnored(config.FileName) {
		fmt.Fprintf(c.err, ignoredNotice, config.FileName)
	}
	return c.exit(streams, err)
}

// A templateReader supplies the templates to package initconfig, for -init. That package goes over the templates
// several times, and the templateReader reads the files again each time.
type templateReader struct {
	console *console
	inputs  []input // the inputs to read; an input is removed once it is skipped or has an error
	hasRead bool    // whether the inputs have been read before, so that they are not counted twice
}

// visitAll parses the inputs in parallel, and calls the function visit for each template. If an input is skipped or has
// an error, visitAll reports that, and leaves the input out of later calls.
func (r *templateReader) visitAll(visit initconfig.Visitor) {
	var remaining []input
	inOrder(slices.Values(r.inputs), func(in input) input {
		if parsed := in.load(r.console.options, job.Job.Parse); in.Pending() {
			in.Err = visit(parsed.Template, in.src)
		}
		return in
	}, func(in input) {
		if !r.hasRead || !in.Pending() {
			r.console.handle(in, func() {})
		}
		if !in.Pending() {
			return
		}
		if in.Size == 0 {
			// An input of size 0 might be a pipe, which can be read only once. Keep a copy of its content for later
			// calls to visitAll.
			in.stdin = bytes.NewReader(in.src)
		}
		in.src = nil // frees the memory
		remaining = append(remaining, in)
	})
	r.inputs, r.hasRead = remaining, true
}
