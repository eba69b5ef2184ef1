package atomicfile

import (
	"errors"
	"os"
)

// link creates a hard link. It is a variable so that a test can simulate a file system without hard links.
var link = os.Link

// Create writes the given content to a new file at path, with the usual permissions of a new file. The file is either
// written completely or not created at all. If the file already exists, Create returns an error and does not change the
// file.
func Create(path string, content []byte) error {
	writeLock.RLock()
	defer writeLock.RUnlock()
	temp, err := createSibling(path, ".tmp", withMode(0o666))
	if err != nil {
		return err
	}
	return publish(temp, path, content)
}

// CreateLike is like [Create], for content that was derived from the file at sourcePath in the same folder. Nobody who
// cannot read the source can read the new file.
//
// The new file gets the source's read and write permissions, minus the bits of the umask. If that cannot
// be shown to be safe, as when the source has an ACL of its own, only the current user can read the new file.
func CreateLike(sourcePath, path string, content []byte) error {
	writeLock.RLock()
	defer writeLock.RUnlock()
	source, err := os.Lstat(sourcePath)
	if err != nil {
		return err
	}
	// The target of a symbolic link might be protected only by the folder that it is in, so its permissions prove
	// nothing about who may read it.
	if source.Mode().IsRegular() {
		const ownerWrites, anyoneReadsAndWrites = 0o200, 0o666
		temp, err := createSibling(path, ".tmp", withMode(source.Mode().Perm()&anyoneReadsAndWrites|ownerWrites))
		if err != nil {
			return err
		}
		if hasNoNewReaders(temp, sourcePath) {
			return publish(temp, path, content)
		}
		// Start again with another file, because someone might have opened this one while it was empty.
		if err := discard(temp); err != nil {
			return err
		}
	}
	temp, err := createSibling(path, ".tmp", createPrivate)
	if err != nil {
		return err
	}
	return publish(temp, path, content)
}

// publish writes the content to an empty temporary file, and then gives that file the name path. It fails if path
// already exists.
func publish(temp *os.File, path string, content []byte) error {
	if err := fill(temp, content); err != nil {
		return err
	}
	// A hard link fails if path already exists, whereas a rename would overwrite the existing file.
	if link(temp.Name(), path) == nil {
		return os.Remove(temp.Name())
	}
	if err := renameIfFree(temp.Name(), path); err != nil {
		return errors.Join(err, os.Remove(temp.Name()))
	}
	return nil
}

// renameIfFree renames the file at tempPath to path, and fails if path already exists. It is the fallback for file
// systems without hard links. A rename alone would overwrite an existing file. So renameIfFree first reserves the name
// by creating an empty file, which fails if the name is taken.
func renameIfFree(tempPath, path string) error {
	empty, err := withMode(0o600)(path)
	if err != nil {
		return err
	}
	if err := errors.Join(empty.Close(), os.Rename(tempPath, path)); err != nil {
		return errors.Join(err, os.Remove(path))
	}
	return nil
}
