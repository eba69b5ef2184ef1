package meaning_test

import (
	"testing"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/schema"
)

func TestIsRetyped(t *testing.T) {
	integer := cfn.Role{Type: schema.Integer, IsConverted: true}
	for _, c := range []struct {
		name, a, b string
		role       cfn.Role
		want       bool
	}{
		{"a string and a number", "'20'", "20", integer, true},
		{"a number and a string", "20", "'20'", integer, true},
		{"an operand of Equals", "'true'", "true", cfn.Role{IsCompared: true}, true},
		{"two strings", "'20'", `"20"`, integer, false},
		{"two numbers", "20", "20", integer, false},
		{"another number", "'20'", "21", integer, false},
		{"no declared type", "'20'", "20", cfn.Role{IsConverted: true}, false},
	} {
		t.Run(c.name, func(t *testing.T) {
			if got := meaning.IsRetyped(valueOf(t, c.a).Scalar(), valueOf(t, c.b).Scalar(), &c.role); got != c.want {
				t.Errorf("got %v, want %v", got, c.want)
			}
		})
	}
}
