package cli

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/diff"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/display"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/pairing"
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
	signal.Ignore(syscall.SIGPIPE) // see flushed
	out, args := bufio.NewWriter(streams.Out), o.gitArgs
	if len(args) == unmergedArgs {
		fmt.Fprintf(out, "%s: not merged yet\n", display.Path(args[0]))
		return flushed(out, streams)
	}
	oldPath, oldFile, oldMode, newFile, newMode := args[0], args[1], args[3], args[4], args[6]
	newPath, header := oldPath, ""
	if len(args) > changedArgs {
		newPath, header = args[changedArgs], strings.Join(args[changedArgs+1:], "")
	}
	before, oldErr := readGitVersion(oldPath, oldFile, oldMode)
	after, newErr := readGitVersion(newPath, newFile, newMode)
	if err := cmp.Or(oldErr, newErr); err != nil {
		return exitWithError(streams, errors.New(report.Describe(newPath, err).String()))
	}
	p := pairing.Pair{Old: before, New: after}
	say := func(message string) { fmt.Fprintf(out, "%s: %s\n", display.Path(p.Path()), message) }
	// Two names alone are no rename, as "git diff --no-index a b" shows.
	if strings.Contains(header, "\nrename from ") {
		say("renamed from " + display.Path(oldPath))
	} else if strings.Contains(header, "\ncopy from ") {
		say("copied from " + display.Path(oldPath))
	}
	if oldMode != newMode && before.Exists() && after.Exists() {
		say("the mode was " + oldMode + ", is " + newMode)
	}
	// Git's pager shows colours, although it is a pipe.
	if o.color == "auto" && os.Getenv("GIT_PAGER_IN_USE") == "true" && os.Getenv("NO_COLOR") == "" {
		o.color = "always"
	}
	if message := printGitDiff(out, p, diffMode(o.color, streams.Out)); message != "" {
		say(message)
	}
	return flushed(out, streams)
}

// readGitVersion reads the version of the file at path that git has put in the given file. The mode "." means that there
// is no such version.
func readGitVersion(path, file, mode string) (pairing.Version, error) {
	if mode == "." {
		return pairing.Version{}, nil
	}
	src, err := os.ReadFile(file)
	return pairing.Version{Path: path, Src: src}, err
}

// printGitDiff prints the diff of the pair's two versions, and returns what else there is to say, if anything.
func printGitDiff(out *bufio.Writer, pair pairing.Pair, mode diff.Mode) (message string) {
	if pair.Old.Exists() && pair.New.Exists() && bytes.Equal(pair.Old.Src, pair.New.Src) {
		return ""
	}
	if !pair.HasTemplate() {
		return printTextDiff(out, pair, mode)
	}
	p := comparePair(pair, withComments)
	switch hasChange := slices.ContainsFunc(p.differences, report.IsChange); {
	case p.Err != nil, hasChange && len(p.hunks) == 0:
		return printTextDiff(out, pair, mode) // the template cannot be parsed
	case !hasChange:
		message = "only formatting or comments changed"
		count := len(p.differences)
		p.differences = slices.DeleteFunc(p.differences, report.IsHarmless)
		if count -= len(p.differences); count > 0 {
			message += ", including the spelling of " + display.Count(count, "value")
		}
	case p.hasNewComments && p.hasBothVersions():
		message = "comments changed too; git diff --no-ext-diff shows them"
	}
	_, _ = out.Write(p.diff(mode)) // out remembers any write error
	p.printWhatDiffOmits(out, false)
	return message
}

// printTextDiff is [printGitDiff] for any file. It prints an ordinary unified diff.
func printTextDiff(out *bufio.Writer, p pairing.Pair, mode diff.Mode) (message string) {
	isBinary := func(src []byte) bool { return bytes.IndexByte(format.Decode(src), 0) >= 0 }
	var text []byte
	if !isBinary(p.Old.Src) && !isBinary(p.New.Src) {
		text = diff.UnifiedBetween(p.Old.Path, p.New.Path, p.Old.Src, p.New.Src, mode)
	}
	_, _ = out.Write(text) // out remembers any write error
	switch {
	case text != nil:
		return ""
	case !p.Old.Exists():
		return "is new, and is binary or empty"
	case !p.New.Exists():
		return "is gone, and was binary or empty"
	}
	return "is binary and has changed, or has a new encoding"
}

// flushed flushes the output, and returns the exit status. A closed pipe, as in "git diff | head", is no error, because
// git would report that the external diff died.
func flushed(out *bufio.Writer, streams Streams) int {
	if err := out.Flush(); err != nil && !errors.Is(err, syscall.EPIPE) {
		return exitWithError(streams, err)
	}
	return exitOK
}
