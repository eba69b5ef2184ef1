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

// writeLock lets [Halt] wait for writes. Each write holds a read lock, so that writes can run in parallel, and Halt
// takes the exclusive lock.
var writeLock sync.RWMutex

// Halt waits for the writes in progress to finish, and blocks all later writes forever. The process can then exit
// without leaving a partly written file or a temporary file.
func Halt() { writeLock.Lock() }

// Create writes content to a new file at path. The file is either written completely or not created. If path already
// exists, Create returns an error and leaves it alone. The umask applies to mode.
func Create(path string, content []byte, mode fs.FileMode) error {
	writeLock.RLock()
	defer writeLock.RUnlock()
	file, err := createSibling(path, ".tmp", mode)
	if err != nil {
		return err
	}
	err = errors.Join(writeAndSync(file, content), file.Close())
	// Give the file its name with a hard link, which unlike a rename fails if path already exists.
	if err == nil && link(file.Name(), path) != nil {
		err = renameIfFree(file.Name(), path)
		if err == nil {
			return nil
		}
	}
	return errors.Join(err, os.Remove(file.Name()))
}

// renameIfFree renames temporary to path, unless path exists. It is the fallback for file systems without hard links. A
// rename alone would replace an existing file, so the name is first claimed by creating an empty file exclusively.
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

// Replace changes the content of the file at path from before to after, following symbolic links. It fails if the file
// is read-only, or if it no longer contains before. After an error, either the file still has its old content, or the
// error names a backup of that content.
func Replace(path string, before, after []byte) error {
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
	// Check for a read-only file explicitly. The mode would not stop a rename over the file, nor any write by root.
	if info.Mode().Perm()&0o222 == 0 {
		return errReadOnly
	}
	if fsys.InodeOf(path, info).Links > 1 {
		return replaceInPlace(path, info, before, after)
	}
	return replaceByRename(path, info, before, after)
}

// replaceByRename writes and syncs a temporary file, and renames it to path, so that a crash cannot leave a partly
// written file.
func replaceByRename(path string, info fs.FileInfo, before, after []byte) error {
	temporary, err := writeSibling(path, ".tmp", info, after)
	if err != nil {
		return err
	}
	if err := renameIfUnchanged(temporary, path, before); err != nil {
		return errors.Join(err, os.Remove(temporary))
	}
	return nil
}

// renameIfUnchanged renames temporary to path, provided that path is writable and still contains before.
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

// replaceInPlace overwrites a file that has several hard links, because a rename would leave the other links with the
// old content. It first writes a backup, and it restores the old content if the write fails.
func replaceInPlace(path string, info fs.FileInfo, before, after []byte) error {
	backup, err := writeSibling(path, ".bak", info, before)
	if err != nil {
		return err
	}
	// Sync the folder too, or a power cut could lose the backup's name.
	if err := syncFolder(filepath.Dir(backup)); err != nil {
		return errors.Join(err, os.Remove(backup))
	}
	file, err := openUnchanged(path, before)
	if err != nil {
		return errors.Join(err, os.Remove(backup))
	}
	defer file.Close()
	err = writeAndSync(file, after)
	if err != nil && writeAndSync(file, before) != nil {
		// Do not wrap err with %w. Reports would then show only the inner error, and omit the backup's name.
		return fmt.Errorf("%s; the file may be damaged, and its old content is in %s", err.Error(), backup)
	}
	return errors.Join(err, os.Remove(backup))
}

// syncFolder flushes the entries of a folder to the disk. It succeeds without doing so if the operating system or the
// file system cannot sync folders.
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

// openUnchanged opens path for writing. It returns errChanged if the file no longer contains exactly content.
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

// checkContent returns errChanged unless file contains exactly content.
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

// writeAndSync replaces everything in file with content, and flushes the file to the disk.
func writeAndSync(file *os.File, content []byte) error {
	if _, err := file.WriteAt(content, 0); err != nil {
		return err
	}
	if err := file.Truncate(int64(len(content))); err != nil {
		return err
	}
	return syncFile(file)
}

// createSibling creates a file with a random name and the given suffix in the folder of path. Unlike [os.CreateTemp],
// it lets the caller choose the mode.
func createSibling(path, suffix string, mode fs.FileMode) (*os.File, error) {
	// Avoid filepath.Dir and filepath.Join. They clean the path, which gives the wrong folder for link/.. if link is a
	// symbolic link.
	dir, _ := filepath.Split(path)
	file, err := os.OpenFile(dir+".cfnfmt-"+rand.Text()+suffix, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return nil, fmt.Errorf("cannot create a temporary file beside it: %w", errors.Unwrap(err))
	}
	return file, nil
}

// writeSibling writes content to a new file in the folder of path, and returns the new file's name. The new file gets
// the mode in info and, if permitted, the owner and group of path.
func writeSibling(path, suffix string, info fs.FileInfo, content []byte) (string, error) {
	file, err := createSibling(path, suffix, 0o600)
	if err != nil {
		return "", err
	}
	// Only root may change a file's owner. If that fails, keep at least the group, which any member of it may set.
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
