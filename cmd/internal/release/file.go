package main

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"time"
)

// A file is a file in memory: either a finished package, or a file that goes into a package.
type file struct {
	name    string // A relative path with forward slashes.
	mode    os.FileMode
	content []byte
}

// fixedModTime is the modification time of every packaged file, so that two builds of one commit are identical.
var fixedModTime = time.Date(2020, 1, 1, 0, 0, 0, 0, time.UTC)

func regularFile(name string, content []byte) file {
	return file{name: name, mode: 0o644, content: content}
}

// inFolder returns copies of the given files, each with the given folder added to the start of its name.
func inFolder(folder string, files ...file) []file {
	var moved []file
	for _, f := range files {
		f.name = path.Join(folder, f.name)
		moved = append(moved, f)
	}
	return moved
}

func readFile(dir, name string) (file, error) {
	content, err := os.ReadFile(filepath.Join(dir, name))
	return regularFile(name, content), err
}

// readMatching reads the files that match the glob patterns. The patterns and the returned names are relative to dir.
func readMatching(dir string, patterns ...string) ([]file, error) {
	var files []file
	for _, pattern := range patterns {
		names, err := fs.Glob(os.DirFS(dir), pattern)
		if err != nil {
			return nil, err
		}
		for _, name := range names {
			f, err := readFile(dir, name)
			if err != nil {
				return nil, err
			}
			files = append(files, f)
		}
	}
	return files, nil
}

func writeFiles(dir string, files []file) error {
	for _, f := range files {
		target := filepath.Join(dir, f.name)
		if err := os.MkdirAll(filepath.Dir(target), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(target, f.content, f.mode); err != nil {
			return err
		}
		// Set the mode explicitly, because os.WriteFile applies the user's umask. The permissions in a package must not
		// depend on who built the package.
		if err := os.Chmod(target, f.mode); err != nil {
			return err
		}
	}
	return nil
}
