package config

import (
	"reflect"
	"testing"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/fsys"
	"github.com/cfnfmt/cfnfmt/style"
)

func TestMarshal(t *testing.T) {
	values := map[string][]string{excludeKey: {"**/a", "b"}, PresetKey: {"2027"}}
	const want = header + `
# The starting point, which any other key overrides.
# A reason.
# Choices: default, canonical, 2027
preset: 2027

# Files and folders to leave alone, as globs relative to this file, such as "legacy/**".
exclude: ["**/a", "b"]
`
	if got := Marshal(values, map[string]string{PresetKey: "A reason."}); string(got) != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}

func TestTheWrittenDefaultsGiveTheDefaultStyle(t *testing.T) {
	f, parseErr := parse(Marshal(Defaults(), nil), fsys.Place{})
	got, err := f.style()
	if parseErr != nil || err != nil || !reflect.DeepEqual(got, style.Style{}) {
		t.Errorf("got %+v, %v, %v", got, parseErr, err)
	}
	if want := len(keys()) - 2; len(f.seen) != want {
		t.Errorf("got %d keys, want %d: all except preset and extends", len(f.seen), want)
	}
}
