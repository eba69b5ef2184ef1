package walk

import (
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/git"
	"github.com/cfnfmt/cfnfmt/format"
)

// An ignoreRule is one line of a .gitignore file.
type ignoreRule struct {
	dir      string // the absolute folder of the .gitignore, with forward slashes and a final slash
	glob     string // the pattern, in the syntax of package doublestar
	negated  bool   // whether the line starts with "!", which means that matching paths are not ignored
	dirsOnly bool   // whether the line ends with "/", so that only folders match
	anchored bool   // whether the pattern must match the whole path below dir, and not just the last name
}

// ignoreRules is a list of rules in which a later rule takes precedence over an earlier rule.
type ignoreRules []ignoreRule

// ignoreRulesAbove returns the rules of the .gitignore files in all folders above dir, up to the root of the git
// repository. If dir is not in a repository, there are no rules.
func ignoreRulesAbove(dir string) ignoreRules {
	root, ok := git.Root(dir)
	if !ok {
		return nil
	}
	return ignoreRulesBetween(root, dir)
}

// ignoreRulesBetween returns the rules of the .gitignore files in the folders from the given root down to the parent of
// dir. The folder dir must be that root or be inside it.
func ignoreRulesBetween(root, dir string) ignoreRules {
	if dir == root {
		return nil
	}
	parent := filepath.Dir(dir)
	return ignoreRulesBetween(root, parent).enter(parent)
}

// enter returns the rules that apply inside the folder dir. These are the rules inherited from the parent folders,
// followed by the rules of the folder's own .gitignore. As in git, a .gitignore is skipped if it is unreadable or is
// not a regular file.
func (rules ignoreRules) enter(dir string) ignoreRules {
	if len(rules) > 0 && git.IsRoot(dir) {
		rules = nil // An outer repository's rules do not apply inside a nested repository.
	}
	path := filepath.Join(dir, ".gitignore")
	if info, err := os.Lstat(path); err != nil || !info.Mode().IsRegular() {
		return rules
	}
	file, err := os.Open(path)
	if err != nil {
		return rules
	}
	defer file.Close()
	text, _ := io.ReadAll(io.LimitReader(file, format.MaxSize))
	return slices.Concat(rules, parseIgnore(dir, string(text)))
}

// ignores reports whether the rules ignore the absolute path abs. As in git, the last rule that matches decides.
func (rules ignoreRules) ignores(abs string, isDir bool) bool {
	abs = filepath.ToSlash(abs)
	for _, rule := range slices.Backward(rules) {
		name := abs[strings.LastIndexByte(abs, '/')+1:]
		if rule.anchored {
			name = strings.TrimPrefix(abs, rule.dir)
		}
		if (isDir || !rule.dirsOnly) && doublestar.MatchUnvalidated(rule.glob, name) {
			return !rule.negated
		}
	}
	return false
}

// parseIgnore parses the text of the .gitignore file in dir. It drops blank lines, comments and invalid patterns.
func parseIgnore(dir, text string) ignoreRules {
	var rules ignoreRules
	for line := range strings.SplitSeq(strings.TrimPrefix(text, "\uFEFF"), "\n") {
		if strings.HasPrefix(line, "#") {
			continue
		}
		rule := ignoreRule{dir: strings.TrimSuffix(filepath.ToSlash(dir), "/") + "/"}
		line = trimUnescapedSpaces(strings.TrimSuffix(line, "\r"))
		line, rule.negated = strings.CutPrefix(line, "!")
		line, rule.dirsOnly = strings.CutSuffix(line, "/")
		rule.anchored = strings.Contains(line, "/")
		rule.glob = translateGlob(strings.TrimPrefix(line, "/"))
		if rule.glob != "" && doublestar.ValidatePattern(rule.glob) {
			rules = append(rules, rule)
		}
	}
	return rules
}

// trimUnescapedSpaces removes trailing spaces from a line as git does: a space that a backslash escapes is kept.
func trimUnescapedSpaces(line string) string {
	trimmed := strings.TrimRight(line, " ")
	backslashes := len(trimmed) - len(strings.TrimRight(trimmed, `\`))
	if backslashes%2 == 1 && trimmed != line {
		return trimmed + " "
	}
	return trimmed
}
