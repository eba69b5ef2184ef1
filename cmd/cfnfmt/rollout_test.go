//go:build unix

package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// TestReformattingAtOnce runs the shell commands that docs/ci.md gives for reformatting a whole repository.
func TestReformattingAtOnce(t *testing.T) {
	_, section, _ := strings.Cut(read(t, "../../docs/ci.md"), "## Reformatting at once\n")
	steps := regexp.MustCompile("(?s)```sh\n(.*?)```").FindAllStringSubmatch(section, 3)
	const before = "Resources:\n    Q:\n        Type: 'A::B'\n        Properties:\n            Size: small\n" +
		"            Name:\n                Ref: Name\n            Zone: 'a'\n"
	dir := folderWith(t, map[string]string{"a b/t.yaml": before, "ci.yaml": "on: 'push'\n"})
	sh := func(status int, script string) string {
		t.Helper()
		cmd := command(t, dir, "sh", "-ec", script)
		cmd.Env = git(t, dir).Env
		stdout, stderr := run(t, status, cmd)
		return stdout + stderr
	}
	write := func(name, text string) { must(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644)) }
	sh(0, "git init -qb main; git config user.name A; git config user.email a@example.com; "+
		"git add .; git commit -qm first")
	sh(0, "git checkout -qb open")
	write("a b/t.yaml", strings.Replace(before, "small", "'large'", 1))
	sh(0, "git commit -qam larger; git checkout -q main")

	write(".cfnfmt.yaml", "preset: canonical\n")
	if out := sh(0, steps[0][1]); !strings.Contains(out, "1 template compared: 1 the same") {
		t.Errorf("the proof says:\n%s", out)
	}
	sh(0, steps[1][1])
	if blame := sh(0, "git blame --line-porcelain 'a b/t.yaml'"); strings.Contains(blame, "summary Format") {
		t.Errorf("blame shows the formatting:\n%s", blame)
	}
	write("a b/t.yaml", strings.Replace(read(t, dir, "a b/t.yaml"), "Zone: a", "Zone: b", 1))
	sh(0, "git commit -qam elsewhere; git checkout -q open")

	sh(1, "git merge -q main")
	sh(0, "git merge --abort")
	sh(0, steps[2][1])
	const want = "Resources:\n  Q:\n    Type: A::B\n    Properties:\n" +
		"      Size: large\n      Name: !Ref \"Name\"\n      Zone: b\n"
	if got := read(t, dir, "a b/t.yaml"); got != want || read(t, dir, "ci.yaml") != "on: 'push'\n" ||
		sh(0, "git status --short") != "" {
		t.Errorf("the merge gives:\n%s", got)
	}
}
