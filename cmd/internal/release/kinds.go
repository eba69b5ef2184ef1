package main

import (
	"errors"
	"fmt"
	"os/exec"
	"runtime"
	"strings"
)

// A kind is a type of package in which cfnfmt is distributed: an archive, a Python wheel or a VS Code extension.
type kind struct {
	name  string
	pack  func(build) (file, error)
	tools []tool // The external programs that the pack function needs, other than Go.
}

func (k kind) String() string { return k.name }

// A tool is an external program, with the advice to print if the program is not installed.
type tool struct{ command, installHint string }

var allKinds = []kind{
	{name: "archive", pack: packArchive},
	{name: "wheel", pack: packWheel, tools: []tool{
		{"wheel", `run "pipx install wheel"`},
	}},
	{name: "vscode", pack: packExtension, tools: []tool{
		{"npm", "install Node.js 20.19 or later"},
		{vsce, `run "npm ci" in ` + extensionFolder},
	}},
}

// checkRequirements checks that the given kinds of package can be built. It returns one error that lists every unmet
// requirement, such as a missing tool. It runs before anything is built, so that a release does not stop halfway.
func checkRequirements(kinds []kind, version string) error {
	var problems []string
	for _, k := range kinds {
		for _, need := range k.unmetRequirements(version) {
			problems = append(problems, fmt.Sprintf("%s packages need %s", k, need))
		}
	}
	if len(problems) == 0 {
		return nil
	}
	problems = append(problems, "with -kinds archive, Go alone is enough")
	return errors.New(strings.Join(problems, "\n"))
}

func (k kind) unmetRequirements(version string) []string {
	if len(k.tools) == 0 {
		// A package that needs no external tools, such as an archive, can be built on any operating system and with any
		// version string.
		return nil
	}
	if runtime.GOOS == "windows" {
		return []string{"Linux or macOS, because Windows cannot mark the program as executable"}
	}
	var needs []string
	if !releaseVersion.MatchString(version) {
		needs = append(needs, "a version like v1.2.3 or v1.2.3-rc.1, not "+version)
	}
	for _, t := range k.tools {
		if _, err := exec.LookPath(t.command); err != nil {
			needs = append(needs, t.command+": "+t.installHint)
		}
	}
	return needs
}
