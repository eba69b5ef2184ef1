package config

import (
	"fmt"
	"path"
	"path/filepath"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/fsys"
)

// A glob is one file pattern in the list of the key "exclude" or "include", such as "legacy/**".
type glob struct {
	pattern string
	dir     fsys.Place // the folder that the pattern is relative to
}

// checkGlob returns an error if the text is not a valid glob. It rejects a leading "!". Users might expect "!" to
// negate the pattern, as in .gitignore, but cfnfmt does not support negation.
func checkGlob(text string) error {
	if text == "" || text[0] == '!' || !doublestar.ValidatePattern(cleanGlob(text)) {
		return fmt.Errorf("%q is not a glob such as legacy/** or **/*.gen.yaml", text)
	}
	return nil
}

// cleanGlob normalizes a pattern, so that "old", "old/", "./old" and "/old" all mean the same.
func cleanGlob(text string) string { return strings.TrimPrefix(path.Clean(text), "/") }

func newGlob(text string, dir fsys.Place) glob { return glob{pattern: cleanGlob(text), dir: dir} }

func (g glob) matches(abs string) bool {
	rel, err := g.dir.Rel(abs)
	// Never match g.dir itself or a folder above it, although a pattern such as * matches the names "." and "..".
	// Excluding one of those folders would exclude everything in g.dir.
	if err != nil || rel == "." || filepath.Base(rel) == ".." {
		return false
	}
	return doublestar.MatchUnvalidated(g.pattern, filepath.ToSlash(rel))
}
