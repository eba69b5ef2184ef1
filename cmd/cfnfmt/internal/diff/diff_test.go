package diff

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/display"
)

// apply is a strict patch program: every count and context line must be right.
func apply(t *testing.T, before, patch []byte) (after []byte) {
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
			if _, err := fmt.Sscanf(string(text), "@ -%d,%d +%d,%d @@", &oldStart, &oldLeft, &newStart, &newLeft); err != nil {
				t.Fatal(err)
			}
			next := max(0, oldStart-1)
			after, at = append(after, bytes.Join(source[at:next], nil)...), next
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

func FuzzUnified(f *testing.F) {
	f.Add("t.yaml", "a\n'b'\nc", "a\nb\nc")
	f.Add("\x1b[2J\n", "1\n2\n3\n4\n5\n6\n7\n8\n9\r\n", "'1'\n2\n3\n4\n5\n6\n7\n8\n\u009b9\u202e\r\n")
	f.Add("a b", "", "new\n")
	f.Add("a", "x\ny", "x\ny\n")
	colors := regexp.MustCompile("\x1b\\[[0-9]+m")
	f.Fuzz(func(t *testing.T, name, before, after string) {
		if got := apply(t, []byte(before), Unified(name, []byte(before), []byte(after), Patch)); string(got) != after {
			t.Errorf("the patch gives %q", got)
		}
		readable := string(Unified(name, []byte(before), []byte(after), Readable))
		if strings.ContainsFunc(readable, func(r rune) bool { return r != '\n' && display.Unsafe(r) }) {
			t.Errorf("a terminal could act on %q", readable)
		}
		if colored := Unified(name, []byte(before), []byte(after), Colored); string(colors.ReplaceAll(colored, nil)) != readable {
			t.Errorf("colour changes the text: %q", colored)
		}
	})
}
