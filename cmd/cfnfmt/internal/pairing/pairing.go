// Package pairing finds the files that -compare compares, and gives the old and the new version of each.
//
// However the user names two versions, they go through the same stages, and so give the same pairs:
//
//  1. Each argument becomes a side: a path in a commit, in a working tree or on the disk (sides.go).
//  2. The files of the two sides are paired by name, and those that git knows to be unchanged are dropped (changes.go).
//  3. The configuration of each side says which files are skipped (filter.go).
//  4. The files that are gone are paired with the new files that they became (renames.go).
package pairing

import (
	"cmp"
	"io"
	"iter"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/config"
	"github.com/cfnfmt/cfnfmt/format"
)

// Options has the flags that decide which files are compared.
type Options struct {
	Config config.Options
	// TemplatesOnly is true if a file on the command line is to be treated like a file in a folder. Otherwise it is
	// compared whatever its content and the configuration say.
	TemplatesOnly bool
}

// A Pair is the old and the new version of a file. If Skip or Err is set, only the paths of its versions are reliable.
type Pair struct {
	Old, New Version

	IsRenamed bool // whether the path has changed, other than by a conversion between JSON and YAML
	// IsUnchanged is true if the two versions are identical. Such a pair is given only for two folders on the disk,
	// because most templates of a repository have nothing to do with a change between revisions.
	IsUnchanged bool

	Skip             string // why the file is not to be compared, although it has changed
	MayHoldResources bool   // whether the skipped file might be a template, or contain some
	Err              error
	OldConfigErr     error // why the old configuration cannot be read; it then excludes nothing
}

// A Version is one version of a file. The zero value stands for a file that does not exist.
type Version struct {
	Path string // the name to show, relative to the working directory
	Src  []byte
	// WasString is true if Src was extracted from a string in the output of "aws cloudformation get-template". Line
	// numbers then refer to Src, and not to the file.
	WasString bool
}

// Exists reports whether the file exists in this version.
func (v Version) Exists() bool { return v.Path != "" }

// Path returns the name under which the pair is reported, which is the new name unless the file is gone.
func (p Pair) Path() string { return cmp.Or(p.New.Path, p.Old.Path) }

// HasTemplate reports whether either version looks like a template.
func (p Pair) HasTemplate() bool { return isTemplate(p.New.Src) || isTemplate(p.Old.Src) }

func isTemplate(src []byte) bool { return format.Detect(src) != format.NotATemplate }

// failed returns a pair that only reports an error about the given path.
func failed(path string, err error) Pair { return Pair{New: Version{Path: path}, Err: err} }

// Between yields the pairs for "-compare OLD NEW". Each argument is a file, "-" for stdin, a folder, a revision or
// REV:path.
func Between(oldArg, newArg string, stdin io.Reader, o Options) iter.Seq[Pair] {
	return func(yield func(Pair) bool) {
		r := newRun(o)
		defer r.close()
		switch s, failure := r.scopeBetween(oldArg, newArg); {
		case failure.Err != nil:
			yield(failure)
		case s.isTwoFiles():
			yield(r.pairOfFiles(s, stdin))
		default:
			r.keepsUnchanged = !s.before.IsCommit && !s.after.IsCommit
			r.pairsIn([]scope{s}, yield)
		}
	}
}

// Since yields the pairs for "-compare -since REV PATH...". It compares the working tree with the merge base of rev and
// HEAD, in the repository that each path is in.
func Since(rev string, paths []string, o Options) iter.Seq[Pair] {
	return func(yield func(Pair) bool) {
		r := newRun(o)
		defer r.close()
		var scopes []scope
		for _, arg := range paths {
			if s, err := r.scopeSince(rev, arg); err == nil {
				scopes = append(scopes, s)
			} else if !yield(failed(arg, err)) {
				return
			}
		}
		r.pairsIn(scopes, yield)
	}
}

// pairsIn yields the pairs for the changed files of some scopes, which may overlap.
func (r *run) pairsIn(scopes []scope, yield func(Pair) bool) {
	changes := pairRenames(r.changesIn(scopes))
	r.findMovesOfNamedFiles(scopes, changes)
	for c := range readingAhead(withoutRepeatedTargets(changes)) {
		if p, isReported := r.pairOf(c); isReported && !yield(p) {
			return
		}
		c.before.src, c.after.src = nil, nil // a finished file need not stay in memory
	}
}
