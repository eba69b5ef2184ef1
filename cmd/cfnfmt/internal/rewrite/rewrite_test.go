package rewrite

import (
	"errors"
	"os"
	"path/filepath"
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
			err = File(path, []byte("old"), []byte("new"))
			content, _ := os.ReadFile(path)
			if entries, _ := os.ReadDir(dir); !errors.Is(err, errChanged) || string(content) != current || len(entries) != 1 {
				t.Errorf("%q, linked %v: got %v, %q and %v", current, linked, err, content, entries)
			}
		}
	}
}
