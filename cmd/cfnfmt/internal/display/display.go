// Package display prepares file contents and names for people and logs to read.
package display

import (
	"fmt"
	"path/filepath"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/fsys"
)

// firstBidiControl spares most characters a search of the table. Every other
// control character lies below it.
const firstBidiControl = '\u061C'

// IsUnsafe reports whether r can act on a terminal, or disguise a line.
func IsUnsafe(r rune) bool {
	if r < firstBidiControl {
		return unicode.IsControl(r) && r != '\t'
	}
	return r == '\u2028' || r == '\u2029' || unicode.Is(unicode.Bidi_Control, r)
}

// Text escapes whatever in s a terminal or a CI runner could take for a command.
func Text(s string) string {
	if isHarmlessASCII(s) {
		return s
	}
	if strings.ContainsFunc(s, IsUnsafe) || !utf8.ValidString(s) {
		var safe strings.Builder
		for _, r := range s {
			if IsUnsafe(r) {
				quoted := fmt.Sprintf("%+q", r)
				safe.WriteString(quoted[1 : len(quoted)-1])
			} else {
				safe.WriteRune(r)
			}
		}
		s = safe.String()
	}
	// GitHub's runner looks for ##[command] anywhere in a line.
	return strings.ReplaceAll(s, "##[", `##\[`)
}

// isHarmlessASCII is the quick test that nearly every message of a check passes.
func isHarmlessASCII(s string) bool {
	for i := range len(s) {
		if s[i] < ' ' || s[i] > '~' || s[i] == '#' {
			return false
		}
	}
	return true
}

// Path is [Text] for a path that starts a line, where :: would start a command.
func Path(path string) string {
	if strings.HasPrefix(strings.TrimSpace(path), "::") {
		path = "./" + path
	}
	return Text(path)
}

// Relative returns path as git and CI services want it: clean, with slashes,
// and relative to the working directory if it lies below it.
func Relative(path string) string {
	if filepath.IsAbs(path) {
		dir, _ := fsys.PlaceOf(".")
		if rel, err := dir.Rel(path); err == nil && filepath.IsLocal(rel) {
			path = rel
		}
	}
	return filepath.ToSlash(filepath.Clean(path))
}

// PatchPath is [Relative] for a patch, which git applies to no link and to nothing
// beyond one. It names the file at p, which was reached as path, without links.
func PatchPath(path string, p fsys.Place) string {
	dir, _ := fsys.PlaceOf(".")
	rel, err := filepath.Rel(dir.Real, p.Real)
	if err != nil || filepath.IsAbs(path) && !filepath.IsLocal(rel) {
		return filepath.ToSlash(p.Real)
	}
	return filepath.ToSlash(rel)
}
