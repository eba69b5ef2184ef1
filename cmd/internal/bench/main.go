//go:build unix

// Bench measures the time and the peak memory of whole cfnfmt processes, and prints the results as Markdown tables.
//
// The baseline is the program in the floor folder, which only parses the same files with yaml.v3. Bench also times the
// other formatters that it finds on PATH, and uses generated inputs (shapes.go) to show how cfnfmt's time grows with
// the size of a file.
//
// Usage, from the root of the repository:
//
//	go run ./cmd/internal/bench FOLDER-OF-TEMPLATES [SUBFOLDER ...]
package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
)

// typicalSize is the size in bytes of a typical template. The benchmark picks the template that is nearest to this size
// and times it separately. That shows how long a user waits when an editor formats one file on save.
const typicalSize = 14_000

const presetFlag = "-set=preset=2027"

func main() {
	log.SetFlags(0)
	if len(os.Args) < 2 {
		log.Fatal("usage: go run ./cmd/internal/bench FOLDER-OF-TEMPLATES [SUBFOLDER ...]")
	}
	dir, err := os.MkdirTemp("", "cfnfmt-bench")
	if err != nil {
		log.Fatal(err)
	}
	if err := errors.Join(bench(dir, os.Args[1], os.Args[2:]), os.RemoveAll(dir)); err != nil {
		log.Fatal(err)
	}
}

// bench runs the whole benchmark and prints its tables. First it builds cfnfmt and the baseline program (floor) in the
// temporary folder dir, and copies the corpus of templates there.
func bench(dir, corpus string, subfolders []string) error {
	build := exec.CommandContext(context.Background(),
		"go", "build", "-o", dir, "./cmd/cfnfmt", "./cmd/internal/bench/floor")
	build.Stderr = os.Stderr
	if err := build.Run(); err != nil {
		return err
	}
	// Make several copies of the corpus. The folder "corpus" stays as it is. The folder "formatted" will be formatted
	// in the default style, and the folder "2027" with the 2027 preset. The folder "ten" contains ten copies, to
	// simulate a large repository.
	copies := []string{"corpus", "formatted", "2027"}
	for i := range 10 {
		copies = append(copies, fmt.Sprint("ten/", i))
	}
	for _, name := range copies {
		if err := os.CopyFS(filepath.Join(dir, name), os.DirFS(corpus)); err != nil {
			return err
		}
	}
	if err := os.Chdir(dir); err != nil {
		return err
	}
	if _, err := measure(1, cfnfmt(0, "-w", "formatted")); err != nil {
		return err
	}
	if _, err := measure(1, cfnfmt(0, presetFlag, "-w", "2027")); err != nil {
		return err
	}
	nearest, err := nearestInSize("2027", typicalSize)
	if err != nil {
		return err
	}
	const typical = "typical.yaml"
	if err := os.Link(nearest, typical); err != nil {
		return err
	}
	fmt.Printf("%s/%s, %d cores, %s\n", runtime.GOOS, runtime.GOARCH, runtime.GOMAXPROCS(0), runtime.Version())
	return errors.Join(
		compare(101, floor("corpus"),
			cfnfmt(1, "-check", "corpus"), cfnfmt(0, "-check", "formatted"), cfnfmt(0, "corpus"),
			cfnfmt(0, presetFlag, "-check", "2027"), cfnfmt(1, presetFlag, "-check", "corpus"),
			cfnfmt(0, presetFlag, "corpus")),
		compareFolders(subfolders),
		compareVersions(),
		compareConverters(),
		comparePeers(),
		compare(201, floor(typical), cfnfmt(0, typical), cfnfmt(0, presetFlag, typical)),
		compare(3, floor("ten"), cfnfmt(1, "-check", "ten"), cfnfmt(0, "ten")),
		printScaling(),
		printRejections(),
	)
}

// peers lists the other YAML formatters that cfnfmt is compared with. Each entry has the name of a command, its flag
// for checking files, and its flag for rewriting files.
var peers = []struct{ name, check, write string }{
	{name: "oxfmt", check: "--check", write: "--write"},
	{name: "yamlfmt", check: "-lint", write: "--"},
	{name: "prettier", check: "--check", write: "--write"},
}

// compareFolders times "cfnfmt -check" separately on each of the given subfolders of the corpus. For example, a
// subfolder might contain only small templates.
func compareFolders(subfolders []string) error {
	for _, name := range subfolders {
		dir := filepath.Join("corpus", name)
		if err := compare(301, floor(dir), cfnfmt(1, "-check", dir)); err != nil {
			return err
		}
	}
	return nil
}

// comparePeers times the check mode of cfnfmt and of each other formatter that is installed. Each tool first formats
// its own copy of the corpus and then checks that copy, so that no tool spends time printing differences.
func comparePeers() error {
	processes := []process{floor("corpus"), cfnfmt(0, presetFlag, "-check", "2027")}
	for _, peer := range peers {
		if _, err := exec.LookPath(peer.name); err != nil {
			continue
		}
		formatted := "formatted-by-" + peer.name
		if err := os.CopyFS(formatted, os.DirFS("corpus")); err != nil {
			return err
		}
		if _, err := measure(1, otherTool(peer.name, peer.write, formatted)); err != nil {
			return err
		}
		processes = append(processes, otherTool(peer.name, peer.check, formatted))
	}
	return compare(7, processes...)
}

// compareVersions times "cfnfmt -compare -since HEAD" on a repository that has just been reformatted. Users run that
// command to prove that reformatting did not change what their templates mean. For comparison, it also times a program
// that only parses the old and the new version of every file.
func compareVersions() error {
	if err := os.CopyFS("repository", os.DirFS("corpus")); err != nil {
		return err
	}
	git := func(args ...string) process {
		prefix := []string{"git", "-C", "repository", "-c", "user.name=bench", "-c", "user.email="}
		return process{args: append(prefix, args...)}
	}
	_, err := measure(1, git("init"), git("add", "--force", "."), git("commit", "--message=Add"),
		cfnfmt(0, presetFlag, "-w", "repository"))
	if err != nil {
		return err
	}
	if err := compare(51, floor("corpus", "2027"), cfnfmt(0, "-compare", "-since", "HEAD", "repository")); err != nil {
		return err
	}
	// With -d, cfnfmt prints a diff only for a template whose meaning has changed. So edit every template before timing
	// that flag.
	if err := editTemplates("repository"); err != nil {
		return err
	}
	return compare(51, floor("corpus", "2027"),
		cfnfmt(1, "-compare", "-since", "HEAD", "repository"),
		cfnfmt(1, "-compare", "-d", "-since", "HEAD", "repository"))
}

// editTemplates changes the type of the first resource in each YAML file below dir.
func editTemplates(dir string) error {
	return filepath.WalkDir(dir, func(path string, _ fs.DirEntry, err error) error {
		if ext := filepath.Ext(path); err != nil || ext != ".yaml" && ext != ".yml" {
			return err
		}
		src, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		return os.WriteFile(path, bytes.Replace(src, []byte("Type: AWS::"), []byte("Type: Edited::"), 1), 0o644)
	})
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

// nearestInSize returns the path of the .yaml file below dir whose size is nearest to the given number of bytes.
func nearestInSize(dir string, size int64) (nearest string, err error) {
	best := int64(-1)
	err = filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".yaml" {
			return err
		}
		info, err := entry.Info()
		if err != nil {
			return err
		}
		if distance := max(info.Size()-size, size-info.Size()); best < 0 || distance < best {
			nearest = path
			best = distance
		}
		return nil
	})
	return nearest, err
}
