//go:build unix

// Bench measures the time and the peak memory of whole cfnfmt processes, and prints the results as Markdown tables.
//
// The baseline is the program in the floor folder, which only parses the same files with yaml.v3. Bench times each mode
// on repositories of several sizes, and times the other formatters that it finds on PATH. It also uses generated inputs
// (shapes.go) to show how cfnfmt's time grows with the size of a file.
//
// Usage, from the root of the repository:
//
//	go run ./cmd/internal/bench FOLDER-OF-TEMPLATES ...
package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"runtime"
	"strings"
)

const presetFlag = "-set=preset=2027"

// sizes lists the numbers of templates in the repositories that are timed, and how often each command is run on each. A
// single template shows how long a user waits when an editor formats a file on save.
var sizes = []struct{ templates, rounds int }{{1, 101}, {30, 41}, {300, 15}, {1953, 5}}

func main() {
	log.SetFlags(0)
	if len(os.Args) < 2 {
		log.Fatal("usage: go run ./cmd/internal/bench FOLDER-OF-TEMPLATES ...")
	}
	dir, err := os.MkdirTemp("", "cfnfmt-bench")
	if err != nil {
		log.Fatal(err)
	}
	if err := errors.Join(bench(dir, os.Args[1:]), os.RemoveAll(dir)); err != nil {
		log.Fatal(err)
	}
}

// bench runs the whole benchmark in the temporary folder dir, and prints its tables.
func bench(dir string, corpora []string) error {
	build := exec.CommandContext(context.Background(),
		"go", "build", "-o", dir, "./cmd/cfnfmt", "./cmd/internal/bench/floor")
	build.Stderr = os.Stderr
	templates, err := templatesIn(corpora)
	if err := cmp.Or(err, build.Run(), os.Chdir(dir)); err != nil {
		return err
	}
	fmt.Printf("%s/%s, %d cores, %s\n", runtime.GOOS, runtime.GOARCH, runtime.GOMAXPROCS(0), runtime.Version())
	for _, size := range sizes {
		fmt.Printf("\n## Templates: %d\n", size.templates)
		if err := cmp.Or(makeRepository(templates, size.templates), compareModes(size.rounds), comparePeers(size.rounds)); err != nil {
			return err
		}
	}
	fmt.Print("\n## Generated files\n")
	return errors.Join(compareConverters(), printScaling(), printRejections())
}

// compareModes times each mode of cfnfmt on the folders that [makeRepository] has made.
func compareModes(rounds int) error {
	formatting := []process{
		floor("raw"), cfnfmt(0, presetFlag, "-check", "formatted"), cfnfmt(0, presetFlag, "formatted"),
		cfnfmt(0, "-w", "scratch").onCopyOf("raw"), cfnfmt(0, presetFlag, "-w", "scratch").onCopyOf("raw"),
		cfnfmt(0, presetFlag, "-init", "scratch").onCopyOf("raw"),
		cfnfmt(0, "-to-json", "-w", "scratch").onCopyOf("raw"), cfnfmt(0, "-to-yaml", "-w", "scratch").onCopyOf("json"),
		cfnfmt(1, "-d", "raw"),
	}
	for _, name := range []string{"text", "counts", "json", "github", "gitlab", "sarif"} {
		formatting = append(formatting, cfnfmt(1, "-check", "-format", name, "raw"))
	}
	// A comparison must parse both versions, so its baseline does too.
	comparing := []process{
		floor("raw", "edited"), cfnfmt(1, "-compare", "raw", "edited"), cfnfmt(1, "-compare", "-since", "HEAD~1").in("edited"),
	}
	for _, flag := range []string{"-format=text", "-d", "-format=summary", "-format=markdown"} {
		comparing = append(comparing, cfnfmt(1, "-compare", flag, "HEAD~1", "HEAD").in("edited"))
	}
	return errors.Join(compare(rounds, formatting...), compare(rounds, comparing...))
}

// peers lists the other YAML formatters that cfnfmt is compared with, each with its arguments for checking a folder and
// for rewriting one.
var peers = []struct{ name, check, write string }{
	{name: "biome", check: "format", write: "format --write"},
	{name: "oxfmt", check: "--check", write: "--write"},
	{name: "yamlfmt", check: "-lint", write: "--"},
	{name: "prettier", check: "--check", write: "--write"},
}

// comparePeers times the check mode of cfnfmt and of each other formatter that is installed. Each tool first formats
// its own copy of the templates and then checks that copy, so that no tool spends time printing differences.
func comparePeers(rounds int) error {
	processes := []process{cfnfmt(0, presetFlag, "-check", "formatted")}
	for _, peer := range peers {
		if _, err := exec.LookPath(peer.name); err != nil {
			continue
		}
		dir := "formatted-by-" + peer.name
		run := func(args string) process { return otherTool(strings.Fields(peer.name + " " + args + " " + dir)...) }
		if err := cmp.Or(copyFolder("raw", dir), runAll(run(peer.write))); err != nil {
			return err
		}
		processes = append(processes, run(peer.check))
	}
	return compare(rounds, processes...)
}

// compareConverters times "cfnfmt -to-json" on a 1 MB template. If the cfn-flip converter is on PATH, cfn-flip is timed
// on the same template.
func compareConverters() error {
	const path = "large.yaml"
	if err := shapes[0].write(path, 1_000_000); err != nil {
		return err
	}
	processes := []process{floor(path), cfnfmt(0, "-to-json", path)}
	if _, err := exec.LookPath("cfn-flip"); err == nil {
		processes = append(processes, process{args: []string{"cfn-flip", "--json", path}})
	}
	return compare(7, processes...)
}

// compare measures the processes and prints a table of their times and peak memory. The ratio column divides each time
// by the time of the first process, which is the baseline.
func compare(rounds int, processes ...process) error {
	results, err := measure(rounds, processes...)
	if err != nil {
		return err
	}
	fmt.Print("\n| command | time | ratio | peak memory |\n|---|--:|--:|--:|\n")
	for i, r := range results {
		fmt.Printf("| `%v` | %s | %.2f | %s |\n", processes[i], r.milliseconds(), r.ratio(results[0]), r.megabytes())
	}
	return nil
}
