package config

import (
	"slices"
	"strings"
	"testing"
)

func TestParseOverride(t *testing.T) {
	for _, test := range []struct {
		name, key, value string
		want             []string
	}{
		{"a single value", "quote", "single", []string{"single"}},
		{"a list", "disable", "yes-no,size-limit", []string{"yes-no", "size-limit"}},
		{"a list in brackets and quotes", "exclude", `["a", 'b']`, []string{"a", "b"}},
		{"an empty list", "exclude", "", nil},
		{"a comma inside a glob", "exclude", "*.{yaml,yml},b", []string{"*.{yaml,yml}", "b"}},
	} {
		t.Run(test.name, func(t *testing.T) {
			override, err := ParseOverride(test.key + "=" + test.value)
			got, isSet := Options{Overrides: []Override{override}}.Overridden()[test.key]
			if err != nil || !isSet || !slices.Equal(got, test.want) {
				t.Errorf("got %q, %v; want %q", got, err, test.want)
			}
		})
	}
}

func TestParseOverrideRejectsInvalidFlags(t *testing.T) {
	for _, test := range []sample{
		{"no equals sign", "quote", "expected key=value"},
		{"an unknown key", "qoute=single", `unknown key "qoute"`},
		{"an unknown value", "quote=triple", `unknown quote value "triple"`},
		{"extends", "extends=a.yaml", "only a file can extend another"},
		{"a repeated parameter key", "parameter-order=Type,Default,Type", `parameter-order lists "Type" twice`},
		{"an unclosed brace", "exclude=a,{b,c", `"{b,c" is not a glob`},
	} {
		t.Run(test.name, func(t *testing.T) {
			if _, err := ParseOverride(test.text); err == nil || !strings.Contains(err.Error(), test.wantError) {
				t.Errorf("got %v, want %s", err, test.wantError)
			}
		})
	}
}
