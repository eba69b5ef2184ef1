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
	merged     config // the merged settings of the files that have been loaded so far

	// files lists the paths of the configuration files, with symbolic links resolved. Each file extends the next one in
	// the list. The last file might not exist, if an "extends" key names a missing file.
	files []string

	// absent lists files that do not exist, but that would change the configuration if someone created them. The
	// language server watches these paths. [chain.findBase] tries up to two places for the file that "extends" names.
	// If the file is not in the first place, that path is added here, with symbolic links resolved.
	absent []string
}

// add loads the configuration file at path, using readFile, and merges it into the chain. If the file extends another
// file, that other file is merged first, so that the extending file overrides it. A mistake inside any of the files is
// returned as an [*Error]. Any other error means that the file at path could not be loaded.
func (c *chain) add(path string, readFile func(string) ([]byte, error)) error {
	at, err := c.fileSystem.PlaceOf(path)
	if err != nil {
		return err
	}
	if slices.Contains(c.files, at.Real) {
		return errors.New("that makes a cycle, since it leads back to this file")
	}
	c.files = append(c.files, at.Real)
	src, err := readFile(path)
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

// findBase returns the path of the base file, which is the file that f names in its "extends" key. The parameter
// location says where f is. If f was reached through a symbolic link, the base file is looked for relative to the link
// first, and then relative to the link's target.
func (c *chain) findBase(location fsys.Place, f *file) string {
	path := fsys.Join(f.dir.Abs, f.extends.Value)
	if err := c.fileSystem.Lstat(path); !errors.Is(err, fs.ErrNotExist) {
		return path
	}
	if missing, err := c.fileSystem.PlaceOf(path); err == nil {
		c.absent = append(c.absent, missing.Real)
	}
	return fsys.Join(filepath.Dir(location.Real), f.extends.Value)
}

// addBase loads the file that f extends. The parameter path says where f is, and basePath says where the extended file
// is. If the extended file cannot be read, the error points to the value of "extends" in f.
func (c *chain) addBase(path, basePath string, f *file) error {
	err := c.add(basePath, c.fileSystem.ReadFile)
	if err == nil || isConfigError(err) {
		return err
	}
	placed := errorAt(f.extends, fmt.Errorf("cannot extend %s: %w", f.extends.Value, err))
	placed.Path = path
	return placed
}

// isConfigError reports whether err is an [*Error]. Such an error already includes the path of the configuration file.
func isConfigError(err error) bool {
	var placed *Error
	return errors.As(err, &placed)
}

// withoutPath removes the operation and the file name from a file system error. The result becomes the message of an
// [Error], which already prints the file name.
func withoutPath(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}
