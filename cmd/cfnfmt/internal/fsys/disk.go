package fsys

import (
	"bytes"
	"errors"
	"io"
	"os"

	"github.com/cfnfmt/cfnfmt/format"
)

// A FileSystem gives read access to files. It is either the real [Disk], or the files as git has recorded them.
type FileSystem interface {
	// PlaceOf makes the given path absolute, and also resolves its symbolic links. The path need not exist.
	PlaceOf(path string) (Place, error)
	// Lstat checks whether the path exists, and returns the error that [os.Lstat] would return. A broken symbolic link
	// counts as existing.
	Lstat(path string) error
	// ReadFile reads a regular file, following symbolic links. It is allowed to stop reading once the content exceeds
	// the size limit for a template.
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

// ReadFile implements [FileSystem]. It returns an error for anything but a regular file, because opening a special file
// such as a FIFO can block forever.
func (d Disk) ReadFile(path string) ([]byte, error) {
	if d.IsSpecial(path) {
		return nil, errors.New("not a regular file")
	}
	return d.ReadAny(path)
}

// IsFile reports whether there is a file, and not a folder, at path.
func (Disk) IsFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
}

// IsFolder reports whether there is a folder at path.
func (Disk) IsFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// IsSpecial reports whether path leads to something other than a regular file, such as a pipe or a folder.
func (Disk) IsSpecial(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.Mode().IsRegular()
}

// ReadAny reads the file at path, even if it is a special file such as a pipe. It stops where [ReadLimited] does.
func (Disk) ReadAny(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return ReadLimited(file, 0)
}

// ReadLimited reads from r, and stops after [format.MaxSize] bytes plus one. The extra byte is enough for the parser to
// reject the input as too large. The parameter expectedSize only sets the initial size of the buffer.
func ReadLimited(r io.Reader, expectedSize int64) ([]byte, error) {
	buffer := bytes.NewBuffer(make([]byte, 0, min(expectedSize, format.MaxSize)+bytes.MinRead))
	_, err := buffer.ReadFrom(io.LimitReader(r, format.MaxSize+1))
	return buffer.Bytes(), err
}
