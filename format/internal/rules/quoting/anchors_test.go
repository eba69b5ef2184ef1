package quoting_test

import (
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/format/internal/formattest"
	"github.com/cfnfmt/cfnfmt/style"
)

func TestAnAnchorDoesNotSplitTheValuesOfAParameter(t *testing.T) {
	const (
		parameter = "Parameters: {P: {Type: String, Default: @}}\n"
		condition = "Conditions: {C: !Equals [!Ref P, @]}\n"
	)
	unquoting := style.Style{Intrinsics: style.IntrinsicsKeep, Literals: style.LiteralsPlain, Equals: style.EqualsPlain}
	quoting := unquoting
	quoting.Literals, quoting.Equals = style.LiteralsDeclared, style.EqualsQuoted
	// Each @ is replaced with a value that must keep its type, and each % with a value that may be retyped.
	for name, src := range map[string]string{
		"on the default":           "Parameters: {P: {Type: String, Default: &a @, AllowedValues: [@]}}\n",
		"on the allowed values":    "Parameters: {P: {Type: String, Default: @, AllowedValues: &a [@]}}\n",
		"on the parameter":         "Parameters: {P: &a {Type: String, Default: @}}\n" + condition,
		"on the section":           "Parameters: &a {P: {Type: String, Default: @}}\n" + condition,
		"on the condition":         parameter + "Conditions: {C: &a !Equals [!Ref P, @]}\n",
		"on the operand":           parameter + "Conditions: {C: {Fn::Equals: [&a @, {Ref: P}]}}\n",
		"an alias for the list":    "A: &a [@]\nParameters: {P: {Type: String, Default: @, AllowedValues: *a}}\n",
		"an alias in the list":     "A: &a @\nParameters: {P: {Type: String, Default: @, AllowedValues: [*a]}}\n",
		"an alias for the whole":   "A: &a {Type: String, Default: @}\nParameters: {P: *a}\n" + condition,
		"an alias for the operand": "A: &a @\n" + parameter + "Conditions: {C: !Equals [!Ref P, *a]}\n",
		"an alias for the Ref":     "A: &a {Ref: P}\n" + parameter + "Conditions: {C: !Equals [*a, @]}\n",
		"a merge":                  "A: &a {AllowedValues: [@]}\nParameters: {P: {<<: *a, Type: String, Default: @}}\n",
		"on another parameter":     "Parameters: {P: &a {Type: String, Default: @}, Q: {Type: String, Default: %}}\n",
		"on a description":         "Parameters: {P: {Type: String, Default: %, Description: &a @}}\n",
		"on a word":                "Parameters: {P: {Type: String, Default: %, AllowedValues: [%, &a auto]}}\n",
	} {
		t.Run(name, func(t *testing.T) {
			fill := func(kept, free string) string { return strings.NewReplacer("@", kept, "%", free).Replace(src) }
			got := string(formattest.CheckPromises(t, []byte(fill(`"1"`, `"1"`)), unquoting))
			if got != fill(`"1"`, "1") {
				t.Errorf("unquoting gives\n%s", got)
			}
			if got := string(formattest.CheckPromises(t, []byte(fill("1", "1")), quoting)); got != fill("1", `"1"`) {
				t.Errorf("quoting gives\n%s", got)
			}
		})
	}
}

func TestAValueIsRetypedToMatchAnAnchoredOne(t *testing.T) {
	const src = "Parameters: {P: {Type: Number, Default: \"1\", AllowedValues: &a [1, 2]}}\n"
	if got := string(formattest.CheckPromises(t, []byte(src), style.Style{})); got != strings.ReplaceAll(src, `"`, "") {
		t.Errorf("got %s", got)
	}
}
