package initconfig

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/display"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/fsys"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/git"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/walk"
	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/style"
)

// Prettier is the configuration of the formatter Prettier, as it applies to a team's templates.
type Prettier struct {
	path    string // the file that contains the configuration
	isRead  bool   // false if cfnfmt cannot read the file, for example because it is JavaScript
	options prettierOptions
}

// prettierOptions has those of Prettier's options that affect YAML.
type prettierOptions struct {
	SingleQuote, BracketSpacing bool
	TabWidth, PrintWidth        int
}

// FindPrettier returns the configuration of Prettier that applies to the first of the given templates that Prettier
// formats. It returns nil if there is none. The paths must be absolute and free of symbolic links.
func FindPrettier(templatePaths []string) *Prettier {
	configOf := map[string]string{}
	for _, template := range templatePaths {
		path := nearestPrettierFile(filepath.Dir(template), configOf)
		isYAML := slices.Contains([]string{".yaml", ".yml"}, filepath.Ext(template)) // Prettier skips other extensions
		if path != "" && isYAML && !walk.IsListedIn(filepath.Join(filepath.Dir(path), ".prettierignore"), template) {
			return readPrettier(path, template)
		}
	}
	return nil
}

// nearestPrettierFile returns the file that configures Prettier in or above the folder dir, within its git repository.
// It returns "" if there is none. The map known caches the answer for each folder.
func nearestPrettierFile(dir string, known map[string]string) string {
	if path, isKnown := known[dir]; isKnown {
		return path
	}
	entries, _ := os.ReadDir(dir) // a folder that cannot be read has no configuration that Prettier could use
	for _, entry := range entries {
		name, path := entry.Name(), filepath.Join(dir, entry.Name())
		if strings.HasPrefix(name, ".prettierrc") || strings.HasPrefix(name, "prettier.config.") ||
			name == "package.json" && readJSON(path)["prettier"] != nil {
			known[dir] = path
			return path
		}
	}
	known[dir] = ""
	if parent := filepath.Dir(dir); parent != dir && !git.IsRoot(dir) {
		known[dir] = nearestPrettierFile(parent, known)
	}
	return known[dir]
}

// readJSON returns the top-level entries of a JSON or YAML file. It returns nil for a file in any other language.
func readJSON(path string) (entries map[string]json.RawMessage) {
	src, _ := fsys.Disk{}.ReadFile(path)
	converted, _ := format.ToJSON(src, style.Style{})
	_ = json.Unmarshal(converted, &entries) // after any error above, this call fails and leaves entries nil
	return entries
}

// readPrettier reads the options that the configuration file at path gives to the template.
func readPrettier(path, template string) *Prettier {
	p := &Prettier{path: path, options: prettierOptions{BracketSpacing: true, TabWidth: 2, PrintWidth: 80}}
	entries := readJSON(path)
	text, _ := json.Marshal(entries)
	if filepath.Base(path) == "package.json" {
		text = entries["prettier"]
	}
	var file struct {
		Overrides []struct {
			Files   any // one glob, or a list of globs
			Options json.RawMessage
		}
	}
	isData := slices.Contains([]string{".prettierrc", ".json", ".yaml", ".yml"}, filepath.Ext(path))
	p.isRead = isData && entries != nil && json.Unmarshal(text, &p.options) == nil && json.Unmarshal(text, &file) == nil
	rel, _ := filepath.Rel(filepath.Dir(path), template)
	matches := func(glob any) bool {
		pattern, _ := glob.(string)
		return doublestar.MatchUnvalidated(pattern, filepath.ToSlash(rel)) || doublestar.MatchUnvalidated(pattern, filepath.Base(rel))
	}
	for _, override := range file.Overrides {
		if globs, _ := override.Files.([]any); matches(override.Files) || slices.ContainsFunc(globs, matches) {
			p.isRead = p.isRead && json.Unmarshal(override.Options, &p.options) == nil
		}
	}
	return p
}

// valuesFor returns the values that Prettier leaves alone, for the keys whose rules are turned on in style s.
func (p *Prettier) valuesFor(s style.Style) map[string]string {
	if p == nil {
		return nil
	}
	// These values do not depend on Prettier's options.
	values := map[string]string{"lists": "indented", "comments": keep}
	if o := p.options; p.isRead {
		values["quote"] = map[bool]string{false: "double", true: "single"}[o.SingleQuote]
		values["spacing"] = map[bool]string{false: "tight", true: "braces"}[o.BracketSpacing]
		values["indent"], values["width"] = strconv.Itoa(o.TabWidth), strconv.Itoa(o.PrintWidth)
	}
	for key, value := range values {
		if trial := s; s.Get(key) == keep {
			delete(values, key)
		} else if trial.Set(key, value) != nil {
			values[key] = keep // Prettier has a number that cfnfmt does not offer, so leave this key to Prettier.
		}
	}
	return values
}

// notes returns the advice for a team that uses Prettier.
func (p *Prettier) notes() []string {
	if p == nil {
		return nil
	}
	note := "Prettier formats these templates too (" + display.Path(display.Relative(p.path)) + "): "
	if !p.isRead {
		return []string{note + "cfnfmt cannot read that file, so make quote, indent, spacing and width match it, " +
			"or list the templates in .prettierignore"}
	}
	return []string{note + "run prettier --write once after cfnfmt -w, to rewrap the lines that changed in length"}
}
