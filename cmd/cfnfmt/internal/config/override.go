package config

import (
	"errors"
	"os"
	"strings"
)

// An Override replaces one key of every configuration.
type Override struct {
	key    string
	values []string
	dir    string // what globs are relative to
}

// ParseOverride reads key=value. A list's items are separated by commas, and
// its globs are relative to the working directory.
func ParseOverride(text string) (Override, error) {
	key, value, found := strings.Cut(text, "=")
	if !found {
		return Override{}, errors.New("expected key=value")
	}
	if err := checkKey(key); err != nil {
		return Override{}, err
	}
	dir, err := os.Getwd()
	if err != nil {
		return Override{}, err
	}
	o := Override{key: key, values: []string{value}, dir: dir}
	if isList(key) {
		o.values = splitList(value)
	}
	// Trying it now makes a wrong value an error of usage.
	return o, o.apply(new(config))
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

func (o Override) apply(c *config) error {
	switch o.key {
	case disableKey:
		c.style.Disable = nil
	case excludeKey:
		c.exclude = nil
		c.dir = o.dir
	}
	for _, value := range o.values {
		if err := c.add(o.key, value); err != nil {
			return err
		}
	}
	return nil
}
