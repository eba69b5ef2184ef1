package cli

import (
	"fmt"
	"strings"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/config"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/display"
)

// tellUnread names each file that looks like the configuration of in, and is not read. It does so once in a run.
func (c *console) tellUnread(in input) {
	if !c.printsNotices(in) {
		return
	}
	for _, path := range in.job.Origin().Unread {
		if c.isFirst("unread " + path) {
			fmt.Fprintf(c.err, "%s: not read: the configuration's name is %s\n", shortPath(path), config.FileName)
		}
	}
}

// tellConfiguration names the files that give in its style, once in a run.
func (c *console) tellConfiguration(in input) {
	var names []string
	for _, path := range in.job.Origin().Files {
		names = append(names, shortPath(path))
	}
	chain := strings.Join(names, ", which extends ")
	switch {
	case c.compare, in.Err != nil && chain == "", !c.isFirst("using " + chain):
	case chain == "":
		fmt.Fprintf(c.err, "cfnfmt: no configuration file applies to %s\n", display.Path(in.Path))
	default:
		fmt.Fprintf(c.err, "cfnfmt: using %s\n", chain)
	}
}

func shortPath(path string) string { return display.Path(display.Relative(path)) }
