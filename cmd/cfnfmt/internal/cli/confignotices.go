package cli

import (
	"fmt"
	"strings"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/config"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/display"
)

// reportUnreadConfigs prints a notice for each file named .cfnfmt.yml that was found in the input's folder or a parent
// folder. The user probably meant that file as a configuration, but cfnfmt reads only the name .cfnfmt.yaml. Each such
// file is reported once in a run.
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

// reportConfigFiles prints the names of the configuration files that apply to the input, for -v. If many inputs share
// the same configuration files, the names are printed only once.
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

// shortPath formats an absolute path for a message. It makes the path relative to the working directory where possible,
// and escapes unprintable characters.
func shortPath(path string) string { return display.Path(display.Relative(path)) }
