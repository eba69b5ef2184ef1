//go:build unix

package atomicfile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"testing"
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
	actAsOtherUser(t)
	return filepath.Base(path)
}

func actAsOtherUser(t *testing.T) {
	t.Helper()
	if err := syscall.Seteuid(otherID); err != nil {
		t.Skipf("cannot act as another user: %v", err)
	}
	t.Cleanup(func() { must(t, syscall.Seteuid(0)) })
}

func checkMode(t *testing.T, path string, want fs.FileMode) {
	t.Helper()
	info, err := os.Stat(path)
	must(t, err)
	if info.Mode() != want {
		t.Errorf("the mode of %s is %v, want %v", path, info.Mode(), want)
	}
}

func checkOwner(t *testing.T, path string, user, group int) {
	t.Helper()
	info, err := os.Stat(path)
	must(t, err)
	if got := info.Sys().(*syscall.Stat_t); int(got.Uid) != user || int(got.Gid) != group {
		t.Errorf("the owner is %d:%d, want %d:%d", got.Uid, got.Gid, user, group)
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

func TestAnOrdinaryUserKeepsTheOwnerAndTheGroup(t *testing.T) {
	const strangeID = otherID + 1
	for name, c := range map[string]struct {
		user, group      int
		mode, folderMode fs.FileMode
	}{
		"of another user's file":            {0, os.Getegid(), 0o660, 0o755},
		"of a file in a foreign group":      {otherID, strangeID, 0o660, 0o755},
		"in a folder that passes on groups": {otherID, os.Getegid(), 0o660, 0o755 | fs.ModeSetgid},
		"in a sticky folder":                {strangeID, strangeID, 0o666, 0o777 | fs.ModeSticky},
		"of a file with the setuid bit":     {otherID, os.Getegid(), 0o750 | fs.ModeSetuid, 0o755},
	} {
		t.Run(name, func(t *testing.T) {
			path := newFile(t, "old", false)
			chownOrSkip(t, path, c.user, c.group)
			must(t, os.Chmod(path, c.mode))
			t.Chdir(filepath.Dir(path))
			folderOwner := otherID
			if c.folderMode&fs.ModeSticky != 0 {
				folderOwner = 0
			}
			chownOrSkip(t, ".", folderOwner, strangeID)
			must(t, os.Chmod(".", c.folderMode))
			actAsOtherUser(t)
			must(t, replaceOldWithNew("t.yaml"))
			checkFolder(t, "t.yaml", "new")
			checkOwner(t, "t.yaml", c.user, c.group)
			checkMode(t, "t.yaml", c.mode)
		})
	}
}

func TestAFileThatAnEditorReplacedIsNotWritten(t *testing.T) {
	path := newFile(t, "old", true)
	onSync(t, func(f file) error {
		if roleOf(f) == ".bak" {
			must(t, os.Remove(path))
			must(t, os.WriteFile(path, []byte("saved"), 0o644))
		}
		return nil
	})
	if err := replaceOldWithNew(path); !errors.Is(err, errChanged) {
		t.Errorf("got %v", err)
	}
	checkFolder(t, path, "saved")
}

func TestOnlyTheWriterCanReadABackup(t *testing.T) {
	backups := 0
	onSync(t, func(f file) error {
		if roleOf(f) == ".bak" {
			backups++
			checkMode(t, f.Name(), 0o600)
		}
		return nil
	})
	if err := replaceOldWithNew(newFile(t, "old", true)); err != nil || backups != 1 {
		t.Errorf("got %v and %d backups", err, backups)
	}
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
