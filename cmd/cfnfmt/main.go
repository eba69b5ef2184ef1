// Cfnfmt formats AWS CloudFormation YAML templates.
//
// Usage:
//
//	cfnfmt [flags] [path ...]
//
// Run cfnfmt -h for the flags; docs/command.md describes them in full.
package main

import (
	"os"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/cli"
	"github.com/cfnfmt/cfnfmt/cmd/internal/collector"
)

func main() {
	collector.Pace()
	os.Exit(cli.Run(os.Args[1:], cli.Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr}))
}
