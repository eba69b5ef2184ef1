package config

import (
	"fmt"
	"path"
	"path/filepath"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/fsys"
)

// A glob is an item of exclude or include.
type glob struct {
	pattern string
	dir     fsys.Place // what it is relative to
}

func checkGlob(text string) error {
	if text == "" || text[0] == '!' || !doublestar.ValidatePattern(cleanGlob(text)) {
		return fmt.Errorf("%q is not a glob such as legacy/** or **/*.gen.yaml", text)
	}
	return nil
}

func cleanGlob(text string) string { return strings.TrimPrefix(path.Clean(text), "/") }

func newGlob(text string, dir fsys.Place) glob { return glob{pattern: cleanGlob(text), dir: dir} }

func (g glob) matches(abs string) bool {
	rel, err := g.dir.Rel(abs)
	// A glob such as ** must not match its own folder, or one above it.
	if err != nil || rel == "." || filepath.Base(rel) == ".." {
		return false
	}
	return doublestar.MatchUnvalidated(g.pattern, filepath.ToSlash(rel))
}
