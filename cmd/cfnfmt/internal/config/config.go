// Package config reads .cfnfmt.yaml files, and finds the one that governs a template.
package config

import (
	"maps"
	"slices"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/fsys"
	"github.com/cfnfmt/cfnfmt/style"
)

// FileName is the name of a configuration file.
const FileName = ".cfnfmt.yaml"

// A config is the keys of one file, or of several merged. Each value has passed [checkValue].
type config struct {
	values map[string][]string // a key that is no list has one
	globs  map[string][]glob   // for exclude and include
}

func newConfig() config {
	return config{values: map[string][]string{}, globs: map[string][]glob{}}
}

// set replaces the values of key. Globs are relative to dir.
func (c config) set(key string, values []string, dir fsys.Place) {
	if !holdsGlobs(key) {
		c.values[key] = values
		return
	}
	globs := make([]glob, len(values))
	for i, value := range values {
		globs[i] = newGlob(value, dir)
	}
	c.globs[key] = globs
}

// merge lays over on c: its keys win, and globs add up.
func (c config) merge(over config) {
	maps.Copy(c.values, over.values)
	for key, globs := range over.globs {
		c.globs[key] = slices.Concat(c.globs[key], globs)
	}
}

// style builds the style from the merged keys, so the order in which they came does not matter.
func (c config) style() (style.Style, error) {
	var s style.Style
	for _, name := range c.values[PresetKey] {
		s = presets[name]
	}
	for _, setting := range style.Settings() {
		for _, value := range c.values[setting.Key] {
			if err := s.Set(setting.Key, value); err != nil {
				return style.Style{}, err
			}
		}
	}
	for _, id := range c.values[disableKey] {
		s.Disable = append(s.Disable, style.RuleID(id))
	}
	return s, nil
}

// matches reports whether one of the globs of key matches an absolute path.
func (c config) matches(key, abs string) bool {
	return slices.ContainsFunc(c.globs[key], func(g glob) bool { return g.matches(abs) })
}
