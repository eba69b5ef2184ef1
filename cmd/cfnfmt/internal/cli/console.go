package cli

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/display"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/report"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/walk"
	"github.com/cfnfmt/cfnfmt/format"
)

var errNoTemplates = errors.New("no CloudFormation template found; -v says why each file is skipped")

// A console is the output of one run over many inputs. It reports those that
// were skipped or met an error, and counts the rest.
type console struct {
	*options
	out, err *bufio.Writer
	report   report.Report
	progress *progress
	live     bool // someone is watching, so output cannot wait

	templates, errors int
	brokenConfigs     map[string]bool // each is reported once, not for each of its templates
}

func newConsole(o *options, streams Streams) *console {
	c := &console{
		options:       o,
		out:           bufio.NewWriterSize(streams.Out, 64<<10),
		err:           bufio.NewWriter(streams.Err),
		live:          isTerminal(streams.Out),
		brokenConfigs: map[string]bool{},
	}
	c.report = report.New(o.format, c.out, currentVersion())
	// A count would garble a pager's screen, or what is typed as standard input.
	mayBePaged := (o.prints() || o.diff) && isPipe(streams.Out)
	if isTerminal(streams.Err) && o.paths[0] != stdinPath && !mayBePaged {
		c.progress = startProgress(streams.Err)
	}
	return c
}

// handle reports in if it was skipped or met an error, and otherwise calls use.
func (c *console) handle(in input, use func()) {
	if in.Skip != "" && !c.verbose {
		return
	}
	c.progress.step(func() {
		switch {
		case in.Err != nil:
			c.reportError(in.Path, in.Err)
		case in.Skip != "":
			fmt.Fprintf(c.err, "%s: skipped: %s\n", display.Path(in.Path), in.Skip)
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

func (c *console) reportError(path string, err error) {
	e := report.Describe(path, err)
	if e.Rule == report.ConfigError {
		if c.brokenConfigs[e.Path] {
			return
		}
		c.brokenConfigs[e.Path] = true
	}
	c.errors++
	fmt.Fprintln(c.err, e)
	c.report.File(e.Path, []format.Finding{e.Placed()})
}

// finish ends the report. A walk that met no template is an error, or a check
// of the wrong folder would pass.
func (c *console) finish(interrupted bool) {
	c.progress.stop()
	if c.templates+c.errors == 0 && !interrupted {
		if i := slices.IndexFunc(c.paths, isFolder); i >= 0 {
			c.reportError(c.paths[i], errNoTemplates)
		}
	}
	c.report.Close()
}

func isFolder(arg string) bool {
	info, err := os.Stat(walk.Root(arg))
	return err == nil && info.IsDir()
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
