package walk

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/fsys"
)

// nameFilter excludes the paths whose name starts with "excluded", and includes the files that end in ".part".
type nameFilter struct{}

func (nameFilter) Excluded(at fsys.Place) bool {
	return strings.HasPrefix(filepath.Base(at.Real), "excluded")
}

func (nameFilter) Included(at fsys.Place) bool { return filepath.Ext(at.Real) == ".part" }

// createFiles fills a new working directory. "a -> b" creates a symbolic link to b, "a == b" creates a hard link to
// b, "a: text" creates a file with that text, and a name alone creates an empty file.
func createFiles(t *testing.T, files ...string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for _, file := range files {
		name, rest, _ := strings.Cut(file, " ")
		name = strings.TrimSuffix(name, ":")
		err := os.MkdirAll(filepath.Dir(name), 0o755)
		if err != nil {
			t.Fatal(err)
		}
		if target, ok := strings.CutPrefix(rest, "-> "); ok {
			if err := os.Symlink(target, name); err != nil {
				t.Skipf("cannot create a symbolic link: %v", err)
			}
		} else if target, ok := strings.CutPrefix(rest, "== "); ok {
			err = os.Link(target, name)
		} else {
			err = os.WriteFile(name, []byte(rest), 0o644)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
}

func describe(e Entry) string {
	path := filepath.ToSlash(e.Path)
	switch {
	case e.Pending() && e.Named:
		return path + " (named)"
	case e.Pending():
		return path
	case errors.Is(e.Err, fs.ErrNotExist):
		return path + ": does not exist"
	}
	return path + ": " + e.Skip
}

func TestEntries(t *testing.T) {
	const (
		ignored        = ": ignored by .gitignore"
		wrongExtension = ": not a template's extension"
		duplicate      = ": already handled"
	)
	for _, test := range []struct {
		name        string
		files, args []string
		want        []string
	}{
		{
			name:  "a folder is walked in order of names",
			files: []string{"c.yaml", "b/t.yml", "a.template"},
			args:  []string{"./..."},
			want:  []string{"a.template", "b/t.yml", "c.yaml"},
		},
		{
			name:  "a file needs an extension unless it is named or included",
			files: []string{"a.part", "b.txt", "c.txt"},
			args:  []string{".", "c.txt"},
			want:  []string{"a.part", "b.txt" + wrongExtension, "c.txt" + wrongExtension, "c.txt (named)"},
		},
		{
			name:  "a named file wins over the same file in an earlier folder",
			files: []string{"t.yaml"},
			args:  []string{".", "t.yaml", "t.yaml"},
			want:  []string{"t.yaml" + duplicate, "t.yaml (named)", "t.yaml" + duplicate},
		},
		{
			name: "a missing argument is an error",
			args: []string{"t.yaml"},
			want: []string{"t.yaml: does not exist"},
		},
		{
			name:  "a tool's folder is skipped unless it is named",
			files: []string{"cdk.out/t.yaml", "node_modules/t.yaml"},
			args:  []string{".", "cdk.out"},
			want:  []string{"cdk.out: " + SkipToolFolder, "node_modules: " + SkipToolFolder, "cdk.out/t.yaml"},
		},
		{
			name:  "an excluded path is skipped however it is reached",
			files: []string{"excluded/t.yaml", "excluded.yaml", "link.yaml -> excluded.yaml"},
			args:  []string{"excluded", "."},
			want: []string{
				"excluded: " + SkipExcluded, "excluded: " + SkipExcluded,
				"excluded.yaml: " + SkipExcluded, "link.yaml: " + SkipExcluded,
			},
		},
		{
			name:  "a file is found under its own name before a link to it",
			files: []string{"a.yaml -> z.yaml", "z.yaml"},
			args:  []string{"."},
			want:  []string{"z.yaml", "a.yaml" + duplicate},
		},
		{
			name:  "hard links are one file",
			files: []string{"a.yaml", "b.yaml == a.yaml"},
			args:  []string{"."},
			want:  []string{"a.yaml", "b.yaml" + duplicate},
		},
		{
			name: "only links to files are followed",
			files: []string{
				"in/broken.yaml -> nothing", "in/file.yaml -> ../t.yaml", "in/folder.yaml -> ..",
				"in/up -> ..", "t.yaml",
			},
			args: []string{"in"},
			want: []string{
				"in/up: a link without a template's extension", "in/broken.yaml: a broken link", "in/file.yaml",
				"in/folder.yaml: not a regular file",
			},
		},
		{
			name:  "a .gitignore above the folder applies, but not to a named file",
			files: []string{".git", ".gitignore: *.yaml", "in/a.yaml", "b.yaml"},
			args:  []string{"in", "b.yaml"},
			want:  []string{"in/a.yaml" + ignored, "b.yaml (named)"},
		},
		{
			name:  "an inner .gitignore overrides an outer one",
			files: []string{".git", ".gitignore: *.yaml", "in/.gitignore: !a.yaml", "in/a.yaml", "in/b.yaml"},
			args:  []string{"in"},
			want:  []string{"in/.gitignore" + wrongExtension, "in/a.yaml", "in/b.yaml" + ignored},
		},
		{
			name:  "a .gitignore does not apply in a nested repository",
			files: []string{".git", ".gitignore: *.yaml", "in/sub/.git", "in/sub/a.yaml"},
			args:  []string{"in"},
			want:  []string{"in/sub/.git" + wrongExtension, "in/sub/a.yaml"},
		},
		{
			name:  "a .gitignore that is a link is not read",
			files: []string{".git", "rules: *.yaml", ".gitignore -> rules", "in/a.yaml"},
			args:  []string{"in"},
			want:  []string{"in/a.yaml"},
		},
	} {
		t.Run(test.name, func(t *testing.T) {
			createFiles(t, test.files...)
			var got []string
			for e := range Entries(test.args, nameFilter{}) {
				got = append(got, describe(e))
			}
			if !slices.Equal(got, test.want) {
				t.Errorf("got  %q\nwant %q", got, test.want)
			}
		})
	}
}

func TestEntriesHaveTheSizeOfTheFile(t *testing.T) {
	createFiles(t, "found.yaml: 123", "named.txt: 12345")
	var got []int64
	for e := range Entries([]string{"named.txt", "."}, nameFilter{}) {
		if e.Pending() {
			got = append(got, e.Size)
		}
	}
	if want := []int64{5, 3}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestEntriesStopsWhenTheCallerDoes(t *testing.T) {
	createFiles(t, "a.yaml -> b.yaml", "b.yaml", "c.yaml")
	calls := 0
	Entries([]string{".", "missing"}, nameFilter{})(func(Entry) bool {
		calls++
		return false
	})
	if calls != 1 {
		t.Errorf("yield was called %d times", calls)
	}
}

func TestIsInToolFolder(t *testing.T) {
	for _, test := range []struct {
		name, root, path string
		want             bool
	}{
		{"below the root", "/app", "/app/a/cdk.out/t.yaml", true},
		{"part of the root", "/app/cdk.out", "/app/cdk.out/t.yaml", false},
		{"a similar name", "/app", "/app/cdk.out2/t.yaml", false},
	} {
		t.Run(test.name, func(t *testing.T) {
			if got := IsInToolFolder(filepath.FromSlash(test.root), filepath.FromSlash(test.path)); got != test.want {
				t.Errorf("got %v", got)
			}
		})
	}
}
