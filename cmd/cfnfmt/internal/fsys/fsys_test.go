package fsys_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/fsys"
	"github.com/cfnfmt/cfnfmt/format"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// enterTree makes a new folder the working directory, and returns its real path. The folder contains:
//
//	a/b/file
//	link -> a/b
//	broken -> missing
func enterTree(t *testing.T) string {
	t.Helper()
	if runtime.GOOS == "windows" {
		t.Skip("this test needs Unix paths and symbolic links")
	}
	root, err := filepath.EvalSymlinks(t.TempDir())
	must(t, err)
	t.Chdir(root)
	must(t, os.MkdirAll("a/b", 0o755))
	must(t, os.WriteFile("a/b/file", []byte("text"), 0o644))
	must(t, errors.Join(os.Symlink("a/b", "link"), os.Symlink("missing", "broken")))
	return root
}

func TestPlaceOf(t *testing.T) {
	for name, c := range map[string]struct{ dir, path, wantAbs, wantReal string }{
		"no link":                              {"", "a/b/file", "/a/b/file", "/a/b/file"},
		"through a link":                       {"", "link/file", "/link/file", "/a/b/file"},
		"missing below a link":                 {"", "link/new/file", "/link/new/file", "/a/b/new/file"},
		"parent of a folder":                   {"", "a/../link", "/link", "/a/b"},
		"parent of a link":                     {"", "link/../new", "/a/new", "/a/new"},
		"parent of a linked working directory": {"/link", "../new", "/a/new", "/a/new"},
	} {
		t.Run(name, func(t *testing.T) {
			root := enterTree(t)
			t.Chdir(root + c.dir)
			want := fsys.Place{Abs: root + c.wantAbs, Real: root + c.wantReal}
			if got, err := (fsys.Disk{}).PlaceOf(c.path); got != want || err != nil {
				t.Errorf("got %v, %v, want %v", got, err, want)
			}
		})
	}
}

func TestChildAndRel(t *testing.T) {
	root := enterTree(t)
	dir := fsys.Place{Abs: root + "/link", Real: root + "/a/b"}
	if got, want := dir.Child("x"), (fsys.Place{Abs: dir.Abs + "/x", Real: dir.Real + "/x"}); got != want {
		t.Errorf("Child: got %v, want %v", got, want)
	}
	for name, c := range map[string]struct{ path, want string }{
		"below the link":        {"/link/file", "file"},
		"below the real folder": {"/a/b/file", "file"},
		"outside":               {"/a/x", "../x"},
	} {
		t.Run(name, func(t *testing.T) {
			if got, err := dir.Rel(root + c.path); got != c.want || err != nil {
				t.Errorf("got %q, %v, want %q", got, err, c.want)
			}
		})
	}
}

func TestJoinAndCleanable(t *testing.T) {
	enterTree(t)
	for name, c := range map[string]struct{ got, want string }{
		"Join keeps dots":                      {fsys.Join("link", "../x"), "link/../x"},
		"Join to the root":                     {fsys.Join("/", "x"), "/x"},
		"Join an absolute path":                {fsys.Join("link", "/x"), "/x"},
		"Cleanable keeps a link":               {fsys.Cleanable("link/file"), "link/file"},
		"Cleanable keeps harmless dots":        {fsys.Cleanable("a/../link"), "a/../link"},
		"Cleanable resolves dots after a link": {fsys.Cleanable("link/../x"), "a/x"},
	} {
		t.Run(name, func(t *testing.T) {
			if c.got != c.want {
				t.Errorf("got %q, want %q", c.got, c.want)
			}
		})
	}
}

func TestDisk(t *testing.T) {
	enterTree(t)
	var disk fsys.Disk
	if got, err := disk.ReadFile("link/file"); string(got) != "text" || err != nil {
		t.Errorf("reading through a link gives %q, %v", got, err)
	}
	if _, err := disk.ReadFile("a"); err == nil || err.Error() != "not a regular file" {
		t.Errorf("reading a folder gives %v", err)
	}
	if _, err := disk.ReadFile("broken"); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("reading a broken link gives %v", err)
	}
	if broken, missing := disk.Lstat("broken"), disk.Lstat("missing"); broken != nil || missing == nil {
		t.Errorf("Lstat gives %v for a broken link, and %v for a missing file", broken, missing)
	}
	must(t, os.Truncate("a/b/file", 2*format.MaxSize))
	if got, err := disk.ReadFile("a/b/file"); len(got) != format.MaxSize+1 || err != nil {
		t.Errorf("reading a large file gives %d bytes, %v", len(got), err)
	}
}

func TestHardLinksShareAnInode(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, errors.Join(os.WriteFile("a", nil, 0o644), os.WriteFile("b", nil, 0o644), os.Link("a", "linked")))
	inodeOf := func(path string) fsys.Inode {
		info, err := os.Stat(path)
		must(t, err)
		return fsys.InodeOf(path, info)
	}
	a, b, linked := inodeOf("a"), inodeOf("b"), inodeOf("linked")
	if a != linked || a.Links != 2 || b.Links != 1 || a.Number == b.Number {
		t.Errorf("got %+v for a file, %+v for its link, and %+v for another file", a, linked, b)
	}
}
