//go:build unix

package main

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

//go:generate go test -run TestTheIndexListsWhatExplainLists -update

var update = flag.Bool("update", false, "rewrite the index in docs/rules.md")

// manual returns the text of each page of the manual, by its path.
func manual(t *testing.T) map[string]string {
	t.Helper()
	paths, err := filepath.Glob("../../docs/*.md")
	must(t, err)
	pages := map[string]string{}
	for _, path := range append(paths, "../../README.md") {
		pages[path] = read(t, path)
	}
	return pages
}

func TestTheGuideShowsRealOutput(t *testing.T) {
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS("../../testdata/guide")))
	paste(t, dir, 0, firstCommit)
	checkConsoleBlocks(t, "../../docs/guide.md", dir)
	run(t, 0, command(t, dir, "cfnfmt", "-check"))
}

func TestTheREADMEShowsRealOutput(t *testing.T) { checkConsoleBlocks(t, "../../README.md", "../..") }

// checkConsoleBlocks runs the commands of a page's console blocks in dir, and compares their output with the page's.
func checkConsoleBlocks(t *testing.T, page, dir string) {
	t.Helper()
	blocks := regexp.MustCompile("(?s)```console\n(.*?)```").FindAllStringSubmatch(read(t, page), -1)
	if len(blocks) == 0 {
		t.Fatal("the page has no commands")
	}
	for _, block := range blocks {
		for _, step := range regexp.MustCompile(`(?m)^\$ `).Split(block[1], -1)[1:] {
			line, want, _ := strings.Cut(step, "\n")
			cmd := command(t, dir, "sh", "-c", line)
			cmd.Env = git(t, dir).Env
			// The output is compared whatever the exit status, since a check that finds something exits with 1.
			if got, _ := cmd.CombinedOutput(); string(got) != want {
				t.Fatalf("%s printed:\n%s\nbut the page shows:\n%s", line, got, want)
			}
		}
	}
}

func TestTheIndexListsWhatExplainLists(t *testing.T) {
	const path = "../../docs/rules.md"
	pages := manual(t)
	listed, _ := run(t, 0, command(t, t.TempDir(), "cfnfmt", "-explain"))
	index := "| rule | key | summary |\n|---|---|---|\n"
	for _, row := range strings.Split(strings.TrimSpace(listed), "\n")[1:] {
		columns := regexp.MustCompile(`  +`).Split(row, 3)
		id, keys, page := columns[0], "`"+strings.ReplaceAll(columns[1], ", ", "`, `")+"`", ""
		if columns[1] == "-" {
			keys = "always on"
		}
		for name, text := range pages {
			if strings.Contains(text, "\n### `"+id+"`\n") {
				page = filepath.Base(name)
			}
		}
		index += fmt.Sprintf("| [`%s`](%s#%[1]s) | %[3]s | %s |\n", id, page, keys, columns[2])
	}
	want := regexp.MustCompile(`(?m)(^\|.*\n)+`).ReplaceAllLiteralString(pages[path], index)
	if *update {
		must(t, os.WriteFile(path, []byte(want), 0o644))
	} else if pages[path] != want || !strings.Contains(want, index) {
		t.Error("the index in docs/rules.md is out of date; run go generate ./cmd/cfnfmt")
	}
}

func TestEveryLinkInTheManualLeadsSomewhere(t *testing.T) {
	notInAnchor := regexp.MustCompile(`[^\w -]`)
	for path, text := range manual(t) {
		for _, link := range regexp.MustCompile(`\]\(([\w./-]*)(?:#([^)]*))?\)`).FindAllStringSubmatch(text, -1) {
			target := text
			if link[1] != "" {
				target = read(t, filepath.Dir(path), link[1])
			}
			isFound := link[2] == ""
			for _, heading := range regexp.MustCompile(`(?m)^#+ (.*)`).FindAllStringSubmatch(target, -1) {
				anchor := strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(heading[1]), ""), " ", "-")
				isFound = isFound || anchor == link[2]
			}
			if !isFound {
				t.Errorf("%s: %s leads to no heading", path, link[0])
			}
		}
	}
}
