// Package formattest has helpers for the tests of package format and its internal packages. It provides checks that
// formatting was safe, a generator of hard-to-format templates, a set of styles, and access to the test files.
package formattest

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/style"
)

// Describe returns one line for each finding, with its place, rule and message.
func Describe(findings []format.Finding) string {
	var lines []string
	for _, f := range findings {
		lines = append(lines, fmt.Sprintf("%v %s: %s", f.At, f.Rule, f.Message))
	}
	return strings.Join(lines, "\n")
}

// FirstDifference describes the first line that differs between the two texts, or returns "" if it finds none. A
// difference in indentation alone is ignored if isExempt returns true for the line's unindented text.
func FirstDifference(a, b []byte, isExempt func(trimmed string) bool) string {
	left, right := strings.Split(string(a), "\n"), strings.Split(string(b), "\n")
	for i, line := range left {
		if i == len(right) {
			return "one is longer"
		}
		trimmed := strings.TrimLeft(line, " ")
		if line != right[i] && (trimmed != strings.TrimLeft(right[i], " ") || !isExempt(trimmed)) {
			return fmt.Sprintf("line %d is %q or %q", i+1, line, right[i])
		}
	}
	return ""
}

// MustFormat returns src formatted in style s, and ends the test on an error.
func MustFormat(t testing.TB, src []byte, s style.Style) []byte {
	t.Helper()
	out, err := format.Source(src, s)
	if err != nil {
		t.Fatalf("%+v: %v in %q", s, err, src)
	}
	return out
}

// MustCompare returns the differences between two templates, and ends the test on an error.
func MustCompare(t testing.TB, before, after []byte) []format.Difference {
	t.Helper()
	differences, err := format.Compare(before, after)
	if err != nil {
		t.Fatalf("%v:\n%.2000q\n%.2000q", err, before, after)
	}
	return differences
}

// ListDifferences returns one line for each difference, with its place, kind, path and message.
func ListDifferences(differences []format.Difference) string {
	var lines []string
	for _, d := range differences {
		lines = append(lines, fmt.Sprintf("%v %s %s: %s", d.Start, d.Kind, d.Path, d.Message))
	}
	return strings.Join(lines, "\n")
}

// VersionsOf returns the two versions of a text in which each «old|new» marks an edit.
func VersionsOf(text string) (before, after string) {
	edit := regexp.MustCompile(`(?s)«(.*?)\|(.*?)»`)
	return edit.ReplaceAllString(text, "$1"), edit.ReplaceAllString(text, "$2")
}
