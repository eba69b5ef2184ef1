package diff

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/display"
)

// applyPatch returns before with the patch applied. It fails the test if any line count or context line is wrong.
func applyPatch(t *testing.T, before, patch []byte) (after []byte) {
	t.Helper()
	source, at := slices.Collect(bytes.Lines(before)), 0
	lines := slices.Collect(bytes.Lines(patch))
	oldLeft, newLeft := 0, 0
	for i := min(2, len(lines)); i < len(lines); i++ {
		sign, text := lines[i][0], lines[i][1:]
		if i+1 < len(lines) && lines[i+1][0] == '\\' {
			text, i = text[:len(text)-1], i+1
		}
		if sign == '@' {
			var oldStart, newStart int
			if oldLeft != 0 || newLeft != 0 {
				t.Fatalf("a hunk's counts are wrong:\n%s", patch)
			}
			_, err := fmt.Sscanf(string(text), "@ -%d,%d +%d,%d @@", &oldStart, &oldLeft, &newStart, &newLeft)
			if err != nil {
				t.Fatal(err)
			}
			next := oldStart - min(1, oldLeft)
			after, at = append(after, bytes.Join(source[at:next], nil)...), next
			if bytes.Count(after, []byte("\n")) != newStart-min(1, newLeft) {
				t.Fatalf("a hunk does not start at the new line %d:\n%s", newStart, patch)
			}
			continue
		}
		if sign != '+' {
			if !bytes.Equal(source[at], text) {
				t.Fatalf("line %d is not %q:\n%s", at+1, text, patch)
			}
			at, oldLeft = at+1, oldLeft-1
		}
		if sign != '-' {
			after, newLeft = append(after, text...), newLeft-1
		}
	}
	if oldLeft != 0 || newLeft != 0 {
		t.Fatalf("the last hunk's counts are wrong:\n%s", patch)
	}
	return append(after, bytes.Join(source[at:], nil)...)
}

// An encoding describes how a test file is saved: its byte order mark, and whether its text is UTF-8 or UTF-16.
type encoding struct {
	bom   string
	order binary.AppendByteOrder // The byte order of UTF-16, or nil for UTF-8.
}

var encodings = []encoding{
	{},
	{bom: "\uFEFF"},
	{bom: "\xFF\xFE", order: binary.LittleEndian},
	{bom: "\xFE\xFF", order: binary.BigEndian},
}

func (e encoding) append(raw []byte, text string) []byte {
	if e.order == nil {
		return append(raw, text...)
	}
	for _, unit := range utf16.Encode([]rune(text)) {
		raw = e.order.AppendUint16(raw, unit)
	}
	return raw
}

// A piece is a part of a test file, before and after formatting.
type piece struct{ before, after string }

func unchanged(text string) piece { return piece{before: text, after: text} }

// file joins the pieces into the two versions of a file.
func (e encoding) file(pieces ...piece) (before, after []byte) {
	before, after = []byte(e.bom), []byte(e.bom)
	for _, p := range pieces {
		before, after = e.append(before, p.before), e.append(after, p.after)
	}
	return before, after
}

func patchOf(pieces ...piece) string {
	before, after := encoding{}.file(pieces...)
	return strings.TrimPrefix(string(Unified("t", before, after, Patch)), "--- a/t\n+++ b/t\n")
}

func numbered(from, to int) string {
	var text strings.Builder
	for i := from; i < to; i++ {
		fmt.Fprintf(&text, "k%d\n", i)
	}
	return text.String()
}

func TestOneLineOutOfManyIsOneSmallHunk(t *testing.T) {
	const want = "@@ -248,7 +248,6 @@\n k247\n k248\n k249\n-\n k250\n k251\n k252\n"
	above, below := numbered(0, 250), numbered(250, 500)
	if got := patchOf(unchanged(above), piece{before: "\n"}, unchanged(below)); got != want {
		t.Errorf("a small edit gives\n%s", got)
	}
}

func TestAMovedLineIsTwoSmallHunks(t *testing.T) {
	rest := numbered(0, 2000)
	before, after := encoding{}.file(piece{before: rest + "moved\n", after: "moved\n" + rest})
	const want = "--- a/t\n+++ b/t\n@@ -1,3 +1,4 @@\n+moved\n k0\n k1\n k2\n" +
		"@@ -1998,4 +1999,3 @@\n k1997\n k1998\n k1999\n-moved\n"
	if got := string(Unified("t", before, after, Patch)); got != want {
		t.Errorf("got\n%.500s", got)
	}
}

func TestHunksMergeAcrossSixLines(t *testing.T) {
	unquote := piece{before: "'a'\n", after: "a\n"}
	for name, c := range map[string]struct{ linesBetween, hunks int }{
		"the contexts touch":              {linesBetween: 6, hunks: 1},
		"one line separates the contexts": {linesBetween: 7, hunks: 2},
	} {
		t.Run(name, func(t *testing.T) {
			got := patchOf(unquote, unchanged(numbered(0, c.linesBetween)), unquote)
			if strings.Count(got, "@@ -") != c.hunks {
				t.Errorf("want %d hunks:\n%s", c.hunks, got)
			}
		})
	}
}

// randomLines returns a few lines before and after formatting. The caller replaces each # with a number.
func randomLines(random *rand.Rand) piece {
	all := []piece{
		unchanged("K#: 🚚Ċ\n"), unchanged("K#: a\n"), unchanged("K#:\n\nL#:\n"), unchanged("K#: [\n]\n"),
		{before: "    K#: 'a'\n", after: "  K#: a\n"},
		{before: "K#:\n  Fn::Sub: é\n", after: "K#: !Sub \"é\"\n"},
		{before: "K#: [a, b]\n", after: "K#:\n  - a\n  - b\n"},
		{before: "\n"},
		{after: "\n"},
	}
	return all[random.IntN(len(all))]
}

func TestEditsThatAddAndRemoveLines(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		lineEnd := []string{"\n", "\r\n", "\r"}[random.IntN(3)]
		var pieces []piece
		changedLines := 0
		for i := range random.IntN(30) {
			p := randomLines(random)
			if p.before != p.after {
				changedLines += strings.Count(p.before+p.after, "\n")
			}
			fill := strings.NewReplacer("#", fmt.Sprint(i), "\n", lineEnd)
			pieces = append(pieces, piece{before: fill.Replace(p.before), after: fill.Replace(p.after)})
		}
		pieces = append(pieces, unchanged([]string{"", "end"}[random.IntN(2)]))
		for _, e := range encodings {
			before, after := e.file(pieces...)
			if got := applyPatch(t, before, Unified("t", before, after, Patch)); !bytes.Equal(got, after) {
				t.Fatalf("%q: the patch gives %q", pieces, got)
			}
			readable := string(Unified("t", before, after, Readable))
			// The "+++" header is counted too, so one line is subtracted.
			shown := strings.Count(readable, "\n-") + strings.Count(readable, "\n+") - 1
			if lineEnd != "\r" && shown > changedLines {
				t.Fatalf("%q: %d lines change, but the diff is\n%s", pieces, changedLines, readable)
			}
		}
	}
}

func FuzzUnified(f *testing.F) {
	f.Add("t.yaml", "a\n'b'\nc", "a\nb\nc")
	f.Add("\x1b[2J\n", "1\n2\n3\n4\n5\n6\n7\n8\n9\r\n", "'1'\n2\n3\n4\n5\n6\n7\n8\n\u009b9\u202e\r\n")
	f.Add("ab", "1\n2\r3\n4\r\n5\n6", "6\n4\n2\r3\n5\n1\n")
	f.Add("a b", "", "new\n")
	f.Add("a", "x\ny", "x\ny\n")
	colors := regexp.MustCompile("\x1b\\[[0-9]+m")
	f.Fuzz(func(t *testing.T, name, oldText, newText string) {
		if !utf8.ValidString(oldText) || !utf8.ValidString(newText) ||
			strings.ContainsAny(oldText+newText, "\uFEFF\x00") {
			return // The formatter rejects invalid UTF-8, a NUL and a byte order mark inside the text.
		}
		for _, e := range encodings {
			before, after := e.file(
				piece{before: oldText, after: newText}, unchanged(oldText), piece{before: newText, after: oldText})
			if got := applyPatch(t, before, Unified(name, before, after, Patch)); !bytes.Equal(got, after) {
				t.Errorf("the patch gives %q", got)
			}
			readable := string(Unified(name, before, after, Readable))
			if strings.ContainsFunc(readable, func(r rune) bool { return r != '\n' && display.IsUnsafe(r) }) {
				t.Errorf("a terminal could act on %q", readable)
			}
			colored := Unified(name, before, after, Colored)
			if string(colors.ReplaceAll(colored, nil)) != readable {
				t.Errorf("colour changes the text: %q", colored)
			}
		}
	})
}
