package walk

import (
	"strings"
	"testing"
)

// The comparison with real git is a test of the command.
func FuzzIgnore(f *testing.F) {
	f.Add("*.yaml\n!/a/**\n[[:digit:]!]?\\ \n", "a/{b}.yaml")
	f.Fuzz(func(t *testing.T, text, name string) {
		path := "/repo/" + name
		parseIgnore("/repo", text).ignores(path, true)
		if name == "" || strings.ContainsAny(name, "\r\n") || strings.HasSuffix(name, "/") || strings.ToValidUTF8(name, "") != name {
			return
		}
		literal := "/"
		for _, r := range name {
			if r != '/' && r <= 0x7F {
				literal += `\`
			}
			literal += string(r)
		}
		if !parseIgnore("/repo", text+"\n"+literal).ignores(path, false) || parseIgnore("/repo", text+"\n!"+literal).ignores(path, false) {
			t.Errorf("the last line, %q, does not decide", literal)
		}
	})
}
