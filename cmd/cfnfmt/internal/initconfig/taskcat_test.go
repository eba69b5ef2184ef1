package initconfig_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/initconfig"
)

func TestPinForTaskcat(t *testing.T) {
	root, err := filepath.EvalSymlinks(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{
		".git/HEAD", "project/.taskcat.yml", "project/nested/.git/HEAD", "home/.taskcat.yml",
		"repository/.git/HEAD", "repository/.taskcat.yml",
	} {
		path := filepath.Join(root, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, nil, 0o644)); err != nil {
			t.Fatal(err)
		}
	}
	t.Setenv("HOME", filepath.Join(root, "home"))
	t.Setenv("USERPROFILE", filepath.Join(root, "home"))
	for _, test := range []struct {
		name, flags, dirs string
		want              string // the pinned value of literals, or "" if the key is not pinned
	}{
		{"no project", "", "other", ""},
		{"the project's own folder", "", "project", "keep"},
		{"a later folder is inside a project", "", "other project/templates", "keep"},
		{"the project is the root of a repository", "", "repository/templates", "keep"},
		{"the project is above the repository", "", "project/nested/templates", ""},
		{"the file is in the home folder", "", "home/templates", ""},
		{"the user has set the key", "literals=plain", "project", "plain"},
	} {
		t.Run(test.name, func(t *testing.T) {
			var dirs []string
			for dir := range strings.FieldsSeq(test.dirs) {
				dirs = append(dirs, filepath.Join(root, dir))
			}
			options, reasons, err := initconfig.PinForTaskcat(optionsOf(t, test.flags), dirs)
			got := strings.Join(options.Overridden()["literals"], "")
			if err != nil || got != test.want || (reasons["literals"] != "") != (test.want == "keep") {
				t.Errorf("got %q with the reasons %q, and %v; want %q", got, reasons, err, test.want)
			}
		})
	}
}
