package atomicfile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"
)

func TestAChangedFileIsRefused(t *testing.T) {
	for _, current := range []string{"ours", "old and more", "ol", ""} {
		for _, linked := range []bool{false, true} {
			dir := t.TempDir()
			path := filepath.Join(dir, "t.yaml")
			err := os.WriteFile(path, []byte(current), 0o644)
			if linked {
				err = errors.Join(err, os.Link(path, filepath.Join(t.TempDir(), "twin")))
			}
			if err != nil {
				t.Fatal(err)
			}
			err = Replace(path, []byte("old"), []byte("new"))
			content, _ := os.ReadFile(path)
			if entries, _ := os.ReadDir(dir); !errors.Is(err, errChanged) || string(content) != current || len(entries) != 1 {
				t.Errorf("%q, linked %v: got %v, %q and %v", current, linked, err, content, entries)
			}
		}
	}
}

func TestContentIsSyncedBeforeItIsReliedOn(t *testing.T) {
	realSync := syncFile
	t.Cleanup(func() { syncFile = realSync })
	if err := realSync(nil); !errors.Is(err, os.ErrInvalid) {
		t.Errorf("syncing no file gives %v", err)
	}
	for linked, want := range map[bool][]string{
		false: {".tmp holds new, the file old"},
		true:  {".bak holds old, the file old", "the folder", ".yaml holds new, the file new"},
	} {
		if runtime.GOOS == "windows" {
			want = slices.DeleteFunc(want, func(sync string) bool { return sync == "the folder" })
		}
		dir, err := filepath.EvalSymlinks(t.TempDir())
		path := filepath.Join(dir, "t.yaml")
		err = errors.Join(err, os.WriteFile(path, []byte("old"), 0o644))
		if linked {
			err = errors.Join(err, os.Link(path, path+".twin"))
		}
		if err != nil {
			t.Fatal(err)
		}
		var syncs []string
		syncFile = func(file *os.File) error {
			if file.Name() == filepath.Dir(path) {
				syncs = append(syncs, "the folder")
				return realSync(file)
			}
			synced, _ := os.ReadFile(file.Name())
			current, _ := os.ReadFile(path)
			syncs = append(syncs, filepath.Ext(file.Name())+" holds "+string(synced)+", the file "+string(current))
			return realSync(file)
		}
		if err := Replace(path, []byte("old"), []byte("new")); err != nil || !slices.Equal(syncs, want) {
			t.Errorf("linked %v: got %v, after the syncs %q", linked, err, syncs)
		}
	}
}

func TestACreatedFileAppearsWholeAndReplacesNone(t *testing.T) {
	realSync := syncFile
	t.Cleanup(func() { syncFile, link = realSync, os.Link })
	for name, linkFile := range map[string]func(string, string) error{
		"with hard links": os.Link,
		"without":         func(string, string) error { return errors.ErrUnsupported },
	} {
		link = linkFile
		dir := t.TempDir()
		path := filepath.Join(dir, "t.yaml")
		var whileWriting error
		syncFile = func(file *os.File) error {
			_, whileWriting = os.Lstat(path)
			return realSync(file)
		}
		if err := Create(path, []byte("first"), 0o666); err != nil || !errors.Is(whileWriting, fs.ErrNotExist) {
			t.Errorf("%s: got %v, and %v for the name before the sync", name, err, whileWriting)
		}
		err := Create(path, []byte("second"), 0o666)
		content, _ := os.ReadFile(path)
		if entries, _ := os.ReadDir(dir); !errors.Is(err, fs.ErrExist) || string(content) != "first" || len(entries) != 1 {
			t.Errorf("%s: got %v, %q and %v", name, err, content, entries)
		}
	}
}
