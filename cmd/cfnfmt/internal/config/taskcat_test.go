package config_test

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/config"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/fsys"
)

func TestATaskcatProjectKeepsTheQuotesOfParameters(t *testing.T) {
	root, err := filepath.EvalSymlinks(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{
		".git/HEAD", "project/.taskcat.yml", "project/nested/.git/HEAD", "home/.taskcat.yml",
		"repository/.git/HEAD", "repository/.taskcat.yml", "older/ci/taskcat.yml",
	} {
		path := filepath.Join(root, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, nil, 0o644)); err != nil {
			t.Fatal(err)
		}
	}
	t.Setenv("HOME", filepath.Join(root, "home"))
	t.Setenv("USERPROFILE", filepath.Join(root, "home"))
	for _, test := range []struct {
		name, flag, dir string
		want            bool
	}{
		{"no project", "", "other", false},
		{"the project's own folder", "", "project", true},
		{"a folder inside a project", "", "project/templates", true},
		{"the project is the root of a repository", "", "repository/templates", true},
		{"a project with taskcat's older file", "", "older/templates", true},
		{"the project is above the repository", "", "project/nested/templates", false},
		{"the file is in the home folder", "", "home/templates", false},
		{"a preset sets literals", "preset=canonical", "project", true},
		{"the user sets literals", "literals=typed", "project", false},
	} {
		t.Run(test.name, func(t *testing.T) {
			var options config.Options
			if override, err := config.ParseOverride(test.flag); err == nil {
				options.Overrides = append(options.Overrides, override)
			}
			path := filepath.Join(root, test.dir, "t.yaml")
			s, err := config.NewResolver(options).Style(fsys.Place{Abs: path, Real: path})
			if err != nil || s.KeepParameterQuotes != test.want {
				t.Errorf("got %v and %v", s.KeepParameterQuotes, err)
			}
		})
	}
}
