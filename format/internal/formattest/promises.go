package formattest

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/style"
)

func isRepair(f format.Finding) bool {
	rule, _ := style.Lookup(f.Rule)
	return rule.Kind == style.KindRepair
}

func repairsIn(findings []format.Finding) (places []format.Position) {
	for _, f := range findings {
		if isRepair(f) {
			places = append(places, f.Start)
		}
	}
	return places
}

func isWarning(f format.Finding) bool { return f.Severity == format.SeverityWarning }

// CheckPromises formats src, which must parse, and returns the output. It checks the promises that docs/safety.md
// makes: the values and the comments are unchanged, only the reported edits were made, and formatting the output again
// changes nothing. These checks do not rely on the formatter's own verifier.
func CheckPromises(t testing.TB, src []byte, s style.Style) []byte {
	t.Helper()
	template, findings := MustCheck(t, src, s)
	out, err := template.Apply(findings)
	if err != nil {
		t.Fatalf("%+v: %v in %q", s, err, src)
	}
	CheckSameValues(t, src, out, findings, s)
	checkSameMeaning(t, src, out, s)

	CheckSpliced(t, src, out, MustEdits(t, template, findings))
	if _, unfolded := MustCheck(t, src, style.Style{}); !slices.Equal(repairsIn(findings), repairsIn(unfolded)) {
		t.Fatalf("%+v hides a repair in %q", s, src)
	}
	keepsWords := s.Booleans == style.BooleansKeep && s.Order == style.OrderKeep && !AddsLines(s)
	if ignored := mayChange(s); keepsWords && !bytes.Equal(without(src, ignored), without(out, ignored)) {
		t.Fatalf("more than %q changed:\n%q\n%q", ignored, src, out)
	}
	if !keepsComments(t, src, out, s) {
		t.Fatalf("%+v changes a comment:\n%q\n%q", s, src, out)
	}

	// Formatting the output must change nothing.
	if _, again := MustCheck(t, out, s); len(slices.DeleteFunc(again, isWarning)) > 0 {
		t.Fatalf("%+v: a second pass finds %v %q:\n%q\n%q", s, again[0].Start, again[0].Message, src, out)
	}
	return out
}

// CheckSpliced checks that formatting changed only the text that the edits said they would replace. Every other byte of
// src must appear unchanged in out.
func CheckSpliced(t testing.TB, src, out []byte, edits []format.Edit) {
	t.Helper()
	rest, done := out, 0
	for _, e := range edits {
		var found bool
		if rest, found = bytes.CutPrefix(rest, src[done:e.Start.Offset]); !found {
			t.Fatalf("bytes before %v changed:\n%q\n%q", e.Start, src, out)
		}
		done = e.End.Offset
		rest = rest[encodedSize(src, e.Replacement):]
	}
	if !bytes.Equal(rest, src[done:]) {
		t.Fatalf("bytes after the last edit changed:\n%q\n%q", src, out)
	}
}

// MustCheck parses src, and returns the template and its findings in style s. It ends the test on an error.
func MustCheck(t testing.TB, src []byte, s style.Style) (*format.Template, []format.Finding) {
	t.Helper()
	template, err := format.Parse(src)
	if err != nil {
		t.Fatalf("%v in %q", err, src)
	}
	findings, err := template.Check(s)
	if err != nil {
		t.Fatalf("%+v: %v in %q", s, err, src)
	}
	return template, findings
}

// MustApply applies the findings to the template, and ends the test on an error.
func MustApply(t testing.TB, template *format.Template, findings []format.Finding) []byte {
	t.Helper()
	out, err := template.Apply(findings)
	if err != nil {
		t.Fatalf("%v, applying %+v", err, findings)
	}
	return out
}

// MustEdits returns the edits of the findings, and ends the test on an error.
func MustEdits(t testing.TB, template *format.Template, findings []format.Finding) []format.Edit {
	t.Helper()
	edits, err := template.Edits(findings)
	if err != nil {
		t.Fatalf("%v, for %+v", err, findings)
	}
	return edits
}

// Repaired returns src with only the repairs applied. A repair adds quotes that CloudFormation requires, as around a
// lone *.
func Repaired(t testing.TB, src []byte) []byte {
	t.Helper()
	template, findings := MustCheck(t, src, style.Style{})
	return MustApply(t, template, slices.DeleteFunc(findings, func(f format.Finding) bool { return !isRepair(f) }))
}

// IsUTF16 reports whether src starts with a UTF-16 byte order mark.
func IsUTF16(src []byte) bool {
	return bytes.HasPrefix(src, []byte("\xFF\xFE")) || bytes.HasPrefix(src, []byte("\xFE\xFF"))
}

func encodedSize(src []byte, text string) int {
	if IsUTF16(src) {
		return len(UTF16LE(text)) - 2
	}
	return len(text)
}

// mayChange returns the bytes that formatting in style s is allowed to add or remove. The set includes NUL, because in
// UTF-16 every ASCII character is stored together with a NUL byte.
func mayChange(s style.Style) string {
	if OnlyQuotes(s) {
		return "\"'\\\x00"
	}
	return "\"'\\\x00 \t\r\n"
}

func keepsComments(t testing.TB, src, out []byte, s style.Style) bool {
	t.Helper()
	before, after := wordsAfterHashes(src), wordsAfterHashes(out)
	switch {
	case rewritesStrings(s):
		return len(before)-hashesInValues(t, src) == len(after)-hashesInValues(t, out)
	case s.Order != style.OrderKeep:
		slices.Sort(before)
		slices.Sort(after)
	}
	return slices.Equal(before, after)
}

func hashesInValues(t testing.TB, src []byte) int {
	t.Helper()
	tree, err := ReadWithYAMLv3(Repaired(t, src))
	if err != nil {
		// CheckSameValues accepts a file that yaml.v3 cannot parse only if formatting left the file unchanged. The
		// input and the output are then the same text, so it is safe to count 0 for both.
		return 0
	}
	var count func(n *Node) int
	count = func(n *Node) int {
		sum := strings.Count(n.Text, "#")
		for _, child := range n.Content {
			sum += count(child)
		}
		return sum
	}
	return count(tree)
}

var hashAndWord = regexp.MustCompile(`#[ \t]*\w*`)

// wordsAfterHashes returns every # in src together with the word that follows, such as "# note". It includes a # that
// is part of a value and does not start a comment.
func wordsAfterHashes(src []byte) (words []string) {
	for _, match := range hashAndWord.FindAll(format.Decode(src), -1) {
		words = append(words, strings.Trim(string(match), " \t"))
	}
	return words
}

func without(text []byte, ignored string) []byte {
	return slices.DeleteFunc(slices.Clone(text), func(c byte) bool { return strings.IndexByte(ignored, c) >= 0 })
}

// CheckSameValues checks that yaml.v3 reads the same values from src and from the formatted output. yaml.v3 cannot
// parse a file with an unquoted *, so [Repaired] first adds such missing quotes to both files.
func CheckSameValues(t testing.TB, src, out []byte, findings []format.Finding, s style.Style) {
	t.Helper()
	if bytes.Equal(src, out) {
		return
	}
	before, inErr := ReadWithYAMLv3(Repaired(t, src))
	after, outErr := ReadWithYAMLv3(Repaired(t, out))
	err := errors.Join(inErr, outErr)
	if err == nil {
		err = SameValues(before, after, findings, s)
	}
	if err != nil {
		t.Fatalf("%v:\n%q\n%q", err, src, out)
	}
}

// SameValues returns an error if formatting changed a value that it should not have. A scalar may change harmlessly, as
// from "20" to 20, but there must be one such change for each finding that respells a number, a boolean or a version.
// If the style has layout rules, there can be more, because an edit that is merged into a layout edit is not reported
// separately.
func SameValues(before, after *Node, findings []format.Finding, s style.Style) error {
	if s.Functions != style.FunctionsKeep || s.Joins != style.JoinsKeep {
		before, after = inLongForm(before), inLongForm(after)
	}
	if s.Order != style.OrderKeep {
		before, after = withKeysSorted(before), withKeysSorted(after)
	}
	if s.Joins != style.JoinsKeep {
		before = withJoinsAsIn(after, before)
	}
	changed, err := respellings(before, after)
	respellsLiterals := s.Literals != style.LiteralsKeep || s.Equals != 0 || s.Booleans != 0 || s.Versions != 0
	least, most := 0, 0
	for _, f := range findings {
		switch f.Rule {
		case style.PlainLiteral, style.QuotedLiteral, style.LowercaseBoolean:
			least++
			most++
		case style.QuoteVersion:
			most++ // the scalar might not change: a YAML 1.2 parser reads even an unquoted date as a string
		}
	}
	if err == nil && (changed < least || changed > most && (OnlyQuotes(s) || !respellsLiterals)) {
		err = fmt.Errorf("%d scalars changed for %d literals", changed, least)
	}
	return err
}

// CountRule returns the number of findings for one rule.
func CountRule(findings []format.Finding, id style.RuleID) (count int) {
	for _, f := range findings {
		if f.Rule == id {
			count++
		}
	}
	return count
}

// FilesUnder reads the YAML and JSON files in a list of folders, including their subfolders. The list comes from the
// given environment variable. If that variable is not set, FilesUnder skips the test.
func FilesUnder(t testing.TB, variable string) map[string][]byte {
	t.Helper()
	roots := filepath.SplitList(os.Getenv(variable))
	if len(roots) == 0 {
		t.Skip("set " + variable + " to a folder to run this test")
	}
	files := map[string][]byte{}
	for _, root := range roots {
		err := filepath.WalkDir(root, func(path string, _ fs.DirEntry, err error) error {
			if err == nil && slices.Contains([]string{".yaml", ".yml", ".template", ".json"}, filepath.Ext(path)) {
				files[filepath.ToSlash(path[len(filepath.Dir(root)):])], err = os.ReadFile(path)
			}
			return err
		})
		if err != nil || len(files) == 0 {
			t.Fatalf("%d files in %s: %v", len(files), root, err)
		}
	}
	return files
}
