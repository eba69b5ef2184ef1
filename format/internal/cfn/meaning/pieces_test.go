package meaning_test

import (
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/schema"
)

func TestStringAndJoinedText(t *testing.T) {
	for _, c := range []struct{ name, src, asString, joined string }{
		{"an unquoted word", "a", "a", "a"},
		{"a quoted number", "'1'", "1", "1"},
		{"a quoted word with a colon", "'a:'", "a:", "a:"},
		{"an integer", "-12", rejected, "-12"},
		{"the longest integer", "123456789012345678", rejected, "123456789012345678"},
		{"an integer that may overflow", "1234567890123456789", rejected, rejected},
		{"an octal number", "010", rejected, rejected},
		{"a decimal", "1.5", rejected, rejected},
		{"a boolean", "true", rejected, rejected},
		{"a tagged integer", "!!int 1", rejected, rejected},
		{"a tagged string", "!!str a", rejected, rejected},
		{"a list", "[a]", rejected, rejected},
	} {
		t.Run(c.name, func(t *testing.T) {
			v := valueOf(t, c.src)
			if got := orRejected(v.String()); got != c.asString {
				t.Errorf("String = %s, want %s", got, c.asString)
			}
			if got := orRejected(v.JoinedText()); got != c.joined {
				t.Errorf("JoinedText = %s, want %s", got, c.joined)
			}
		})
	}
}

func TestPieces(t *testing.T) {
	for _, c := range []struct{ name, src, want string }{
		{"a string", "'${A}'", "${A}"},
		{"a boolean", "true", rejected},

		{"a Ref", "!Ref A1", "¦A1¦"},
		{"a pseudo parameter", "Ref: AWS::Region", "¦AWS::Region¦"},
		{"NoValue", "!Ref AWS::NoValue", rejected},
		{"a Ref to nothing", "!Ref ''", rejected},
		{"a Ref with a dot", "!Ref A.B", rejected},
		{"a Ref to a number", "Ref: 1", rejected},

		{"a dotted GetAtt", "!GetAtt A.B_1.C", "¦A.B_1.C¦"},
		{"a GetAtt with a list", "Fn::GetAtt: [A, B]", "¦A.B¦"},
		{"a quoted GetAtt of digits", "!GetAtt '1.5'", "¦1.5¦"},
		{"a GetAtt that is a number", "Fn::GetAtt: 1.5", rejected},
		{"a GetAtt of a Sub", "Fn::GetAtt: !Sub A.B", rejected},
		{"a GetAtt with no attribute", "!GetAtt A", rejected},
		{"a hyphen in the resource", "!GetAtt A-1.B", rejected},
		{"a hyphen in the attribute", "!GetAtt A.B-1", rejected},
		{"another function", "!GetAZs a", rejected},

		{"a Sub", "!Sub a${B}c${D.E}", "a¦B¦c¦D.E¦"},
		{"an escape in a Sub", "!Sub a${!B}", "a${B}"},
		{"a Sub with variables", "!Sub [a, {}]", rejected},
		{"an unclosed reference", "!Sub ${A", rejected},
		{"an empty reference", "!Sub ${}", rejected},
		{"a reference inside a reference", "!Sub ${A${B}}", rejected},
		{"NoValue in a Sub", "!Sub ${ AWS::NoValue }", rejected},

		{"a Join", "!Join ['-', [a, 1, !Ref B]]", "a-1-¦B¦"},
		{"nested Joins", "Fn::Join: ['-', [!Join ['', [a, b]], !Sub '${C}']]", "ab-¦C¦"},
		{"an empty Join", "!Join ['-', []]", ""},
		{"a bad item before a good item", "!Join ['-', [true, a]]", rejected},
		{"an unquoted item that ends in a colon", "!Join ['', [a:, b]]", rejected},
		{"a Join of a mapping", "!Join {a: [b]}", rejected},
		{"a Join of a function", "Fn::Join: !Split ['-', [a]]", rejected},
		{"a Join with three arguments", "!Join ['-', [a], b]", rejected},
		{"a number as the separator", "!Join [1, [a]]", rejected},
		{"a string as the list", "!Join ['-', a]", rejected},
		{"a function as the list", "!Join ['-', !Split [a, b]]", rejected},
	} {
		t.Run(c.name, func(t *testing.T) {
			got := strings.ReplaceAll(orRejected(valueOf(t, c.src).Pieces(100)), "\xFF", "¦")
			if got != c.want {
				t.Errorf("got %s, want %s", got, c.want)
			}
		})
	}
}

func TestPiecesStopsAtItsSizeLimit(t *testing.T) {
	for _, c := range []struct {
		name, src string
		size      int
	}{
		{"a string", "abc", 3},
		{"a Ref", "!Ref A", 3},
		{"a Sub", "!Sub a${B}", 4},
		{"a Join", "!Join ['--', ['', '', '']]", 4},
	} {
		t.Run(c.name, func(t *testing.T) {
			v := valueOf(t, c.src)
			if _, ok := v.Pieces(c.size); !ok {
				t.Errorf("rejected with a limit of %d", c.size)
			}
			if _, ok := v.Pieces(c.size - 1); ok {
				t.Errorf("accepted with a limit of %d", c.size-1)
			}
		})
	}
}

func TestPiecesBuildsNothingPastItsSizeLimit(t *testing.T) {
	for _, c := range []struct{ name, src string }{
		{"a Sub", "!Sub abc${D}e"},
		{"a Join", "!Join [abc, ['', d, e]]"},
	} {
		t.Run(c.name, func(t *testing.T) {
			if got, ok := valueOf(t, c.src).Pieces(2); ok || got != "abc" {
				t.Errorf("got %q, %v, want to stop after abc", got, ok)
			}
		})
	}
}

func TestGivesSameString(t *testing.T) {
	const withRef, digits = "!Join ['-', [a, !Ref B]]", "!Join ['', [1, 2]]"
	integer := cfn.Role{Type: schema.Integer, IsConverted: true}
	for _, c := range []struct {
		name, join, value string
		role              cfn.Role
		want              bool
	}{
		{name: "a short Sub", join: withRef, value: "!Sub a-${B}", want: true},
		{name: "a long Sub", join: withRef, value: "Fn::Sub: a-${B}", want: true},
		{name: "another reference", join: withRef, value: "!Sub a-${C}"},
		{name: "a shorter Sub", join: withRef, value: "!Sub a-"},
		{name: "a reference as text", join: withRef, value: "a-${B}"},
		{name: "a quoted string", join: digits, value: "'12'", want: true},
		{name: "a number with no declared type", join: digits, value: "12"},
		{name: "a number that is converted", join: digits, value: "12", role: integer, want: true},
		{name: "a Ref to a number", join: digits, value: "!Ref 12", role: integer},
		{name: "an alias with a number as its name", join: digits, value: "&12 a\n- *12", role: integer},
		{name: "a Join that cannot be evaluated", join: "!Join ['', [a, true]]", value: "a"},
	} {
		t.Run(c.name, func(t *testing.T) {
			if got := meaning.GivesSameString(valueOf(t, c.join), valueOf(t, c.value), &c.role); got != c.want {
				t.Errorf("got %v, want %v", got, c.want)
			}
		})
	}
}
