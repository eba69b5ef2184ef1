package compare_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/format/internal/formattest"
	"github.com/cfnfmt/cfnfmt/style"
)

func fingerprintOf(t *testing.T, src string) format.Fingerprint {
	t.Helper()
	f, err := format.FingerprintOf([]byte(src))
	if err != nil {
		t.Fatalf("%v\n%s", err, src)
	}
	return f
}

func TestAFingerprintDependsOnValuesAndNotOnTheirSpelling(t *testing.T) {
	const resource = "Resources: {A: {Type: T, Properties: {P: %s}}}"
	for _, c := range []struct {
		text                 string
		sameWhole, sameParts bool
	}{
		{fmt.Sprintf(resource, `«"20"|20»`), true, true},
		{fmt.Sprintf(resource, `«!Join [-, [a, !Ref B]]|!Sub "a-${B}"»`), true, true},
		{fmt.Sprintf(resource, `«!GetAtt A.B|{"Fn::GetAtt": [A, B]}»`), true, true},
		{fmt.Sprintf(resource, `«{a: 1, b: 2}|{b: 2, <<: {a: 1}}»`), true, true},
		{fmt.Sprintf(resource, `«{a: 1, b: 2}|{a: 2, b: 1}»`), false, false},
		{fmt.Sprintf(resource, `«[a, b]|[b, a]»`), false, true},
		{fmt.Sprintf(resource, `«!Rain::Embed|!Rain::Env» a`), false, false},
		{"Resources: {A: {DependsOn: «[B, C]|[C, B]»}, B: {DependsOn: «C|[C]»}}", true, true},
		{"Resources: {«A|B»: {Type: T}}", false, false},
		{"Resources: {A: {Type: «T|U»}}", false, false},
		{"Description: «a|b»", false, false},
		{"Parameters: «a|b»", false, true},
	} {
		before, after := formattest.VersionsOf(c.text)
		a, b := fingerprintOf(t, before), fingerprintOf(t, after)
		if (a.Whole == b.Whole) != c.sameWhole || reflect.DeepEqual(a.Parts, b.Parts) != c.sameParts {
			t.Errorf("%s: got %v and %v", c.text, a, b)
		}
	}
}

func TestFormattingKeepsTheFingerprint(t *testing.T) {
	t.Parallel()
	for g, src := range formattest.GeneratedTemplates() {
		want, err := format.FingerprintOf(src)
		if err != nil {
			continue
		}
		for _, s := range []style.Style{formattest.WithJoins(style.Preset2027()), g.Style()} {
			out := formattest.CheckPromises(t, src, s)
			if got := fingerprintOf(t, string(out)); !reflect.DeepEqual(got, want) {
				t.Fatalf("%+v changes the fingerprint:\n%s\n%s", s, src, out)
			}
		}
	}
}

// This test would not finish if aliases were expanded.
func TestAFingerprintDoesNotExpandAliases(t *testing.T) {
	var src strings.Builder
	src.WriteString("A0: &a0 [a, b]\n")
	for i := range 100 {
		fmt.Fprintf(&src, "A%d: &a%[1]d [*a%d, *a%[2]d]\n", i+1, i)
	}
	src.WriteString("Resources: {A: {Properties: *a100}}")
	if fingerprintOf(t, src.String()).Whole == 0 {
		t.Error("the template has no hash")
	}
}
