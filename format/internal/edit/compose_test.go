package edit

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/style"
)

// randomEdits returns edits to body that insert, delete and replace text and whole lines. New text consists of mark.
func randomEdits(random *rand.Rand, body string, mark string) []Edit {
	var edits []Edit
	for at := random.IntN(12); at <= len(body); at += random.IntN(12) {
		span := text.Span{Start: at, End: min(len(body), at+random.IntN(6))}
		replacement := []string{"", mark, "\n", mark + "\n" + mark + "\n"}[random.IntN(4)]
		edits = append(edits, Edit{Span: span, Replacement: replacement, Rule: style.PlainString})
		at = span.End
	}
	return edits
}

func TestComposingEqualsOnePassAfterAnother(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 5000 {
		input := strings.Repeat("ab\ncde\n\n", random.IntN(8))
		current := input
		var composed []Edit
		for _, mark := range []string{"1", "22", "333"} {
			edits := randomEdits(random, current, mark)
			folds := len(composed) > 0 && len(edits) > 0
			composed = Compose(composed, current, edits)
			current = Splice(current, edits)
			if got := Splice(input, composed); got != current {
				t.Fatalf("%q: got %q, want %q", input, got, current)
			}
			for i := 1; folds && i < len(composed); i++ {
				if composed[i].Start <= composed[i-1].End {
					t.Fatalf("%q: %+v touches %+v", input, composed[i], composed[i-1])
				}
			}
		}
	}
}

func TestOnlyEditsThatTouchAreFolded(t *testing.T) {
	at := func(start, end int, replacement string, rule style.RuleID) Edit {
		span := text.Span{Start: start, End: end}
		return Edit{Span: span, Replacement: replacement, Rule: rule, Message: string(rule)}
	}
	earlier := []Edit{at(0, 2, "", "blank"), at(7, 8, ": ", "colon")}
	later := []Edit{at(2, 5, "a", "key"), at(7, 10, "b", "value"), at(12, 15, "c", "item")}
	// The input is "\n\n[{'a':'b'},'c']".
	got := Compose(earlier, "[{'a': 'b'},'c']", later)
	want := []Edit{at(0, 2, "", "blank"), at(4, 11, "a: b", "key"), at(13, 16, "c", "item")}
	if !slices.Equal(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestTheRuleOfAFoldedEdit(t *testing.T) {
	ruleOf := func(matches func(style.Rule) bool) style.RuleID {
		rules := style.Rules()
		return rules[slices.IndexFunc(rules, matches)].ID
	}
	repair := ruleOf(func(r style.Rule) bool { return r.Kind == style.KindRepair })
	const quotes, join = style.PlainString, style.JoinAsSub
	for name, c := range map[string]struct {
		short, long style.RuleID
		want        Edit
	}{
		"the longer edit gives the rule": {quotes, join, Edit{Rule: join}},
		"the shorter edit may change more": {
			join, quotes, Edit{Rule: quotes, Merged: allowedChanges(join)},
		},
		"a later repair is not chosen": {join, repair, Edit{Rule: join}},
	} {
		t.Run(name, func(t *testing.T) {
			earlier := []Edit{{Span: text.Span{End: 1}, Replacement: "A", Rule: c.short}}
			later := []Edit{{Span: text.Span{Start: 1, End: 3}, Replacement: "BC", Rule: c.long}}
			c.want.Span, c.want.Replacement = text.Span{End: 3}, "ABC"
			got := Compose(earlier, "Abc", later)
			if !slices.Equal(got, []Edit{c.want}) || got[0].May() != allowedChanges(join) {
				t.Errorf("got %+v, want %+v", got, c.want)
			}
		})
	}
}
