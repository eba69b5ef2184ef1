package pairing

import (
	"cmp"
	"slices"
)

// These constants keep the search for similar templates linear in the number of files. Each new template is compared
// only with some of the old templates that share its name, or one of its rarest parts.
const (
	rarestParts  = 8 // how many parts of a new template are looked up
	filesPerPart = 8 // how many old templates are tried for each of those parts
	maxRounds    = 4 // how often the search runs, since a template can lose all its matches to better ones
)

// A match is a possible rename.
type match struct {
	gone, added *candidate
	score       int
}

// pairSimilar pairs templates that have at least half of their parts in common, the most similar first.
func (m *matching) pairSimilar() {
	for range maxRounds {
		matches := m.matches()
		slices.SortStableFunc(matches, func(a, b match) int { return b.score - a.score })
		for _, best := range matches {
			m.pair(best.gone, best.added)
		}
		if !m.dropPaired() {
			return
		}
	}
}

// matches returns the possible renames.
func (m *matching) matches() []match {
	withPart, withName := map[uint64][]*candidate{}, map[string][]*candidate{}
	for _, c := range m.gone {
		withName[c.name()] = append(withName[c.name()], c)
		for _, part := range c.Parts {
			withPart[part] = append(withPart[part], c)
		}
	}
	var matches []match
	for i, added := range m.added {
		var groups [][]*candidate
		for _, part := range added.Parts {
			if group := withPart[part]; group != nil {
				groups = append(groups, group)
			}
		}
		slices.SortStableFunc(groups, func(a, b []*candidate) int { return cmp.Compare(len(a), len(b)) })
		isTried := map[*candidate]bool{}
		for _, group := range append(groups[:min(len(groups), rarestParts)], withName[added.name()]) {
			// Each new template starts at another place in a large group, so that they do not all want the same few.
			for j := range min(len(group), filesPerPart) {
				gone := group[(i*len(group)/len(m.added)+j)%len(group)]
				if !isTried[gone] {
					isTried[gone] = true
					if score := similarity(gone, added); score > 0 {
						matches = append(matches, match{gone, added, score})
					}
				}
			}
		}
	}
	return matches
}

// similarity returns a score that grows with the share of parts that two templates have in common, or 0 if that is less
// than half. An unchanged file name breaks ties.
func similarity(gone, added *candidate) int {
	const precision = 1 << 20
	shared, total := gone.SharedParts(added.Fingerprint), max(len(gone.Parts), len(added.Parts), 1)
	if 2*shared < total {
		return 0
	}
	score := 2 * int(precision*int64(shared)/int64(total))
	if gone.name() == added.name() {
		score++
	}
	return score
}
