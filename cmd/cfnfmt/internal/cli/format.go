package cli

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"os"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/atomicfile"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/diff"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/display"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/job"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/report"
	"github.com/cfnfmt/cfnfmt/format"
)

// A run prints, rewrites, checks, lists or diffs its inputs.
type run struct {
	*console
	checker  job.Checker
	diffMode diff.Mode

	changedFiles, edits, warnings int
}

// A result is an input after its work is done.
type result struct {
	input
	findings []format.Finding
	output   []byte // the formatted text, or a diff
}

func formatFiles(o *options, streams Streams, checker job.Checker) int {
	unreadStdin := false
	if len(o.paths) == 0 {
		o.paths = []string{o.defaultPath(streams.In)}
		unreadStdin = o.paths[0] != stdinPath && isRedirected(streams.In)
	}
	r := run{console: newConsole(o, streams), checker: checker, diffMode: diffMode(o.color, streams.Out)}
	ctx, stop := r.interruptible(streams)
	defer stop()
	inOrder(inputs(ctx, o, streams.In), func(in input) result { return r.process(ctx, in) }, r.show)
	r.finish(ctx.Err() != nil)
	if ctx.Err() != nil {
		return r.interrupted()
	}
	if o.check || unreadStdin {
		fmt.Fprintln(r.err, r.summary(unreadStdin))
	}
	if o.check && r.edits > 0 && r.errIsTerminal {
		fmt.Fprintln(r.err, "cfnfmt: in place of -check, -w makes the changes and -d shows them")
	}
	status := r.exit(streams, nil)
	changesFail := r.check || r.diff && !r.write
	if status == exitOK && (r.edits > 0 && changesFail || r.warnings > 0 && r.strict) {
		return exitFindings
	}
	return status
}

func diffMode(color string, out io.Writer) diff.Mode {
	switch {
	case color == "always":
		enableEscapes(out)
		return diff.Colored
	case !isTerminal(out):
		return diff.Patch
	case color == "never", os.Getenv("NO_COLOR") != "", os.Getenv("TERM") == "dumb", !enableEscapes(out):
		return diff.Readable
	}
	return diff.Colored
}

// process does the work for one input. It runs on all cores, so it changes nothing in r.
func (r *run) process(ctx context.Context, in input) result {
	if ctx.Err() != nil {
		in.Skip = "interrupted"
	}
	checked := in.load(r.options, r.checker)
	res := result{input: in, findings: checked.Findings}
	if in.Pending() && (r.prints() || r.write || r.diff) {
		res.output, res.Err = r.apply(in, checked)
	}
	return res
}

// apply makes and verifies the edits, rewrites the file for -w, and returns what to print.
func (r *run) apply(in input, checked job.Result) ([]byte, error) {
	formatted, err := checked.Template.Apply(checked.Findings)
	if err != nil {
		return nil, err
	}
	if r.write && !bytes.Equal(in.src, formatted) {
		if err := atomicfile.Replace(in.Path, in.src, formatted); err != nil {
			return nil, err
		}
	}
	switch {
	case r.diff:
		return diff.Unified(display.PatchPath(in.Path, in.Place), in.src, formatted, checked.Findings, r.diffMode), nil
	case r.prints():
		return formatted, nil
	}
	return nil, nil
}

// show prints one result. It runs in the order of the inputs.
func (r *run) show(res result) {
	if res.Skip != "" && res.stdin != nil && r.prints() {
		// Empty output would erase an editor's buffer.
		_, res.Err = io.Copy(r.out, io.MultiReader(bytes.NewReader(res.src), res.stdin))
	}
	r.handle(res.input, func() { r.showTemplate(res) })
}

func (r *run) showTemplate(res result) {
	var warnings []format.Finding
	for _, f := range res.findings {
		if f.Severity == format.SeverityWarning {
			warnings = append(warnings, f)
		}
	}
	switch {
	case r.check && !r.list && !r.diff:
		r.report.File(res.Path, res.src, res.findings)
	case r.write, r.check, r.strict:
		// Vim pastes a filter's standard error into the buffer, so only these modes warn.
		report.New("text", r.err, "").File(res.Path, res.src, warnings)
	}
	r.warnings += len(warnings)
	if edits := len(res.findings) - len(warnings); edits > 0 {
		r.edits += edits
		r.changedFiles++
		if r.list {
			fmt.Fprintln(r.out, display.Path(res.Path))
		}
	}
	_, _ = r.out.Write(res.output) // the last flush returns the error
}

func (r *run) summary(unreadStdin bool) string {
	files := count(r.templates, "file")
	line := "cfnfmt: " + files + " checked, nothing to change"
	if r.edits > 0 {
		verb := "needed"
		if r.write {
			verb = "made"
		}
		line = fmt.Sprintf("cfnfmt: %s %s in %d of %s", count(r.edits, "change"), verb, r.changedFiles, files)
	}
	if r.warnings > 0 {
		line += ", " + count(r.warnings, "warning")
	}
	if r.preprocessed > 0 {
		line += ", " + count(r.preprocessed, "preprocessed file") + " skipped"
	}
	if r.errors > 0 {
		line += ", " + count(r.errors, "error")
	}
	if unreadStdin {
		line += " (standard input was not read; the path - reads it)"
	}
	return line
}
