package config

import (
	"testing"
)

func TestMarshal(t *testing.T) {
	values := map[string][]string{excludeKey: {"**/a", "b"}, PresetKey: {"2027"}}
	const want = header + `
# The starting point, which any other key overrides.
# A reason.
preset: 2027

# Files and folders to leave alone, as globs relative to this file, such as "legacy/**".
# Another reason.
exclude: ["**/a", "b"]
`
	if got := Marshal(values, map[string]string{PresetKey: "A reason.", excludeKey: "Another reason."}); string(got) != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}
