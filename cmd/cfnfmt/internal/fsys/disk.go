package fsys

import (
	"errors"
	"io"
	"os"

	"github.com/cfnfmt/cfnfmt/format"
)

// A FileSystem is one state of the files: the [Disk], or the files as git has them.
type FileSystem interface {
	// PlaceOf returns the place of path, which need not exist.
	PlaceOf(path string) (Place, error)
	// Lstat returns the error that [os.Lstat] would, so nil if anything has that name.
	Lstat(path string) error
	// ReadFile reads a regular file, following links. It may stop once the content is too large for a template.
	ReadFile(path string) ([]byte, error)
}

// Disk is the [FileSystem] of the operating system.
type Disk struct{}

// PlaceOf implements [FileSystem].
func (Disk) PlaceOf(path string) (Place, error) { return PlaceOf(path) }

// Lstat implements [FileSystem].
func (Disk) Lstat(path string) error {
	_, err := os.Lstat(path)
	return err
}

// ReadFile implements [FileSystem]. It refuses something like a FIFO, which blocks when opened.
func (d Disk) ReadFile(path string) ([]byte, error) {
	if d.IsSpecial(path) {
		return nil, errors.New("not a regular file")
	}
	return d.ReadAny(path)
}

// IsSpecial reports whether path leads to something other than a regular file, such as a pipe or a folder.
func (Disk) IsSpecial(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.Mode().IsRegular()
}

// ReadAny is [Disk.ReadFile] for a path that may be a pipe.
func (Disk) ReadAny(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, format.MaxSize+1))
}
