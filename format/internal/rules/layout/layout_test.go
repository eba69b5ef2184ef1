package layout_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/format/internal/formattest"
)

func TestLayoutFindings(t *testing.T) {
	for name, c := range map[string]struct{ src, want string }{
		"two wrongly indented nodes": {
			"A:\n    B:\n        C: 'c'\nD:\n  E:\n     F: f\n",
			"2:1 indentation: indent by 2, not 4\n6:1 indentation: indent by 2, not 3",
		},
		"indented root": {
			"  A: a\n", "1:1 indentation: indent by 0, not 2",
		},
		"flush list": {
			"A:\n- a\n", "2:1 indentation: indent the list by 2 from its key, or set lists: flush",
		},
		"block scalar": {
			"A: |\n     a\n", "2:1 indentation: indent by 2, not 5",
		},
		"items": {
			"-   a\n-\n  b\n",
			"1:2 indentation: put one space after the dash\n2:2 indentation: move the item up beside its dash",
		},
		"tag on its own line": {
			"A:\n  !If\n  - \"a\"\n", "1:3 indentation: move the tag up beside its key",
		},
		"spacing": {
			"A:  [a ,b]\n",
			`1:3 spacing: put one space after ":"` + "\n" + `1:7 spacing: put no space before ","` + "\n" +
				`1:9 spacing: put one space after ","`,
		},
		"comment after a respelled scalar": {
			"A: 'abc' # note\n", "1:4 plain-string: use abc",
		},
		"blank lines and line ends": {
			"\nA: a \n\n\nB: b",
			"1:1 blank-lines: remove the blank lines at the start of the file\n" +
				"2:5 trailing-space: remove the white space at the end of the line\n" +
				"4:1 blank-lines: leave one blank line at most\n" +
				"5:5 final-newline: end the file with a line break",
		},
		"spaces after a kept block scalar": {
			"- |+\n  a\n ", "",
		},
		"indenting placeholder": {
			"A:\n    B: '{{ b | indent(4) }}'\n", "",
		},
	} {
		t.Run(name, func(t *testing.T) {
			_, findings := formattest.MustCheck(t, []byte(c.src), formattest.Tidy)
			if got := formattest.Describe(findings); got != c.want {
				t.Errorf("got\n%s\nwant\n%s", got, c.want)
			}
		})
	}
}

func TestFindingForAListThatShouldBeFlush(t *testing.T) {
	const want = "2:1 indentation: start the list's dashes in the column of its key, or set lists: indented"
	_, findings := formattest.MustCheck(t, []byte("A:\n  - a\n"), formattest.Roomy)
	if formattest.Describe(findings) != want {
		t.Errorf("got %s", formattest.Describe(findings))
	}
}

func TestLayoutAtItsEdges(t *testing.T) {
	line := func(width int) string { return "A: " + strings.Repeat("a", width-len("A: ")) }
	for name, c := range map[string]struct{ src, want string }{
		"a line of 80 columns is aligned to": {
			line(80) + " # a\nB: b # b\n", line(80) + "  # a\nB: b" + strings.Repeat(" ", 78) + "# b\n",
		},
		"a line of 81 columns is not aligned to": {
			line(81) + " # a\nB: b # b\n", line(81) + "  # a\nB: b  # b\n",
		},
		// In column 0, the second line of these two cases would end the document.
		"--- in a flow list": {
			"  - [a,\n  --- ]\n", "- [a,\n ---]\n",
		},
		"... in a quoted scalar": {
			"  A: \"a\n  ... b\"\n", "A: \"a\n ... b\"\n",
		},
	} {
		t.Run(name, func(t *testing.T) {
			if got := formattest.CheckPromises(t, []byte(c.src), formattest.Tidy); string(got) != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}

func TestLayoutOfSomeLines(t *testing.T) {
	const src = "A:\n    B: 'b'  \n    C:\n          D: 'd'\n\n\n    E: 'e'\n"
	template, _ := formattest.MustCheck(t, []byte(src), formattest.Tidy)
	for name, c := range map[string]struct {
		lines format.LineRange
		want  string
	}{
		"one line": {
			format.LineRange{First: 2, Last: 2}, "A:\n    B: b\n    C:\n          D: 'd'\n\n\n    E: 'e'\n",
		},
		"an inner node": {
			format.LineRange{First: 3, Last: 5}, "A:\n    B: 'b'  \n    C:\n      D: d\n\n    E: 'e'\n",
		},
		"the whole outer node": {
			format.LineRange{First: 2, Last: 7}, "A:\n  B: b\n  C:\n    D: d\n\n  E: e\n",
		},
	} {
		t.Run(name, func(t *testing.T) {
			findings, err := template.CheckLines(formattest.Tidy, []format.LineRange{c.lines})
			if got := formattest.MustApply(t, template, findings); err != nil || string(got) != c.want {
				t.Errorf("got %q, %v", got, err)
			}
		})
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

func TestLayoutKeepsEncodingAndLineEnds(t *testing.T) {
	examples := formattest.Examples{
		"wide characters": {
			Src: "🚚:\n    -\n       a: *   # é\n\n\n    - |\n        名", Want: "🚚:\n  - a: \"*\"  # é\n\n  - |\n    名",
		},
		"no final line break": {Src: "A: a\nB: b", Want: "A: a\nB: b\n"},
	}
	for lineEndName, lineEnd := range map[string]string{"LF": "\n", "CRLF": "\r\n", "CR": "\r"} {
		encode := func(s string) []byte { return formattest.UTF16LE(strings.ReplaceAll(s, "\n", lineEnd)) }
		for name, c := range examples {
			t.Run(lineEndName+"/"+name, func(t *testing.T) {
				got := formattest.CheckPromises(t, encode(c.Src), formattest.Tidy)
				if !bytes.Equal(got, encode(c.Want)) {
					t.Errorf("got %q", format.Decode(got))
				}
			})
		}
	}
}

// YAML 1.2 makes a final line of spaces part of a |+ scalar, and yaml.v3 does not, so that line must not change.
func TestALastLineOfSpacesStaysAfterAKeptBlock(t *testing.T) {
	for name, src := range map[string]string{
		"after text":      "A: |+\n  a\n  ",
		"without text":    "A: |+\n  ",
		"after a comment": "A: |+  # note\n  ",
	} {
		t.Run(name, func(t *testing.T) {
			if got := string(formattest.CheckPromises(t, []byte(src), formattest.Tidy)); got != src {
				t.Errorf("got %q, want no change", got)
			}
		})
	}
}

func TestFindingsOfKeyOrderAndSpacedEntries(t *testing.T) {
	for name, c := range map[string]struct{ src, want string }{
		"sections out of order": {
			"Resources: {}\nDescription: a\n", "1:1 key-order: put Description before Resources",
		},
		"missing blank line": {
			"A:\n  B: b\nC: c\n", "3:1 blank-lines: put a blank line between A and C",
		},
		"blank line below a section's key": {
			"Outputs:\n\n  A: a\n", "2:1 blank-lines: remove the blank line below Outputs:",
		},
	} {
		t.Run(name, func(t *testing.T) {
			_, findings := formattest.MustCheck(t, []byte(c.src), formattest.Restructuring)
			if got := formattest.Describe(findings); got != c.want {
				t.Errorf("got\n%s\nwant\n%s", got, c.want)
			}
		})
	}
}
