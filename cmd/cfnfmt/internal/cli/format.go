package cli

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"
	"syscall"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/diff"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/display"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/report"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/rewrite"
	"github.com/cfnfmt/cfnfmt/format"
)

// A run prints, rewrites, checks, lists or diffs its inputs.
type run struct {
	*console
	diffMode diff.Mode

	changedFiles, edits, warnings int
}

type result struct {
	input
	findings []format.Finding
	output   []byte // the formatted text, a diff, or the start of a skipped standard input
}

func formatFiles(o *options, streams Streams) int {
	unreadStdin := false
	if len(o.paths) == 0 {
		o.paths = []string{o.defaultPath(streams.In)}
		unreadStdin = o.paths[0] != stdinPath && isRedirected(streams.In)
	}
	ctx := context.Background()
	if o.write {
		// Writes that have begun finish, so that no temporary file stays.
		var stop context.CancelFunc
		ctx, stop = signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGPIPE)
		defer stop()
	}
	r := run{console: newConsole(o, streams), diffMode: diffMode(o.color, streams.Out)}
	inOrder(inputs(ctx, o, streams.In), func(in input) result { return r.process(ctx, in) }, r.show)
	interrupted := ctx.Err() != nil
	r.finish(interrupted)
	if interrupted {
		fmt.Fprintf(r.err, "cfnfmt: interrupted after %s\n", count(r.templates, "file"))
	} else if o.check || unreadStdin {
		fmt.Fprintln(r.err, r.summary(unreadStdin))
	}
	switch err := r.flush(); {
	case interrupted:
		return exitInterrupted
	case err != nil:
		return fail(streams, err)
	case r.failures > 0:
		return exitError
	case r.edits > 0 && (o.check || o.diff && !o.write), r.warnings > 0 && o.strict:
		return exitFindings
	}
	return exitOK
}

func diffMode(color string, out io.Writer) diff.Mode {
	switch {
	case color == "always":
		return diff.Colored
	case !isTerminal(out):
		return diff.Patch
	case color == "never", os.Getenv("NO_COLOR") != "", os.Getenv("TERM") == "dumb":
		return diff.Readable
	}
	return diff.Colored
}

// process does the work for one input. It runs on all cores.
func (r *run) process(ctx context.Context, in input) result {
	res := result{input: in}
	if ctx.Err() != nil {
		res.Skip = "interrupted"
	}
	src, template := res.parse(r.options)
	if template == nil {
		if res.stdin != nil {
			res.output = src
		}
		return res
	}
	if res.findings, res.Err = template.Check(in.style); res.Err != nil || !r.prints() && !r.write && !r.diff {
		return res
	}
	var out []byte
	if out, res.Err = template.Apply(res.findings); res.Err != nil {
		return res
	}
	if r.write && !bytes.Equal(src, out) {
		res.Err = rewrite.File(in.Path, src, out)
	}
	if r.diff {
		res.output = diff.Unified(display.Relative(in.Path), src, out, res.findings, r.diffMode)
	} else if r.prints() {
		res.output = out
	}
	return res
}

// show prints one result. It runs in the order of the inputs.
func (r *run) show(res result) {
	if res.Skip != "" && res.stdin != nil && r.prints() {
		// Empty output would erase an editor's buffer.
		_, res.Err = io.Copy(r.out, io.MultiReader(bytes.NewReader(res.output), res.stdin))
	}
	r.handle(res.input, func() {
		listsFindings := r.check && !r.list && !r.diff
		if listsFindings {
			r.report.File(res.Path, res.findings)
		}
		total := len(res.findings)
		warnings := slices.DeleteFunc(res.findings, func(f format.Finding) bool { return f.Severity != format.SeverityWarning })
		// Vim pastes a filter's standard error into the buffer, so only these modes warn.
		if !listsFindings && (r.write || r.check || r.strict) {
			report.New("text", r.err, "").File(res.Path, warnings)
		}
		r.warnings += len(warnings)
		if edits := total - len(warnings); edits > 0 {
			r.edits, r.changedFiles = r.edits+edits, r.changedFiles+1
			if r.list {
				fmt.Fprintln(r.out, display.Path(res.Path))
			}
		}
		_, _ = r.out.Write(res.output) // the last flush returns the error
	})
}

func (r *run) summary(unreadStdin bool) string {
	line := "cfnfmt: " + count(r.templates, "file") + " checked, nothing to change"
	if r.edits > 0 {
		verb := "needed"
		if r.write {
			verb = "made"
		}
		line = fmt.Sprintf("cfnfmt: %s %s in %d of %s", count(r.edits, "change"), verb, r.changedFiles, count(r.templates, "file"))
	}
	if r.warnings > 0 {
		line += ", " + count(r.warnings, "warning")
	}
	if r.failures > 0 {
		line += ", " + count(r.failures, "error")
	}
	if unreadStdin {
		line += " (standard input was not read; the path - reads it)"
	}
	return line
}
