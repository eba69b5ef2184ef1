// Package display makes file names and file contents safe to print, and puts paths in the form that reports need.
//
// A template or its name might come from an untrusted source, such as a pull request. If that text were printed
// unescaped, it could send escape sequences to a terminal or commands to a CI runner. (A runner executes "::command" at
// the start of a line, and "##[command]" anywhere in a line.) [Text] and [Path] escape the text to prevent this.
// [FromRoot] and [PatchPath] return the paths that CI services and "git apply" expect.
package display

import (
	"fmt"
	"path/filepath"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/fsys"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/git"
)

// firstBidiControl is the lowest of the characters that change the direction of text (unicode.Bidi_Control). It lets
// IsUnsafe skip the lookup in that table for lower characters, such as ASCII.
const firstBidiControl = '\u061C'

// IsUnsafe reports whether printing the character r could control a terminal or disguise what a line says. Three groups
// are unsafe: control characters other than tab, Unicode's line and paragraph separators, and the controls that change
// the direction of text.
func IsUnsafe(r rune) bool {
	if r < firstBidiControl {
		return unicode.IsControl(r) && r != '\t'
	}
	return r == '\u2028' || r == '\u2029' || unicode.Is(unicode.Bidi_Control, r)
}

// Text escapes everything in s that a terminal or a CI runner could interpret as a command. An unsafe character becomes
// its Go escape, such as \x1b, and a byte of invalid UTF-8 becomes U+FFFD.
func Text(s string) string {
	if isSafeASCII(s) {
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
	// The GitHub Actions runner executes "##[command]" wherever it appears in a line.
	return strings.ReplaceAll(s, "##[", `##\[`)
}

// isSafeASCII reports whether s contains only printable ASCII characters other than "#". It is the fast path of Text,
// since nearly every message needs no escaping.
func isSafeASCII(s string) bool {
	for i := range len(s) {
		if s[i] < ' ' || s[i] > '~' || s[i] == '#' {
			return false
		}
	}
	return true
}

// Path escapes a path that is printed at the start of a line. It makes the same changes as [Text]. It also puts "./"
// before a path that starts with "::", because the GitHub Actions runner would execute such a line as a command.
func Path(path string) string {
	if strings.HasPrefix(strings.TrimSpace(path), "::") {
		path = "./" + path
	}
	return Text(path)
}

// Relative returns path cleaned, and with forward slashes. An absolute
// path inside the working directory is made relative to that directory.
func Relative(path string) string {
	if filepath.IsAbs(path) {
		dir, _ := fsys.PlaceOf(".")
		if rel, err := dir.Rel(path); err == nil && filepath.IsLocal(rel) {
			path = rel
		}
	}
	return filepath.ToSlash(filepath.Clean(path))
}

// FromRoot returns the path by which a code hosting service knows a file: the path from the root of the git repository,
// with forward slashes. That is the working directory's repository if it contains the file, so that a file in a
// submodule keeps the submodule's name. For a file in no repository, FromRoot returns the same as [Relative].
func FromRoot(path string) string {
	here, hereErr := fsys.PlaceOf(".")
	dir, dirErr := fsys.PlaceOf(filepath.Dir(fsys.Cleanable(path)))
	if hereErr != nil || dirErr != nil {
		return Relative(path)
	}
	for _, start := range []string{here.Real, dir.Real} {
		if root, ok := git.Root(start); ok && git.Contains(root, dir.Real) {
			rel, _ := filepath.Rel(root, dir.Child(filepath.Base(path)).Real)
			return filepath.ToSlash(rel)
		}
	}
	return Relative(path)
}

// PatchPath returns the name of a file for the header of a patch. The argument path is the name that the user gave, and
// p is the file's location. Symbolic links are resolved, because "git apply" rejects a path that is a link or passes
// through a link. The result is normally relative to the working directory. It is absolute if the user gave an absolute
// path to a file outside that directory.
func PatchPath(path string, p fsys.Place) string {
	dir, _ := fsys.PlaceOf(".")
	rel, err := filepath.Rel(dir.Real, p.Real)
	if err != nil || filepath.IsAbs(path) && !filepath.IsLocal(rel) {
		return filepath.ToSlash(p.Real)
	}
	return filepath.ToSlash(rel)
}

// Count returns n followed by the noun in the singular or the plural, as in "1 file" and "2 files".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}
