package config

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/fsys"
)

// A chain loads a configuration file, follows its "extends" key from file to file, and merges all those files.
type chain struct {
	fileSystem fsys.FileSystem
	merged     config // the keys of the files that have been loaded so far

	// files lists the files of the chain, with symbolic links resolved. Each file extends the next. The last may not
	// exist.
	files []string

	// absent lists the paths where findBase looked for a file and found none, with symbolic links resolved. Creating a
	// file at one of these paths would change the configuration.
	absent []string
}

// add reads the file at path with read, merges the files that it extends, and then merges its own keys over theirs. A
// mistake in the content of any of these files is returned as an [*Error]. Any other error says why the file at path
// could not be loaded.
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

// findBase returns the path of the file that f extends, where at is the location of f. If f was reached through a
// symbolic link, the path in "extends" is tried relative to the link first, and then relative to the link's target.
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

// addBase adds the file base, which the file f at path extends. If base cannot be read, the error is reported at the
// value of "extends" in f.
func (c *chain) addBase(path, base string, f *file) error {
	err := c.add(base, c.fileSystem.ReadFile)
	if err == nil || isConfigError(err) {
		return err
	}
	placed := errorAt(f.extends, fmt.Errorf("cannot extend %s: %w", f.extends.Value, err))
	placed.Path = path
	return placed
}

// isConfigError reports whether err is an [*Error], which already names the configuration file that it is about.
func isConfigError(err error) bool {
	var placed *Error
	return errors.As(err, &placed)
}

// withoutPath removes the operation and the file name from a file system error, because an [Error] prints the name
// itself.
func withoutPath(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}
