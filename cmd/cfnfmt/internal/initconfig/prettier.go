package initconfig

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/display"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/fsys"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/git"
)

// valuesForPrettier are the values that Prettier leaves alone whatever its options are. Those options are never read.
// If Prettier formats the templates, they show its quotes, indentation and spacing, and vote for them.
var valuesForPrettier = map[string]string{"lists": "indented", "comments": keep, "width": keep}

// FindPrettier returns a file that shows the formatter Prettier to be in use, or "" if there is none. It looks in and
// above the folders of the given templates, within their git repositories. The paths must be absolute.
func FindPrettier(templatePaths []string) string {
	isSearched := map[string]bool{}
	for _, path := range templatePaths {
		for dir := filepath.Dir(path); !isSearched[dir]; dir = filepath.Dir(dir) {
			isSearched[dir] = true
			entries, _ := os.ReadDir(dir) // Prettier could not use a folder that cannot be read either
			for _, entry := range entries {
				if sign := filepath.Join(dir, entry.Name()); isSignOfPrettier(sign) {
					return sign
				}
			}
			if git.IsRoot(dir) {
				break
			}
		}
	}
	return ""
}

func isSignOfPrettier(path string) bool {
	name := filepath.Base(path)
	if name == "package.json" || name == "package.yaml" {
		text, _ := fsys.Disk{}.ReadFile(path)
		return bytes.Contains(text, []byte("prettier"))
	}
	return strings.HasPrefix(name, ".prettier") || strings.HasPrefix(name, "prettier.config.")
}

// prettierAdvice returns the advice for a team whose use of Prettier the file at the given path shows.
func prettierAdvice(path string) string {
	return "Prettier is in use here (" + display.Path(display.Relative(path)) + "): if it formats these templates, " +
		"run prettier --write once after cfnfmt -w; if not, delete the keys that name it as their reason"
}
