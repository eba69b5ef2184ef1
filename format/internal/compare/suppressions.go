package compare

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/align"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/toolcomment"
)

// A suppression is a comment that turns off a check of a security scanner, such as "# checkov:skip=CKV_AWS_18".
type suppression struct {
	text.Span
	words string // the comment without its #, and with single spaces between its words

	// A scanner applies a suppression to a resource, so moving the comment to another resource is a change. above and
	// below are the logical ids of the resources that contain the code above and below the comment. They differ for a
	// comment between two resources, and are empty outside Resources.
	above, below string
}

// keys returns two texts, either of which identifies the suppression. A comment between two resources is still the same
// if one of those neighbours is new.
func (s suppression) keys() [2]string {
	if s.above == s.below {
		inside := fmt.Sprintf("in %q", s.above)
		return [2]string{inside, inside}
	}
	return [2]string{fmt.Sprintf("after %q", s.above), fmt.Sprintf("before %q", s.below)}
}

// Suppressions returns a difference for each suppression that was added, removed or edited. Comments are not part of a
// template's meaning, so these differences are not in the tree of changes.
func (t *Tree) Suppressions() []Difference {
	olds, news := t.before.suppressions(), t.after.suppressions()
	p := newPairing(len(olds), len(news))
	// Pair the unchanged comments first. Any others in the same place then count as edited.
	for _, byWords := range []bool{true, false} {
		for k := range 2 {
			idsOf := func(all []suppression) []id {
				ids := make([]id, len(all))
				for i, s := range all {
					key := s.keys()[k]
					if byWords {
						key += s.words
					}
					ids[i] = t.after.ids.of(commentKind, key)
				}
				return ids
			}
			p.pairEqual(idsOf(olds), idsOf(news))
		}
	}
	var found []Difference
	report := func(s suppression, at text.Span, message string) {
		var where path
		if owner := cmp.Or(s.below, s.above); owner != "" {
			where = path{keyStepTo(resourcesSection), keyStepTo(owner)}
		}
		found = append(found, Difference{Span: at, Kind: Suppression, Path: where.String(), Message: message})
	}
	for j, s := range news {
		if i := p.oldOf[j]; i == unpaired {
			report(s, t.restOfLine(s.Start, s.End), "a new comment suppresses a scanner: "+quote(s.words))
		} else if olds[i].words != s.words {
			report(s, t.restOfLine(s.Start, s.End), "a comment that suppresses a scanner "+contrast(olds[i].words, s.words, strconv.Quote))
		}
	}
	if slices.Contains(p.newOf, unpaired) {
		places := map[string]text.Span{}
		for _, e := range t.after.resourceEntries() {
			places[e.name] = t.restOfLine(e.Key.Head, e.Key.End)
		}
		for _, i := range unpairedIn(p.newOf, align.Range{End: len(olds)}) {
			s := olds[i]
			report(s, places[cmp.Or(s.below, s.above)], "a comment that suppressed a scanner is gone: "+quote(s.words))
		}
	}
	return found
}

// suppressions returns the file's suppressions in their order.
func (s *side) suppressions() []suppression {
	if !toolcomment.MayBeIn(s.Body) {
		return nil
	}
	var found []suppression
	resources, current := s.resourceEntries(), ""
	waiting := 0 // found[waiting:] are the comments that no code has followed yet
	for _, token := range s.Tokens() {
		if written := s.Slice(token.Span); token.Kind == syntax.Comment {
			if toolcomment.IsSuppression(written) {
				words := strings.Join(strings.Fields(strings.TrimLeft(written, "#")), " ")
				found = append(found, suppression{Span: token.Span, words: words, above: current})
			}
			continue
		}
		for len(resources) > 0 && token.Start >= resources[0].Value.End {
			resources = resources[1:]
		}
		if current = ""; len(resources) > 0 && token.Start >= resources[0].Key.Head {
			current = resources[0].name
		}
		for ; waiting < len(found); waiting++ {
			found[waiting].below = current
		}
	}
	return found
}

// resourceEntries returns the entries of the section Resources as they are written.
func (s *side) resourceEntries() []entry {
	if len(s.Roots) == 0 {
		return nil
	}
	if section, ok := s.Field(s.root(0), resourcesSection); ok && section.Shape() == meaning.Map {
		return s.prepareEntries(section.WrittenEntries())
	}
	return nil
}
