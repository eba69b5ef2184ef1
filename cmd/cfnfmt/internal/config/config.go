// Package config reads .cfnfmt.yaml files, and finds the one that governs a template.
package config

import (
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/cfnfmt/cfnfmt/style"
)

// FileName is the name of a configuration file.
const FileName = ".cfnfmt.yaml"

// The keys that hold lists. [style.Settings] has the others.
const (
	disableKey = "disable"
	excludeKey = "exclude"
)

type config struct {
	style   style.Style
	exclude []string
	dir     string // absolute; what exclude is relative to
}

func keys() []string {
	var all []string
	for _, setting := range style.Settings() {
		all = append(all, setting.Key)
	}
	return append(all, disableKey, excludeKey)
}

func isList(key string) bool { return key == disableKey || key == excludeKey }

// choices returns the values that key may have, or nil if there is no fixed set.
func choices(key string) []string {
	if key == disableKey {
		return warningIDs()
	}
	for _, setting := range style.Settings() {
		if setting.Key == key {
			return setting.Values
		}
	}
	return nil
}

func warningIDs() []string {
	var ids []string
	for _, rule := range style.Rules() {
		if rule.Kind == style.KindWarning {
			ids = append(ids, string(rule.ID))
		}
	}
	return ids
}

func checkKey(key string) error {
	if !slices.Contains(keys(), key) {
		return Unknown("key", key, keys())
	}
	return nil
}

// add sets a key that passed checkKey, or appends to it if it is a list.
func (c *config) add(key, value string) error {
	if key == excludeKey {
		glob := strings.TrimPrefix(path.Clean(value), "/")
		if value == "" || value[0] == '!' || !doublestar.ValidatePattern(glob) {
			return fmt.Errorf("%q is not a glob such as legacy/** or **/*.gen.yaml", value)
		}
		c.exclude = append(c.exclude, glob)
		return nil
	}
	if !slices.Contains(choices(key), value) {
		return Unknown(key+" value", value, choices(key))
	}
	if key == disableKey {
		c.style.Disable = append(c.style.Disable, style.RuleID(value))
		return nil
	}
	return c.style.Set(key, value)
}

// matches reports whether an exclude glob matches an absolute path.
func (c *config) matches(abs string) bool {
	if len(c.exclude) == 0 {
		return false
	}
	rel, err := filepath.Rel(c.dir, abs)
	// A glob such as ** must not match its own folder, or one above it.
	if err != nil || rel == "." || filepath.Base(rel) == ".." {
		return false
	}
	return slices.ContainsFunc(c.exclude, func(glob string) bool {
		return doublestar.MatchUnvalidated(glob, filepath.ToSlash(rel))
	})
}
