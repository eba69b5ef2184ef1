package walk

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
)

// FilesBelow lists the regular files and symbolic links below dir, with names relative to dir. It leaves out what
// .gitignore lists, and folders such as node_modules. The path dir must be absolute and free of symbolic links.
func FilesBelow(dir string) ([]string, error) {
	var names []string
	rulesIn := map[string]ignoreRules{filepath.Dir(dir): ignoreRulesAbove(dir)}
	err := filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return fmt.Errorf("cannot list %s: %w", path, errors.Unwrap(err))
		}
		rules := rulesIn[filepath.Dir(path)]
		isLeftOut := path != dir && (slices.Contains(toolFolders, entry.Name()) || rules.ignores(path, entry.IsDir()))
		switch {
		case entry.IsDir() && isLeftOut:
			return filepath.SkipDir
		case entry.IsDir():
			rulesIn[path] = rules.enter(path)
		case !isLeftOut && entry.Type()&^fs.ModeSymlink == 0:
			name, _ := filepath.Rel(dir, path) // the path is below dir, so this cannot fail
			names = append(names, name)
		}
		return nil
	})
	return names, err
}
