package cli

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/config"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/display"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/report"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/walk"
	"github.com/cfnfmt/cfnfmt/format"
)

var errNoTemplates = errors.New("no CloudFormation template found; " +
	"-v says why each file is skipped, and -allow-empty makes this a pass")

// A console prints the output of one run over many inputs. It reports the inputs that were skipped or failed, and keeps
// the counts that the summary and the exit status depend on.
type console struct {
	*options
	out, err      *bufio.Writer
	report        report.Report // writes findings to out, in the format that -format selects
	progress      *progress     // nil if no progress line is shown
	outIsTerminal bool          // a person is watching standard output, so it is flushed after every file
	errIsTerminal bool

	// These count the templates processed, the templates skipped because they need a preprocessor, and the errors
	// reported.
	templates, preprocessed, errors int

	// mentioned records the subjects of messages that are printed only once in a run, although they apply to many
	// templates. A broken configuration file is one such subject.
	mentioned map[string]bool
}

func newConsole(o *options, streams Streams) *console {
	c := &console{
		options:       o,
		out:           bufio.NewWriterSize(streams.Out, 64<<10),
		err:           bufio.NewWriter(streams.Err),
		outIsTerminal: isTerminal(streams.Out),
		errIsTerminal: isTerminal(streams.Err),
		mentioned:     map[string]bool{},
	}
	c.report = report.New(o.format, c.out, currentVersion())
	// No progress line is shown if it could garble the screen of a pager, or text that the user types as standard
	// input.
	mayBePaged := (o.printsTemplate() || o.diff) && isPipe(streams.Out)
	if !slices.Contains(o.paths, stdinPath) && !mayBePaged && enableEscapes(streams.Err) {
		c.progress = startProgress(streams.Err)
	}
	return c
}

// handle reports an input that was skipped or failed. Any other input is counted as a template, and use is called to
// print its result.
func (c *console) handle(in input, use func()) {
	// A skipped file is mentioned only with -v, unless it is a template that needs a preprocessor. A configuration file
	// is not listed as skipped even with -v.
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
			use()
		}
		// Both streams are flushed together, so that a message on standard error appears next to the output that it is
		// about.
		if c.outIsTerminal || c.err.Buffered() > 0 {
			_ = c.flush() // the writer keeps any error, and the final flush reports it
		}
	})
}

// mayPrintNotices reports whether notices about the input may be printed on standard error. They may not when cfnfmt
// seems to run as an editor's filter, from standard input to standard output, because Vim pastes a filter's standard
// error into the buffer.
func (c *console) mayPrintNotices(in input) bool {
	isFilter := in.stdin != nil && c.printsTemplate()
	return !isFilter || c.verbose || c.errIsTerminal
}

// isFirstMention reports whether this is the first call with subject in this run. Callers use it to print a message
// once.
func (c *console) isFirstMention(subject string) bool {
	wasMentioned := c.mentioned[subject]
	c.mentioned[subject] = true
	return !wasMentioned
}

// reportError prints and counts an error about the file at path, whose content is src. A configuration or git error is
// reported only once, however many templates it affects. Every report format but text also gets the error as a finding.
func (c *console) reportError(path string, src []byte, err error) {
	e := report.Describe(path, err)
	if e.Rule == report.ConfigError || e.Rule == report.GitError {
		if !c.isFirstMention("broken " + e.Path) {
			return
		}
		src = nil // the error's position does not refer to the template's text
	}
	c.errors++
	fmt.Fprintln(c.err, e)
	if c.format != "text" {
		c.report.File(e.Path, src, []format.Finding{e.Placed()})
	}
}

// finish removes the progress line and ends the report. It reports an error if a folder was searched and no template
// was found, because a check of the wrong folder would otherwise pass. With -since, finding no template is fine: it
// only means that no template has changed.
func (c *console) finish(interrupted bool) {
	c.progress.stop()
	mayBeEmpty := c.allowEmpty || c.since != "" || interrupted
	if c.templates+c.preprocessed+c.errors == 0 && !mayBeEmpty {
		if i := slices.IndexFunc(c.paths, isFolder); i >= 0 {
			c.reportError(c.paths[i], nil, errNoTemplates)
		}
	}
	c.report.Close()
}

func isFolder(arg string) bool {
	info, err := os.Stat(walk.Root(arg))
	return err == nil && info.IsDir()
}

// exit flushes the output, prints err if it is not nil, and returns the exit status: exitError if the run had any
// error, and otherwise exitOK.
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
	fmt.Fprintf(c.err, "cfnfmt: interrupted after %s\n", countOf(c.templates, "file"))
	_ = c.flush() // a write error is expected if a closed pipe caused the interruption
	return exitInterrupted
}

// flush flushes standard output and standard error. It returns the first error of any write to standard output so far.
func (c *console) flush() error {
	err := c.out.Flush()
	_ = c.err.Flush() // if standard error fails, there is nowhere to report the failure
	return err
}

// countOf returns n followed by the noun in the singular or the plural, as in "1 file" and "2 files".
func countOf(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}
