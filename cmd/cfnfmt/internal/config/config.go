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

// A config contains the settings of one configuration file, or of several files merged together. All of its values have
// already been validated by [checkValue].
type config struct {
	values map[string][]string // the values by key; a key that does not take a list has exactly one value
	globs  map[string][]glob   // the patterns of the keys "exclude" and "include", which are stored only here
}

func newConfig() config {
	return config{values: map[string][]string{}, globs: map[string][]glob{}}
}

// set replaces the values of the given key. If the values are glob patterns, they are relative to the folder dir.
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

// merge copies the settings of the overriding config into c. If both configs have the same key, the overriding value
// wins. The exceptions are "exclude" and "include", whose lists are joined.
func (c config) merge(overriding config) {
	maps.Copy(c.values, overriding.values)
	for key, globs := range overriding.globs {
		c.globs[key] = slices.Concat(c.globs[key], globs)
	}
}

// style returns the style that c describes. It starts from the preset, and then applies the other keys. So those keys
// always override the preset, even if they come before "preset" in the file, or are inherited through "extends".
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
	// A width cannot be applied to brackets that span lines, so it also sets "flow", unless the configuration does.
	if s.Width != style.WidthKeep && c.values["flow"] == nil {
		s.Flow = style.FlowOneLine
	}
	s.ParameterOrder = c.values[ParameterOrderKey]
	for _, id := range c.values[disableKey] {
		s.Disable = append(s.Disable, style.RuleID(id))
	}
	return s, nil
}

// matches reports whether the absolute path abs matches any pattern under the given key, which must be "exclude" or
// "include".
func (c config) matches(key, abs string) bool {
	return slices.ContainsFunc(c.globs[key], func(g glob) bool { return g.matches(abs) })
}
