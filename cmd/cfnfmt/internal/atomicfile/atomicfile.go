// Package atomicfile creates a file, or replaces a file's content, without ever losing that content.
package atomicfile

import (
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"syscall"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/fsys"
)

var (
	errReadOnly = errors.New("the file is read-only")
	errChanged  = errors.New("the file changed while it was being formatted")
)

// syncFile is a variable because only a power cut, or a test that watches the
// calls, can tell whether a file was synced.
var syncFile = (*os.File).Sync

// link is a variable so that a test can stand in for a file system without hard links.
var link = os.Link

// writing is read-locked by each write.
var writing sync.RWMutex

// Halt waits for the writes that have begun, and blocks all later ones for good. The process may then exit.
func Halt() { writing.Lock() }

// Create writes a new file whole, or not at all. It never replaces one. The umask applies to mode.
func Create(path string, content []byte, mode fs.FileMode) error {
	writing.RLock()
	defer writing.RUnlock()
	file, err := createSibling(path, ".tmp", mode)
	if err != nil {
		return err
	}
	err = errors.Join(fill(file, content), file.Close())
	if err == nil && link(file.Name(), path) != nil {
		err = renameIfFree(file.Name(), path)
		if err == nil {
			return nil
		}
	}
	return errors.Join(err, os.Remove(file.Name()))
}

// renameIfFree serves where there are no hard links. A rename would replace
// a file, so an empty one takes the name first.
func renameIfFree(temporary, path string) error {
	empty, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	if err := errors.Join(empty.Close(), os.Rename(temporary, path)); err != nil {
		return errors.Join(err, os.Remove(path))
	}
	return nil
}

// Replace replaces before with after in the file at path, following links. On an
// error the file holds what it held, or the error names a backup.
func Replace(path string, before, after []byte) error {
	writing.RLock()
	defer writing.RUnlock()
	path, err := filepath.EvalSymlinks(path)
	if err != nil {
		return err
	}
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	// Neither a rename nor root would be stopped by the mode.
	if info.Mode().Perm()&0o222 == 0 {
		return errReadOnly
	}
	if fsys.InodeOf(path, info).Links > 1 {
		return overwrite(path, info, before, after)
	}
	return replace(path, info, before, after)
}

// replace renames a whole, synced copy into place, so that no crash leaves half a file.
func replace(path string, info fs.FileInfo, before, after []byte) error {
	temporary, err := writeSibling(path, ".tmp", info, after)
	if err != nil {
		return err
	}
	if err := renameIfUnchanged(temporary, path, before); err != nil {
		return errors.Join(err, os.Remove(temporary))
	}
	return nil
}

func renameIfUnchanged(temporary, path string, before []byte) error {
	file, err := openUnchanged(path, before)
	if err != nil {
		return err
	}
	// Windows cannot rename over an open file.
	if err := file.Close(); err != nil {
		return err
	}
	return os.Rename(temporary, path)
}

// overwrite writes in place, because a rename would part a file from its other names.
func overwrite(path string, info fs.FileInfo, before, after []byte) error {
	backup, err := writeSibling(path, ".bak", info, before)
	if err != nil {
		return err
	}
	// After a power cut, the backup is of use only if its name is on the disk too.
	if err := syncFolder(filepath.Dir(backup)); err != nil {
		return errors.Join(err, os.Remove(backup))
	}
	file, err := openUnchanged(path, before)
	if err != nil {
		return errors.Join(err, os.Remove(backup))
	}
	defer file.Close()
	err = fill(file, after)
	if err != nil && fill(file, before) != nil {
		// Not wrapped: a report would show the inner error alone, without the backup.
		return fmt.Errorf("%s; the file may be damaged, and its old content is in %s", err.Error(), backup)
	}
	return errors.Join(err, os.Remove(backup))
}

// syncFolder does nothing where the system or the file system cannot sync a folder.
func syncFolder(path string) error {
	if runtime.GOOS == "windows" {
		return nil
	}
	folder, err := os.Open(path)
	if err != nil {
		return err
	}
	defer folder.Close()
	err = syncFile(folder)
	if errors.Is(err, errors.ErrUnsupported) || errors.Is(err, syscall.EINVAL) {
		return nil
	}
	return err
}

// openUnchanged opens path for writing, if it still holds content.
func openUnchanged(path string, content []byte) (*os.File, error) {
	file, err := os.OpenFile(path, os.O_RDWR, 0)
	if errors.Is(err, fs.ErrPermission) {
		return nil, errReadOnly
	}
	if err != nil {
		return nil, err
	}
	if err := checkContent(file, content); err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return file, nil
}

func checkContent(file *os.File, content []byte) error {
	current := make([]byte, len(content)+1) // one more, to see whether it has grown
	n, err := file.ReadAt(current, 0)
	if err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	if !bytes.Equal(current[:n], content) {
		return errChanged
	}
	return nil
}

// fill makes content all that file holds, on the disk too.
func fill(file *os.File, content []byte) error {
	if _, err := file.WriteAt(content, 0); err != nil {
		return err
	}
	if err := file.Truncate(int64(len(content))); err != nil {
		return err
	}
	return syncFile(file)
}

// createSibling is [os.CreateTemp] beside path, with a mode.
func createSibling(path, suffix string, mode fs.FileMode) (*os.File, error) {
	dir, _ := filepath.Split(path) // not cleaned, since link/.. may lead elsewhere
	file, err := os.OpenFile(dir+".cfnfmt-"+rand.Text()+suffix, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return nil, fmt.Errorf("cannot create a temporary file beside it: %w", errors.Unwrap(err))
	}
	return file, nil
}

// writeSibling writes content to a new file beside path, with its owner and mode.
func writeSibling(path, suffix string, info fs.FileInfo, content []byte) (string, error) {
	file, err := createSibling(path, suffix, 0o600)
	if err != nil {
		return "", err
	}
	// Only root may give a file away, but a member may keep its group.
	node := fsys.InodeOf(path, info)
	if err := file.Chown(node.User, node.Group); err != nil {
		_ = file.Chown(-1, node.Group)
	}
	err = fill(file, content)
	if err == nil {
		err = file.Chmod(info.Mode())
	}
	err = errors.Join(err, file.Close())
	if err != nil {
		return "", errors.Join(err, os.Remove(file.Name()))
	}
	return file.Name(), nil
}
