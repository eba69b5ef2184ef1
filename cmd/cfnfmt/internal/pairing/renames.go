package pairing

import (
	"crypto/sha256"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/fsys"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/job"
	"github.com/cfnfmt/cfnfmt/format"
)

// pairRenames merges each file that is gone into the new file that it became, and returns the remaining changes.
func pairRenames(changes []*change) []*change {
	isMerged := map[*change]bool{}
	for added, gone := range findRenames(changes) {
		added.takeOldVersionOf(gone)
		isMerged[gone] = true
	}
	return slices.DeleteFunc(changes, func(c *change) bool { return isMerged[c] })
}

func (c *change) takeOldVersionOf(gone *change) {
	c.before, c.formerPath, c.isNamed = gone.before, gone.after.Abs, c.isNamed || gone.isNamed
}

// findMovesOfNamedFiles looks in the rest of the repository for the other half of each named file that is new or gone.
// A new file is then compared with its old version, wherever that was. A file that is gone stays so unless it was
// converted, since it has left the paths that the user asked about.
func (r *run) findMovesOfNamedFiles(scopes []scope, changes []*change) {
	isInScope := map[string]bool{}
	named := map[*snapshot][]*change{}
	for _, c := range changes {
		isInScope[c.after.Abs], isInScope[c.formerPath] = true, true
		if c.isNamed && (c.isNew() || c.isGone()) {
			named[c.after.snapshot] = append(named[c.after.snapshot], c)
		}
	}
	for _, s := range scopes {
		candidates := named[s.after.snapshot]
		delete(named, s.after.snapshot)
		root := fsys.Place{Abs: s.after.Root}
		whole := scope{&side{snapshot: s.before.snapshot, Place: root}, &side{snapshot: s.after.snapshot, Place: root}}
		// Without the rest of the repository, the named files are simply reported as new or gone.
		if len(candidates) == 0 || whole.before.list() != nil || whole.after.list() != nil {
			continue
		}
		others := slices.DeleteFunc(r.changesIn([]scope{whole}), func(c *change) bool { return isInScope[c.after.Abs] })
		for added, gone := range findRenames(append(candidates, others...)) {
			if added.isNamed {
				added.takeOldVersionOf(gone)
			} else if gone.isNamed && isConversion(gone.after.Abs, added.after.Abs) {
				gone.after, gone.formerPath = added.after, gone.after.Abs
			}
		}
	}
}

// A candidate is a file that is new or gone, and so might be one half of a rename.
type candidate struct {
	*change
	file *file // the version that exists
	format.Fingerprint
}

// A matching is the state of a search for renames.
type matching struct {
	gone, added []*candidate        // the candidates that have no partner yet
	origins     map[*change]*change // the file that each renamed file used to be
}

// findRenames returns the file that is gone for each new file that took its place. It uses the strongest evidence first.
// Both files must be among those that are compared, so a template that moves into an excluded folder is removed.
func findRenames(changes []*change) map[*change]*change {
	origins := map[*change]*change{}
	m, skipped := matching{origins: origins}, matching{origins: origins}
	var eligible []*change
	for _, c := range changes {
		switch {
		case c.isAlias:
		case c.skip != "":
			skipped.add(c)
		case c.isGone(), c.isNew() && c.after.skip == "":
			eligible = append(eligible, c)
		}
	}
	// A skipped file that has only moved counts as one changed file.
	pairEqual(&skipped, func(c *candidate) string { return c.file.ID })
	if !slices.ContainsFunc(eligible, (*change).isGone) || !slices.ContainsFunc(eligible, (*change).isNew) {
		return origins
	}
	for c := range readingAhead(eligible) {
		oldSrc, newSrc := c.before.read(), c.after.read()
		if c.before.Err == nil && c.after.Err == nil && (c.isDeclaredTemplate() || isTemplate(oldSrc) || isTemplate(newSrc)) {
			m.add(c)
		}
	}
	// A conversion comes first, so that app.json is compared with app.yaml even if a copy of it is kept elsewhere.
	pairEqual(&m, func(c *candidate) string { return trimExtension(c.after.Abs) })
	pairEqual(&m, func(c *candidate) [sha256.Size]byte { return sha256.Sum256(c.file.src) })
	if len(m.gone) == 0 || len(m.added) == 0 {
		return origins
	}
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for _, c := range slices.Concat(m.gone, m.added) {
		// A template that cannot be read has no fingerprint. Its error is reported when it is compared.
		group.Go(func() error { c.Fingerprint, _ = format.FingerprintOf(c.file.src); return nil })
	}
	_ = group.Wait()
	pairEqual(&m, func(c *candidate) uint64 { return c.Whole })
	m.pairSimilar()
	return origins
}

// add makes the change a candidate, if it is new or gone.
func (m *matching) add(c *change) {
	if c.isGone() {
		m.gone = append(m.gone, &candidate{change: c, file: &c.before})
	} else if c.isNew() {
		m.added = append(m.added, &candidate{change: c, file: &c.after})
	}
}

// pair makes two candidates partners, unless either already has one.
func (m *matching) pair(gone, added *candidate) {
	if gone.file != nil && added.file != nil {
		m.origins[added.change] = gone.change
		gone.file, added.file = nil, nil
	}
}

// dropPaired removes the candidates that have found a partner, and reports whether there were any.
func (m *matching) dropPaired() bool {
	count := len(m.gone)
	isPaired := func(c *candidate) bool { return c.file == nil }
	m.gone, m.added = slices.DeleteFunc(m.gone, isPaired), slices.DeleteFunc(m.added, isPaired)
	return len(m.gone) < count
}

// pairEqual pairs candidates that have the same key, unless that is the zero value. Among several, it prefers those that
// have kept their file name.
func pairEqual[K comparable](m *matching, keyOf func(*candidate) K) {
	type group struct {
		key  K
		name string
	}
	var none K
	for _, nameOf := range []func(*candidate) string{(*candidate).name, func(*candidate) string { return "" }} {
		waiting := map[group][]*candidate{}
		for _, c := range m.gone {
			g := group{keyOf(c), nameOf(c)}
			waiting[g] = append(waiting[g], c)
		}
		for _, c := range m.added {
			if g := (group{keyOf(c), nameOf(c)}); g.key != none && len(waiting[g]) > 0 {
				m.pair(waiting[g][0], c)
				waiting[g] = waiting[g][1:]
			}
		}
		m.dropPaired()
	}
}

// name returns the file name without its folder and its extension.
func (c *candidate) name() string { return trimExtension(filepath.Base(c.after.Abs)) }

// isConversion reports whether the paths a and b name the same template in JSON and in YAML, such as app.json and
// app.yaml.
func isConversion(a, b string) bool {
	return trimExtension(a) == trimExtension(b) && job.HasJSONExtension(a) != job.HasJSONExtension(b)
}

func trimExtension(path string) string { return strings.TrimSuffix(path, filepath.Ext(path)) }
