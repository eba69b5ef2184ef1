package cli

import (
	"bytes"
	"context"
	"errors"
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

// A formatRun is one run of the formatting task. Depending on the flags, it prints, rewrites, checks, lists or diffs
// its inputs.
type formatRun struct {
	*console
	checker  job.Checker
	diffMode diff.Mode

	// These are the totals so far, for the summary and the exit status.
	changedFiles, changedLines, edits, warnings int

	jsonFiles    int  // the named files that are JSON, and so have no YAML to format
	isConfigured bool // whether the user has chosen a style for any file
}

// skipInterrupted is the reason for skipping the files that remain when a signal arrives.
const skipInterrupted = "interrupted"

// A formatResult is an input together with the outcome of checking and formatting it.
type formatResult struct {
	input
	findings []format.Finding
	output   []byte // what to print: the formatted text, a diff, or nothing
}

// formatFiles formats or checks the files in o.paths, and returns the exit status. The parameter checker is always
// [job.Job.Check], except in tests.
func formatFiles(o *options, streams Streams, checker job.Checker) int {
	// The summary tells the user if piped input was ignored, as in "cat a.yaml | cfnfmt -check".
	unreadStdin := o.ignoresPipe() && isRedirected(streams.In)
	streams.In = o.choosePath(streams.In)
	r := formatRun{console: newConsole(o, streams), checker: checker, diffMode: diffMode(o.color, streams.Out)}
	ctx, stop := r.interruptible(streams)
	defer stop()
	process := func(in input) formatResult { return r.process(ctx, in) }
	inOrder(o.workers(), inputs(ctx, o, streams.In), input.size, process, r.show)
	r.finish(ctx.Err() != nil)
	if ctx.Err() != nil {
		return r.reportInterruption()
	}
	r.printSummary(unreadStdin)
	status := r.exit(streams, nil)
	changesFail := r.check || r.diff && !r.write
	if status == exitOK && (r.edits > 0 && changesFail || r.warnings > 0 && r.strict) {
		return exitFindings
	}
	return status
}

// diffMode chooses how -d prints a diff, given the value of -color. If the output is not a terminal, the diff is an
// exact patch that "git apply" accepts, unless -color=always asks for colors.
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

// process reads and checks one input. It also formats the input if the flags need the formatted text. This method is
// called concurrently, so it must not modify r.
func (r *formatRun) process(ctx context.Context, in input) formatResult {
	if ctx.Err() != nil {
		in.Skip = skipInterrupted
	}
	checked := in.load(r.options, r.checker)
	if in.isJSON && !r.printsTemplate() {
		in.Skip = "JSON, and only YAML is formatted"
	}
	res := formatResult{input: in, findings: checked.Findings}
	if in.Pending() && (r.printsTemplate() || r.write || r.diff) {
		res.output, res.Err = r.apply(ctx, in, checked)
	}
	if errors.Is(res.Err, context.Canceled) {
		res.Skip, res.Err = skipInterrupted, nil
	}
	return res
}

// apply formats the template by making the edits in checked.Findings, and verifies the result. With -w, it also
// rewrites the file. It returns the output to print: the formatted text, a diff, or nothing.
func (r *formatRun) apply(ctx context.Context, in input, checked job.Result) ([]byte, error) {
	formatted, err := checked.Template.Apply(checked.Findings)
	if err != nil {
		return nil, err
	}
	if r.write && !bytes.Equal(in.src, formatted) {
		onWait := func() { r.sayAtOnce(display.Path(in.Path) + ": waiting for another process to unlock this file") }
		if err := atomicfile.Replace(ctx, in.Path, in.src, formatted, onWait); err != nil {
			return nil, err
		}
	}
	switch {
	case r.diff:
		return diff.Unified(display.PatchPath(in.Path, in.Place), in.src, formatted, r.diffMode), nil
	case r.printsTemplate():
		return formatted, nil
	}
	return nil, nil
}

// show prints the result of one input. It is never called concurrently, and it receives the results in the order of the
// inputs.
func (r *formatRun) show(res formatResult) {
	if res.Skip != "" && res.stdin != nil && r.printsTemplate() {
		// The text on standard input was skipped, so copy it to the output unchanged. If nothing were printed, an
		// editor that runs cfnfmt as a filter would erase the text being edited.
		_, res.Err = io.Copy(r.out, io.MultiReader(bytes.NewReader(res.src), res.stdin))
	}
	if res.isJSON {
		r.jsonFiles++
	}
	r.handle(res.input, func() { r.showTemplate(res) })
}

// showTemplate prints the findings and the output for a template that was processed successfully. It also updates the
// totals for the summary.
func (r *formatRun) showTemplate(res formatResult) {
	var warnings []format.Finding
	var changedLines report.LineSet
	for _, f := range res.findings {
		if f.Severity == format.SeverityWarning {
			warnings = append(warnings, f)
		} else {
			changedLines.Add(f)
		}
	}
	switch {
	case r.check && !r.list && !r.diff:
		r.report.File(res.Path, res.src, res.findings)
	case r.write, r.check, r.strict:
		// Print warnings only with -w, -check or -strict. Without those flags, cfnfmt might be running as a filter in
		// Vim, and Vim pastes a filter's standard error into the text being edited.
		report.New("text", r.err, "").File(res.Path, res.src, warnings)
	}
	r.warnings += len(warnings)
	r.isConfigured = r.isConfigured || res.job.Origin().Files != nil || r.config.Overrides != nil
	if edits := len(res.findings) - len(warnings); edits > 0 {
		r.edits += edits
		r.changedFiles++
		r.changedLines += changedLines.Count()
		if r.list {
			fmt.Fprintln(r.out, display.Path(res.Path))
		}
	}
	_, _ = r.out.Write(res.output) // the buffered writer remembers any error, and the final flush reports it
}
