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

// A console is the output of one run over many inputs. It reports those that
// were skipped or met an error, and counts the rest.
type console struct {
	*options
	out, err      *bufio.Writer
	report        report.Report
	progress      *progress
	live          bool // someone is watching, so output cannot wait
	errIsTerminal bool

	templates, preprocessed, errors int
	said                            map[string]bool // what holds for many templates, such as a broken configuration
}

func newConsole(o *options, streams Streams) *console {
	c := &console{
		options:       o,
		out:           bufio.NewWriterSize(streams.Out, 64<<10),
		err:           bufio.NewWriter(streams.Err),
		live:          isTerminal(streams.Out),
		errIsTerminal: isTerminal(streams.Err),
		said:          map[string]bool{},
	}
	c.report = report.New(o.format, c.out, currentVersion())
	// A count would garble a pager's screen, or what is typed as standard input.
	mayBePaged := (o.prints() || o.diff) && isPipe(streams.Out)
	if !slices.Contains(o.paths, stdinPath) && !mayBePaged && enableEscapes(streams.Err) {
		c.progress = startProgress(streams.Err)
	}
	return c
}

// handle reports in if it was skipped or met an error, and otherwise calls use.
func (c *console) handle(in input, use func()) {
	isQuiet := in.Skip != "" && !in.preprocessed && (!c.verbose || config.IsOwnFile(in.Path))
	if isQuiet && len(in.job.Origin().Unread) == 0 {
		return
	}
	c.progress.step(func() {
		c.tellUnread(in)
		if in.Skip == "" && c.verbose {
			c.tellConfiguration(in)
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
		// Flushing both keeps a message in its place among the output.
		if c.live || c.err.Buffered() > 0 {
			_ = c.flush() // the last flush returns the error
		}
	})
}

// printsNotices reports whether notices about in may go to standard error. An editor's
// filter must print none, because Vim pastes a filter's standard error into the buffer.
func (c *console) printsNotices(in input) bool {
	isFilter := in.stdin != nil && c.prints()
	return !isFilter || c.verbose || c.errIsTerminal
}

// isFirst reports whether this is the first time in the run that a subject comes up.
func (c *console) isFirst(subject string) bool {
	wasSaid := c.said[subject]
	c.said[subject] = true
	return !wasSaid
}

func (c *console) reportError(path string, src []byte, err error) {
	e := report.Describe(path, err)
	if e.Rule == report.ConfigError || e.Rule == report.GitError {
		if !c.isFirst("broken " + e.Path) {
			return
		}
		src = nil // the error is not in the template
	}
	c.errors++
	fmt.Fprintln(c.err, e)
	if c.format != "text" {
		c.report.File(e.Path, src, []format.Finding{e.Placed()})
	}
}

// finish ends the report. A walk that met no template is an error, or a check
// of the wrong folder would pass. Under -since it only means that none has changed.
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

// exit flushes the output, and returns the status of a run that ended with err.
func (c *console) exit(streams Streams, err error) int {
	if err := errors.Join(err, c.flush()); err != nil {
		return exitWithError(streams, err)
	}
	if c.errors > 0 {
		return exitError
	}
	return exitOK
}

// interrupted says how far the run got, and returns its status.
func (c *console) interrupted() int {
	fmt.Fprintf(c.err, "cfnfmt: interrupted after %s\n", count(c.templates, "file"))
	_ = c.flush() // the signal may be that of a closed pipe
	return exitInterrupted
}

// flush returns the first error that standard output met.
func (c *console) flush() error {
	err := c.out.Flush()
	_ = c.err.Flush() // there is nowhere left to report this
	return err
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}
