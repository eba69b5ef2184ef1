package atomicfile

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"
)

var errDisk = errors.New("the disk failed")

// linkings names the two ways in which Replace writes. It writes in place if the file has a second hard link.
var linkings = map[string]bool{"by rename": false, "in place": true}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// newFile writes content to a file that is alone in its folder. If linked, the file has a hard link in another folder.
func newFile(t *testing.T, content string, linked bool) string {
	t.Helper()
	dir, err := filepath.EvalSymlinks(t.TempDir())
	must(t, err)
	path := filepath.Join(dir, "t.yaml")
	must(t, os.WriteFile(path, []byte(content), 0o644))
	if linked {
		must(t, os.Link(path, filepath.Join(t.TempDir(), "other")))
	}
	return path
}

// skipUnlessRenamed skips a test of renaming if Replace always writes in place, as it does on macOS and Windows.
func skipUnlessRenamed(t *testing.T) {
	t.Helper()
	twin, err := createTwin(newFile(t, "", false))
	must(t, err)
	if twin == nil {
		t.Skip("files on this file system are always written in place")
	}
	must(t, discard(twin))
}

func replace(path, oldContent, newContent string) error {
	return Replace(context.Background(), path, []byte(oldContent), []byte(newContent), func() {})
}

func replaceOldWithNew(path string) error { return replace(path, "old", "new") }

// checkFolder checks the contents of all files in the folder of path, so it also finds leftover temporary files.
func checkFolder(t *testing.T, path string, want ...string) {
	t.Helper()
	entries, err := os.ReadDir(filepath.Dir(path))
	must(t, err)
	var got []string
	for _, entry := range entries {
		content, err := os.ReadFile(filepath.Join(filepath.Dir(path), entry.Name()))
		must(t, err)
		got = append(got, string(content))
	}
	if !slices.Equal(got, want) {
		t.Errorf("the files %v contain %q, want %q", entries, got, want)
	}
}

// onSync calls hook in place of each sync. At the end of the test, it checks that every synced file has been closed.
func onSync(t *testing.T, hook func(file) error) {
	realSync := syncFile
	var files []file
	syncFile = func(f file) error {
		files = append(files, f)
		return hook(f)
	}
	t.Cleanup(func() {
		syncFile = realSync
		for _, f := range files {
			if f.Close() == nil {
				t.Errorf("%s was left open", f.Name())
			}
		}
	})
}

func onLink(t *testing.T, hook func(oldPath, newPath string) error) {
	link = hook
	t.Cleanup(func() { link = os.Link })
}

// roleOf returns the extension of a file, such as .tmp or .bak, or else "folder".
func roleOf(f file) string {
	if info, err := f.Stat(); err == nil && info.IsDir() {
		return "folder"
	}
	return filepath.Ext(f.Name())
}

func TestReplace(t *testing.T) {
	for name, linked := range linkings {
		t.Run(name, func(t *testing.T) {
			path := newFile(t, "old and long", linked)
			must(t, os.Chmod(path, 0o640))
			before, err := os.Stat(path)
			must(t, err)
			must(t, replace(path, "old and long", "new"))
			checkFolder(t, path, "new")
			after, err := os.Stat(path)
			must(t, err)
			if after.Mode() != before.Mode() {
				t.Errorf("the mode changed from %v to %v", before.Mode(), after.Mode())
			}
		})
	}
}

func TestAChangedFileIsNotReplaced(t *testing.T) {
	for change, current := range map[string]string{
		"edited": "ours", "extended": "old and more", "shortened": "ol", "emptied": "",
	} {
		for name, linked := range linkings {
			t.Run(change+"/"+name, func(t *testing.T) {
				path := newFile(t, current, linked)
				if err := replaceOldWithNew(path); !errors.Is(err, errChanged) {
					t.Errorf("got %v", err)
				}
				checkFolder(t, path, current)
			})
		}
	}
}

func TestAReadOnlyFileIsNotReplaced(t *testing.T) {
	path := newFile(t, "old", false)
	must(t, os.Chmod(path, 0o444))
	if err := replaceOldWithNew(path); !errors.Is(err, errReadOnly) {
		t.Errorf("got %v", err)
	}
	checkFolder(t, path, "old")
}

func TestAFileDeletedDuringTheWriteStaysDeleted(t *testing.T) {
	skipUnlessRenamed(t)
	path := newFile(t, "old", false)
	onSync(t, func(file) error { return os.Remove(path) })
	if err := replaceOldWithNew(path); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("got %v", err)
	}
	checkFolder(t, path)
}

// Both writers find the old content when they start. The first is paused just before its write, which is when the
// second would also pass the check for changes if there were no lock.
func TestConcurrentWritesInPlaceDoNotMix(t *testing.T) {
	path := newFile(t, "old", true)
	second := make(chan error, 1)
	var isPaused atomic.Bool
	overwriting := make(chan struct{})
	realSync := syncFile
	t.Cleanup(func() { syncFile = realSync })
	syncFile = func(f file) error {
		if roleOf(f) != ".bak" {
			return nil
		}
		if !isPaused.CompareAndSwap(false, true) {
			close(overwriting)
			return nil
		}
		go func() { second <- replace(path, "old", "a much longer text") }()
		select {
		case <-overwriting:
			t.Error("the second writer got past the lock")
		case <-time.After(50 * time.Millisecond): // A slow machine can only make this test miss a bug, never fail.
		}
		return nil
	}
	must(t, replaceOldWithNew(path))
	if err := <-second; !errors.Is(err, errChanged) {
		t.Errorf("the second writer got %v", err)
	}
	checkFolder(t, path, "new")
}

func TestAMissingFolderIsAnError(t *testing.T) {
	path := filepath.Join(t.TempDir(), "missing", "t.yaml")
	for name, c := range map[string]struct {
		err  error
		want string
	}{
		"Create":     {Create(path, nil), "cannot create a temporary file"},
		"Replace":    {replaceOldWithNew(path), "missing"},
		"CreateLike": {CreateLike(newFile(t, "", false), path, nil), "cannot create a temporary file"},
	} {
		t.Run(name, func(t *testing.T) {
			if !errors.Is(c.err, fs.ErrNotExist) || !strings.Contains(c.err.Error(), c.want) {
				t.Errorf("got %v, want an error that contains %q", c.err, c.want)
			}
		})
	}
}

func TestContentIsSyncedBeforeItIsReliedOn(t *testing.T) {
	if err := syncFile((*os.File)(nil)); !errors.Is(err, os.ErrInvalid) {
		t.Errorf("syncFile does not reach the file: syncing a nil file gives %v", err)
	}
	for name, c := range map[string]struct {
		linked bool
		want   []string
	}{
		"by rename": {false, []string{".tmp has new, the file old"}},
		"in place":  {true, []string{".bak has old, the file old", "folder", ".yaml has new, the file new"}},
	} {
		t.Run(name, func(t *testing.T) {
			if runtime.GOOS == "windows" {
				c.want = slices.DeleteFunc(c.want, func(sync string) bool { return sync == "folder" })
			}
			if !c.linked {
				skipUnlessRenamed(t)
			}
			path := newFile(t, "old", c.linked)
			var syncs []string
			onSync(t, func(f file) error {
				if f.Name() == filepath.Dir(path) {
					syncs = append(syncs, "folder")
					return f.Sync()
				}
				synced, _ := os.ReadFile(f.Name())
				current, _ := os.ReadFile(path)
				syncs = append(syncs, roleOf(f)+" has "+string(synced)+", the file "+string(current))
				return f.Sync()
			})
			if err := replaceOldWithNew(path); err != nil || !slices.Equal(syncs, c.want) {
				t.Errorf("got %v, after the syncs %q", err, syncs)
			}
		})
	}
}

func TestOneFailedSync(t *testing.T) {
	for name, c := range map[string]struct {
		linked       bool
		role         string
		err, wantErr error
		want         string
	}{
		"of the temporary file":    {false, ".tmp", errDisk, errDisk, "old"},
		"of the backup":            {true, ".bak", errDisk, errDisk, "old"},
		"of the folder":            {true, "folder", errDisk, errDisk, "old"},
		"of the file":              {true, ".yaml", errDisk, errDisk, "old"},
		"unsupported for a folder": {true, "folder", errors.ErrUnsupported, nil, "new"},
		"invalid for a folder":     {true, "folder", syscall.EINVAL, nil, "new"},
	} {
		t.Run(name, func(t *testing.T) {
			if c.role == "folder" && runtime.GOOS == "windows" {
				t.Skip("Windows does not sync folders")
			}
			if !c.linked {
				skipUnlessRenamed(t)
			}
			path := newFile(t, "old", c.linked)
			hasFailed := false
			onSync(t, func(f file) error {
				if hasFailed || roleOf(f) != c.role {
					return nil
				}
				hasFailed = true
				return c.err
			})
			if err := replaceOldWithNew(path); !hasFailed || !errors.Is(err, c.wantErr) {
				t.Errorf("got %v, want %v; a sync failed: %v", err, c.wantErr, hasFailed)
			}
			checkFolder(t, path, c.want)
		})
	}
}

func TestTheBackupStaysIfTheOldContentCannotBeRestored(t *testing.T) {
	path := newFile(t, "old", true)
	var backup string
	onSync(t, func(f file) error {
		switch roleOf(f) {
		case ".bak":
			backup = f.Name()
		case ".yaml":
			return errors.Join(errDisk, f.Close()) // Closing the file makes the next write fail too.
		}
		return nil
	})
	err := replaceOldWithNew(path)
	if err == nil || errors.Is(err, errDisk) || !strings.HasSuffix(err.Error(), "its old content is in "+backup) {
		t.Errorf("got %v, want an error that names %s and wraps no other", err, backup)
	}
	checkFolder(t, path, "old", "new")
}

func TestFailedReadsAndWritesAreReturned(t *testing.T) {
	for name, c := range map[string]struct {
		flag int
		use  func(file) error
	}{
		"read": {os.O_WRONLY, func(f file) error { return checkUnchanged(f, nil) }},
		// WriteAt fails on a file that is open for appending.
		"write": {os.O_WRONLY | os.O_APPEND, func(f file) error { return writeAndSync(f, []byte("new")) }},
		// Writing no bytes succeeds even on a read-only file, so the first call to fail is Truncate.
		"truncate": {os.O_RDONLY, func(f file) error { return writeAndSync(f, nil) }},
	} {
		t.Run(name, func(t *testing.T) {
			f, err := os.OpenFile(newFile(t, "old", false), c.flag, 0)
			must(t, err)
			defer f.Close()
			if c.use(f) == nil {
				t.Error("got no error")
			}
		})
	}
}

func TestACreatedFileAppearsWholeAndReplacesNone(t *testing.T) {
	for name, linkFile := range map[string]func(string, string) error{
		"with hard links":    os.Link,
		"without hard links": func(string, string) error { return errors.ErrUnsupported },
	} {
		t.Run(name, func(t *testing.T) {
			onLink(t, linkFile)
			path := filepath.Join(t.TempDir(), "t.yaml")
			var whileWriting error
			onSync(t, func(f file) error {
				_, whileWriting = os.Lstat(path)
				return f.Sync()
			})
			if err := Create(path, []byte("first")); err != nil || !errors.Is(whileWriting, fs.ErrNotExist) {
				t.Errorf("got %v, and %v for the name before the sync", err, whileWriting)
			}
			if err := Create(path, []byte("second")); !errors.Is(err, fs.ErrExist) {
				t.Errorf("the second time, got %v", err)
			}
			checkFolder(t, path, "first")
		})
	}
}

func TestAFailedCreateLeavesNoFile(t *testing.T) {
	for name, inject := range map[string]func(*testing.T){
		"the sync fails": func(t *testing.T) { onSync(t, func(file) error { return errDisk }) },
		"the rename fails": func(t *testing.T) {
			onLink(t, func(temporary, _ string) error { return errors.Join(errDisk, os.Remove(temporary)) })
		},
	} {
		t.Run(name, func(t *testing.T) {
			inject(t)
			path := filepath.Join(t.TempDir(), "t.yaml")
			if Create(path, []byte("new")) == nil {
				t.Error("got no error")
			}
			checkFolder(t, path)
		})
	}
}

func TestHaltWaitsForAWriteAndBlocksTheNext(t *testing.T) {
	// A slow machine can only make this test miss a bug, never fail.
	isBlocked := func(done <-chan struct{}) bool {
		select {
		case <-done:
			return false
		case <-time.After(10 * time.Millisecond):
			return true
		}
	}
	start := func(f func()) <-chan struct{} {
		done := make(chan struct{})
		go func() {
			defer close(done)
			f()
		}()
		return done
	}
	for name, write := range map[string]func(path string) error{
		"Create":  func(path string) error { return Create(path+".new", nil) },
		"Replace": replaceOldWithNew,
	} {
		t.Run(name, func(t *testing.T) {
			first, second := newFile(t, "old", false), newFile(t, "old", false)
			var halted <-chan struct{}
			onSync(t, func(file) error {
				if halted == nil {
					if halted = start(Halt); !isBlocked(halted) {
						t.Error("Halt returned during a write")
					}
				}
				return nil
			})
			must(t, write(first))
			<-halted
			var err error
			written := start(func() { err = write(second) })
			if !isBlocked(written) {
				t.Fatal("a write ran after Halt")
			}
			checkFolder(t, second, "old")
			// Undo Halt, so that the other tests can write. TryLock makes Unlock safe even if Halt took no lock.
			writeLock.TryLock()
			writeLock.Unlock()
			<-written
			must(t, err)
		})
	}
}
