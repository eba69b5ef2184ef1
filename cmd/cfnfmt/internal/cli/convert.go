package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/atomicfile"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/config"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/display"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/fsys"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/job"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/report"
)

// A conversion describes one direction of converting templates: -to-yaml or -to-json.
type conversion struct {
	flag, extension string // the flag that selects the conversion, and the extension of the files it writes
	convert         job.Checker

	// getAttNotice is the message to print if the conversion rewrote the argument of a GetAtt, either from the list
	// [A, B] to the string A.B or the other way round.
	getAttNotice string
}

var (
	toYAML = conversion{
		flag: "-to-yaml", extension: ".yaml", convert: job.Job.ToYAML,
		getAttNotice: "some GetAtt lists [A, B] were converted to the string A.B, " +
			"so a change set may show their resources as modified; remove getatt: convert to keep the lists",
	}
	toJSON = conversion{
		flag: "-to-json", extension: ".json", convert: job.Job.ToJSON,
		getAttNotice: "some GetAtt strings A.B were converted to the list [A, B], " +
			"so a change set may show their resources as modified",
	}
)

// A convertedInput is an input together with the result of converting it to YAML or JSON. The result is empty if the
// input was skipped or has an error.
type convertedInput struct {
	input
	result job.Result
}

// run converts the templates in o.paths, and returns the exit status. It prints the converted template or, with -w,
// writes each converted template to a new file beside the original.
func (to conversion) run(o *options, streams Streams) int {
	streams.In = o.choosePath(streams.In)
	if !o.write && (len(o.paths) > 1 || isFolder(o.paths[0])) {
		return exitWithError(streams, errors.New(to.flag+" prints one file; add -w for a folder, or for several files"))
	}
	c := newConsole(o, streams)
	ctx, stop := c.interruptible(streams)
	defer stop()
	work := func(in input) convertedInput {
		result := in.load(o, to.convert)
		return convertedInput{input: in, result: result}
	}
	inOrder(o.workers(), inputs(ctx, o, streams.In), input.size, work, func(file convertedInput) {
		if ctx.Err() == nil {
			to.show(c, file)
		}
	})
	c.finish(ctx.Err() != nil)
	if ctx.Err() != nil {
		return c.reportInterruption()
	}
	return c.exit(streams, nil)
}

// show prints one converted template or, with -w, writes it to a new file. The concurrent workers leave the writing to
// this method, so that files are created in the order of the inputs. That matters if two inputs, such as a.json and
// a.template, both convert to a.yaml: the first input always gets the name.
func (to conversion) show(c *console, file convertedInput) {
	output := file.result.Output
	switch {
	case !c.write && file.Skip != "":
		// Without -w, a skipped file is an error. Otherwise cfnfmt would print nothing and succeed, and a script could
		// mistake that empty output for the converted template.
		file.Err = errors.New("not converted: " + file.Skip)
		file.Skip, file.preprocessed = "", false
	case c.write && file.Pending():
		target := strings.TrimSuffix(file.Path, filepath.Ext(file.Path)) + to.extension
		file.Err = atomicfile.CreateLike(file.Path, target, output)
		if errors.Is(file.Err, fs.ErrExist) {
			file.Err = fmt.Errorf("%s already exists, and was left as it is", target)
		}
		output = []byte(display.Path(target) + "\n")
	}
	c.handle(file.input, func() {
		_, _ = c.out.Write(output) // the buffered writer remembers any error, and the final flush reports it
		report.New("text", c.err, "").File(file.Path, file.src, file.result.Warnings)
		if c.write && file.result.DroppedComments > 0 {
			left := display.Count(file.result.DroppedComments, "comment")
			fmt.Fprintf(c.err, "%s: %s left behind, since JSON has none\n", display.Path(file.Path), left)
		}
		if file.result.ConvertsGetAtt && c.isFirstMention("converted GetAtt") {
			fmt.Fprintln(c.err, "cfnfmt:", to.getAttNotice)
		}
	})
}

// A jsonFilter is the [walk.Filter] for -to-yaml. It makes the search of a folder include JSON files, which are
// normally skipped.
type jsonFilter struct{ *config.Resolver }

func (jsonFilter) Included(p fsys.Place) bool { return job.HasJSONExtension(p.Abs) }
