package git

import (
	"path/filepath"
	"strings"
)

// A Kind says what git has at a path.
type Kind uint8

// These are the kinds of [File]. The zero value means that there is nothing at the path.
const (
	Regular Kind = iota + 1
	Link
	// Repository is a nested repository whose files are not listed. It is untracked, or is a submodule that is not
	// checked out.
	Repository
)

// A File is an entry of a commit, of the index or of a working tree.
type File struct {
	Kind Kind
	// ID is git's id of the content, or of a submodule's commit. It is empty if only the disk has the content.
	ID          string
	IsUntracked bool
	Err         error // why the files of a submodule that is checked out cannot be listed

	store *store // where the content is, or nil if it is on the disk
}

func newFile(mode, id string) File {
	switch mode {
	case "120000":
		return File{Kind: Link, ID: id}
	case "160000":
		return File{Kind: Repository, ID: id}
	}
	return File{Kind: Regular, ID: id}
}

// isBlob reports whether f is a file or a symbolic link.
func (f File) isBlob() bool { return f.Kind == Regular || f.Kind == Link }

// pathIn returns the absolute path of a name that git printed. It is much faster than [filepath.Join], which would clean
// a name that is already clean.
func pathIn(root, name string) string { return asFolder(root) + filepath.FromSlash(name) }

// asFolder returns the path with a final separator, which makes it a prefix of the paths below it and of no others.
func asFolder(path string) string {
	return strings.TrimSuffix(path, string(filepath.Separator)) + string(filepath.Separator)
}

// listCommit returns the files of a commit, by their absolute paths. The commit "" has no files.
func listCommit(root, commit string) (map[string]File, error) {
	if commit == "" {
		return map[string]File{}, nil
	}
	entries, err := outputFields(root, "ls-tree", "-r", "-z", commit)
	files := make(map[string]File, len(entries))
	for _, entry := range entries { // "mode type id\tname"
		head, name, _ := strings.Cut(entry, "\t")
		mode, _, _ := strings.Cut(head, " ")
		files[pathIn(root, name)] = newFile(mode, head[strings.LastIndexByte(head, ' ')+1:])
	}
	return files, err
}

// An index is what git's index says about the tracked files. Its keys are absolute paths.
type index struct {
	files map[string]File
	// unchecked has the files in which git might not notice an edit: those marked assume-unchanged or skip-worktree,
	// and those with a merge conflict. The value is true for skip-worktree, the mark of what a sparse checkout omits.
	unchecked map[string]bool
}

func readIndex(root string) (index, error) {
	entries, err := outputFields(root, "ls-files", "-z", "-v", "--stage")
	x := index{files: make(map[string]File, len(entries)), unchecked: map[string]bool{}}
	for _, entry := range entries { // "tag mode id stage\tname"
		tag, rest, _ := strings.Cut(entry, " ")
		mode, rest, _ := strings.Cut(rest, " ")
		id, rest, _ := strings.Cut(rest, " ")
		_, name, _ := strings.Cut(rest, "\t")
		path := pathIn(root, name)
		x.files[path] = newFile(mode, id)
		// Git tags an ordinary file with "H". It uses "S" for skip-worktree, "M" for a merge conflict, and a lower-case
		// letter for assume-unchanged.
		if tag != "H" {
			x.unchecked[path] = strings.EqualFold(tag, "S")
		}
	}
	return x, err
}

// listUntracked returns the untracked files at or below path, in the repository at root. It applies only the rules in
// .gitignore files, as cfnfmt does when it searches a folder. The user's global ignore file and .git/info/exclude would
// make the result differ between machines.
func listUntracked(root, path string, flags ...string) ([]string, error) {
	name, _ := NameIn(root, path)
	args := append([]string{"ls-files", "-z", "--others", "--exclude-per-directory=.gitignore"}, flags...)
	return outputFields(root, append(args, "--", ":(literal)"+filepath.ToSlash(name))...)
}
