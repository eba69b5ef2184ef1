package atomicfile

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
)

var (
	errReadOnly = errors.New("the file is read-only")
	errChanged  = errors.New("the file changed while it was being formatted")
)

// specialBits are the bits of a file's mode that the system clears when the file is written.
const specialBits = fs.ModeSetuid | fs.ModeSetgid

// Replace overwrites the file at path with newContent, following symbolic links. The file keeps its owner, group, mode,
// ACL, extended attributes and hard links.
//
// Replace fails if the file is read-only, or if the file no longer contains oldContent. After an error, either the file
// still has its old content, or the error message names a backup file with that content.
//
// If Replace must wait for another process to unlock the file, it calls onWait first. Canceling ctx ends only that wait.
func Replace(ctx context.Context, path string, oldContent, newContent []byte, onWait func()) error {
	path, err := filepath.EvalSymlinks(path)
	if err != nil {
		return err
	}
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	// Check the write permission explicitly, because the root user can write to any file.
	if info.Mode().Perm()&0o222 == 0 {
		return errReadOnly
	}
	if isRenamed, err := replaceByRename(path, oldContent, newContent); isRenamed || err != nil {
		return err
	}
	current, err := os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		return explainPermission(err)
	}
	defer current.Close()
	// Without the file lock, two runs could both find the old content, and then mix their writes. Wait for that lock
	// before taking writeLock, so that Halt never waits for another process.
	if err := lock(ctx, current, onWait); err != nil {
		return err
	}
	return replaceInPlace(current, oldContent, newContent)
}

// replaceByRename writes newContent to a temporary file, and renames that file to path. This is the better way to
// replace a file, because no crash and no concurrent reader can ever see a partly written file.
//
// It reports false, and leaves the file alone, if the temporary file cannot take the file's place exactly.
func replaceByRename(path string, oldContent, newContent []byte) (isRenamed bool, err error) {
	writeLock.RLock()
	defer writeLock.RUnlock()
	temp, err := createTwin(path)
	if temp == nil {
		return false, err
	}
	if err := fill(temp, newContent); err != nil {
		return false, err
	}
	// A rename can replace a file that the user may not write, so open the file for writing to test that permission.
	current, err := os.OpenFile(path, os.O_RDWR, 0)
	if err == nil {
		err = errors.Join(checkUnchanged(current, oldContent), current.Close())
	}
	// A failed rename is not an error. For example, a file that is mounted on its own can only be written in place.
	if err == nil && os.Rename(temp.Name(), path) == nil {
		return true, nil
	}
	return false, errors.Join(explainPermission(err), os.Remove(temp.Name()))
}

// replaceInPlace writes newContent directly into the open file, so that the file keeps everything but its content. A
// backup is written first, and the old content is restored if the write fails.
func replaceInPlace(current *os.File, oldContent, newContent []byte) error {
	writeLock.RLock()
	defer writeLock.RUnlock()
	path := current.Name()
	backup, err := createSibling(path, ".bak", createPrivate)
	if err != nil {
		return err
	}
	if err := fill(backup, oldContent); err != nil {
		return err
	}
	// Flush the backup's folder to the disk too. Otherwise, after a power cut, the backup might be missing from the
	// folder.
	if err := errors.Join(syncFolder(filepath.Dir(path)), checkUnchanged(current, oldContent)); err != nil {
		return errors.Join(err, os.Remove(backup.Name()))
	}
	err = overwrite(current, newContent)
	if err != nil && overwrite(current, oldContent) != nil {
		// Do not wrap err with %w. If an error wraps a file system error, report.Describe prints only the inner error,
		// so the user would not see the name of the backup.
		return fmt.Errorf("%s; the file may be damaged, and its old content is in %s", err.Error(), backup.Name())
	}
	return errors.Join(err, os.Remove(backup.Name()))
}

// overwrite replaces the content of an existing file, and sets the file's [specialBits] again afterwards.
func overwrite(f file, content []byte) error {
	info, err := f.Stat()
	if err != nil {
		return err
	}
	err = writeAndSync(f, content)
	if info.Mode()&specialBits != 0 {
		_ = f.Chmod(info.Mode()) // only the file's owner may do this; any other user's write clears the bits for good
	}
	return err
}

// explainPermission turns the system's refusal to open a file for writing into errReadOnly.
func explainPermission(err error) error {
	if errors.Is(err, fs.ErrPermission) {
		return errReadOnly
	}
	return err
}

// checkUnchanged returns errChanged unless the open file has exactly the given content, and still has the name under
// which it was opened. An editor that saves by renaming takes that name away.
func checkUnchanged(f file, content []byte) error {
	opened, openedErr := f.Stat()
	named, namedErr := os.Stat(f.Name())
	if err := errors.Join(openedErr, namedErr); err != nil {
		return err
	}
	// Read one extra byte, to detect a file that has grown.
	current := make([]byte, len(content)+1)
	n, err := f.ReadAt(current, 0)
	if err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	if !bytes.Equal(current[:n], content) || !os.SameFile(opened, named) {
		return errChanged
	}
	return nil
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
