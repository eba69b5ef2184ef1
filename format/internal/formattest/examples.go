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

// Stays is the Want of an [Example] that formatting should not change.
const Stays = ""

// CheckExamples formats each example in a subtest, and checks the output and the promises of [CheckPromises].
// settings gives the style, as in "indent: 2, lists: flush". The quotes of keys and of functions' arguments are always
// kept. head is put before both the input and the expected output.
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

// Each of these is the start of a template. The text after it is the content of the Resources section, the keys of
// one resource, or the value of an output.
const (
	InTemplate = "Resources:\n"
	InResource = "Resources:\n  A:\n"
	InOutput   = "Outputs:\n  O:\n    Value: "
)

// IndentingPlaceholder is an entry whose placeholder depends on its column. In a file that contains it, no line may
// move sideways.
const IndentingPlaceholder = "Z: '{{ z | indent(2) }}'\n"

// OnlyJoins is a style that rewrites Joins, and keeps the quotes of strings and of functions' arguments.
var OnlyJoins = WithJoins(style.Style{Strings: style.StringsKeep, Intrinsics: style.IntrinsicsKeep})

// Restructuring is a style that turns on the rules in docs/structure.md with a narrow width, and spaces out entries.
var Restructuring = style.Style{
	Width: 40, Order: style.OrderConventional, BlankLines: style.BlankLinesSpaced,
	Escapes: style.EscapesFewest, Joins: style.JoinsSub,
}
