package cli

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/diff"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/display"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/report"
	"github.com/cfnfmt/cfnfmt/format"
)

// These are the numbers of arguments that git gives an external diff program.
const (
	unmergedArgs = 1 // the path
	changedArgs  = 7 // the path, and then a file, an object id and a mode for each version
	renamedArgs  = 9 // the same, and then the new path and git's lines about the rename
)

// splitGitDiffArgs separates cfnfmt's own flags from the arguments that git appends. Git's arguments must not be parsed
// as flags, because a file name can start with a dash. They are recognized by their two file modes.
func splitGitDiffArgs(args []string) (flags, fromGit []string) {
	isMode := func(arg string) bool {
		return arg == "." || len(arg) == len("100644") && strings.Trim(arg, "01234567") == ""
	}
	// A recent git leaves out its lines about a rename if there are none, which gives one argument fewer.
	for _, count := range []int{renamedArgs, renamedArgs - 1, changedArgs} {
		if start := len(args) - count; start > 0 && isMode(args[start+3]) && isMode(args[start+6]) {
			return args[:start], args[start:]
		}
	}
	start := max(len(args)-unmergedArgs, 1)
	return args[:start], args[start:]
}

// gitDiff implements -git-diff, and returns the exit status. That is exitOK whatever differs, because git stops at any
// other status. Git prints nothing of its own about the file, so this function also prints renames and changes of mode.
func gitDiff(o *options, streams Streams) int {
	out, args := bufio.NewWriter(streams.Out), o.gitArgs
	if len(args) == unmergedArgs {
		fmt.Fprintf(out, "%s: not merged yet\n", display.Path(args[0]))
		return flushed(out, streams)
	}
	oldFile, oldMode, newFile, newMode := args[1], args[3], args[4], args[6]
	p := pair{oldPath: args[0], isNew: oldMode == ".", isDeleted: newMode == "."}
	if p.Path = args[0]; len(args) > changedArgs {
		p.Path = args[changedArgs]
	}
	if !p.isNew {
		p.old, p.Err = os.ReadFile(oldFile)
	}
	if !p.isDeleted && p.Err == nil {
		p.src, p.Err = os.ReadFile(newFile)
	}
	if p.Err != nil {
		return exitWithError(streams, errors.New(report.Describe(p.Path, p.Err).String()))
	}
	say := func(message string) { fmt.Fprintf(out, "%s: %s\n", display.Path(p.Path), message) }
	if p.oldPath != p.Path {
		verb := "renamed"
		if len(args) == renamedArgs && strings.Contains(args[renamedArgs-1], "copy from ") {
			verb = "copied"
		}
		say(verb + " from " + display.Path(p.oldPath))
	}
	if oldMode != newMode && !p.isNew && !p.isDeleted {
		say("the mode was " + oldMode + ", is " + newMode)
	}
	// Git's pager shows colours, although it is a pipe.
	if o.color == "auto" && os.Getenv("GIT_PAGER_IN_USE") == "true" && os.Getenv("NO_COLOR") == "" {
		o.color = "always"
	}
	if message := p.printGitDiff(out, diffMode(o.color, streams.Out)); message != "" {
		say(message)
	}
	return flushed(out, streams)
}

// printGitDiff prints the diff of the pair's two versions. If there is no diff to print, it returns what to say
// instead.
func (p pair) printGitDiff(out *bufio.Writer, mode diff.Mode) (message string) {
	if !p.isNew && !p.isDeleted && bytes.Equal(p.old, p.src) {
		return ""
	}
	compared := p.compare(withHunks)
	switch hasChange := slices.ContainsFunc(compared.differences, report.IsChange); {
	case !compared.Pending(), hasChange && len(compared.hunks) == 0:
		// The file is not a template, or cannot be parsed.
		return p.printTextDiff(out, mode)
	case !hasChange:
		message = "only formatting or comments changed"
		count := len(compared.differences)
		compared.differences = slices.DeleteFunc(compared.differences, report.IsHarmless)
		if count -= len(compared.differences); count > 0 {
			message += ", including the spelling of " + display.Count(count, "value")
		}
	}
	_, _ = out.Write(compared.diff(mode)) // out remembers any write error
	compared.printWhatDiffOmits(out, false)
	return message
}

// printTextDiff is [pair.printGitDiff] for any file. It prints an ordinary unified diff.
func (p pair) printTextDiff(out *bufio.Writer, mode diff.Mode) (message string) {
	oldPath, newPath := p.paths()
	isBinary := func(src []byte) bool { return bytes.IndexByte(format.Decode(src), 0) >= 0 }
	var text []byte
	if !isBinary(p.old) && !isBinary(p.src) {
		text = diff.UnifiedBetween(oldPath, newPath, p.old, p.src, mode)
	}
	_, _ = out.Write(text) // out remembers any write error
	switch {
	case text != nil:
		return ""
	case p.isNew:
		return "is new, and is binary or empty"
	case p.isDeleted:
		return "is gone, and was binary or empty"
	}
	return "is binary and has changed, or has a new encoding"
}

// flushed flushes the output, and returns the exit status.
func flushed(out *bufio.Writer, streams Streams) int {
	if err := out.Flush(); err != nil {
		return exitWithError(streams, err)
	}
	return exitOK
}
