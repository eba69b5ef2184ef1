package git

import (
	"errors"
	"fmt"
)

// ErrNoRepository means that a revision cannot be looked up, because the working directory is in no repository.
var ErrNoRepository = errors.New("not in a git repository")

// A Commit is the files of one revision of the working directory's repository. Its [Tree] shows them at the paths that
// they would have in a checkout, and shows the disk outside the repository.
type Commit struct {
	Tree
	Root string // the top folder of the working tree

	id         string
	repository *repository // has only a root and a blobReader
	files      comparison  // has only the blobs and the submodules
}

// Open returns the commit that rev names. The caller must call Close on it.
func Open(rev string) (*Commit, error) {
	root := currentRoot()
	if root == "" {
		return nil, ErrNoRepository
	}
	id, err := output(root, "rev-parse", "--verify", "--quiet", "--end-of-options", rev+"^{commit}")
	if err != nil {
		return nil, unknownRevision(root, rev)
	}
	files, err := listCommit(root, id)
	if err != nil {
		return nil, err
	}
	c := &Commit{Root: root, id: id, repository: &repository{root: root, blobs: &blobReader{root: root}}, files: files}
	c.Tree = newTree(commitVersion{c})
	return c, nil
}

// unknownRevision explains why git could not find the commit rev.
func unknownRevision(root, rev string) error {
	switch shallow, err := output(root, "rev-parse", "--is-shallow-repository"); {
	case err != nil:
		return err
	case shallow == "true":
		return fmt.Errorf("this shallow clone has no commit %s; fetch it, or give actions/checkout fetch-depth: 0", rev)
	}
	return fmt.Errorf("git knows no commit %s", rev)
}

// Close ends the git process that reads the commit's files.
func (c *Commit) Close() { c.repository.blobs.close() }

// History returns a History that compares the working tree with this very commit. The caller must call Close on it.
func (c *Commit) History() *History {
	h := Since(c.id)
	h.isExact = true
	return h
}

// ContentID returns a text that identifies the content of the regular file at path, or "" if there is no such file.
func (c *Commit) ContentID(path string) string {
	if b := c.files.blobs[path]; !b.isLink {
		return b.id
	}
	return ""
}

// Submodules returns the commit at which each submodule is, by the submodule's path. The caller must not modify the
// map.
func (c *Commit) Submodules() map[string]string { return c.files.submodules }

type commitVersion struct{ *Commit }

func (v commitVersion) lookUp(path string) (*repository, blob) {
	if b := v.files.blobs[path]; b.exists() || Contains(v.Root, path) {
		return v.repository, b
	}
	return nil, blob{}
}

func (v commitVersion) paths(string) ([]string, error) { return keys(v.files.blobs), nil }
