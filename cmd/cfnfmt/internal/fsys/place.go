// Package fsys says where a path leads, reads the file there, and identifies files on each operating system.
//
// Package filepath works on text alone: it takes link/.. for the folder that holds
// the link, and the system takes it for the folder above the link's target.
package fsys

import (
	"os"
	"path/filepath"
	"strings"
)

const separator = string(filepath.Separator)

// A Place is the two absolute names of a file or folder. They differ if a link leads to it.
type Place struct {
	Abs  string // as it was reached
	Real string // without links
}

// PlaceOf returns the place of path, which need not exist.
func PlaceOf(path string) (Place, error) {
	if !filepath.IsAbs(path) && strings.Contains(path, "..") {
		// The working directory too may have been reached through a link.
		dir, err := os.Getwd()
		if err != nil {
			return Place{}, err
		}
		path = Join(dir, path)
	}
	abs, err := filepath.Abs(Cleanable(path))
	if err != nil {
		return Place{}, err
	}
	return Place{Abs: abs, Real: resolve(abs)}, nil
}

// Child returns the place of a name in the folder p, without following it if it is a link.
func (p Place) Child(name string) Place {
	return Place{Abs: Join(p.Abs, name), Real: Join(p.Real, name)}
}

// Rel returns the way from the folder p to abs, which may start with either of its names.
func (p Place) Rel(abs string) (string, error) {
	rel, err := filepath.Rel(p.Abs, abs)
	if p.Abs == p.Real || err == nil && filepath.IsLocal(rel) {
		return rel, err
	}
	return filepath.Rel(p.Real, abs)
}

// Join returns path as seen from dir. Unlike [filepath.Join], it leaves each .. in.
func Join(dir, path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	return strings.TrimSuffix(dir, separator) + separator + path
}

// Cleanable returns path, or if cleaning would make it lead elsewhere, a name for
// the same file that can be cleaned and joined.
func Cleanable(path string) string {
	if !strings.Contains(path, "..") {
		return path
	}
	target := resolve(path)
	if target == resolve(filepath.Clean(path)) {
		return path
	}
	return target
}

// resolve follows the links in as much of path as exists.
func resolve(path string) string {
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	dir, name := filepath.Split(strings.TrimRight(filepath.FromSlash(path), separator))
	if dir == "" || name == "" {
		return path
	}
	return filepath.Join(resolve(dir), name)
}
