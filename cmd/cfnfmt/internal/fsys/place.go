// Package fsys resolves paths through symbolic links, reads files, and identifies files on each operating system.
//
// Package filepath is not enough, because it cleans paths as text. It takes link/.. to be the folder that contains the
// link, while the operating system takes it to be the parent of the link's target.
package fsys

import (
	"os"
	"path/filepath"
	"strings"
)

const separator = string(filepath.Separator)

// A Place is the two absolute names of a file or folder. They differ if the path to it goes through a symbolic link.
type Place struct {
	Abs  string // the path by which the file was reached, which may contain symbolic links
	Real string // the path with all symbolic links resolved
}

// PlaceOf returns the absolute names of path, with and without symbolic links. The path need not exist.
func PlaceOf(path string) (Place, error) {
	if !filepath.IsAbs(path) && strings.Contains(path, "..") {
		// The working directory may itself have been reached through a symbolic link. Prepend it here without cleaning,
		// because filepath.Abs would resolve each .. as text.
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
	return Place{Abs: abs, Real: resolveLinks(abs)}, nil
}

// Child returns the place of the entry called name in the folder p. If that entry is a symbolic link, Child does not
// follow it.
func (p Place) Child(name string) Place {
	return Place{Abs: Join(p.Abs, name), Real: Join(p.Real, name)}
}

// Rel returns the relative path from the folder p to the absolute path abs, which may start with p.Abs or p.Real.
func (p Place) Rel(abs string) (string, error) {
	rel, err := filepath.Rel(p.Abs, abs)
	if p.Abs == p.Real || err == nil && filepath.IsLocal(rel) {
		return rel, err
	}
	return filepath.Rel(p.Real, abs)
}

// Join appends path to dir, unless path is absolute. Unlike [filepath.Join], it does not clean the result, because
// removing a .. after a symbolic link would change where the path leads.
func Join(dir, path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	return strings.TrimSuffix(dir, separator) + separator + path
}

// Cleanable returns a name for the file at path that is safe to pass to [filepath.Clean] and [filepath.Join]. Usually
// that is path itself. If cleaning would make path lead to another file, as with link/../a, it is the path with its
// symbolic links resolved.
func Cleanable(path string) string {
	if !strings.Contains(path, "..") {
		return path
	}
	target := resolveLinks(path)
	if target == resolveLinks(filepath.Clean(path)) {
		return path
	}
	return target
}

// resolveLinks resolves the symbolic links in the longest prefix of path that exists, and keeps the rest of path.
func resolveLinks(path string) string {
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	dir, name := filepath.Split(strings.TrimRight(filepath.FromSlash(path), separator))
	if dir == "" || name == "" {
		return path
	}
	return filepath.Join(resolveLinks(dir), name)
}
