package main

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const (
	mainPackage     = "./cmd/cfnfmt"
	versionVariable = "github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/cli.version"
)

type platform struct{ goos, goarch string }

// goCommand runs the go command for p, and returns its output.
func (p platform) goCommand(args ...string) (string, error) {
	cmd := exec.CommandContext(context.Background(), "go", args...)
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+p.goos, "GOARCH="+p.goarch)
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	return string(out), err
}

// A source is the files that match a pattern, and where they go in an archive.
type source struct {
	pattern string
	folder  string // empty, or ending in a slash
	mode    os.FileMode
}

// contents returns the program, the README, and the licences of the modules in the program.
func contents(version string, p platform) ([]file, error) {
	dir, err := os.MkdirTemp("", "cfnfmt-release")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	linkerFlags := "-s -w -X " + versionVariable + "=" + version
	if _, err := p.goCommand("build", "-trimpath", "-ldflags", linkerFlags, "-o", dir, mainPackage); err != nil {
		return nil, err
	}
	licences, err := licenceSources(p)
	if err != nil {
		return nil, err
	}
	own := []source{
		{pattern: filepath.Join(dir, "cfnfmt*"), mode: 0o755},
		{pattern: "README.md", mode: 0o644},
	}
	return readAll(append(own, licences...))
}

func licenceSources(p platform) ([]source, error) {
	const pathAndDir = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}"
	packages, err := p.goCommand("list", "-deps", "-f", pathAndDir, mainPackage)
	if err != nil {
		return nil, err
	}
	var sources []source
	seen := map[string]bool{} // a module is listed once for each of its packages
	for line := range strings.Lines(packages) {
		module, dir, ok := strings.Cut(strings.TrimSpace(line), " ")
		if !ok || seen[module] {
			continue
		}
		seen[module] = true
		folder := "licenses/" + module + "/"
		for _, name := range []string{"L[Ii][Cc][Ee][Nn]*", "NOTICE*"} {
			sources = append(sources, source{pattern: filepath.Join(dir, name), folder: folder, mode: 0o644})
		}
	}
	return sources, nil
}

func readAll(sources []source) ([]file, error) {
	var files []file
	for _, s := range sources {
		paths, err := filepath.Glob(s.pattern)
		if err != nil {
			return nil, err
		}
		for _, path := range paths {
			content, err := os.ReadFile(path)
			if err != nil {
				return nil, err
			}
			files = append(files, file{name: s.folder + filepath.Base(path), mode: s.mode, content: content})
		}
	}
	return files, nil
}
