package walk

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

func TestIgnorePatterns(t *testing.T) {
	for _, test := range []struct {
		name, text string
		// These paths are relative to the .gitignore. A final slash marks a folder.
		ignored, kept []string
	}{
		{"a name matches at any depth", "a", []string{"a", "b/a", "a/"}, []string{"ab"}},
		{"a leading slash anchors", "/a", []string{"a"}, []string{"b/a"}},
		{"an inner slash anchors", "a/b", []string{"a/b"}, []string{"c/a/b"}},
		{"a final slash matches folders only", "a/", []string{"a/", "b/a/"}, []string{"a"}},
		{"the last match decides", "*\n!a*\nab", []string{"b", "ab"}, []string{"a"}},
		{"comments and escapes", "#a\n\\#b\n\\!c", []string{"#b", "!c"}, []string{"#a"}},
		{"a BOM and CRLF", "\uFEFFa\r\nb\r\n", []string{"a", "b"}, nil},
		{"trailing spaces", "a  \nb\\  ", []string{"a", "b "}, []string{"a ", "b"}},
		{"one asterisk stays in a folder", "a/*", []string{"a/b"}, []string{"a/b/c"}},
		{"two asterisks cross folders", "a/**/b", []string{"a/b", "a/x/y/b"}, []string{"x/a/b"}},
		{"two final asterisks", "a/**", []string{"a/b", "a/b/c"}, []string{"a/"}},
		{"two asterisks inside a name", "/a**b", []string{"axb"}, []string{"a/b"}},
		{"braces are ordinary characters", "{a,b}", []string{"{a,b}"}, []string{"a"}},
		{"a negated class", "/a[!x]b", []string{"ayb"}, []string{"axb", "a/b"}},
		{"a POSIX class", "/a[[:punct:]]b", []string{"a-b"}, []string{"axb", "a/b"}},
		{"a class that starts with a bracket", "[]a]", []string{"]", "a"}, []string{"b"}},
		{"an unclosed class", "[a", nil, []string{"[a", "a"}},
	} {
		t.Run(test.name, func(t *testing.T) {
			rules := parseIgnore("/repo", test.text)
			for _, path := range slices.Concat(test.ignored, test.kept) {
				name, isDir := strings.CutSuffix(path, "/")
				if got := rules.ignores("/repo/"+name, isDir); got != slices.Contains(test.ignored, path) {
					t.Errorf("%q: ignores reports %v", path, got)
				}
			}
		})
	}
}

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
