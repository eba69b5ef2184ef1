// Package config reads .cfnfmt.yaml files, and finds the configuration that applies to a template.
//
// A [Resolver] is the entry point. For a given file, it finds the nearest configuration file, parses it (parse.go),
// merges it with the files that it extends (chain.go), and applies the command line's -set flags (override.go). The
// valid keys and values are defined in keys.go. [Marshal] writes a configuration file for -init.
package config

import (
	"maps"
	"slices"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/fsys"
	"github.com/cfnfmt/cfnfmt/style"
)

// FileName is the name of a configuration file.
const FileName = ".cfnfmt.yaml"

// A config contains the keys of one configuration file, or of several files merged. [checkValue] has accepted every
// value.
type config struct {
	values map[string][]string // the values by key; a key that does not take a list has exactly one value
	globs  map[string][]glob   // the globs of the keys "exclude" and "include", which are not in values
}

func newConfig() config {
	return config{values: map[string][]string{}, globs: map[string][]glob{}}
}

// set replaces the values of key. If the values are globs, they are relative to the folder dir.
func (c config) set(key string, values []string, dir fsys.Place) {
	if !takesGlobs(key) {
		c.values[key] = values
		return
	}
	globs := make([]glob, len(values))
	for i, value := range values {
		globs[i] = newGlob(value, dir)
	}
	c.globs[key] = globs
}

// merge copies the keys of over into c. A key of over replaces the same key of c, except that the globs of "exclude"
// and "include" are appended to the globs that c has.
func (c config) merge(over config) {
	maps.Copy(c.values, over.values)
	for key, globs := range over.globs {
		c.globs[key] = slices.Concat(c.globs[key], globs)
	}
}

// style returns the style that c describes. It starts from the preset and then applies the other keys, so a key
// overrides the preset even if it was written before the preset, or in a file that is extended.
func (c config) style() (style.Style, error) {
	var s style.Style
	for _, preset := range presets {
		if slices.Contains(c.values[PresetKey], preset.name) {
			s = preset.style
		}
	}
	for _, setting := range style.Settings() {
		for _, value := range c.values[setting.Key] {
			if err := s.Set(setting.Key, value); err != nil {
				return style.Style{}, err
			}
		}
	}
	s.ParameterOrder = c.values[ParameterOrderKey]
	for _, id := range c.values[disableKey] {
		s.Disable = append(s.Disable, style.RuleID(id))
	}
	return s, nil
}

// matches reports whether the absolute path abs matches any glob of key, which is "exclude" or "include".
func (c config) matches(key, abs string) bool {
	return slices.ContainsFunc(c.globs[key], func(g glob) bool { return g.matches(abs) })
}
