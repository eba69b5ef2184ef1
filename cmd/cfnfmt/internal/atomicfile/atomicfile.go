// Package atomicfile creates and replaces files so that a failure, a signal or a power cut never loses their content.
//
// New content is written to a temporary file in the same folder, synced to the disk, and only then given the file's
// name. The exception is a file with several hard links, which is overwritten in place after a backup has been made.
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

// syncFile flushes a file to the disk. It is a variable so that tests can observe the calls and make them fail.
// Otherwise only a power cut would show whether a file was synced.
var syncFile = (*os.File).Sync

// link creates a hard link. It is a variable so that a test can simulate a file system without hard links.
var link = os.Link

// writeLock lets [Halt] wait for the file writes in progress. Each file write holds this lock in shared mode (RLock),
// so that several writes can run in parallel. Halt takes the lock in exclusive mode.
var writeLock sync.RWMutex

// Halt waits for the writes in progress to finish, and blocks all later writes forever. The process can then exit
// without leaving a partly written file or a temporary file.
func Halt() { writeLock.Lock() }

// Create writes the given content to a new file at path. The file is either written completely or not created at all.
// If the file already exists, Create returns an error and does not change the file. The new file has the given mode,
// minus the bits of the umask.
func Create(path string, content []byte, mode fs.FileMode) error {
	writeLock.RLock()
	defer writeLock.RUnlock()
	file, err := createSibling(path, ".tmp", mode)
	if err != nil {
		return err
	}
	err = errors.Join(writeAndSync(file, content), file.Close())
	// Give the temporary file its final name by creating a hard link. A link fails if path already exists, whereas a
	// rename would overwrite the existing file.
	if err == nil && link(file.Name(), path) != nil {
		err = renameIfFree(file.Name(), path)
		if err == nil {
			return nil
		}
	}
	return errors.Join(err, os.Remove(file.Name()))
}

// renameIfFree renames the file at tempPath to path, and fails if path already exists. It is the fallback for file
// systems without hard links. A rename alone would overwrite an existing file. So renameIfFree first reserves the name
// by creating an empty file, which fails if the name is taken.
func renameIfFree(tempPath, path string) error {
	empty, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	if err := errors.Join(empty.Close(), os.Rename(tempPath, path)); err != nil {
		return errors.Join(err, os.Remove(path))
	}
	return nil
}

// Replace overwrites the file at path with newContent, following symbolic links. It fails if the file is read-only, or
// if the file no longer contains oldContent. After an error, either the file still has its old content, or the error
// message names a backup file with that content.
func Replace(path string, oldContent, newContent []byte) error {
	writeLock.RLock()
	defer writeLock.RUnlock()
	path, err := filepath.EvalSymlinks(path)
	if err != nil {
		return err
	}
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	// Check the write permission explicitly, because the operating system would not always enforce it: a rename can
	// replace a read-only file, and the root user can write to any file.
	if info.Mode().Perm()&0o222 == 0 {
		return errReadOnly
	}
	if fsys.InodeOf(path, info).Links > 1 {
		return replaceInPlace(path, info, oldContent, newContent)
	}
	return replaceByRename(path, info, oldContent, newContent)
}

// replaceByRename replaces the file at path in two steps, so that a crash cannot leave a partly written file. It writes
// newContent to a temporary file on the disk, and then renames the temporary file to path.
func replaceByRename(path string, info fs.FileInfo, oldContent, newContent []byte) error {
	tempPath, err := writeSibling(path, ".tmp", info, newContent)
	if err != nil {
		return err
	}
	if err := renameIfUnchanged(tempPath, path, oldContent); err != nil {
		return errors.Join(err, os.Remove(tempPath))
	}
	return nil
}

// renameIfUnchanged renames the file at tempPath to path. It fails unless the file at path is writable and still
// contains oldContent.
func renameIfUnchanged(tempPath, path string, oldContent []byte) error {
	file, err := openUnchanged(path, oldContent)
	if err != nil {
		return err
	}
	// Windows cannot rename over an open file.
	if err := file.Close(); err != nil {
		return err
	}
	return os.Rename(tempPath, path)
}

// replaceInPlace writes newContent directly into the file at path. It is used for a file with several hard links,
// because after a rename the other links would still have the old content. A backup is written first, and the old
// content is restored if the write fails.
func replaceInPlace(path string, info fs.FileInfo, oldContent, newContent []byte) error {
	backup, err := writeSibling(path, ".bak", info, oldContent)
	if err != nil {
		return err
	}
	// Flush the backup's folder to the disk too. Otherwise, after a power cut, the backup might be missing from the
	// folder.
	if err := syncFolder(filepath.Dir(backup)); err != nil {
		return errors.Join(err, os.Remove(backup))
	}
	file, err := openUnchanged(path, oldContent)
	if err != nil {
		return errors.Join(err, os.Remove(backup))
	}
	defer file.Close()
	err = writeAndSync(file, newContent)
	if err != nil && writeAndSync(file, oldContent) != nil {
		// Do not wrap err with %w. If an error wraps a file system error, report.Describe prints only the inner error,
		// so the user would not see the name of the backup.
		return fmt.Errorf("%s; the file may be damaged, and its old content is in %s", err.Error(), backup)
	}
	return errors.Join(err, os.Remove(backup))
}

// syncFolder flushes the entries of a folder to the disk. If the operating system or the file system cannot sync
// folders, syncFolder does nothing and returns nil.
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

// openUnchanged opens the file at path for writing. It returns errChanged if the file no longer has exactly the given
// content.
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

// checkContent returns errChanged unless the file has exactly the given content.
func checkContent(file *os.File, content []byte) error {
	// Read one extra byte, to detect a file that has grown.
	current := make([]byte, len(content)+1)
	n, err := file.ReadAt(current, 0)
	if err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	if !bytes.Equal(current[:n], content) {
		return errChanged
	}
	return nil
}

// writeAndSync replaces everything in the file with the given content, and flushes the file to the disk.
func writeAndSync(file *os.File, content []byte) error {
	if _, err := file.WriteAt(content, 0); err != nil {
		return err
	}
	if err := file.Truncate(int64(len(content))); err != nil {
		return err
	}
	return syncFile(file)
}

// createSibling creates a new file in the same folder as the file at path. The new file's name is random and ends with
// the given suffix. Unlike [os.CreateTemp], createSibling lets the caller choose the mode.
func createSibling(path, suffix string, mode fs.FileMode) (*os.File, error) {
	// Avoid filepath.Dir and filepath.Join, because they remove ".." from a path without looking at the disk. For a
	// path such as "symlink/../a.yaml", they would give the wrong folder.
	dir, _ := filepath.Split(path)
	file, err := os.OpenFile(dir+".cfnfmt-"+rand.Text()+suffix, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return nil, fmt.Errorf("cannot create a temporary file beside it: %w", errors.Unwrap(err))
	}
	return file, nil
}

// writeSibling writes the given content to a new file in the same folder as the file at path, and returns the new
// file's name. The parameter info describes the file at path. The new file gets the same mode and, if the system
// permits it, the same owner and group.
func writeSibling(path, suffix string, info fs.FileInfo, content []byte) (string, error) {
	file, err := createSibling(path, suffix, 0o600)
	if err != nil {
		return "", err
	}
	// Only the root user is allowed to change a file's owner. If setting the owner fails, try to set only the group,
	// which any member of that group is allowed to do.
	inode := fsys.InodeOf(path, info)
	if err := file.Chown(inode.User, inode.Group); err != nil {
		_ = file.Chown(-1, inode.Group)
	}
	err = writeAndSync(file, content)
	if err == nil {
		err = file.Chmod(info.Mode())
	}
	err = errors.Join(err, file.Close())
	if err != nil {
		return "", errors.Join(err, os.Remove(file.Name()))
	}
	return file.Name(), nil
}
