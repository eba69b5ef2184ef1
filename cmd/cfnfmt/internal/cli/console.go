package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/config"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/display"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/fsys"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/report"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/walk"
	"github.com/cfnfmt/cfnfmt/format"
)

const skipHint = "-v says why each file is skipped"

var (
	errNoTemplates      = errors.New("no CloudFormation template found; " + skipHint + ", and -allow-empty makes this a pass")
	errOnlyPreprocessed = errors.New("every template needs a preprocessor, so none was examined; " +
		"run cfnfmt on the preprocessor's output, or add -allow-empty to make this a pass")
)

// A console prints the output of one run over many inputs. It reports the inputs that were skipped or failed, and keeps
// the counts that the summary and the exit status depend on.
type console struct {
	*options
	out, err      *bufio.Writer
	unbufferedErr io.Writer
	report        report.Report // writes findings to out, in the format that -format selects
	progress      *progress     // nil if no progress line is shown
	outIsTerminal bool          // whether standard output is a terminal; if so, out is flushed after every file
	errIsTerminal bool

	// These fields are counters: the templates that were processed, the templates that were skipped because they need a
	// preprocessor such as Jinja, and the errors that were reported.
	templates, preprocessed, errors int

	// mentioned records which messages have been printed, so that a message that applies to many templates appears only
	// once. For example, an invalid configuration file is reported only for the first template that uses it.
	mentioned map[string]bool
}

func newConsole(o *options, streams Streams) *console {
	c := &console{
		options:       o,
		out:           bufio.NewWriterSize(streams.Out, 64<<10),
		err:           bufio.NewWriter(streams.Err),
		unbufferedErr: streams.Err,
		outIsTerminal: isTerminal(streams.Out),
		errIsTerminal: isTerminal(streams.Err),
		mentioned:     map[string]bool{},
	}
	if o.compare {
		c.report = report.NewReview(o.format, c.out, currentVersion(), o.verbose)
	} else {
		c.report = report.New(o.format, c.out, currentVersion())
	}
	// Show no progress line if the output might go to a pager such as less, or if the user might be typing the input.
	// In both cases the line would garble the screen.
	mayBePaged := (o.printsTemplate() || o.diff) && isPipe(streams.Out)
	if !slices.Contains(o.paths, stdinPath) && !mayBePaged && enableEscapes(streams.Err) {
		c.progress = startProgress(streams.Err)
	}
	return c
}

// handle prints the outcome of one input. If the input was skipped or has an error, handle reports that. Otherwise it
// counts the input as a template and calls printResult.
func (c *console) handle(in input, printResult func()) {
	// Normally, a skipped file is mentioned only with -v. There are two exceptions: a template that needs a
	// preprocessor is always mentioned, and a skipped configuration file never is.
	isQuiet := in.Skip != "" && !in.preprocessed && (!c.verbose || config.HasConfigName(in.Path))
	if isQuiet && len(in.job.Origin().Unread) == 0 {
		return
	}
	c.progress.step(func() {
		c.reportUnreadConfigs(in)
		if in.Skip == "" && c.verbose {
			c.reportConfigFiles(in)
		}
		switch {
		case isQuiet:
		case in.Err != nil:
			c.reportError(in.Path, in.src, in.Err)
		case in.Skip != "":
			fmt.Fprintf(c.err, "%s: skipped: %s\n", display.Path(in.Path), in.Skip)
			if in.preprocessed {
				c.preprocessed++
			}
		default:
			c.templates++
			printResult()
		}
		// Flush both streams now, so that the messages about this input (on standard error) appear next to its output.
		if c.outIsTerminal || c.err.Buffered() > 0 {
			_ = c.flush() // the buffered writer remembers any error, and the final flush reports it
		}
	})
}

// mayPrintNotices reports whether cfnfmt is allowed to print notices about the input on standard error. It returns
// false when cfnfmt seems to run as an editor's filter, which reads standard input and writes standard output. The
// reason is that Vim pastes a filter's standard error into the text being edited. A conversion is not such a filter: it
// runs once, and its notices matter in a pipe too.
func (c *console) mayPrintNotices(in input) bool {
	isFilter := in.stdin != nil && c.printsTemplate() && !c.toYAML && !c.toJSON
	return !isFilter || c.verbose || c.errIsTerminal
}

// isFirstMention returns true the first time that it is called with a given subject, and false after that. Callers use
// it to print a message only once in a run.
func (c *console) isFirstMention(subject string) bool {
	wasMentioned := c.mentioned[subject]
	c.mentioned[subject] = true
	return !wasMentioned
}

// reportError prints an error on standard error, and counts it. The error is about the file at path, whose content is
// src. An error in the configuration or from git is printed only once, even if it affects many templates. With a
// -format other than "text", such as "sarif", the error also appears as a finding in the formatted output.
func (c *console) reportError(path string, src []byte, err error) {
	e := report.Describe(path, err)
	if e.Rule == report.ConfigError || e.Rule == report.GitError {
		if !c.isFirstMention("broken " + e.Path) {
			return
		}
		src = nil // this error is not in the template, so its position does not refer to src
	}
	c.errors++
	fmt.Fprintln(c.err, e)
	if c.format != "text" {
		c.report.File(e.Path, src, []format.Finding{e.Placed()})
	}
}

// finish removes the progress line, and prints whatever -format needs after the last file, such as the end of a JSON
// array.
//
// A run that examined no template must not pass in silence. If it searched a folder, that is an error, or a check of the
// wrong folder would pass. If it was only given files, it gets a notice, because hooks and editors name files without
// knowing which are excluded. With -since, finding no template only means that no template has changed.
func (c *console) finish(interrupted bool) {
	c.progress.stop()
	switch folder := slices.IndexFunc(c.paths, isFolder); {
	case c.templates+c.errors > 0, c.allowEmpty, c.since != "", interrupted:
	case folder >= 0 && c.preprocessed > 0:
		c.reportError(c.paths[folder], nil, errOnlyPreprocessed)
	case folder >= 0:
		c.reportError(c.paths[folder], nil, errNoTemplates)
	case !c.templatesOnly && !c.printsTemplate() && !c.check: // the summary of -check gives the count
		fmt.Fprintln(c.err, "cfnfmt: no template was examined; "+skipHint)
	}
	c.report.Close()
}

// sayAtOnce prints a line on standard error without waiting for its turn in the order of the inputs. Unlike the other
// methods, it is safe to call from any goroutine.
func (c *console) sayAtOnce(line string) {
	c.progress.erased(func() { fmt.Fprintln(c.unbufferedErr, line) })
}

func isFolder(arg string) bool { return fsys.Disk{}.IsFolder(walk.Root(arg)) }

// exit flushes the output, prints err unless err is nil, and returns the exit status. The status is exitError if the
// run had any error, and otherwise exitOK.
func (c *console) exit(streams Streams, err error) int {
	if err := errors.Join(err, c.flush()); err != nil {
		return exitWithError(streams, err)
	}
	if c.errors > 0 {
		return exitError
	}
	return exitOK
}

// reportInterruption prints how many files were processed before the run was interrupted, and returns the exit status.
func (c *console) reportInterruption() int {
	fmt.Fprintf(c.err, "cfnfmt: interrupted after %s\n", display.Count(c.templates, "file"))
	_ = c.flush() // a write error is expected if a closed pipe caused the interruption
	return exitInterrupted
}

// flush flushes standard output and standard error. If any write to standard output has failed during the run, flush
// returns the first such error.
func (c *console) flush() error {
	err := c.out.Flush()
	_ = c.err.Flush() // if standard error fails, there is nowhere to report the failure
	return err
}
