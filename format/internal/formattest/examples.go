package formattest

import (
	"cmp"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/style"
)

// Stays stands for an output that is the input.
const Stays = ""

// CheckEdges formats each text after head, in a style of keys and values. It leaves strings as they are written.
func CheckEdges(t *testing.T, keys, head string, outputs map[string]string) {
	t.Helper()
	s := ParseStyle(t, []byte("{keys: keep, intrinsics: keep, "+keys+"}"))
	for src, want := range outputs {
		if got := string(CheckPromises(t, []byte(head+src), s)); got != head+cmp.Or(want, src) {
			t.Errorf("%s: %.200q gives %.200q", keys, src, strings.TrimPrefix(got, head))
		}
	}
}

const (
	InTemplate  = "Resources:\n"
	InResource  = "Resources:\n  A:\n"
	IndentingIt = "Z: '{{ z | indent(2) }}'\n"
)

const InOutput = "Outputs:\n  O:\n    Value: "

var OnlyJoins = WithJoins(style.Style{Strings: style.StringsKeep, Intrinsics: style.IntrinsicsKeep})
