package style

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// settings is the table that describes every setting. It defines the keys of a configuration file, the JSON Schema of
// that file, and the comments that -init writes.
var settings = []setting{
	choice("quote", "double single", func(s *Style) *Quote { return &s.Quote },
		"The preferred quote character."),
	choice("strings", "plain quoted keep", func(s *Style) *Strings { return &s.Strings },
		"Ordinary string values."),
	choice("keys", "plain keep", func(s *Style) *Keys { return &s.Keys },
		"Mapping keys."),
	choice("intrinsics", "quoted plain keep", func(s *Style) *Intrinsics { return &s.Intrinsics },
		"String arguments of intrinsic functions."),
	choice("names", "intrinsics quoted plain keep", func(s *Style) *Names { return &s.Names },
		"Arguments that name something in the template, as in !Ref Bucket."),
	choice("literals", "typed plain keep declared", func(s *Style) *Literals { return &s.Literals },
		"Where numbers and booleans are written without quotes."),
	choice("escapes", "avoid allow fewest", func(s *Style) *Escapes { return &s.Escapes },
		"Whether to change quotes, or write a literal block, to save escapes."),
	choice("equals", "keep plain quoted", func(s *Style) *Equals { return &s.Equals },
		"Numbers and booleans that a condition compares."),
	choice("booleans", "keep lower", func(s *Style) *Booleans { return &s.Booleans },
		"The spelling of unquoted booleans."),
	choice("versions", "keep quoted", func(s *Style) *Versions { return &s.Versions },
		"The version dates of a template and of a policy."),
	choice("symbols", "plain quoted", func(s *Style) *Symbols { return &s.Symbols },
		"Values that contain wildcards or pattern characters."),
	number("indent", "keep 2 4", 0, 0, func(s *Style) *Indent { return &s.Indent },
		"The width of one level of indentation."),
	choice("lists", "keep indented flush", func(s *Style) *Lists { return &s.Lists },
		"Whether a list is indented under its key."),
	choice("spacing", "keep tight padded braces", func(s *Style) *Spacing { return &s.Spacing },
		"Spaces inside a line and at its end, and the final line break."),
	choice("blank-lines", "keep tidy spaced", func(s *Style) *BlankLines { return &s.BlankLines },
		"Where blank lines are removed and added."),
	choice("comments", "keep aligned", func(s *Style) *Comments { return &s.Comments },
		"The column of comments at the ends of lines."),
	choice("functions", "keep short long", func(s *Style) *Functions { return &s.Functions },
		"The form of intrinsic functions: !Ref X, or Ref: X."),
	choice("getatt", "keep convert", func(s *Style) *GetAtt { return &s.GetAtt },
		"Whether to switch GetAtt between [A, B] and A.B. A change set may then list the resource as modified."),
	choice("flow", "keep one-line", func(s *Style) *Flow { return &s.Flow },
		"Brackets that span lines."),
	number("width", "keep 80 100 120", 40, 400, func(s *Style) *Width { return &s.Width },
		"The line width that decides between brackets and block style."),
	choice("order", "keep conventional", func(s *Style) *Order { return &s.Order },
		"The order of the keys that CloudFormation defines."),
	choice("joins", "keep sub", func(s *Style) *Joins { return &s.Joins },
		"Whether to write Join as Sub. This changes the template that is sent, so look at a change set first."),
}

// A Setting describes one field of a [Style], with the key and the values that a configuration file uses for it.
type Setting struct {
	Key     string
	Summary string
	Values  []string // the values that the setting accepts; the first is the default

	// Least and Most are the smallest and the largest number of a setting that accepts a range, as width does. For such
	// a setting, the Values field has only the default and a few examples. For any other setting, Least and Most are 0.
	Least, Most int
}

// A setting is a [Setting] with the functions that read and write its field of a [Style].
type setting struct {
	Setting
	get func(*Style) (value string, isValid bool)
	set func(s *Style, value string) (isValid bool)
}

// choice returns the setting for a [Style] field whose value is one of several constants. names lists the words that a
// configuration file uses for the constants, in order. For example, "double single" names the constants 0 and 1.
func choice[T ~uint8](key, names string, field func(*Style) *T, summary string) setting {
	values := strings.Fields(names)
	get := func(s *Style) (string, bool) {
		i := int(*field(s))
		if i >= len(values) {
			return strconv.Itoa(i), false
		}
		return values[i], true
	}
	set := func(s *Style, value string) bool {
		i := slices.Index(values, value)
		if i >= 0 {
			*field(s) = T(i)
		}
		return i >= 0
	}
	return setting{Setting: Setting{Key: key, Summary: summary, Values: values}, get: get, set: set}
}

// number returns the setting for a numeric [Style] field. The names argument is a list such as "keep 80 100 120", whose
// first word stands for the value 0. The setting accepts the listed numbers, and any other number from least to most.
func number[T ~uint8 | ~uint16](key, names string, least, most int, field func(*Style) *T, summary string) setting {
	values := strings.Fields(names)
	accepts := func(n int) bool { return n > 0 && least <= n && n <= most || slices.Contains(values, strconv.Itoa(n)) }
	get := func(s *Style) (string, bool) {
		n := int(*field(s))
		if n == 0 {
			return values[0], true
		}
		return strconv.Itoa(n), accepts(n)
	}
	set := func(s *Style, value string) bool {
		n, _ := strconv.Atoi(value)
		isValid := value == values[0] || value == strconv.Itoa(n) && accepts(n)
		if isValid {
			*field(s) = T(n)
		}
		return isValid
	}
	return setting{Setting: Setting{Key: key, Summary: summary, Values: values, Least: least, Most: most}, get: get, set: set}
}

// Choices describes the values that the setting takes, for an error message or a comment.
func (s Setting) Choices() string {
	if s.Most > 0 {
		return fmt.Sprintf("%s, or a number from %d to %d", s.Values[0], s.Least, s.Most)
	}
	return strings.Join(s.Values, ", ")
}

func settingFor(key string) (setting, bool) {
	i := slices.IndexFunc(settings, func(s setting) bool { return s.Key == key })
	return settings[max(i, 0)], i >= 0
}

// Settings returns a description of every field of a [Style] that a configuration file sets to a single value.
func Settings() []Setting {
	all := make([]Setting, len(settings))
	for i, s := range settings {
		all[i] = s.Setting
		all[i].Values = slices.Clone(s.Values)
	}
	return all
}

// Set changes the setting that has the given key. [Settings] lists the keys and the values that each key accepts.
func (s *Style) Set(key, value string) error {
	setting, exists := settingFor(key)
	switch {
	case !exists:
		return fmt.Errorf("style: no setting is named %q", key)
	case !setting.set(s, value):
		return fmt.Errorf("style: %s is one of %s, not %q", key, setting.Choices(), value)
	}
	return nil
}

// Get returns the value of the setting that has the given key, in the form that [Style.Set] accepts. It returns "" if
// there is no such setting, or if the setting's field in s has an invalid value.
func (s Style) Get(key string) string {
	setting, exists := settingFor(key)
	if value, isValid := setting.get(&s); exists && isValid {
		return value
	}
	return ""
}

// Validate returns an error if the style is invalid. Each setting must have one of its allowed values. ParameterOrder
// must have no unknown or repeated key, and Disable must name only warnings.
func (s Style) Validate() error {
	for _, setting := range settings {
		if value, isValid := setting.get(&s); !isValid {
			return fmt.Errorf("style: %s is not a value of %s", value, setting.Key)
		}
	}
	for _, id := range s.Disable {
		if rule, ok := Lookup(id); !ok || rule.Kind != KindWarning {
			return fmt.Errorf("style: cannot disable %q, which is not a warning", id)
		}
	}
	return validateParameterOrder(s.ParameterOrder)
}
