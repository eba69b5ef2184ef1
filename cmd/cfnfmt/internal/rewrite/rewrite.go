// Package rewrite replaces a file's content without ever losing it.
package rewrite

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/inode"
)

var (
	errReadOnly = errors.New("the file is read-only")
	errChanged  = errors.New("the file changed while it was being formatted")
)

// File replaces before with after in the file at path, following links. On an
// error the file holds what it held, or the error names a backup.
func File(path string, before, after []byte) error {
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
	if inode.Of(path, info).Links > 1 {
		return overwrite(path, info, before, after)
	}
	return replace(path, info, before, after)
}

func replace(path string, info fs.FileInfo, before, after []byte) error {
	temporary, err := writeSibling(path, ".tmp", info, after)
	if err != nil {
		return err
	}
	file, err := openUnchanged(path, before)
	if err == nil {
		err = file.Close()
	}
	if err == nil {
		err = os.Rename(temporary, path)
	}
	if err != nil {
		return errors.Join(err, os.Remove(temporary))
	}
	return nil
}

// overwrite writes in place, because a rename would part a file from its other names.
func overwrite(path string, info fs.FileInfo, before, after []byte) error {
	backup, err := writeSibling(path, ".bak", info, before)
	if err != nil {
		return err
	}
	file, err := openUnchanged(path, before)
	if err != nil {
		return errors.Join(err, os.Remove(backup))
	}
	defer file.Close()
	if err = fill(file, after); err != nil && fill(file, before) != nil {
		return fmt.Errorf("%s; the file may be damaged, and its old content is in %s", err.Error(), backup)
	}
	return errors.Join(err, os.Remove(backup))
}

// openUnchanged opens path for writing, if it still holds content.
func openUnchanged(path string, content []byte) (*os.File, error) {
	file, err := os.OpenFile(path, os.O_RDWR, 0)
	if errors.Is(err, fs.ErrPermission) {
		return nil, errReadOnly
	} else if err != nil {
		return nil, err
	}
	current := make([]byte, len(content)+1)
	n, err := file.ReadAt(current, 0)
	if err == nil || errors.Is(err, io.EOF) {
		if bytes.Equal(current[:n], content) {
			return file, nil
		}
		err = errChanged
	}
	return nil, errors.Join(err, file.Close())
}

func fill(file *os.File, content []byte) error {
	if _, err := file.WriteAt(content, 0); err != nil {
		return err
	}
	if err := file.Truncate(int64(len(content))); err != nil {
		return err
	}
	return file.Sync()
}

// writeSibling writes content to a new file beside path, with its owner and mode.
func writeSibling(path, suffix string, info fs.FileInfo, content []byte) (string, error) {
	file, err := os.CreateTemp(filepath.Dir(path), ".cfnfmt-*"+suffix)
	if err != nil {
		return "", fmt.Errorf("cannot create a temporary file beside it: %w", errors.Unwrap(err))
	}
	// Only root may give a file away, but a member may keep its group.
	if node := inode.Of(path, info); file.Chown(node.User, node.Group) != nil {
		_ = file.Chown(-1, node.Group)
	}
	err = fill(file, content)
	if err == nil {
		err = file.Chmod(info.Mode())
	}
	if err = errors.Join(err, file.Close()); err != nil {
		return "", errors.Join(err, os.Remove(file.Name()))
	}
	return file.Name(), nil
}
