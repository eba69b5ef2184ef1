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

var examples = []struct{ before, after, want string }{
	{before: "same", after: "same", want: "same"},
	{before: "", after: "a\n", want: "<|a\n>"},
	{before: "a\n", after: "", want: "<a\n|>"},
	{before: "'a b'", after: "a b", want: "<'|>a b<'|>"},
	{before: "*", after: `"*"`, want: `<|">*<|">`},
	{before: "''", after: `""`, want: `<'|"><'|">`},
	{before: `'it''s'`, after: `"it's"`, want: `<'|">it'<'|>s<'|">`},
	{before: "- '*'\n- '*'", after: "  - \"*\"\n  - \"*\"", want: "<|  >- <'|\">*<'|\">\n<|  >- <'|\">*<'|\">"},
	{before: "a\r\nb", after: "a\nb", want: "a<\r\n|\n>b"},
	{before: "é", after: "è", want: "<é|è>"},
	{before: "a\n###\nb", after: "a\n\n###\nb", want: "a\n<|\n>###\nb"},
	{
		before: "    Fn::Sub: 'a'\n\n    B",
		after:  "  !Sub a\n  B",
		want:   "  <  Fn::|!>Sub<: '| >a<'|>\n<\n  |>  B",
	},
}

func TestEdits(t *testing.T) {
	for _, e := range examples {
		if got := marked(e.before, e.after); got != e.want {
			t.Errorf("%q to %q: got %q, want %q", e.before, e.after, got, e.want)
		}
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
		was, is := e.Before.In(before.String()), e.After.In(after.String())
		changesAWord := strings.ContainsFunc(strings.ReplaceAll(was, "Fn", "")+is, isInWord)
		if changesAWord || len(was)+len(is) > 20 {
			t.Fatalf("%q becomes %q", was, is)
		}
	}
}

func TestPairingResumesAfterALongRun(t *testing.T) {
	dropped := strings.Repeat("gone ", 10_000)
	if got := marked("a "+dropped+"b 'c'", "a b c"); got != "a <"+dropped+"|>b <'|>c<'|>" {
		t.Errorf("got …%q", got[len(got)-40:])
	}
}

func FuzzEdits(f *testing.F) {
	for _, e := range examples {
		f.Add(e.before, e.after)
	}
	f.Fuzz(func(t *testing.T, before, after string) {
		var done Edit
		for _, e := range Narrow(before, after) {
			if before[done.Before.End:e.Before.Start] != after[done.After.End:e.After.Start] {
				t.Fatalf("the texts differ before %v", e)
			}
			if splits(before, e.Before) || splits(after, e.After) {
				t.Fatalf("%v splits a character or a CRLF", e)
			}
			done = e
		}
		if before[done.Before.End:] != after[done.After.End:] {
			t.Fatalf("the texts differ after %v", done)
		}
	})
}

func splits(text string, s Span) bool {
	at := func(i int) bool {
		inCRLF := strings.HasSuffix(text[:i], "\r") && strings.HasPrefix(text[i:], "\n")
		return inCRLF || utf8.ValidString(text) && !utf8.ValidString(text[:i])
	}
	return at(s.Start) || at(s.End)
}
