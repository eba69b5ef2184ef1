package pairing

import (
	"iter"
	"path/filepath"
	"slices"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/fsys"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/git"
)

// A change is a file whose two versions might differ.
type change struct {
	before, after file
	isNamed       bool // whether the file is on the command line
	// isAlias is true for a symbolic link that has kept its target. It has only changed if that target has.
	isAlias bool
	skip    string // why the file is not to be compared, or ""
	// formerPath is the path that a renamed file would have on the new side without the rename, and otherwise "".
	formerPath string
}

// A file is one version of a changed file. A version that does not exist still has the place where it would be.
type file struct {
	*side
	fsys.Place
	git.File // of a symbolic link's target

	isLink     bool
	isIncluded bool   // whether the configuration says that the file is a template
	skip       string // why this version alone would be skipped, or ""
	src        []byte // the content, once it has been read
}

func (f *file) exists() bool { return f.Kind == git.Regular }

// read returns the content of the file, and keeps any error in f.Err.
func (f *file) read() []byte {
	if f.src == nil && f.Err == nil && f.exists() {
		f.src, f.Err = f.ReadFile(f.Real)
	}
	return f.src
}

func (c *change) hasFile() bool { return c.before.exists() || c.after.exists() }
func (c *change) isGone() bool  { return c.before.exists() && !c.after.exists() }
func (c *change) isNew() bool   { return c.after.exists() && !c.before.exists() }
func (c *change) isLink() bool  { return c.before.isLink || c.after.isLink }

// isSame reports whether git knows that two entries have the same content. It never knows that of symbolic links, whose
// targets might differ.
func isSame(before, after git.File) bool {
	return before.ID != "" && before.ID == after.ID && before.Kind == after.Kind && before.Kind != git.Link
}

// changesIn returns the changes in some scopes, each only once. Symbolic links come last, so that a file is reported
// under its own name, and not under the name of a link to it.
func (r *run) changesIn(scopes []scope) []*change {
	var files, links []*change
	byPath := map[string]*change{}
	for _, s := range scopes {
		for _, name := range r.changedNames(s) {
			c := r.changeAt(s, name)
			switch earlier := byPath[c.after.Abs]; {
			case earlier != nil:
				earlier.isNamed = earlier.isNamed || c.isNamed
				continue
			case c.isAlias && !c.hasFile(), isSame(c.before.File, c.after.File) && !r.keepsUnchanged:
				continue
			case c.isLink():
				links = append(links, c)
			default:
				files = append(files, c)
			}
			byPath[c.after.Abs] = c
		}
	}
	changes := slices.Concat(files, links)
	for _, c := range changes {
		c.filter()
	}
	return changes
}

// changedNames returns the sorted names of the files that might differ between the two sides.
func (r *run) changedNames(s scope) []string {
	var names, unreadable []string
	for _, pair := range []scope{s, {s.after, s.before}} {
		for name, f := range pair.before.files {
			if r.keepsUnchanged || !isSame(f, pair.after.files[name]) {
				names = append(names, name)
				if f.Err != nil {
					unreadable = append(unreadable, name)
				}
			}
		}
	}
	slices.Sort(names)
	// If one side cannot list a submodule, nobody knows that the other side's files in it are new or gone.
	return slices.DeleteFunc(slices.Compact(names), func(name string) bool {
		return slices.ContainsFunc(unreadable, func(dir string) bool { return name != dir && git.Contains(dir, name) })
	})
}

// changeAt returns the change of the file with the given name below the two sides.
func (r *run) changeAt(s scope, name string) *change {
	c := &change{before: s.before.fileAt(name), after: s.after.fileAt(name), isNamed: name == itself && !r.TemplatesOnly}
	// If a link on the command line has a new target, its files are reported under the name of the link.
	if s.isOnePath() && s.before.Real != s.after.Real {
		c.before.Abs, c.after.Abs = filepath.Join(s.before.Abs, name), filepath.Join(s.after.Abs, name)
	}
	if c.before.isLink && c.after.isLink {
		oldTarget, _ := filepath.Rel(s.before.Real, c.before.Real)
		newTarget, _ := filepath.Rel(s.after.Real, c.after.Real)
		c.isAlias = oldTarget == newTarget || c.before.Real == c.after.Real
	}
	return c
}

func (s *side) fileAt(name string) file {
	path := filepath.Join(s.Real, name)
	f := file{side: s, Place: fsys.Place{Abs: path, Real: path}, File: s.files[name]}
	if f.Kind == 0 && s.isUnlisted {
		f.File = s.File(path) // the search may have left out a file that the other side tracks
	}
	if f.isLink = f.Kind == git.Link; f.isLink {
		at, err := s.PlaceOf(path)
		target := s.File(at.Real)
		if target.Kind != git.Regular {
			target = git.File{}
		}
		target.IsUntracked, target.Err = f.IsUntracked, err
		f.Real, f.File = at.Real, target
	}
	return f
}

// withoutRepeatedTargets drops each alias whose target is reported earlier. The exception is a target that is skipped
// while the alias is not, as when app.yaml links to app.txt.
func withoutRepeatedTargets(changes []*change) []*change {
	wasCompared := map[string]bool{}
	return slices.DeleteFunc(changes, func(c *change) bool {
		if compared, isReported := wasCompared[c.after.Real]; c.isAlias && isReported && (compared || c.skip != "") {
			return true
		}
		if c.isAlias || !c.isLink() {
			wasCompared[c.after.Real] = c.skip == ""
		}
		return false
	})
}

// readingAhead yields the changes, and meanwhile asks git for the files of the next few.
func readingAhead(changes []*change) iter.Seq[*change] {
	const distance = 16
	return func(yield func(*change) bool) {
		next := 0
		for i, c := range changes {
			for ; next < min(i+distance, len(changes)); next++ {
				for _, f := range []*file{&changes[next].before, &changes[next].after} {
					if changes[next].skip == "" && f.src == nil {
						f.Prefetch(f.Real)
					}
				}
			}
			if !yield(c) {
				return
			}
		}
	}
}
