package cli

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"strings"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/display"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/fsys"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/git"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/walk"
	"github.com/cfnfmt/cfnfmt/format"
)

// A side is one of the two arguments of "-compare OLD NEW": a file, standard input, a folder, a revision or REV:path.
type side struct {
	arg    string
	commit *git.Commit // nil unless the side is in a revision
	// path is absolute and free of symbolic links. It is empty for standard input, and for a revision without a path.
	path string
}

// pairsOfSides yields the pairs of files to compare for "-compare OLD NEW".
func pairsOfSides(o *options, stdin io.Reader, before, after side) iter.Seq[pair] {
	return func(yield func(pair) bool) {
		isWholeRevision := before.isWholeRevision()
		before, after = before.narrowedTo(after), after.narrowedTo(before)
		switch {
		case isWholeRevision && after.commit == nil && before.path == after.path:
			// This is the job of -since with another base. Git then knows which files are unchanged or omitted.
			changedPairs(o, before.commit.History(), []string{after.arg})(yield)
		case before.isFolder() && after.isFolder():
			folderPairs(o, before, after)(yield)
		case before.isFolder() && after.exists() || after.isFolder() && before.exists():
			yield(failedPair(after.arg, fmt.Errorf("a file cannot be compared with a folder; the other side is %s", before.arg)))
		default:
			yield(filePair(before, after, stdin))
		}
	}
}

// openSide finds what an argument of -compare names. An existing path wins over a revision of the same name.
func openSide(arg string) (side, error) {
	if arg == stdinPath {
		return side{arg: arg}, nil
	}
	_, pathErr := os.Lstat(walk.Root(arg))
	if pathErr == nil || errors.Is(pathErr, fs.ErrPermission) || filepath.IsAbs(arg) {
		at, err := fsys.PlaceOf(walk.Root(arg))
		return side{arg: arg, path: at.Real}, err
	}
	rev, path, hasPath := splitRevision(arg)
	commit, err := git.Open(rev)
	switch {
	case errors.Is(err, git.ErrNoRepository):
		return side{}, pathErr
	case err != nil && hasPath:
		return side{}, err
	case err != nil:
		return side{}, fmt.Errorf("there is no such file or folder, and %w", err)
	case !hasPath:
		return side{arg: arg, commit: commit}, nil
	}
	// As in git, the path starts at the repository's root, unless it starts with ./ or ../.
	if first, _, _ := strings.Cut(path, "/"); first != "." && first != ".." {
		path = filepath.Join(commit.Root, path)
	}
	at, err := commit.PlaceOf(path)
	s := side{arg: arg, commit: commit, path: at.Real}
	if err == nil && !s.exists() {
		err = fmt.Errorf("%s has no file or folder %s", rev, display.FromRoot(at.Abs))
	}
	return s, err
}

// splitRevision splits REV:path at its first colon that is not in braces, as the one in main@{09:30} is.
func splitRevision(arg string) (rev, path string, hasPath bool) {
	depth := 0
	for i, c := range arg {
		switch {
		case c == '{':
			depth++
		case c == '}':
			depth--
		case c == ':' && depth == 0 && i > 0:
			return arg[:i], arg[i+1:], true
		}
	}
	return arg, "", false
}

func (s side) close() {
	if s.commit != nil {
		s.commit.Close()
	}
}

func (s side) isWholeRevision() bool { return s.commit != nil && s.path == "" }

// narrowedTo gives a path to a revision that has none. As with git diff, that is the other side's path if it is in the
// repository, and otherwise the repository's root.
func (s side) narrowedTo(other side) side {
	if s.isWholeRevision() {
		if s.path = s.commit.Root; git.Contains(s.path, other.path) {
			s.path = other.path
		}
	}
	return s
}

func (s side) files() fileTree {
	if s.commit != nil {
		return s.commit
	}
	return walk.Folders{}
}

func (s side) isFolder() bool {
	if s.commit == nil {
		return isFolder(s.path)
	}
	if s.path == s.commit.Root {
		return true
	}
	names, _ := s.commit.FilesBelow(s.path) // listing a commit cannot fail
	return len(names) > 0
}

func (s side) exists() bool { return s.arg == stdinPath || s.files().IsFile(s.path) || s.isFolder() }

// name returns the path by which reports name a side that is a file.
func (s side) name() string {
	switch {
	case s.arg == stdinPath:
		return stdinName
	case s.commit != nil:
		workDir, _ := fsys.PlaceOf(".")
		return relativeTo(workDir, s.path)
	}
	return s.arg
}

// read returns the template of a side that is a file. An empty file is an error, because it usually means that the
// command which should have printed the template has failed. Only the null device is empty on purpose.
func (s side) read(stdin io.Reader) (src []byte, err error) {
	switch {
	case s.arg == stdinPath:
		src, err = readLimited(stdin, 0)
	case s.commit != nil:
		src, err = s.commit.ReadFile(s.path)
	default:
		src, err = fsys.Disk{}.ReadAny(s.arg)
	}
	if err == nil && len(bytes.TrimSpace(format.Decode(src))) == 0 && s.arg != os.DevNull {
		return nil, errors.New("empty, so there is no template to compare; did the command that prints it fail?")
	}
	return src, err
}

// filePair returns the pair for two sides that are files. Either can be the output of "aws cloudformation
// get-template".
func filePair(before, after side, stdin io.Reader) pair {
	p := pair{oldPath: before.name(), isTemplate: true}
	p.Path = after.name()
	oldSrc, err := before.read(stdin)
	if err != nil {
		return failedPair(cmp.Or(before.revisionArg(), p.oldPath), err)
	}
	newSrc, err := after.read(stdin)
	if err != nil {
		return failedPair(cmp.Or(after.revisionArg(), p.Path), err)
	}
	p.old, p.oldWasString = format.TemplateBody(oldSrc)
	p.src, p.wasString = format.TemplateBody(newSrc)
	return p
}

// revisionArg returns the side as the user wrote it if it is in a revision, and otherwise "".
func (s side) revisionArg() string {
	if s.commit != nil {
		return s.arg
	}
	return ""
}
