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
	dir    string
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
	o := Override{key, []string{value}, dir}
	if isList(key) {
		o.values = splitList(value)
	}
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
		if item += part; strings.Count(item, "{") > strings.Count(item, "}") {
			item += ","
			continue
		}
		if item = strings.Trim(item, ` "'`); item != "" {
			items = append(items, item)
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
		c.exclude, c.dir = nil, o.dir
	}
	for _, value := range o.values {
		if err := c.add(o.key, value); err != nil {
			return err
		}
	}
	return nil
}
