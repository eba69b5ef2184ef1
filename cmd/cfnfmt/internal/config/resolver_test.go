package config

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/fsys"
	"github.com/cfnfmt/cfnfmt/style"
)

// writeFiles writes files, given by path and content, to a new working directory.
func writeFiles(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for path, content := range files {
		err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(content), 0o644))
		if err != nil {
			t.Fatal(err)
		}
	}
}

func placeOf(t *testing.T, path string) fsys.Place {
	t.Helper()
	at, err := fsys.PlaceOf(path)
	if err != nil {
		t.Fatal(err)
	}
	return at
}

func TestStyle(t *testing.T) {
	writeFiles(t, map[string]string{
		FileName:               "quote: single\nnames: plain",
		"own/" + FileName:      "keys: keep",
		"extended/" + FileName: "extends: ../" + FileName + "\nnames: quoted",
	})
	double, err := ParseOverride("quote=double")
	if err != nil {
		t.Fatal(err)
	}
	for _, test := range []struct {
		name, path string
		options    Options
		want       style.Style
	}{
		{"a file above", "a/b/t.yaml", Options{}, style.Style{Quote: style.QuoteSingle, Names: style.NamesPlain}},
		{"only the nearest file counts", "own/t.yaml", Options{}, style.Style{Keys: style.KeysKeep}},
		{"extends", "extended/t.yaml", Options{}, style.Style{Quote: style.QuoteSingle, Names: style.NamesQuoted}},
		{"-config", "t.yaml", Options{File: "own/" + FileName}, style.Style{Keys: style.KeysKeep}},
		{"-set", "t.yaml", Options{Overrides: []Override{double}}, style.Style{Names: style.NamesPlain}},
	} {
		t.Run(test.name, func(t *testing.T) {
			got, err := NewResolver(test.options).Style(placeOf(t, test.path))
			if err != nil || !reflect.DeepEqual(got, test.want) {
				t.Errorf("got %+v, %v; want %+v", got, err, test.want)
			}
		})
	}
}

func TestAnErrorNamesTheFileThatContainsTheMistake(t *testing.T) {
	for _, test := range []struct{ name, base, want string }{
		{"an invalid key", "\nqoute: single", `base.yaml:2:1: unknown key "qoute"`},
		{"a missing file", "extends: missing.yaml", "base.yaml:1:10: cannot extend missing.yaml"},
		{"a cycle", "extends: " + FileName, "base.yaml:1:10: cannot extend .cfnfmt.yaml: that makes a cycle"},
	} {
		t.Run(test.name, func(t *testing.T) {
			writeFiles(t, map[string]string{FileName: "extends: base.yaml", "base.yaml": test.base})
			_, err := NewResolver(Options{}).Style(placeOf(t, "t.yaml"))
			if !isConfigError(err) || !strings.Contains(err.Error(), test.want) {
				t.Errorf("got %v, want %s", err, test.want)
			}
		})
	}
}

func TestExcluded(t *testing.T) {
	writeFiles(t, map[string]string{FileName: `exclude: [old/, ./a.yaml, "**/*.gen.yaml", "v/*"]`})
	r := NewResolver(Options{})
	for _, test := range []struct {
		name, path string
		want       bool
	}{
		{"a folder", "old", true},
		{"a file deep in an excluded folder", "old/x/y.yaml", true},
		{"a file", "a.yaml", true},
		{"two stars match any folder", "x/y.gen.yaml", true},
		{"a file in a folder that one star matches", "v/x/y.yaml", true},
		{"the configuration's own folder", ".", false},
		{"the folder's name at another depth", "x/old/y.yaml", false},
		{"the file's name at another depth", "x/a.yaml", false},
		{"a longer name", "older/y.yaml", false},
		{"a file above the configuration", "../y.gen.yaml", false},
	} {
		t.Run(test.name, func(t *testing.T) {
			if got := r.Excluded(placeOf(t, test.path)); got != test.want {
				t.Errorf("Excluded(%s) = %v", test.path, got)
			}
		})
	}
}

func TestAnInvalidConfigurationIncludesButDoesNotExclude(t *testing.T) {
	writeFiles(t, map[string]string{FileName: "qoute: single\ninclude: [a.yaml]\nexclude: [a.yaml]"})
	r, file := NewResolver(Options{}), placeOf(t, "a.yaml")
	if !r.Included(file) || r.Excluded(file) {
		t.Errorf("Included = %v, Excluded = %v", r.Included(file), r.Excluded(file))
	}
}

func TestOriginListsTheChainAndMisspelledFiles(t *testing.T) {
	writeFiles(t, map[string]string{FileName: "extends: base.yaml", "base.yaml": "", "a/.cfnfmt.yml": ""})
	got := NewResolver(Options{}).Origin(placeOf(t, "a/t.yaml"))
	files := []string{placeOf(t, FileName).Real, placeOf(t, "base.yaml").Real}
	unread := []string{placeOf(t, "a/.cfnfmt.yml").Real}
	if !slices.Equal(got.Files, files) || !slices.Equal(got.Unread, unread) {
		t.Errorf("got %q, want %q and %q", got, files, unread)
	}
}
