// Package cli implements the cfnfmt command. [Run] parses the flags and starts one task: formatting (format.go),
// converting between JSON and YAML (convert.go), comparing (compare.go and gitdiff.go), writing a configuration
// (init.go), explaining a rule (explain.go) or running the language server.
//
// The tasks that read templates work in three stages. First, the function [inputs] lists the files. (For -compare, the
// package pairing lists pairs of versions instead.) Next, the function [inOrder] processes the files on all cores, and
// delivers the results in a fixed order. Last, a [console] prints the results and counts them.
//
// Most of the package's tests are the scripts in the repository's testdata/script folder.
package cli

import (
	"errors"
	"flag"
	"fmt"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/display"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/job"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/lsp"
)

// These are the command's exit statuses.
const (
	exitOK          = 0
	exitFindings    = 1 // a file needs formatting, two templates differ, or -strict found a warning
	exitError       = 2
	exitInterrupted = 130 // 128 + SIGINT, as shells report an interrupted command
)

// Run runs the command with the given arguments, and returns the exit status. The arguments do not include the
// program's name.
func Run(args []string, streams Streams) int {
	o, err := parseFlags(args)
	switch {
	case errors.Is(err, flag.ErrHelp):
		fmt.Fprint(streams.Out, usage)
		return exitOK
	case err != nil:
		return exitWithError(streams, fmt.Errorf("%w; see cfnfmt -h", err))
	case o.version:
		fmt.Fprintln(streams.Out, "cfnfmt", currentVersion())
		return exitOK
	case o.explain && o.rule == "":
		return listRules(streams)
	case o.explain:
		return explain(o.rule, streams)
	case o.lsp:
		return lsp.Serve(streams.In, streams.Out, streams.Err, o.config, currentVersion())
	case o.toYAML:
		return toYAML.run(o, streams)
	case o.toJSON:
		return toJSON.run(o, streams)
	case o.compare:
		return compare(o, streams)
	case o.gitDiff:
		return gitDiff(o, streams)
	case o.init:
		return writeInitialConfig(o, streams)
	}
	return formatFiles(o, streams, job.Job.Check)
}

// exitWithError prints an error that is not about any one file, such as a wrong flag, and returns the exit status.
func exitWithError(streams Streams, err error) int {
	fmt.Fprintln(streams.Err, "cfnfmt:", display.Text(err.Error()))
	return exitError
}
