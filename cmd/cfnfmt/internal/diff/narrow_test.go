package diff

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"
)

// marked returns before with each edit shown as <old|new>.
func marked(before, after string) string {
	var text strings.Builder
	done := 0
	for _, e := range Narrow(before, after) {
		fmt.Fprintf(&text, "%s<%s|%s>", before[done:e.Before.Start], e.Before.In(before), e.After.In(after))
		done = e.Before.End
	}
	return text.String() + before[done:]
}

var narrowCases = []struct{ name, before, after, want string }{
	{name: "equal texts", before: "same", after: "same", want: "same"},
	{name: "insertion into an empty text", before: "", after: "a\n", want: "<|a\n>"},
	{name: "deletion of everything", before: "a\n", after: "", want: "<a\n|>"},
	{name: "quotes removed", before: "'a b'", after: "a b", want: "<'|>a b<'|>"},
	{name: "quotes added", before: "*", after: `"*"`, want: `<|">*<|">`},
	{name: "each quote of an empty string", before: "''", after: `""`, want: `<'|"><'|">`},
	{name: "escaped quote", before: `'it''s'`, after: `"it's"`, want: `<'|">it'<'|>s<'|">`},
	{
		name:   "indent and quotes of list items",
		before: "- '*'\n- '*'",
		after:  "  - \"*\"\n  - \"*\"",
		want:   "<|  >- <'|\">*<'|\">\n<|  >- <'|\">*<'|\">",
	},
	{name: "CRLF stays whole", before: "a\r\nb", after: "a\nb", want: "a<\r\n|\n>b"},
	{name: "multi-byte character stays whole", before: "é", after: "è", want: "<é|è>"},
	{name: "blank line above punctuation", before: "a\n###\nb", after: "a\n\n###\nb", want: "a\n<|\n>###\nb"},
	{
		name:   "long form to short form",
		before: "    Fn::Sub: 'a'\n\n    B",
		after:  "  !Sub a\n  B",
		want:   "  <  Fn::|!>Sub<: '| >a<'|>\n<\n  |>  B",
	},
}

func TestNarrow(t *testing.T) {
	for _, e := range narrowCases {
		t.Run(e.name, func(t *testing.T) {
			if got := marked(e.before, e.after); got != e.want {
				t.Errorf("%q to %q: got %q, want %q", e.before, e.after, got, e.want)
			}
		})
	}
}

func TestALargeBlockKeepsItsWordsAndLines(t *testing.T) {
	const resources = 20_000
	var before, after strings.Builder
	for i := range resources {
		fmt.Fprintf(&before, "    Name%d:\n        Fn::Sub: 'a-%d'\n        Tags: [\n          b]\n\n", i, i)
		fmt.Fprintf(&after, "  Name%d: !Sub \"a-%d\"\n  Tags:\n    - b\n", i, i)
	}
	for _, e := range Narrow(before.String(), after.String()) {
		removed, added := e.Before.In(before.String()), e.After.In(after.String())
		changesAWord := strings.ContainsFunc(strings.ReplaceAll(removed, "Fn", "")+added, isWordCharacter)
		if changesAWord || len(removed)+len(added) > 20 {
			t.Fatalf("%q becomes %q", removed, added)
		}
	}
}

func TestMatchingResumesAfterALongDeletion(t *testing.T) {
	dropped := strings.Repeat("gone ", 10_000)
	if got := marked("a "+dropped+"b 'c'", "a b c"); got != "a <"+dropped+"|>b <'|>c<'|>" {
		t.Errorf("got …%q", got[len(got)-40:])
	}
}

func FuzzNarrow(f *testing.F) {
	for _, e := range narrowCases {
		f.Add(e.before, e.after)
	}
	f.Fuzz(func(t *testing.T, before, after string) {
		var done Edit
		for _, e := range Narrow(before, after) {
			if before[done.Before.End:e.Before.Start] != after[done.After.End:e.After.Start] {
				t.Fatalf("the texts differ before %v", e)
			}
			if splitsCharacterOrCRLF(before, e.Before) || splitsCharacterOrCRLF(after, e.After) {
				t.Fatalf("%v splitsCharacterOrCRLF a character or a CRLF", e)
			}
			done = e
		}
		if before[done.Before.End:] != after[done.After.End:] {
			t.Fatalf("the texts differ after %v", done)
		}
	})
}

func splitsCharacterOrCRLF(text string, s Span) bool {
	at := func(i int) bool {
		inCRLF := strings.HasSuffix(text[:i], "\r") && strings.HasPrefix(text[i:], "\n")
		return inCRLF || utf8.ValidString(text) && !utf8.ValidString(text[:i])
	}
	return at(s.Start) || at(s.End)
}
