package formattest

import (
	"cmp"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/style"
)

// An Example is a piece of YAML, and the text that formatting should turn it into.
type Example struct {
	Src, Want string
}

// Examples is a table of test cases, keyed by their names.
type Examples map[string]Example

// Stays is the value to put in [Example.Want] when formatting should leave the example unchanged.
const Stays = ""

// CheckExamples formats each example in a subtest, and compares the output with the example's Want. It also runs the
// safety checks of [CheckPromises].
//
// settings gives the style, as in "indent: 2, lists: flush". CheckExamples adds "keys: keep, intrinsics: keep", so that
// keys and function arguments keep their quotes. head is text to put before both the input and the expected output,
// such as [InTemplate].
func CheckExamples(t *testing.T, settings, head string, examples Examples) {
	t.Helper()
	s := ParseStyle(t, []byte("{keys: keep, intrinsics: keep, "+settings+"}"))
	for name, e := range examples {
		t.Run(name, func(t *testing.T) {
			got, want := string(CheckPromises(t, []byte(head+e.Src), s)), head+cmp.Or(e.Want, e.Src)
			if got != want {
				t.Errorf("with %s, %q\n got %q\nwant %q", settings, head+e.Src, got, want)
			}
		})
	}
}

// CheckExamplesWithLFAndCRLF runs [CheckExamples] twice: on the examples as written, and with CRLF line breaks.
func CheckExamplesWithLFAndCRLF(t *testing.T, settings, head string, examples Examples) {
	t.Helper()
	CheckExamples(t, settings, head, examples)
	toCRLF := strings.NewReplacer("\n", "\r\n").Replace
	converted := Examples{}
	for name, e := range examples {
		converted[name+" with CRLF"] = Example{Src: toCRLF(e.Src), Want: toCRLF(e.Want)}
	}
	CheckExamples(t, settings, toCRLF(head), converted)
}

// These constants are the opening lines of a template, to put before an example. After InTemplate, the example is the
// content of the Resources section. After InResource, it is the keys of one resource. After InOutput, it is the value
// of an output.
const (
	InTemplate = "Resources:\n"
	InResource = "Resources:\n  A:\n"
	InOutput   = "Outputs:\n  O:\n    Value: "
)

// IndentingPlaceholder is a line of YAML with a Jinja placeholder that indents its output by a fixed number of spaces.
// The formatter must not change the indentation of any line in a file that contains such a placeholder.
const IndentingPlaceholder = "Z: '{{ z | indent(2) }}'\n"

// OnlyJoins is a style that rewrites Join functions as Sub. It leaves the quotes of strings and function arguments as
// written.
var OnlyJoins = WithJoins(style.Style{Strings: style.StringsKeep, Intrinsics: style.IntrinsicsKeep})

// Restructuring is a style that turns on every rule that restructures a template: a narrow line width, key order,
// literal blocks, and rewriting Join as Sub. It also adds blank lines between entries.
var Restructuring = style.Style{
	Flow: style.FlowOneLine, Width: 40, Order: style.OrderConventional, BlankLines: style.BlankLinesSpaced,
	Escapes: style.EscapesFewest, Joins: style.JoinsSub,
}
