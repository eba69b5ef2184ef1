package config

import (
	"errors"
	"strings"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/fsys"
	"github.com/cfnfmt/cfnfmt/style"
)

// Options are the command-line flags that affect the configuration.
type Options struct {
	File      string     // the file given with -config, which is used in place of the nearest .cfnfmt.yaml
	Overrides []Override // the -set flags, in order
}

// Overridden returns a map of the keys and values from the -set flags. If a key is set twice, the last flag wins.
func (o Options) Overridden() map[string][]string {
	pinned := map[string][]string{}
	for _, override := range o.Overrides {
		pinned[override.key] = override.values
	}
	return pinned
}

// StyleOf returns the style of a configuration that has the given values, and extends one with the inherited values.
func StyleOf(inherited, values map[string][]string) (style.Style, error) {
	c := newConfig()
	c.merge(config{values: inherited})
	c.merge(config{values: values})
	return c.style()
}

// An Override is one -set flag. It replaces the value of one key, whatever the configuration files say.
type Override struct {
	key    string
	values []string
	dir    fsys.Place // the working directory; glob patterns in the values are relative to it
}

// ParseOverride parses the argument of -set, which has the form key=value. The items of a list are separated by commas,
// and globs are relative to the working directory.
func ParseOverride(text string) (Override, error) {
	key, value, found := strings.Cut(text, "=")
	if !found {
		return Override{}, errors.New("expected key=value")
	}
	setting, err := lookUpKey(key)
	if err != nil {
		return Override{}, err
	}
	if key == ExtendsKey {
		return Override{}, errors.New("only a file can extend another; choose one with -config")
	}
	dir, err := fsys.PlaceOf(".")
	if err != nil {
		return Override{}, err
	}
	o := Override{key: key, values: []string{value}, dir: dir}
	if isList(key) {
		o.values = splitList(value)
	}
	for i, value := range o.values {
		if err := checkValue(setting, value, o.values[:i]); err != nil {
			return Override{}, err
		}
	}
	return o, nil
}

// splitList splits a list of the form "a,b" or "[a, b]" into its items, and removes the spaces and quotes around each
// item. A comma inside braces, as in the glob *.{yaml,yml}, does not separate items.
func splitList(text string) []string {
	if strings.HasPrefix(text, "[") && strings.HasSuffix(text, "]") {
		text = text[1 : len(text)-1]
	}
	var items []string
	item := ""
	for part := range strings.SplitSeq(text, ",") {
		item += part
		if strings.Count(item, "{") > strings.Count(item, "}") {
			item += ","
			continue
		}
		if trimmed := strings.Trim(item, ` "'`); trimmed != "" {
			items = append(items, trimmed)
		}
		item = ""
	}
	if item != "" {
		// A brace was never closed. The rest of the text becomes the last item, so that checkValue rejects it.
		items = append(items, strings.TrimSuffix(item, ","))
	}
	return items
}
