//go:build unix

package atomicfile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/fsys"
)

// otherID is the id of a user and of a group that the tests do not run as.
const otherID = 54321

func chownOrSkip(t *testing.T, path string, user, group int) {
	t.Helper()
	if err := os.Chown(path, user, group); err != nil {
		t.Skipf("this test needs root: %v", err)
	}
}

// dropRoot makes a test that runs as root act as an ordinary user, in the folder of path. It returns the relative path,
// because that user may not search the folders above.
func dropRoot(t *testing.T, path string) string {
	t.Helper()
	if os.Geteuid() != 0 {
		return path
	}
	t.Chdir(filepath.Dir(path))
	chownOrSkip(t, ".", otherID, -1)
	if err := syscall.Seteuid(otherID); err != nil {
		t.Skipf("cannot act as another user: %v", err)
	}
	t.Cleanup(func() { must(t, syscall.Seteuid(0)) })
	return filepath.Base(path)
}

func checkOwner(t *testing.T, path string, user, group int) {
	t.Helper()
	info, err := os.Stat(path)
	must(t, err)
	if got := fsys.InodeOf(path, info); got.User != user || got.Group != group {
		t.Errorf("the owner is %d:%d, want %d:%d", got.User, got.Group, user, group)
	}
}

func TestReplaceWritesThroughASymbolicLink(t *testing.T) {
	path, symlink := newFile(t, "old", false), filepath.Join(t.TempDir(), "link")
	must(t, os.Symlink(path, symlink))
	must(t, replaceOldWithNew(symlink))
	checkFolder(t, path, "new")
	checkFolder(t, symlink, "new")
}

func TestRootKeepsTheOwner(t *testing.T) {
	path := newFile(t, "old", false)
	chownOrSkip(t, path, otherID, otherID)
	must(t, replaceOldWithNew(path))
	checkOwner(t, path, otherID, otherID)
}

func TestAMemberKeepsTheGroupOfAnotherUsersFile(t *testing.T) {
	path := newFile(t, "old", false)
	must(t, os.Chmod(path, 0o664))
	chownOrSkip(t, path, 0, os.Getegid())
	// New files inherit the folder's group, so the temporary file starts in the wrong group.
	chownOrSkip(t, filepath.Dir(path), -1, otherID)
	must(t, os.Chmod(filepath.Dir(path), 0o755|fs.ModeSetgid))
	path = dropRoot(t, path)
	must(t, replaceOldWithNew(path))
	checkOwner(t, path, otherID, os.Getegid())
}

func TestAFileThatOnlyOthersMayWriteIsNotReplaced(t *testing.T) {
	path := newFile(t, "old", false)
	must(t, os.Chmod(path, 0o464))
	if os.Geteuid() == 0 {
		chownOrSkip(t, path, otherID, -1)
	}
	path = dropRoot(t, path)
	if err := replaceOldWithNew(path); !errors.Is(err, errReadOnly) {
		t.Errorf("got %v", err)
	}
	checkFolder(t, path, "old")
}

func TestSyncingAMissingFolderIsAnError(t *testing.T) {
	if err := syncFolder(filepath.Join(t.TempDir(), "missing")); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("got %v", err)
	}
}
