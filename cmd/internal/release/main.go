// Release builds static archives of cfnfmt for each platform, and their checksums.
//
// Usage, from the root of the repository:
//
//	go run ./cmd/internal/release -version v1.2.3 [-o dist]
package main

import (
	"context"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
)

const (
	mainPackage     = "./cmd/cfnfmt"
	versionVariable = "github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/cli.version"
)

func main() {
	log.SetFlags(0)
	version := flag.String("version", "", "the version to stamp, such as v1.2.3")
	output := flag.String("o", "dist", "the folder to write to")
	flag.Parse()
	if !regexp.MustCompile(`^[\w.+-]+$`).MatchString(*version) {
		log.Fatal("usage: go run ./cmd/internal/release -version v1.2.3 [-o dist]")
	}
	if err := release(*version, *output); err != nil {
		log.Fatal(err)
	}
}

func release(version, output string) error {
	if err := os.MkdirAll(output, 0o755); err != nil {
		return err
	}
	var checksums []byte
	for _, goos := range []string{"darwin", "linux", "windows"} {
		for _, goarch := range []string{"amd64", "arm64"} {
			name, pack := fmt.Sprintf("cfnfmt_%s_%s_%s.tar.gz", version, goos, goarch), packTar
			if goos == "windows" {
				name, pack = strings.TrimSuffix(name, ".tar.gz")+".zip", packZip
			}
			files, err := contents(version, "CGO_ENABLED=0", "GOOS="+goos, "GOARCH="+goarch)
			if err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
			archive, err := pack(files)
			if err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
			if err := os.WriteFile(filepath.Join(output, name), archive, 0o644); err != nil {
				return err
			}
			checksums = fmt.Appendf(checksums, "%x  %s\n", sha256.Sum256(archive), name)
			fmt.Println(filepath.Join(output, name))
		}
	}
	return os.WriteFile(filepath.Join(output, "checksums.txt"), checksums, 0o644)
}

// contents returns the program, the README, and the licences of the modules in the program.
func contents(version string, env ...string) (files []file, err error) {
	dir, err := os.MkdirTemp("", "cfnfmt-release")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	goCommand := func(args ...string) (string, error) {
		cmd := exec.CommandContext(context.Background(), "go", args...)
		cmd.Env, cmd.Stderr = append(os.Environ(), env...), os.Stderr
		out, err := cmd.Output()
		return string(out), err
	}
	add := func(folder, pattern string, mode os.FileMode) {
		paths, globErr := filepath.Glob(pattern)
		err = errors.Join(err, globErr)
		for _, path := range paths {
			content, readErr := os.ReadFile(path)
			files, err = append(files, file{folder + filepath.Base(path), mode, content}), errors.Join(err, readErr)
		}
	}

	if _, err := goCommand("build", "-trimpath", "-ldflags", "-s -w -X "+versionVariable+"="+version, "-o", dir, mainPackage); err != nil {
		return nil, err
	}
	modules, err := goCommand("list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}", mainPackage)
	add("", filepath.Join(dir, "cfnfmt*"), 0o755)
	add("", "README.md", 0o644)
	seen := map[string]bool{}
	for line := range strings.Lines(modules) {
		if module, moduleDir, ok := strings.Cut(strings.TrimSpace(line), " "); ok && !seen[module] {
			seen[module] = true
			add("licenses/"+module+"/", filepath.Join(moduleDir, "L[Ii][Cc][Ee][Nn]*"), 0o644)
			add("licenses/"+module+"/", filepath.Join(moduleDir, "NOTICE*"), 0o644)
		}
	}
	return files, err
}
