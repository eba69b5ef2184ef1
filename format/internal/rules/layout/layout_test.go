package layout_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/format/internal/formattest"
)

func TestLayoutFindings(t *testing.T) {
	for src, want := range map[string]string{
		"A:\n    B:\n        C: 'c'\nD:\n  E:\n     F: f\n": "2:1 indentation: indent by 2, not 4\n6:1 indentation: indent by 2, not 3",
		"  A: a\n":                           "1:1 indentation: indent by 0, not 2",
		"A:\n- a\n":                          "2:1 indentation: indent the list by 2 from its key, or set lists: flush",
		"A: |\n     a\n":                     "2:1 indentation: indent by 2, not 5",
		"-   a\n-\n  b\n":                    "1:2 indentation: put one space after the dash\n2:2 indentation: move the item up beside its dash",
		"A:\n  !If\n  - \"a\"\n":             "1:3 indentation: move the tag up beside its key",
		"A:  [a ,b]\n":                       `1:3 spacing: put one space after ":"` + "\n" + `1:7 spacing: put no space before ","` + "\n" + `1:9 spacing: put one space after ","`,
		"A: 'abc' # note\n":                  "1:4 plain-string: use abc comment-alignment",
		"\nA: a \n\n\nB: b":                  "1:1 blank-lines: remove the blank lines at the start of the file\n2:5 trailing-space: remove the white space at the end of the line\n4:1 blank-lines: leave one blank line at most\n5:5 final-newline: end the file with a line break",
		"- |+\n  a\n ":                       "",
		"A:\n    B: '{{ b | indent(4) }}'\n": "",
	} {
		if _, findings := formattest.MustCheck(t, []byte(src), formattest.Tidy); formattest.Describe(findings) != want {
			t.Errorf("%q: got\n%s", src, formattest.Describe(findings))
		}
	}
}

func TestAListIsToldWhereToGo(t *testing.T) {
	const want = "2:1 indentation: start the list's dashes in the column of its key, or set lists: indented"
	if _, findings := formattest.MustCheck(t, []byte("A:\n  - a\n"), formattest.Roomy); formattest.Describe(findings) != want {
		t.Errorf("got %s", formattest.Describe(findings))
	}
}

func TestLayoutAtItsEdges(t *testing.T) {
	line := func(width int) string { return "A: " + strings.Repeat("a", width-len("A: ")) }
	for src, want := range map[string]string{
		line(80) + " # a\nB: b # b\n": line(80) + "  # a\nB: b" + strings.Repeat(" ", 78) + "# b\n",
		line(81) + " # a\nB: b # b\n": line(81) + "  # a\nB: b  # b\n",
		// At the margin, the later line would end the document.
		"  - [a,\n  --- ]\n":    "- [a,\n ---]\n",
		"  A: \"a\n  ... b\"\n": "A: \"a\n ... b\"\n",
	} {
		if got := formattest.CheckPromises(t, []byte(src), formattest.Tidy); string(got) != want {
			t.Errorf("%q: got %q", src, got)
		}
	}
}

func TestLayoutOfSomeLines(t *testing.T) {
	const src = "A:\n    B: 'b'  \n    C:\n          D: 'd'\n\n\n    E: 'e'\n"
	template, _ := formattest.MustCheck(t, []byte(src), formattest.Tidy)
	for lines, want := range map[format.LineRange]string{
		{First: 2, Last: 2}: "A:\n    B: b\n    C:\n          D: 'd'\n\n\n    E: 'e'\n",
		{First: 3, Last: 5}: "A:\n    B: 'b'  \n    C:\n      D: d\n\n    E: 'e'\n",
		{First: 2, Last: 7}: "A:\n  B: b\n  C:\n    D: d\n\n  E: e\n",
	} {
		findings, err := template.CheckLines(formattest.Tidy, []format.LineRange{lines})
		if got := formattest.MustApply(t, template, findings); err != nil || string(got) != want {
			t.Errorf("%v: got %q, %v", lines, got, err)
		}
	}
}

func TestLayoutKeepsEncodingAndLineEnds(t *testing.T) {
	const before, after = "🚚:\n    -\n       a: *   # é\n\n\n    - |\n        名", "🚚:\n  - a: \"*\"  # é\n\n  - |\n    名"
	for _, lineEnd := range []string{"\n", "\r\n", "\r"} {
		encode := func(s string) []byte { return formattest.UTF16LE(strings.ReplaceAll(s, "\n", lineEnd)) }
		if got := formattest.CheckPromises(t, encode(before), formattest.Tidy); !bytes.Equal(got, encode(after)) {
			t.Errorf("%q: got %q", lineEnd, format.Decode(got))
		}
		if got := formattest.CheckPromises(t, encode("A: a\nB: b"), formattest.Tidy); !bytes.Equal(got, encode("A: a\nB: b\n")) {
			t.Errorf("%q: got %q", lineEnd, format.Decode(got))
		}
	}
}

func TestTheStartingLayoutMakesNoDifference(t *testing.T) {
	files, differing := formattest.FilesUnder(t, "CFNFMT_CORPUS"), 0
	for name, src := range files {
		direct := formattest.MustFormat(t, src, formattest.Tidy)
		detour := formattest.MustFormat(t, formattest.MustFormat(t, src, formattest.Roomy), formattest.Tidy)
		if bytes.Equal(direct, detour) {
			continue
		}
		differing++
		if line := formattest.FirstDifference(direct, detour, isCommentOrBracket); line != "" {
			t.Errorf("%s: %s", name, line)
		}
	}
	t.Logf("%d of %d files differ, in the columns of comments or of closing brackets", differing, len(files))
}

func isCommentOrBracket(line string) bool { return strings.IndexAny(line, "#]}") == 0 }

// YAML 1.2 keeps the last line of each, and yaml.v3 does not.
func TestALastLineOfSpacesStaysAfterAKeptBlock(t *testing.T) {
	for _, src := range []string{"A: |+\n  a\n  ", "A: |+\n  ", "A: |+  # note\n  "} {
		if got := string(formattest.CheckPromises(t, []byte(src), formattest.Tidy)); got != src {
			t.Errorf("%q: got %q", src, got)
		}
	}
}
