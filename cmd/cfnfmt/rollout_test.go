//go:build unix

package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"
)

// rolloutSteps returns the three shell scripts that docs/ci.md gives for reformatting a whole repository.
func rolloutSteps(t *testing.T) (steps []string) {
	t.Helper()
	_, section, _ := strings.Cut(read(t, "../../docs/ci.md"), "## Reformatting all templates at once\n")
	for _, match := range regexp.MustCompile("(?s)```sh\n(.*?)```").FindAllStringSubmatch(section, 3) {
		steps = append(steps, match[1])
	}
	return steps
}

// paste runs script in dir as if a user had pasted it into an interactive shell, which carries on after a command
// fails. It returns the output, and fails the test unless the last command exits with the given status.
func paste(t *testing.T, dir string, status int, script string) string {
	t.Helper()
	cmd := command(t, dir, "sh", "-i")
	cmd.Env = git(t, dir).Env
	cmd.Env = append(cmd.Env, "ENV=", "HISTFILE="+os.DevNull)
	cmd.Stdin = strings.NewReader(script + "\nexit\n")
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true} // keeps the shell away from the terminal that runs the tests
	stdout, stderr := run(t, status, cmd)
	return stdout + stderr
}

const firstCommit = "git init -qb main && git config user.name A && git config user.email a@example.com && " +
	"git add . && git commit -qm first"

func TestReformattingAtOnce(t *testing.T) {
	steps := rolloutSteps(t)
	const before = "Resources:\n    Q:\n        Type: 'A::B'\n        Properties:\n            Size: small\n" +
		"            Name:\n                Ref: Name\n            Zone: 'a'\n"
	dir := folderWith(t, map[string]string{"a b/t.yaml": before, "ci.yaml": "on: 'push'\n"})
	sh := func(status int, script string) string {
		t.Helper()
		return paste(t, dir, status, script)
	}
	write := func(name, text string) { must(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644)) }
	sh(0, firstCommit)
	sh(0, "git checkout -qb open")
	write("a b/t.yaml", strings.Replace(before, "small", "'large'", 1))
	sh(0, "git commit -qam larger && git checkout -q main")

	write(".cfnfmt.yaml", "preset: canonical\n")
	if out := sh(0, steps[0]); !strings.Contains(out, "1 template compared: 1 the same") {
		t.Errorf("the proof says:\n%s", out)
	}
	sh(0, steps[1])
	if blame := sh(0, "git blame --line-porcelain 'a b/t.yaml'"); strings.Contains(blame, "summary Format") {
		t.Errorf("blame shows the formatting:\n%s", blame)
	}
	write("a b/t.yaml", strings.Replace(read(t, dir, "a b/t.yaml"), "Zone: a", "Zone: b", 1))
	sh(0, "git commit -qam elsewhere && git checkout -q open")

	sh(1, "git merge -q main")
	sh(0, "git merge --abort")
	sh(0, steps[2])
	const want = "Resources:\n  Q:\n    Type: A::B\n    Properties:\n" +
		"      Size: large\n      Name: !Ref \"Name\"\n      Zone: b\n"
	status, _ := run(t, 0, git(t, dir, "status", "--short"))
	if got := read(t, dir, "a b/t.yaml"); got != want || read(t, dir, "ci.yaml") != "on: 'push'\n" ||
		status != "" {
		t.Errorf("the merge gives:\n%s", got)
	}
}

// sized returns a template of the given size. Formatting makes it 20 bytes longer, by quoting ten names.
func sized(size int, lastLines string) string {
	text := "Resources:\n  Q:\n    Type: A::B\n    Properties:\n      Names:\n" + strings.Repeat("        - !Ref A\n", 10)
	return text + "#" + strings.Repeat("x", size-len(text)-len("#\n")-len(lastLines)) + "\n" + lastLines
}

func TestMergingAnOpenBranchNearTheSizeLimitWithoutAConfiguration(t *testing.T) {
	const limit, edit = 51_200, "Description: longer\n"
	steps := rolloutSteps(t)
	base, heldBack := sized(limit-30, "A: a\nB: b\n"), sized(limit-10, "")
	// The branch's edit takes both templates so near the limit that formatting would hold them back.
	edits := map[string]string{
		"at-the-end.yaml": base + edit,
		"in-between.yaml": strings.Replace(base, "      Names:\n", "      Another: one\n      Names:\n", 1),
	}
	dir := folderWith(t, map[string]string{
		"at-the-end.yaml": base, "in-between.yaml": base, "held-back.yaml": heldBack, "deleted.yaml": messy,
	})
	paste(t, dir, 0, firstCommit+" && git checkout -qb open && git rm -q deleted.yaml")
	for name, text := range edits {
		must(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644))
	}
	paste(t, dir, 0, "git commit -qam edit && git checkout -q main")
	paste(t, dir, 0, steps[0])
	paste(t, dir, 0, "git checkout -q open && "+steps[2])
	for name, text := range edits {
		if read(t, dir, name) != strings.ReplaceAll(text, "!Ref A", `!Ref "A"`) {
			t.Errorf("%s lacks the branch's edit or the formatting of main", name)
		}
	}
	if status, _ := run(t, 0, git(t, dir, "status", "--short")); status != "" || read(t, dir, "held-back.yaml") != heldBack {
		t.Errorf("the merge took a template past the limit, or left changes:\n%s", status)
	}
}

// With a .gitignore of ".*", git refuses each file that the steps add. The last step fails because there is no main.
func TestEachStepOfTheRolloutStopsAtItsFirstFailure(t *testing.T) {
	for i, step := range rolloutSteps(t) {
		t.Run("step "+strconv.Itoa(i+1), func(t *testing.T) {
			dir := folderWith(t, map[string]string{".gitignore": ".*\n", ".cfnfmt.yaml": "", "t.yaml": messy})
			paste(t, dir, 0, firstCommit+" && git commit -q --allow-empty -m second && git branch -m other")
			out := paste(t, dir, []int{1, 1, 128}[i], step)
			settings, _ := run(t, 0, git(t, dir, "config", "--list"))
			commits, _ := run(t, 0, git(t, dir, "rev-list", "--count", "HEAD"))
			if read(t, dir, "t.yaml") != messy || commits != "2\n" || strings.Contains(settings, "blame.") ||
				strings.Contains(out, "compared") {
				t.Errorf("the step carried on after a failure:\n%s", out)
			}
		})
	}
}
