package cli

import (
	"flag"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/config"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/suggest"
)

// otherToolsFlags maps the flags of other formatters to the equivalent flags of cfnfmt. Users might try the other
// formatters' flags out of habit.
var otherToolsFlags = map[string]string{
	"write": "w", "fix": "w", "in-place": "w", "i": "w",
	"diff": "d", "dry-run": "d",
	"list": "l", "list-different": "l",
	"lint": "check", "verbose": "v", "output-format": "format", "stdin-filepath": "stdin-filename",
}

// withSuggestion adds "did you mean -x?" to an error about an unknown flag, if it can guess the intended flag. It
// returns any other error unchanged.
func withSuggestion(err error, flags *flag.FlagSet, args []string) error {
	// Package flag has no error type for an unknown flag, so the message is matched instead.
	name, isUnknown := strings.CutPrefix(err.Error(), "flag provided but not defined: -")
	if !isUnknown {
		return err
	}
	if config.IsSettable(name) {
		return fmt.Errorf("%w (did you mean -set %s=%s?)", err, name, valueOf(name, args))
	}
	meant := maps.Clone(otherToolsFlags)
	flags.VisitAll(func(f *flag.Flag) { meant[f.Name] = f.Name })
	name = strings.ToLower(name)
	if meant[name] == "" {
		// When looking for a typo, ignore flags of three letters or fewer. Very short names all resemble each other (-x
		// is as close to -w as it is to -d), so the suggestion would be arbitrary.
		words := slices.DeleteFunc(slices.Sorted(maps.Keys(meant)), func(word string) bool { return len(word) <= 3 })
		name, _ = suggest.Nearest(name, words)
	}
	if meant[name] == "" {
		return err
	}
	return fmt.Errorf("%w (did you mean -%s?)", err, meant[name])
}

// valueOf returns the value that the arguments give to an unknown flag, as in "-name value" or "-name=value". It
// returns the word VALUE if they give none.
func valueOf(name string, args []string) string {
	for i, arg := range args {
		switch flagName, value, hasValue := strings.Cut(strings.TrimLeft(arg, "-"), "="); {
		case flagName != name || !strings.HasPrefix(arg, "-"):
		case hasValue:
			return value
		case i+1 < len(args) && !strings.HasPrefix(args[i+1], "-"):
			return args[i+1]
		}
	}
	return "VALUE"
}
