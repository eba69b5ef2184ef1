package style

import (
	"fmt"
	"slices"
	"strings"
)

// A Setting is one choice of a [Style], as a configuration file spells it.
type Setting struct {
	Key     string
	Summary string
	Values  []string // the first is the default
}

// settings lists each key's values in the order of its constants.
var settings = []struct {
	Setting
	field func(*Style) *uint8
}{
	{
		Setting{"quote", "The preferred quote character.", []string{"double", "single"}},
		func(s *Style) *uint8 { return (*uint8)(&s.Quote) },
	},
	{
		Setting{"strings", "Ordinary string values.", []string{"plain", "quoted", "keep"}},
		func(s *Style) *uint8 { return (*uint8)(&s.Strings) },
	},
	{
		Setting{"keys", "Mapping keys.", []string{"plain", "keep"}},
		func(s *Style) *uint8 { return (*uint8)(&s.Keys) },
	},
	{
		Setting{"intrinsics", "String arguments of intrinsic functions.", []string{"quoted", "plain", "keep"}},
		func(s *Style) *uint8 { return (*uint8)(&s.Intrinsics) },
	},
	{
		Setting{"names", "Arguments that name something in the template, as in !Ref Bucket.", []string{"intrinsics", "quoted", "plain", "keep"}},
		func(s *Style) *uint8 { return (*uint8)(&s.Names) },
	},
	{
		Setting{"literals", "Where quoted numbers and booleans lose their quotes.", []string{"typed", "plain", "keep"}},
		func(s *Style) *uint8 { return (*uint8)(&s.Literals) },
	},
	{
		Setting{"escapes", "Whether to use the preferred quotes where they need more escapes.", []string{"avoid", "allow"}},
		func(s *Style) *uint8 { return (*uint8)(&s.Escapes) },
	},
}

// Settings returns every choice of a [Style] except Disable, which is a list.
func Settings() []Setting {
	all := make([]Setting, len(settings))
	for i, s := range settings {
		all[i] = Setting{s.Key, s.Summary, slices.Clone(s.Values)}
	}
	return all
}

// Set gives the setting named key one of the values that [Settings] lists.
func (s *Style) Set(key, value string) error {
	for _, setting := range settings {
		if setting.Key != key {
			continue
		}
		i := slices.Index(setting.Values, value)
		if i < 0 {
			return fmt.Errorf("style: %s is one of %s, not %q", key, strings.Join(setting.Values, ", "), value)
		}
		*setting.field(s) = uint8(i)
		return nil
	}
	return fmt.Errorf("style: no setting is named %q", key)
}

// Validate returns an error if a field holds none of its constants, or if
// Disable names anything but a warning.
func (s Style) Validate() error {
	for _, setting := range settings {
		if v := *setting.field(&s); int(v) >= len(setting.Values) {
			return fmt.Errorf("style: %d is not a value of %s", v, setting.Key)
		}
	}
	for _, id := range s.Disable {
		if rule, ok := Lookup(id); !ok || rule.Kind != KindWarning {
			return fmt.Errorf("style: cannot disable %q, which is not a warning", id)
		}
	}
	return nil
}
