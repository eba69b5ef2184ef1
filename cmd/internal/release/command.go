package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
)

// command returns a command that runs in dir. It sets SOURCE_DATE_EPOCH and the time zone, so that packaging tools
// write fixed timestamps and the packages are reproducible.
func command(dir, name string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(context.Background(), name, args...)
	cmd.Dir = dir
	cmd.Env = append(cmd.Environ(), fmt.Sprint("SOURCE_DATE_EPOCH=", fixedModTime.Unix()), "TZ=UTC")
	cmd.Stderr = os.Stderr
	return cmd
}

func outputOf(cmd *exec.Cmd) (string, error) {
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w", cmd, err)
	}
	return string(out), nil
}

// packWithTool writes the given files to a temporary folder, and runs a packaging tool in that folder. The tool must
// create a package file there with the given name. packWithTool reads that file and returns it.
func packWithTool(files []file, name, tool string, args ...string) (file, error) {
	dir, err := os.MkdirTemp("", "cfnfmt-release")
	if err != nil {
		return file{}, err
	}
	defer os.RemoveAll(dir)
	if err := writeFiles(dir, files); err != nil {
		return file{}, err
	}
	if _, err := outputOf(command(dir, tool, args...)); err != nil {
		return file{}, err
	}
	return readFile(dir, name)
}
