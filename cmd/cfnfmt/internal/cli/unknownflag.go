package cli

import (
	"flag"
	"fmt"
	"maps"
	"slices"
	"strings"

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
func withSuggestion(err error, flags *flag.FlagSet) error {
	// Package flag has no error type for an unknown flag, so the message is matched instead.
	name, isUnknown := strings.CutPrefix(err.Error(), "flag provided but not defined: -")
	if !isUnknown {
		return err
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
