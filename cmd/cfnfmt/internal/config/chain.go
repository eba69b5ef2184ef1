package config

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/fsys"
)

// A chain merges a configuration file with those that it extends.
type chain struct {
	fileSystem fsys.FileSystem
	merged     config
	files      []string // without links; each extends the next, and the last may be missing
	absent     []string // without links; each would be extended if it were there
}

// add merges the file at path, over all that it extends. What is wrong inside a file
// is an [*Error]; any other error says why this one cannot be read.
func (c *chain) add(path string, read func(string) ([]byte, error)) error {
	at, err := c.fileSystem.PlaceOf(path)
	if err != nil {
		return err
	}
	if slices.Contains(c.files, at.Real) {
		return errors.New("that makes a cycle, since it leads back to this file")
	}
	c.files = append(c.files, at.Real)
	src, err := read(path)
	if err != nil {
		return withoutPath(err)
	}
	path = fsys.Cleanable(path)
	dir, err := c.fileSystem.PlaceOf(filepath.Dir(path))
	if err != nil {
		return err
	}
	f, parseErr := parse(src, dir)
	if f.extends != nil {
		err = c.addBase(path, c.findBase(at, f), f)
	}
	c.merged.merge(f.config)
	if parseErr != nil {
		parseErr.Path = path
		return parseErr
	}
	return err
}

// findBase returns the path of the file that f extends. If f is a link, a file beside the link wins.
func (c *chain) findBase(at fsys.Place, f *file) string {
	path := fsys.Join(f.dir.Abs, f.extends.Value)
	if err := c.fileSystem.Lstat(path); !errors.Is(err, fs.ErrNotExist) {
		return path
	}
	if missing, err := c.fileSystem.PlaceOf(path); err == nil {
		c.absent = append(c.absent, missing.Real)
	}
	return fsys.Join(filepath.Dir(at.Real), f.extends.Value)
}

// addBase adds base, which f extends. If that cannot be read, the fault is in f, which is at path.
func (c *chain) addBase(path, base string, f *file) error {
	err := c.add(base, c.fileSystem.ReadFile)
	if err == nil || isPlaced(err) {
		return err
	}
	placed := errorAt(f.extends, fmt.Errorf("cannot extend %s: %w", f.extends.Value, err))
	placed.Path = path
	return placed
}

func isPlaced(err error) bool {
	var placed *Error
	return errors.As(err, &placed)
}

// withoutPath drops the name of the file, which an [Error] gives itself.
func withoutPath(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}
