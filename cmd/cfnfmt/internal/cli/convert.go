package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/atomicfile"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/config"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/display"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/fsys"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/job"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/report"
)

// A conversion is what differs between -to-yaml and -to-json.
type conversion struct {
	flag, extension string
	convert         job.Checker
	getAttNotice    string // what to say if the operand of a GetAtt has changed its form
}

var (
	toYAML = conversion{
		flag: "-to-yaml", extension: ".yaml", convert: job.Job.ToYAML,
		getAttNotice: "some GetAtt lists [A, B] were converted to the string A.B, " +
			"so a change set may show their resources as modified; -set getatt=keep keeps the lists",
	}
	toJSON = conversion{
		flag: "-to-json", extension: ".json", convert: job.Job.ToJSON,
		getAttNotice: "some GetAtt strings A.B were converted to the list [A, B], " +
			"so a change set may show their resources as modified",
	}
)

// A converted input has its result, unless it was skipped or met an error.
type converted struct {
	input
	result job.Result
}

// run prints a template in the other notation, or writes that beside it.
func (to conversion) run(o *options, streams Streams) int {
	if len(o.paths) == 0 {
		o.paths = []string{o.defaultPath(streams.In)}
	}
	if !o.write && (len(o.paths) > 1 || isFolder(o.paths[0])) {
		return exitWithError(streams, errors.New(to.flag+" prints one file; add -w for a folder, or for several files"))
	}
	c := newConsole(o, streams)
	ctx, stop := c.interruptible(streams)
	defer stop()
	work := func(in input) converted {
		result := in.load(o, to.convert)
		return converted{input: in, result: result}
	}
	inOrder(inputs(ctx, o, streams.In), work, func(file converted) {
		if ctx.Err() == nil {
			to.show(c, file)
		}
	})
	c.finish(ctx.Err() != nil)
	if ctx.Err() != nil {
		return c.interrupted()
	}
	return c.exit(streams, nil)
}

// show runs in the order of the inputs, so of a.json and a.template the first gets a.yaml.
func (to conversion) show(c *console, file converted) {
	output := file.result.Converted
	switch {
	case !c.write && file.Skip != "":
		file.Err = errors.New("not converted: " + file.Skip) // empty output would pass for a template
		file.Skip, file.preprocessed = "", false
	case c.write && file.Pending():
		target := strings.TrimSuffix(file.Path, filepath.Ext(file.Path)) + to.extension
		file.Err = writeBeside(file.Path, target, output)
		output = []byte(display.Path(target) + "\n")
	}
	c.handle(file.input, func() {
		_, _ = c.out.Write(output) // the last flush returns the error
		report.New("text", c.err, "").File(file.Path, file.src, file.result.Findings)
		if c.write && file.result.Comments > 0 {
			left := count(file.result.Comments, "comment")
			fmt.Fprintf(c.err, "%s: %s left behind, since JSON has none\n", display.Path(file.Path), left)
		}
		if file.result.GetAtts > 0 && c.printsNotices(file.input) && c.isFirst("converted GetAtt") {
			fmt.Fprintln(c.err, "cfnfmt:", to.getAttNotice)
		}
	})
}

// writeBeside lets no more people read target than may read source.
func writeBeside(source, target string, content []byte) error {
	info, err := os.Stat(source)
	if err != nil {
		return err
	}
	const ownerWrites, anyoneReadsAndWrites = 0o200, 0o666
	err = atomicfile.Create(target, content, info.Mode().Perm()&anyoneReadsAndWrites|ownerWrites)
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s already exists, and was left as it is", target)
	}
	return err
}

// jsonFilter makes a walk offer JSON files too.
type jsonFilter struct{ *config.Resolver }

func (jsonFilter) Included(p fsys.Place) bool { return job.HasJSONExtension(p.Abs) }
