package meaning_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
)

func TestAliasesAndMerges(t *testing.T) {
	const anchors = "- &a {x: 1, z: 1}\n- &b {z: 2, w: 2}\n- &both [*a, *b]\n- &key x\n"
	for _, c := range []struct{ name, src, want string }{
		{"an alias", "*a", "{x: 1, z: 1}"},
		{"an anchor that is defined again", "[&a 3, *a]", "[3, 3]"},
		{"a repeated key", "{x: 1, w: 2, x: 3}", "{x: 1, w: 2, x: 3}"},
		{"a merge", "{<<: *a, w: 3}", "{x: 1, z: 1, w: 3}"},
		{"an own key overrides a merged key", "{z: 3, <<: *a}", "{x: 1, z: 3}"},
		{"an earlier item overrides a later item", "{<<: [*a, *b]}", "{z: 1, w: 2, x: 1}"},
		{"a later merge overrides an earlier merge", "{<<: *a, <<: *b}", "{x: 1, z: 2, w: 2}"},
		{"an alias of a list", "{<<: *both}", "{z: 1, w: 2, x: 1}"},
		{"a merge inside a merge", "{<<: {<<: *a, x: 3}}", "{x: 3, z: 1}"},
		{"an alias as a key", "{<<: *a, *key : 3}", "{x: 3, z: 1}"},
		{"a repeated key beside a merge", "{<<: *a, x: 3, x: 4}", "{x: 3, x: 4, z: 1}"},
		{"a repeated new key beside a merge", "{<<: *a, w: 3, w: 4}", "{x: 1, z: 1, w: 3, w: 4}"},
		{"a list as a key overrides nothing", "{<<: {'': 1}, []: 2}", "{: 1, ?[]: 2}"},
		{"a list as a key is not overridden", "{<<: {[]: 1}, '': 2}", "{?[]: 1, : 2}"},
		{"a quoted << is an ordinary key", "{'<<': *a}", "{<<: {x: 1, z: 1}}"},
		{"a tagged << is an ordinary key", "{!!str <<: *a}", "{<<: {x: 1, z: 1}}"},
		{"a scalar cannot be merged", "{<<: [*a, 1]}", "{<<: [{x: 1, z: 1}, 1]}"},
		{"a function cannot be merged", "{<<: !Ref a}", `{<<: {Ref: "a"}}`},
		{"another tool's tag cannot be merged", "{<<: !Include a}", "{<<: foreign(!Include)}"},
	} {
		t.Run(c.name, func(t *testing.T) {
			r, v := read(t, anchors+"- "+c.src)
			for _, when := range []string{"first", "cached"} {
				if got := show(t, r, v); got != c.want {
					t.Errorf("%s: got %s, want %s", when, got, c.want)
				}
			}
		})
	}
}

// A block scalar ends after its line break, which is where the next key starts.
func TestAliasJustAfterItsAnchoredValue(t *testing.T) {
	if _, err := meaning.Read(parse(t, "A: &a |\n  text\n*a : b\n")); err != nil {
		t.Error(err)
	}
}

func TestAliasInsideItsOwnAnchorIsAnError(t *testing.T) {
	_, err := meaning.Read(parse(t, "A: &a [b, *a]"))
	const want = "1:11: *a stands inside &a, so the value never ends"
	if textErr, ok := errors.AsType[*text.Error](err); !ok || textErr.Kind != text.Syntax || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

// The cache is what keeps a mapping that many aliases refer to from counting against the limit each time.
func TestMergesAreResolvedOnce(t *testing.T) {
	for _, c := range []struct{ name, src string }{
		{"a valid merge", "- {<<: {a: 1}}"},
		{"an invalid merge", "- {<<: [1, {a: 1}]}"},
	} {
		t.Run(c.name, func(t *testing.T) {
			r, v := read(t, c.src)
			first, _ := r.Entries(v)
			second, _ := r.Entries(v)
			if &first[0] != &second[0] {
				t.Error("the entries were computed again")
			}
		})
	}
}

func TestMergeLimit(t *testing.T) {
	// Each merge of *big counts 1,024: the mapping and its entries. So 1,024 merges reach the limit exactly. The
	// last source to be read is not a mapping, which avoids the cost of building the result.
	var big strings.Builder
	for i := range 1023 {
		fmt.Fprintf(&big, "k%d: 1, ", i)
	}
	r, v := read(t, "- &big {"+big.String()+"}\n- [{<<: [1"+strings.Repeat(", *big", 1024)+"]}, {<<: {<<: {}}}]")
	if _, err := r.Entries(v.Items()[0]); err != nil {
		t.Fatalf("at the limit: %v", err)
	}
	_, err := r.Entries(v.Items()[1])
	const want = "the << keys bring in more than the limit of 1048576 entries"
	inner := r.Position(v.Items()[1].Content[1].Head)
	textErr, ok := errors.AsType[*text.Error](err)
	if !ok || textErr.Kind != text.Limit || textErr.Message != want || textErr.At != inner {
		t.Errorf("past the limit: got %v, want %q at %v", err, want, inner)
	}
}
