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
	key, summary string
	values       []string
	field        func(*Style) *uint8
}{
	{
		key:     "quote",
		summary: "The preferred quote character.",
		values:  []string{"double", "single"},
		field:   func(s *Style) *uint8 { return (*uint8)(&s.Quote) },
	},
	{
		key:     "strings",
		summary: "Ordinary string values.",
		values:  []string{"plain", "quoted", "keep"},
		field:   func(s *Style) *uint8 { return (*uint8)(&s.Strings) },
	},
	{
		key:     "keys",
		summary: "Mapping keys.",
		values:  []string{"plain", "keep"},
		field:   func(s *Style) *uint8 { return (*uint8)(&s.Keys) },
	},
	{
		key:     "intrinsics",
		summary: "String arguments of intrinsic functions.",
		values:  []string{"quoted", "plain", "keep"},
		field:   func(s *Style) *uint8 { return (*uint8)(&s.Intrinsics) },
	},
	{
		key:     "names",
		summary: "Arguments that name something in the template, as in !Ref Bucket.",
		values:  []string{"intrinsics", "quoted", "plain", "keep"},
		field:   func(s *Style) *uint8 { return (*uint8)(&s.Names) },
	},
	{
		key:     "literals",
		summary: "Where numbers and booleans are written without quotes.",
		values:  []string{"typed", "plain", "keep", "declared"},
		field:   func(s *Style) *uint8 { return (*uint8)(&s.Literals) },
	},
	{
		key:     "escapes",
		summary: "Whether to use the preferred quotes where they need more escapes.",
		values:  []string{"avoid", "allow"},
		field:   func(s *Style) *uint8 { return (*uint8)(&s.Escapes) },
	},
	{
		key:     "equals",
		summary: "Numbers and booleans that a condition compares.",
		values:  []string{"keep", "plain", "quoted"},
		field:   func(s *Style) *uint8 { return (*uint8)(&s.Equals) },
	},
	{
		key:     "booleans",
		summary: "The spelling of unquoted booleans.",
		values:  []string{"keep", "lower"},
		field:   func(s *Style) *uint8 { return (*uint8)(&s.Booleans) },
	},
	{
		key:     "versions",
		summary: "The version dates of a template and of a policy.",
		values:  []string{"keep", "quoted"},
		field:   func(s *Style) *uint8 { return (*uint8)(&s.Versions) },
	},
	{
		key:     "symbols",
		summary: "Values that hold wildcards or pattern characters.",
		values:  []string{"plain", "quoted"},
		field:   func(s *Style) *uint8 { return (*uint8)(&s.Symbols) },
	},
	{
		key:     "indent",
		summary: "The width of one level of indentation.",
		values:  []string{"keep", "2", "4"},
		field:   func(s *Style) *uint8 { return (*uint8)(&s.Indent) },
	},
	{
		key:     "lists",
		summary: "Where a list stands under its key.",
		values:  []string{"keep", "indented", "flush"},
		field:   func(s *Style) *uint8 { return (*uint8)(&s.Lists) },
	},
	{
		key:     "spacing",
		summary: "Spaces inside a line and at its end, and the final line break.",
		values:  []string{"keep", "tight", "padded"},
		field:   func(s *Style) *uint8 { return (*uint8)(&s.Spacing) },
	},
	{
		key:     "blank-lines",
		summary: "Runs of blank lines.",
		values:  []string{"keep", "tidy"},
		field:   func(s *Style) *uint8 { return (*uint8)(&s.BlankLines) },
	},
	{
		key:     "comments",
		summary: "The column of comments at the ends of lines.",
		values:  []string{"keep", "aligned"},
		field:   func(s *Style) *uint8 { return (*uint8)(&s.Comments) },
	},
	{
		key:     "functions",
		summary: "The form of intrinsic functions: !Ref X, or Ref: X.",
		values:  []string{"keep", "short", "long"},
		field:   func(s *Style) *uint8 { return (*uint8)(&s.Functions) },
	},
	{
		key:     "flow",
		summary: "Brackets that span lines.",
		values:  []string{"keep", "one-line"},
		field:   func(s *Style) *uint8 { return (*uint8)(&s.Flow) },
	},
}

// Settings returns every choice of a [Style] except Disable, which is a list.
func Settings() []Setting {
	all := make([]Setting, len(settings))
	for i, s := range settings {
		all[i] = Setting{Key: s.key, Summary: s.summary, Values: slices.Clone(s.values)}
	}
	return all
}

// Set gives the setting named key one of the values that [Settings] lists.
func (s *Style) Set(key, value string) error {
	for _, setting := range settings {
		if setting.key != key {
			continue
		}
		i := slices.Index(setting.values, value)
		if i < 0 {
			return fmt.Errorf("style: %s is one of %s, not %q", key, strings.Join(setting.values, ", "), value)
		}
		*setting.field(s) = uint8(i)
		return nil
	}
	return fmt.Errorf("style: no setting is named %q", key)
}

// Get returns the value of the setting named key, as [Style.Set] takes it. It
// returns "" if there is no such setting, or s is not valid.
func (s Style) Get(key string) string {
	for _, setting := range settings {
		if v := int(*setting.field(&s)); setting.key == key && v < len(setting.values) {
			return setting.values[v]
		}
	}
	return ""
}

// Validate returns an error if a field holds none of its constants, or if
// Disable names anything but a warning.
func (s Style) Validate() error {
	for _, setting := range settings {
		if v := *setting.field(&s); int(v) >= len(setting.values) {
			return fmt.Errorf("style: %d is not a value of %s", v, setting.key)
		}
	}
	for _, id := range s.Disable {
		if rule, ok := Lookup(id); !ok || rule.Kind != KindWarning {
			return fmt.Errorf("style: cannot disable %q, which is not a warning", id)
		}
	}
	return nil
}
