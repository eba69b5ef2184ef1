package config

import (
	"errors"
	"slices"

	"github.com/cfnfmt/cfnfmt/style"
)

// The keys that are not among [style.Settings].
const (
	PresetKey  = "preset"
	disableKey = "disable"
	excludeKey = "exclude"
	includeKey = "include"
	extendsKey = "extends"
)

// CanonicalPreset is the value of [PresetKey] that starts from [style.Canonical].
const CanonicalPreset = "canonical"

func keys() []string {
	all := []string{PresetKey}
	for _, setting := range style.Settings() {
		all = append(all, setting.Key)
	}
	return append(all, disableKey, excludeKey, includeKey, extendsKey)
}

func holdsGlobs(key string) bool { return key == excludeKey || key == includeKey }

func isList(key string) bool { return key == disableKey || holdsGlobs(key) }

// choices returns the values that key may have, or nil if there is no fixed set.
func choices(key string) []string {
	switch key {
	case PresetKey:
		return []string{"default", CanonicalPreset}
	case disableKey:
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

// checkValue judges the value, or one item, of a key that passed checkKey.
func checkValue(key, value string) error {
	switch {
	case holdsGlobs(key):
		return checkGlob(value)
	case key == extendsKey && value == "":
		return errors.New("extends takes the path of a file, such as ../" + FileName)
	case key != extendsKey && !slices.Contains(choices(key), value):
		return Unknown(key+" value", value, choices(key))
	}
	return nil
}
