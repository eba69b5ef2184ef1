package walk

import (
	"strings"
	"testing"
	"unicode/utf8"
)

// FuzzIgnore checks that no .gitignore causes a panic, and that the last matching line decides. The command's
// TestWalkIgnoresWhatGitIgnores compares the rules with the real git.
func FuzzIgnore(f *testing.F) {
	f.Add("*.yaml\n!/a/**\n[[:digit:]!]?\\ \n", "a/{b}.yaml")
	f.Fuzz(func(t *testing.T, text, name string) {
		path := "/repo/" + name
		parseIgnore("/repo", text).ignores(path, true)
		if name == "" || strings.ContainsAny(name, "\r\n") || strings.HasSuffix(name, "/") || !utf8.ValidString(name) {
			return
		}
		literal := "/"
		for _, r := range name {
			if r != '/' && r <= 0x7F {
				literal += `\`
			}
			literal += string(r)
		}
		if !parseIgnore("/repo", text+"\n"+literal).ignores(path, false) ||
			parseIgnore("/repo", text+"\n!"+literal).ignores(path, false) {
			t.Errorf("the last line, %q, does not decide", literal)
		}
	})
}
