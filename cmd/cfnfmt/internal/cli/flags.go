package cli

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/config"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/git"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/pairing"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/report"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/suggest"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/walk"
)

const usage = `usage: cfnfmt [flags] [path ...]     Format AWS CloudFormation YAML.
With no flags, print the result. With no path, or -, read standard input.
  -w                    rewrite the files that change (no path means .)
  -check                report what would change and exit 1 (no path means .)
  -l, -d                list the files that would change; print a diff
  -since REV            only what changed since the merge base with REV
  -compare OLD NEW      compare files, folders or revisions (-d: as a diff)
  -to-yaml, -to-json    print a template converted; -w writes it beside
  -format NAME          text, counts, json, github, gitlab, sarif; for -compare
                        also summary and markdown, with effects on resources
  -strict               exit 1 on warnings too
  -init                 write the .cfnfmt.yaml closest to your templates
  -config FILE          use FILE, not the nearest .cfnfmt.yaml
  -set KEY=VALUE        override one key of the style; repeatable
  -stdin-filename PATH  read standard input as if it were PATH
  -templates-only       skip named files that do not look like templates
  -allow-empty          pass if no template is found
  -v, -color WHEN       explain skips; colour a diff: auto, always or never
  -explain [RULE]       list the rules, or print one's reason and example
  -lsp, -git-diff       serve an editor; serve git diff. -version: the version
Examples:
  cfnfmt -w -since main                  format the lines that you changed
  cfnfmt -compare -d HEAD~1 HEAD         review a commit, apart from formatting
Exit status: 0 clean or the same, 1 something to change or differs, 2 an error.
`

const (
	stdinPath = pairing.StdinArg  // the argument that means standard input
	stdinName = pairing.StdinName // the name of standard input in messages, unless -stdin-filename is given
)

// options contains the parsed command line. The usage text describes each flag.
type options struct {
	paths   []string
	gitArgs []string // the arguments that git gives to -git-diff

	// These flags select what the command does.
	write, check, list, diff bool
	compare, toYAML, toJSON  bool
	init, lsp, version       bool
	gitDiff                  bool
	explain                  bool
	rule                     string // the value of -explain; empty to list every rule

	// These flags adjust how the command does its task.
	format, color                  string
	strict, templatesOnly, verbose bool
	allowEmpty                     bool
	since                          string
	stdinName                      string         // the value of -stdin-filename
	config                         config.Options // the values of -config and -set
}

// printsTemplate reports whether the output is the template's text, and not a report, a list of files or a diff.
func (o *options) printsTemplate() bool {
	return !o.write && !o.check && !o.list && !o.diff && !o.init && !o.compare
}

// allowedWith says which flags can be combined. Each key is a flag that selects a task other than formatting, such as
// -lsp. Its value lists the other flags that this task accepts.
var allowedWith = map[string][]string{
	"version":  {},
	"explain":  {},
	"lsp":      {"config", "set"},
	"git-diff": {"color"},
	"to-yaml":  {"w", "config", "set", "stdin-filename", "templates-only", "allow-empty", "v"},
	"to-json":  {"w", "config", "set", "stdin-filename", "templates-only", "allow-empty", "v"},
	"compare":  {"d", "color", "since", "format", "strict", "config", "set", "templates-only", "allow-empty", "v"},
	"init":     {"set", "templates-only", "v"},
}

// parseFlags parses the command line, and rejects flags that contradict each other. For -h it returns [flag.ErrHelp].
func parseFlags(args []string) (*options, error) {
	if slices.Contains(args, "-git-diff") || slices.Contains(args, "--git-diff") {
		// The word can also be a path or a flag's value, and then none of the arguments are git's.
		if o, err := parseOwnFlags(splitGitDiffArgs(args)); o != nil && o.gitDiff {
			return o, err
		}
	}
	return parseOwnFlags(args, nil)
}

// parseOwnFlags is [parseFlags] for a command line from which the arguments that git appends have been separated.
func parseOwnFlags(args, gitArgs []string) (*options, error) {
	o := &options{gitArgs: gitArgs}
	var overrides []string
	flags := flag.NewFlagSet("cfnfmt", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.BoolVar(&o.write, "w", false, "")
	flags.BoolVar(&o.check, "check", false, "")
	flags.BoolVar(&o.list, "l", false, "")
	flags.BoolVar(&o.diff, "d", false, "")
	flags.BoolVar(&o.init, "init", false, "")
	flags.BoolVar(&o.toYAML, "to-yaml", false, "")
	flags.BoolVar(&o.toJSON, "to-json", false, "")
	flags.BoolVar(&o.compare, "compare", false, "")
	flags.BoolVar(&o.gitDiff, "git-diff", false, "")
	flags.BoolVar(&o.lsp, "lsp", false, "")
	flags.BoolVar(&o.version, "version", false, "")
	flags.BoolVar(&o.strict, "strict", false, "")
	flags.BoolVar(&o.templatesOnly, "templates-only", false, "")
	flags.BoolVar(&o.allowEmpty, "allow-empty", false, "")
	flags.BoolVar(&o.verbose, "v", false, "")
	flags.Func("explain", "", func(rule string) error {
		o.explain, o.rule = true, rule
		return nil
	})
	flags.StringVar(&o.since, "since", "", "")
	flags.StringVar(&o.format, "format", "text", "")
	flags.StringVar(&o.color, "color", "auto", "")
	flags.StringVar(&o.stdinName, "stdin-filename", "", "")
	flags.StringVar(&o.config.File, "config", "", "")
	flags.Func("set", "", func(text string) error {
		overrides = append(overrides, text)
		return nil
	})

	if len(args) == 1 && (args[0] == "-explain" || args[0] == "--explain") {
		// The flag package does not support optional values, so give a lone -explain an empty value.
		args = []string{"-explain="}
	}
	paths, err := parseAmongPaths(flags, args)
	if err != nil {
		return nil, withSuggestion(err, flags, args)
	}
	o.paths = paths

	for _, text := range overrides {
		override, err := config.ParseOverride(text)
		if err != nil {
			return nil, fmt.Errorf("-set %s: %w", text, err)
		}
		o.config.Overrides = append(o.config.Overrides, override)
	}
	// Collect the names of the flags on the command line. A flag that is turned off, as in -w=false, is left out.
	var given []string
	flags.Visit(func(f *flag.Flag) {
		if f.Value.String() != "false" {
			given = append(given, f.Name)
		}
	})
	if o.gitDiff && (len(o.gitArgs) == 0 || len(o.paths) > 0) {
		return nil, errors.New(`-git-diff takes its arguments from git; run git config diff.cfnfmt.command "cfnfmt -git-diff"`)
	}
	return o, cmp.Or(o.checkTask(given), o.checkCombination(given), o.checkSince(given))
}

// parseAmongPaths parses the flags in args, and returns the other arguments, which are paths. Flags can come before,
// between or after the paths. The standard flag package stops at the first argument that is not a flag, so parsing is
// restarted after each path. Every argument after "--" is a path.
func parseAmongPaths(flags *flag.FlagSet, args []string) ([]string, error) {
	var paths []string
	for {
		if err := flags.Parse(args); err != nil {
			return nil, err
		}
		rest := flags.Args()
		taken := len(args) - len(rest)
		if len(rest) == 0 || taken > 0 && args[taken-1] == "--" {
			return append(paths, rest...), nil
		}
		paths = append(paths, rest[0])
		args = rest[1:]
	}
}

// checkTask checks each flag that selects a task, such as -lsp. It returns an error if the command line also has a flag
// or a path that the task does not accept.
func (o *options) checkTask(given []string) error {
	for _, task := range given {
		allowed, isTask := allowedWith[task]
		if !isTask {
			continue
		}
		for _, other := range given {
			if other != task && !slices.Contains(allowed, other) {
				return fmt.Errorf("-%s and -%s cannot be used together", task, other)
			}
		}
		// Some tasks, such as -lsp, take no paths. There is no separate list of them, because allowedWith already has
		// the answer: a task takes paths if, and only if, it accepts -templates-only, a flag about how to treat paths.
		if takesPaths := slices.Contains(allowed, "templates-only"); !takesPaths && len(o.paths) > 0 {
			return fmt.Errorf("-%s takes no path", task)
		}
	}
	return nil
}

// checkCombination returns an error for an invalid value of a flag, or for flags and paths that cannot be used
// together.
func (o *options) checkCombination(given []string) error {
	colors := []string{"auto", "always", "never"}
	readsStdin := o.stdinName != "" || slices.Contains(o.paths, stdinPath)
	formats := slices.Concat(report.Formats(), report.ReviewFormats())
	switch {
	case !slices.Contains(formats, o.format):
		return suggest.UnknownError("format", o.format, formats)
	case slices.Contains(report.ReviewFormats(), o.format) && !o.compare:
		return fmt.Errorf("-format %s needs -compare", o.format)
	case !slices.Contains(colors, o.color):
		return suggest.UnknownError("color", o.color, colors)
	case o.write && o.check:
		return errors.New("-w and -check cannot be used together")
	case slices.Contains(given, "format") && !o.check && !o.compare:
		return errors.New("-format needs -check or -compare")
	case o.format != "text" && (o.list || o.diff):
		return fmt.Errorf("-format %s cannot be used with -l or -d", o.format)
	case o.compare:
		return o.checkComparePaths(slices.Contains(given, "since"))
	case readsStdin && (o.write || o.init):
		return errors.New("-w and -init cannot be used with standard input")
	case readsStdin && len(o.paths) > 0 && !slices.Equal(o.paths, []string{stdinPath}):
		return fmt.Errorf("standard input cannot be used with other paths (%s)", strings.Join(o.paths, " "))
	}
	return nil
}

// checkComparePaths returns an error if -compare cannot work with the paths on the command line.
func (o *options) checkComparePaths(hasSince bool) error {
	switch {
	case hasSince && slices.Contains(o.paths, stdinPath):
		return errors.New("-compare -since cannot read standard input")
	case hasSince:
	case len(o.paths) > 0 && isRange(o.paths[0]):
		return rangeError(o.paths[0])
	case len(o.paths) != 2:
		return errors.New("-compare needs two sides, the old and the new, or -since REV; " +
			"a side is a file, a folder, a revision or REV:path")
	case o.paths[0] == stdinPath && o.paths[1] == stdinPath:
		return errors.New("only one of the two files can be standard input")
	}
	return nil
}

// checkSince returns an error if the value of -since cannot be a git revision, or if -since does not work with the
// other flags and paths.
func (o *options) checkSince(given []string) error {
	switch {
	case o.since == "" && !slices.Contains(given, "since"):
		return nil
	case o.since == "" || o.since[0] == '-':
		// No revision starts with a dash, and git would read such an argument as an option.
		return fmt.Errorf("-since needs a branch, tag or commit, not %q", o.since)
	case isRange(o.since) && o.compare:
		return rangeError(o.since)
	case isRange(o.since):
		from, _, _ := strings.Cut(o.since, "..")
		return fmt.Errorf("-since takes one revision and not a range; write -since %s", cmp.Or(from, "HEAD"))
	case o.stdinName != "":
		return nil
	case o.printsTemplate():
		return errors.New("-since needs -check, -w, -l, -d or -stdin-filename")
	case slices.Contains(o.paths, stdinPath):
		return errors.New("-since needs -stdin-filename to read standard input")
	}
	return nil
}

// isRange reports whether an argument is a range of commits, such as main..topic. Git allows two dots in no other
// revision.
func isRange(arg string) bool {
	rev, _, _ := git.SplitRevision(arg)
	if _, err := os.Lstat(walk.Root(arg)); err == nil || slices.Contains(strings.Split(filepath.ToSlash(rev), "/"), "..") {
		return false
	}
	return strings.Contains(rev, "..") && !strings.Contains(rev, "{")
}

// rangeError returns an error that shows the command to use in place of a range of commits.
func rangeError(arg string) error {
	from, to, _ := strings.Cut(arg, "..")
	to, isFromMergeBase := strings.CutPrefix(to, ".")
	if from, to = cmp.Or(from, "HEAD"), cmp.Or(to, "HEAD"); isFromMergeBase {
		from = fmt.Sprintf("$(git merge-base %s %s)", from, to)
	}
	return fmt.Errorf("%s is a range, but -compare takes two sides; write cfnfmt -compare %s %s", arg, from, to)
}
