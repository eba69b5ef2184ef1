// Package fsys resolves paths through symbolic links, reads files, and identifies files on each operating system.
//
// Package filepath is not enough, because it simplifies paths without looking at the disk. For filepath, "symlink/.."
// is the folder that contains the symbolic link. For the operating system, it is the parent of the link's target.
package fsys

import (
	"os"
	"path/filepath"
	"strings"
)

const separator = string(filepath.Separator)

// A Place is the location of a file or folder, as two absolute paths. The two paths differ only if the file was reached
// through a symbolic link.
type Place struct {
	Abs  string // the path by which the file was reached, which can contain symbolic links
	Real string // the path with all symbolic links resolved
}

// PlaceOf returns two absolute forms of the given path: one that keeps its symbolic links, and one that resolves them.
// The path need not exist.
func PlaceOf(path string) (Place, error) {
	abs, err := Abs(path)
	if err != nil {
		return Place{}, err
	}
	return Place{Abs: abs, Real: resolveLinks(abs)}, nil
}

// Abs returns an absolute path to the same file as the given path. Unlike [filepath.Abs], it is correct for a path in
// which ".." follows a symbolic link.
func Abs(path string) (string, error) {
	if !filepath.IsAbs(path) && strings.Contains(path, "..") {
		// Prepend the working directory here, instead of leaving that to filepath.Abs. That function removes each ".."
		// without looking at the disk, which is wrong if the working directory was reached through a symbolic link.
		dir, err := os.Getwd()
		if err != nil {
			return "", err
		}
		path = Join(dir, path)
	}
	return filepath.Abs(Cleanable(path))
}

// Child returns the location of the file or subfolder with the given name inside the folder p. If the child is a
// symbolic link, the link is not followed.
func (p Place) Child(name string) Place {
	return Place{Abs: Join(p.Abs, name), Real: Join(p.Real, name)}
}

// Rel returns the relative path from the folder p to the absolute path abs. It works whether abs starts with p.Abs or
// with p.Real.
func (p Place) Rel(abs string) (string, error) {
	rel, err := filepath.Rel(p.Abs, abs)
	if p.Abs == p.Real || err == nil && filepath.IsLocal(rel) {
		return rel, err
	}
	return filepath.Rel(p.Real, abs)
}

// Join appends the given path to the folder dir. An absolute path is returned unchanged. Unlike [filepath.Join], Join
// does not clean the result, because removing a ".." that follows a symbolic link would change where the path leads.
func Join(dir, path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	return strings.TrimSuffix(dir, separator) + separator + path
}

// Cleanable makes a path safe to pass to [filepath.Clean] and [filepath.Join]. Those functions can make a path such as
// "symlink/../a" lead to a different file. Cleanable returns such a path with its symbolic links resolved, and returns
// any other path unchanged.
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

// resolveLinks resolves the symbolic links in a path that might not exist. It resolves the leading part that does
// exist, and appends the rest unchanged.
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
