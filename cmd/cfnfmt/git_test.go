//go:build unix

package main

import (
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// git returns a git command that ignores the user's and the system's configuration. It skips the test if git is not
// installed.
func git(t *testing.T, dir string, args ...string) *exec.Cmd {
	t.Helper()
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip("git is not installed")
	}
	cmd := command(t, dir, "git", args...)
	cmd.Env = append(os.Environ(), "GIT_CONFIG_GLOBAL=/dev/null", "GIT_CONFIG_NOSYSTEM=1", "XDG_CONFIG_HOME=/dev/null")
	return cmd
}

// checkDiffApplies checks that applying the output of -d with git apply gives the same bytes as running -w. It works on
// copies of the folder source.
func checkDiffApplies(t *testing.T, source string, args ...string) {
	t.Helper()
	patched, written := t.TempDir(), t.TempDir()
	must(t, os.CopyFS(patched, os.DirFS(source)))
	must(t, os.CopyFS(written, os.DirFS(source)))
	patch, _ := run(t, 1, command(t, patched, "cfnfmt", append(args, "-d")...))
	apply := git(t, patched, "apply")
	apply.Stdin = strings.NewReader(patch)
	run(t, 0, apply)
	run(t, 0, command(t, written, "cfnfmt", append(args, "-w")...))
	run(t, 0, command(t, written, "cfnfmt", append(args, "-check")...))
	must(t, fs.WalkDir(os.DirFS(written), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && read(t, patched, path) != read(t, written, path) {
			t.Errorf("%s: the patch gives other bytes than -w", path)
		}
		return err
	}))
}

func TestGitAppliesTheDiff(t *testing.T) {
	files := map[string]string{}
	for _, name := range []string{
		"a b.yaml", "注文.yaml", "q\"\\.yaml", "tab\t\x1b.yaml", "##[x].yaml", "sub/deep.yaml",
	} {
		files[name] = messy
	}
	cases, _ := filepath.Glob("../../testdata/golden/bytes-*.yaml")
	for _, path := range cases {
		files[filepath.Base(path)] = read(t, path)
	}
	reshaped, _ := filepath.Glob("../../testdata/golden/[lf]*.yaml")
	for _, path := range reshaped {
		files[filepath.Base(path)] = read(t, path)
	}
	var names []string
	for name := range files {
		names = append(names, "./"+name)
	}
	checkDiffApplies(t, folderWith(t, files), names...)
	checkDiffApplies(t, folderWith(t, files), append(names, "-set", "preset=canonical")...)
}

func TestGitAppliesTheDiffOfTheCorpus(t *testing.T) {
	corpora := filepath.SplitList(os.Getenv("CFNFMT_CORPUS"))
	if len(corpora) == 0 {
		t.Skip("set CFNFMT_CORPUS to a folder to run this test")
	}
	for _, corpus := range corpora {
		checkDiffApplies(t, corpus, ".")
		checkDiffApplies(t, corpus, ".", "-set", "preset=canonical")
	}
}

func TestWalkIgnoresWhatGitIgnores(t *testing.T) {
	files := map[string]string{"always.yaml": messy, "a/always.yaml": messy}
	for _, dir := range []string{"", "a/", "b/", "a/b/", "a/b/a/", "b/a b/", "a/x.yaml/"} {
		for _, name := range []string{"a", "ab", "B", "1", "#a", "!a", "{a,b}", "[a]", "-", " "} {
			files[dir+name+".yaml"] = messy
		}
	}
	dir := folderWith(t, files)
	run(t, 0, git(t, dir, "init", "-q"))

	// The pattern a** is left out, because some versions of git let it match across folders, although the git manual
	// says otherwise.
	names := []string{
		"a", "b", "a", "b", "*", "**", "**", "***", "?", "a b", `a\ b`,
		"*.yaml", "a.yaml", "x.yaml", "a*", "?**", "**.yaml", "?.yaml",
		"[ab].yaml", "[!a].yaml", "[^a-c]*", "[[:digit:]]*", "[[:upper:][:punct:]]*", "[]a]*",
		"[a", "[-a].yaml", "[a-].yaml", `\[a]*`,
		"{a,b}.yaml", "{a,b}", `\#a*`, "#a*", `\!a*`, `\ .yaml`, "a[!x]b", "a?b", `a\`, ".",
	}
	random := rand.New(rand.NewPCG(1, 1))
	pick := func(from ...string) string { return from[random.IntN(len(from))] }
	for range 150 {
		var ignoreFiles []string
		for _, at := range []string{"", "a", "a/b"} {
			text := ""
			for range random.IntN(4) {
				text += pick("", "", "", "!") + pick("", "", "/") +
					pick("", pick(names...)+"/", pick(names...)+"/") + pick(names...) +
					pick("", "", "", "/", " ") + pick("\n", "\n", "\r\n")
			}
			text += "!always.yaml\n" + map[string]string{"": "!/a/\n"}[at]
			must(t, os.WriteFile(filepath.Join(dir, at, ".gitignore"), []byte(text), 0o644))
			ignoreFiles = append(ignoreFiles, fmt.Sprintf("%s/.gitignore: %q", at, text))
		}
		start := filepath.Join(dir, pick("", "a"))
		listed, _ := run(t, 0, git(t, start, "-c", "core.ignoreCase=false",
			"ls-files", "-z", "--others", "--exclude-standard", "*.yaml"))
		walked, _ := run(t, 0, command(t, start, "cfnfmt", "-l", "."))
		want, got := strings.Split(listed, "\x00"), strings.Split(walked, "\n")
		for _, path := range slices.Concat(want, got) {
			if slices.Contains(want, path) != slices.Contains(got, path) {
				t.Fatalf("in %s, git lists %q: %v\n%s",
					start, path, slices.Contains(want, path), strings.Join(ignoreFiles, "\n"))
			}
		}
	}
}
