//go:build unix

package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

// commitAll makes dir a git repository and commits all the files in it.
func commitAll(t *testing.T, dir string) {
	t.Helper()
	run(t, 0, git(t, dir, "init", "-q"))
	run(t, 0, git(t, dir, "add", "."))
	run(t, 0, git(t, dir, "-c", "user.name=A", "-c", "user.email=a@example.com", "commit", "-qm", "first"))
}

func TestSinceCountsLinesAsTheFormatterDoes(t *testing.T) {
	encodings := map[string]func(string) string{
		"a\nb\t*.yaml": strings.Clone,
		"crlf.yaml":    strings.NewReplacer("\n", "\r\n").Replace,
		"cr.yaml":      strings.NewReplacer("\n", "\r").Replace,
		"utf16.yaml": func(text string) string {
			encoded, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(text)
			return encoded
		},
	}
	const before = "# 上\n" + messy
	files := map[string]string{}
	for name, encode := range encodings {
		files[name] = encode(before + "Z: 'z'\n")
	}
	files["crlf.yaml"] = before + "Z: 'z'\n" // With core.autocrlf, git stores a CRLF file with LF line breaks.
	dir := folderWith(t, files)
	commitAll(t, dir)
	for name, encode := range encodings {
		must(t, os.WriteFile(filepath.Join(dir, name), []byte(encode(before+"A: 'a'\nZ: 'z'\n")), 0o644))
	}
	run(t, 0, command(t, dir, "cfnfmt", "-w", "-since", "HEAD"))
	for name, encode := range encodings {
		if got := read(t, dir, name); got != encode(before+"A: a\nZ: 'z'\n") {
			t.Errorf("%q holds %q", name, got)
		}
	}
}

func TestATemplateThatIsHeldBackPassesWithAndWithoutSince(t *testing.T) {
	const inlineLimit = 51_200
	const added = "B: !Ref B\n"
	// Formatting adds two quotes to each line with a Ref. The file is padded so that formatting one such line just fits
	// within the limit, and formatting both lines exceeds it.
	before := "AWSTemplateFormatVersion: x\nA: !Ref A\n#"
	before += strings.Repeat("-", inlineLimit-len(before)-len("\n"+added)-len(`""`)) + "\n"
	dir := folderWith(t, map[string]string{"t.yaml": before})
	commitAll(t, dir)
	must(t, os.WriteFile(filepath.Join(dir, "t.yaml"), []byte(before+added), 0o644))
	whole, _ := run(t, 0, command(t, dir, "cfnfmt", "-check"))
	limited, _ := run(t, 0, command(t, dir, "cfnfmt", "-check", "-since", "HEAD"))
	if !strings.Contains(whole, "size-limit") || limited != whole {
		t.Errorf("whole:\n%slimited:\n%s", whole, limited)
	}
}

func TestSinceWithoutGit(t *testing.T) {
	cmd := command(t, folderWith(t, map[string]string{".git/HEAD": "", "t.yaml": messy}), "cfnfmt", "-w", "-since=HEAD")
	cmd.Env = append(cmd.Environ(), "PATH=")
	if _, stderr := run(t, 2, cmd); !strings.Contains(stderr, "needs git; install it") {
		t.Errorf("got %s", stderr)
	}
}
