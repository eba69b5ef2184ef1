package cli

import (
	"fmt"
	"strings"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/config"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/display"
)

// reportUnreadConfigs prints a notice for each .cfnfmt.yml above the input. The user probably meant it as a
// configuration, but only .cfnfmt.yaml is read. Each such file is reported once in a run.
func (c *console) reportUnreadConfigs(in input) {
	if !c.mayPrintNotices(in) {
		return
	}
	for _, path := range in.job.Origin().Unread {
		if c.isFirstMention("unread " + path) {
			fmt.Fprintf(c.err, "%s: not read: the configuration's name is %s\n", shortPath(path), config.FileName)
		}
	}
}

// reportConfigFiles prints, for -v, which configuration files the input's style comes from. Each set of files is
// reported once in a run.
func (c *console) reportConfigFiles(in input) {
	var names []string
	for _, path := range in.job.Origin().Files {
		names = append(names, shortPath(path))
	}
	chain := strings.Join(names, ", which extends ")
	switch {
	case c.compare, in.Err != nil && chain == "", !c.isFirstMention("using " + chain):
	case chain == "":
		fmt.Fprintf(c.err, "cfnfmt: no configuration file applies to %s\n", display.Path(in.Path))
	default:
		fmt.Fprintf(c.err, "cfnfmt: using %s\n", chain)
	}
}

// shortPath returns an absolute path as messages show it: relative to the working directory where possible, and
// escaped.
func shortPath(path string) string { return display.Path(display.Relative(path)) }
