package compare

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/cfnfmt/cfnfmt/format/internal/align"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/toolcomment"
)

// A suppression is a comment that turns off a check of a security scanner, such as "# checkov:skip=CKV_AWS_18".
type suppression struct {
	text.Span
	words string // the comment without its #, and with single spaces between its words
	// target is the entry or item that the comment applies to. It is empty above all code, where a comment is about the
	// whole file.
	target path
}

// Suppressions returns a difference for each suppression that was added, removed or edited, or that now applies to
// something else. Comments are not part of a template's meaning, so these differences are not in the tree of changes.
func (t *Tree) Suppressions() []Difference {
	olds, news := t.before.suppressions(), t.after.suppressions()
	follow := t.follower()
	for i := range olds {
		olds[i].target = follow(olds[i].target)
	}
	p := newPairing(len(olds), len(news))
	// Pair the unchanged comments first. Any others with the same target then count as edited.
	for _, byWords := range []bool{true, false} {
		idsOf := func(all []suppression) []id {
			ids := make([]id, len(all))
			for i, s := range all {
				key := s.target.format(strconv.Quote)
				if byWords {
					key += " " + s.words
				}
				ids[i] = t.after.ids.of(commentKind, key)
			}
			return ids
		}
		p.pairEqual(idsOf(olds), idsOf(news))
	}
	var found []Difference
	report := func(s suppression, at text.Span, message string) {
		found = append(found, Difference{Span: at, Kind: Suppression, Path: s.target.resource().String(), Message: message})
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
			places[path{keyStepTo(resourcesSection), e.step(0)}.String()] = t.restOfLine(e.Key.Head, e.Key.End)
		}
		for _, i := range unpairedIn(p.newOf, align.Range{End: len(olds)}) {
			s := olds[i]
			report(s, places[s.target.resource().String()], "a comment that suppressed a scanner is gone: "+quote(s.words))
		}
	}
	return found
}

// follower returns a function that updates the list indexes in a path of the old file, so that the path leads to the
// same value in the new file. An item that is gone gets an index that no list has.
func (t *Tree) follower() func(path) path {
	oldIndexes := map[*parts]map[string]int{}
	return func(p path) path {
		p, ch := slices.Clone(p), noChange
		if len(t.documents) > 0 {
			ch = t.documents[0]
		}
		for n := 0; n < len(p) && ch.parts != nil; n++ {
			if oldIndexes[ch.parts] == nil {
				oldIndexes[ch.parts] = map[string]int{}
				for i, e := range ch.parts.oldParts {
					oldIndexes[ch.parts][e.name] = i
				}
			}
			i, isFound := p[n].index, p[n].index < len(ch.parts.oldParts)
			if i == keyStep {
				i, isFound = oldIndexes[ch.parts][p[n].name]
			}
			if !isFound {
				break
			}
			j := ch.parts.newOf[i]
			if j == unpaired {
				if p[n].index != keyStep {
					p[n].index = len(ch.parts.newParts)
				}
				break
			}
			if ch = ch.parts.changes[j]; p[n].index != keyStep {
				p[n].index = j
			}
		}
		return p
	}
}

// suppressions returns the file's suppressions in their order. Checkov applies its comments to the resource that they
// are in. Other scanners apply a comment to its own line, or else to the next line of code.
func (s *side) suppressions() []suppression {
	if !toolcomment.MayBeIn(s.Body) {
		return nil
	}
	var found []suppression
	var waiting []int                // the indexes of the comments that apply to the next code
	var last, lineStart syntax.Token // the latest code, and the first code on its line
	for _, token := range s.Tokens() {
		written := s.Slice(token.Span)
		if token.Kind != syntax.Comment {
			if last.Node == nil || lex.StartsLine(s.Body, token.Start) {
				lineStart = token
			}
			for _, i := range waiting {
				if found[i].target = s.pathTo(token.Node); toolcomment.AppliesToResource(found[i].words) {
					found[i].target = found[i].target.resource()
				}
			}
			last, waiting = token, nil
			continue
		}
		if !toolcomment.IsSuppression(written) {
			continue
		}
		this := suppression{Span: token.Span, words: wordsOf(written)}
		switch enclosing := s.pathTo(last.Node).resource(); {
		case toolcomment.AppliesToResource(written) && (enclosing != nil || !lex.StartsLine(s.Body, token.Start)):
			this.target = enclosing
		case !lex.StartsLine(s.Body, token.Start):
			this.target = s.pathTo(lineStart.Node)
		case last.Node != nil:
			waiting = append(waiting, len(found))
		}
		found = append(found, this)
	}
	return found
}

// pathTo returns the path of the entry or item that the node n is, or is the key of. The path ends at the outermost
// function, because formatting can rewrite a call.
func (s *side) pathTo(n *syntax.Node) path {
	var p path
	for ; n != nil && n.Parent != nil; n = n.Parent {
		siblings := n.Parent.Content
		i, _ := slices.BinarySearchFunc(siblings, n.Index, func(other *syntax.Node, index int32) int {
			return cmp.Compare(other.Index, index)
		})
		switch {
		case meaning.Of(n.Parent).Call().Name != "":
			p = nil
		case n.Parent.Kind == syntax.Mapping:
			p = append(p, keyStepTo(siblings[i&^1].Value))
		default:
			p = append(p, step{index: i})
		}
	}
	slices.Reverse(p)
	return p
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
