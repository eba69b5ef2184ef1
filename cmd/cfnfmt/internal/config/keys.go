package config

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/suggest"
	"github.com/cfnfmt/cfnfmt/style"
)

// These are the configuration keys that this package handles itself. All other keys come from [style.Settings].
const (
	PresetKey         = "preset"
	ParameterOrderKey = "parameter-order"
	disableKey        = "disable"
	excludeKey        = "exclude"
	includeKey        = "include"
	ExtendsKey        = "extends"
)

// LiteralsKey is the key of [style.Style.Literals]. Setting it also turns off the special treatment of taskcat
// projects.
const LiteralsKey = "literals"

// presets lists the valid values of the key "preset", each with the style that it selects. Messages list the presets in
// this order.
var presets = []struct {
	name  string
	style style.Style
}{
	{name: "default"},
	{name: "canonical", style: style.Canonical()},
	{name: "2027", style: style.Preset2027()},
}

// keys describes every key of a configuration file, in the order in which [Marshal] writes them. The field Values lists
// the choices for a key. It is nil for a key that takes a path or glob patterns.
var keys = sync.OnceValue(func() []style.Setting {
	var warnings []string
	for _, rule := range style.Rules() {
		if rule.Kind == style.KindWarning {
			warnings = append(warnings, string(rule.ID))
		}
	}
	preset := style.Setting{Key: PresetKey, Summary: "The starting point, which any other key overrides."}
	for _, p := range presets {
		preset.Values = append(preset.Values, p.name)
	}
	return slices.Concat([]style.Setting{preset}, style.Settings(), []style.Setting{
		{
			Key:     ParameterOrderKey,
			Summary: "The keys that come first in a parameter, with order: conventional.",
			Values:  style.ParameterKeys(),
		},
		{Key: disableKey, Summary: "Warnings to turn off.", Values: warnings},
		{
			Key:     excludeKey,
			Summary: `Files and folders to leave alone, as globs relative to this file, such as "legacy/**".`,
		},
		{
			Key:     includeKey,
			Summary: `Files that count as templates whatever their name or text, such as "serverless.yml".`,
		},
		{Key: ExtendsKey, Summary: "A configuration file to start from, relative to this file."},
	})
})

func takesGlobs(key string) bool { return key == excludeKey || key == includeKey }

func isList(key string) bool { return key == ParameterOrderKey || key == disableKey || takesGlobs(key) }

// lookUpKey returns the description of the configuration key with the given name. For an unknown name, it returns an
// error that suggests the most similar key.
func lookUpKey(name string) (style.Setting, error) {
	var names []string
	for _, key := range keys() {
		if key.Key == name {
			return key, nil
		}
		names = append(names, key.Key)
	}
	return style.Setting{}, suggest.UnknownError("key", name, names)
}

// checkValue returns an error if the given value is not valid for the key. A list is checked one item at a time: the
// value is then a single item, and earlierItems contains the items that come before it in the list.
func checkValue(key style.Setting, value string, earlierItems []string) error {
	switch {
	case key.Key == ParameterOrderKey && slices.Contains(earlierItems, value):
		return fmt.Errorf("%s lists %q twice", key.Key, value)
	case takesGlobs(key.Key):
		return checkGlob(value)
	case key.Key == ExtendsKey && value == "":
		return errors.New("extends takes the path of a file, such as ../" + FileName)
	case key.Most > 0: // the key takes any number in a range, as "width" does
		if new(style.Style).Set(key.Key, value) != nil {
			return fmt.Errorf("%s takes %s, not %.60q", key.Key, key.Choices(), value)
		}
	case key.Key == disableKey && !slices.Contains(key.Values, value):
		return notAWarningError(value, key.Values)
	case key.Key != ExtendsKey && !slices.Contains(key.Values, value):
		return suggest.UnknownError(key.Key+" value", value, key.Values)
	}
	return nil
}

// notAWarningError returns the error for a name in "disable" that is not one of the given warnings. If the name is the
// id of another kind of rule, the error says how to turn that rule off.
func notAWarningError(name string, warnings []string) error {
	switch rule, _ := style.Lookup(style.RuleID(name)); rule.Kind {
	case style.KindStyle:
		return fmt.Errorf("disable turns off only warnings, and %s is a style rule; to change it, set the key %s",
			name, strings.Join(rule.Keys, " or "))
	case style.KindRepair:
		return fmt.Errorf("%s cannot be turned off, because CloudFormation rejects a template without that repair", name)
	}
	return suggest.UnknownError(disableKey+" value", name, warnings)
}

// IsSettable reports whether name is a key that the flag -set accepts.
func IsSettable(name string) bool {
	_, err := lookUpKey(name)
	return err == nil && name != ExtendsKey
}
