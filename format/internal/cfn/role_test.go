package cfn_test

import (
	"slices"
	"testing"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/schema"
)

func converted(kind schema.Kind) cfn.Role { return cfn.Role{Type: kind, IsConverted: true} }

func TestLiteralsThatMayChangeTheirQuotes(t *testing.T) {
	literals := []string{"true", "1", "1.5"}
	for _, c := range []struct {
		name                string
		role                cfn.Role
		converted, compared []string
	}{
		{name: "a boolean", role: converted(schema.Boolean), converted: []string{"true"}},
		{name: "an integer", role: converted(schema.Integer), converted: []string{"1"}},
		{name: "a number", role: converted(schema.Number), converted: []string{"1", "1.5"}},
		{name: "a string", role: converted(schema.String), converted: literals},
		{name: "no declared type", role: converted(schema.Untyped)},
		{name: "a type that nothing converts to", role: cfn.Role{Type: schema.Integer}},
		{name: "an operand of Equals", role: cfn.Role{IsCompared: true}, compared: literals},
	} {
		t.Run(c.name, func(t *testing.T) {
			for _, value := range append([]string{"a", "True", "01", "1.50"}, literals...) {
				if got := c.role.ConvertsLiteral(value); got != slices.Contains(c.converted, value) {
					t.Errorf("ConvertsLiteral(%s) = %v", value, got)
				}
				if got := c.role.ComparesLiteral(value); got != slices.Contains(c.compared, value) {
					t.Errorf("ComparesLiteral(%s) = %v", value, got)
				}
			}
		})
	}
}

func TestBooleanOf(t *testing.T) {
	for _, c := range []struct {
		name, word string
		role       cfn.Role
		want       string
	}{
		{"True as data", "True", cfn.Role{}, "true"},
		{"True as a key", "True", cfn.Role{Use: cfn.Key}, ""},
		{"off as a declared boolean", "off", converted(schema.Boolean), "false"},
		{"off as a declared string", "off", converted(schema.String), ""},
		{"off where nothing converts it", "off", cfn.Role{Type: schema.Boolean}, ""},
		{"another word", "maybe", converted(schema.Boolean), ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			if got, ok := c.role.BooleanOf(c.word); ok != (c.want != "") || ok && got != c.want {
				t.Errorf("got %q, %v, want %q", got, ok, c.want)
			}
		})
	}
}

func TestBracesAreAPlaceholderExceptInSSMProperties(t *testing.T) {
	checkRoles(t, func(r *cfn.Role) bool { return r.IsPlaceholder("{{ name }}") }, []nodeCase[bool]{
		{"a queue", queue("A: →a"), true},
		{"an SSM document", resource("AWS::SSM::Document", "A: →a"), false},
	})
}

func TestIsProperties(t *testing.T) {
	checkRoles(t, func(r *cfn.Role) bool { return r.Zone.IsProperties() }, []nodeCase[bool]{
		{"a queue", queue("A: →a"), true},
		{"an SSM document", resource("AWS::SSM::Document", "A: →a"), true},
		{"Metadata", "Metadata: →a", false},
	})
}
