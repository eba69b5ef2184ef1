package config

import (
	"errors"
	"strings"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/fsys"
	"github.com/cfnfmt/cfnfmt/style"
)

// Options are the command line's say in the configuration.
type Options struct {
	File      string // used in place of the nearest file
	Overrides []Override
}

// Overridden returns the values of each key that is overridden.
func (o Options) Overridden() map[string][]string {
	pinned := map[string][]string{}
	for _, override := range o.Overrides {
		pinned[override.key] = override.values
	}
	return pinned
}

// StyleOf returns the style that some keys alone give.
func StyleOf(values map[string][]string) (style.Style, error) { return config{values: values}.style() }

// An Override replaces one key of every configuration.
type Override struct {
	key    string
	values []string
	dir    fsys.Place // what globs are relative to
}

// ParseOverride reads key=value. A list's items are separated by commas, and
// its globs are relative to the working directory.
func ParseOverride(text string) (Override, error) {
	key, value, found := strings.Cut(text, "=")
	if !found {
		return Override{}, errors.New("expected key=value")
	}
	setting, err := lookUpKey(key)
	if err != nil {
		return Override{}, err
	}
	if key == extendsKey {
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
	for _, value := range o.values {
		if err := checkValue(setting, value); err != nil {
			return Override{}, err
		}
	}
	return o, nil
}

// splitList reads a,b or [a, b]. A comma inside { } belongs to a glob.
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
		items = append(items, strings.TrimSuffix(item, ","))
	}
	return items
}
