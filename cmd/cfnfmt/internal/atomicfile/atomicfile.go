// Package atomicfile creates and replaces files so that a failure, a signal or a power cut never loses their content,
// and so that nobody gains or loses access to that content.
//
// [Replace] renames a finished copy over the file if the copy can be shown to have all the file's attributes
// (attributes_linux.go). Otherwise it overwrites the file in place, after making a backup that only the current user
// can read (private_unix.go and private_windows.go). [Create] and [CreateLike] give a new file its name only once the
// file is complete.
package atomicfile

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
)

// writeLock lets [Halt] wait for the file writes in progress. Each file write holds this lock in shared mode (RLock),
// so that several writes can run in parallel. Halt takes the lock in exclusive mode.
var writeLock sync.RWMutex

// Halt waits for the writes in progress to finish, and blocks all later writes forever. The process can then exit
// without leaving a partly written file or a temporary file.
func Halt() { writeLock.Lock() }

// A file is an open file. It is an interface so that tests can make its methods fail.
type file interface {
	io.ReaderAt
	io.WriterAt
	io.Closer
	Name() string
	Stat() (fs.FileInfo, error)
	Chmod(fs.FileMode) error
	Truncate(size int64) error
	Sync() error
}

// syncFile flushes a file to the disk. It is a variable so that tests can observe the calls and make them fail.
// Otherwise only a power cut would show whether a file was synced.
var syncFile = file.Sync

// writeAndSync replaces everything in the file with the given content, and flushes the file to the disk.
func writeAndSync(f file, content []byte) error {
	if _, err := f.WriteAt(content, 0); err != nil {
		return err
	}
	if err := f.Truncate(int64(len(content))); err != nil {
		return err
	}
	return syncFile(f)
}

// fill writes the content to a new temporary file or backup, and closes that file. If that fails, fill removes the
// file.
func fill(sibling *os.File, content []byte) error {
	if err := errors.Join(writeAndSync(sibling, content), sibling.Close()); err != nil {
		return errors.Join(err, os.Remove(sibling.Name()))
	}
	return nil
}

// discard closes and removes a temporary file.
func discard(sibling *os.File) error { return errors.Join(sibling.Close(), os.Remove(sibling.Name())) }

// A creator creates a new file with the given name, and opens it for writing. It fails if the name is taken.
type creator func(name string) (*os.File, error)

// withMode returns a creator whose files have the given mode, minus the bits of the umask.
func withMode(mode fs.FileMode) creator {
	return func(name string) (*os.File, error) { return os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode) }
}

// createSibling creates a new file in the same folder as the file at path. The new file's name is random and ends with
// the given suffix.
func createSibling(path, suffix string, create creator) (*os.File, error) {
	// Avoid filepath.Dir and filepath.Join, because they remove ".." from a path without looking at the disk. For a
	// path such as "symlink/../a.yaml", they would give the wrong folder.
	dir, _ := filepath.Split(path)
	sibling, err := create(dir + ".cfnfmt-" + rand.Text() + suffix)
	if err != nil {
		return nil, fmt.Errorf("cannot create a temporary file beside it: %w", errors.Unwrap(err))
	}
	return sibling, nil
}
