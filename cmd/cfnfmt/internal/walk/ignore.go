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
	dir      string // of the file: absolute, with slashes, and ending in one
	glob     string
	negated  bool
	dirsOnly bool
	anchored bool // matches the path below dir, not the last name alone
}

// ignoreRules are in order of rising precedence.
type ignoreRules []ignoreRule

// ignoreRulesAbove returns the rules that the folders above dir bring, up to
// the root of its repository. Outside a repository they bring none.
func ignoreRulesAbove(dir string) ignoreRules {
	root, ok := git.Root(dir)
	if !ok {
		return nil
	}
	return ignoreRulesBetween(root, dir)
}

// ignoreRulesBetween returns the rules from root down to the parent of dir, which is root or lies in it.
func ignoreRulesBetween(root, dir string) ignoreRules {
	if dir == root {
		return nil
	}
	parent := filepath.Dir(dir)
	return ignoreRulesBetween(root, parent).enter(parent)
}

// enter returns the rules in force inside dir. Like git, it passes over a
// .gitignore that is unreadable or no regular file.
func (rules ignoreRules) enter(dir string) ignoreRules {
	if len(rules) > 0 && git.IsRoot(dir) {
		rules = nil // those of an outer repository end here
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

// ignores lets the last rule that matches decide.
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

func trimUnescapedSpaces(line string) string {
	trimmed := strings.TrimRight(line, " ")
	backslashes := len(trimmed) - len(strings.TrimRight(trimmed, `\`))
	if backslashes%2 == 1 && trimmed != line {
		return trimmed + " "
	}
	return trimmed
}
