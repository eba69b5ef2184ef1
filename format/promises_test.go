package format_test

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/style"
)

// everyStyleValue returns the default style, and one for each other value of each setting.
func everyStyleValue() []style.Style {
	styles := []style.Style{{}}
	for _, setting := range style.Settings() {
		for _, value := range setting.Values[1:] {
			var s style.Style
			if err := s.Set(setting.Key, value); err != nil {
				panic(err)
			}
			styles = append(styles, s)
		}
	}
	return styles
}

func isRepair(f format.Finding) bool {
	rule, _ := style.Lookup(f.Rule)
	return rule.Kind == style.KindRepair
}

func isWarning(f format.Finding) bool { return f.Severity == format.SeverityWarning }

// checkPromises formats src, which must parse, and checks the result without
// the help of the package's own verifier.
func checkPromises(t testing.TB, src []byte, s style.Style) []byte {
	t.Helper()
	template, findings := mustCheck(t, src, s)
	out := mustApply(t, template, findings)
	checkSameValues(t, src, out, findings)

	// Only quoting changes.
	rest, done := out, 0
	for _, f := range slices.DeleteFunc(slices.Clone(findings), isWarning) {
		var found bool
		if rest, found = bytes.CutPrefix(rest, src[done:f.Start.Offset]); !found {
			t.Fatalf("bytes before %v changed:\n%q\n%q", f.Start, src, out)
		}
		done = f.End.Offset
		rest = rest[encodedSize(src, f.Replacement):]
	}
	if !bytes.Equal(rest, src[done:]) || !bytes.Equal(withoutQuoting(src), withoutQuoting(out)) {
		t.Fatalf("more than quotes changed:\n%q\n%q", src, out)
	}

	// One pass is enough.
	if _, again := mustCheck(t, out, s); len(slices.DeleteFunc(again, isWarning)) > 0 {
		t.Fatalf("a second pass finds %+v:\n%q\n%q", again[0], src, out)
	}
	return out
}

func mustCheck(t testing.TB, src []byte, s style.Style) (*format.Template, []format.Finding) {
	t.Helper()
	template, err := format.Parse(src)
	if err != nil {
		t.Fatalf("%v in %q", err, src)
	}
	findings, err := template.Check(s)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return template, findings
}

func mustApply(t testing.TB, template *format.Template, findings []format.Finding) []byte {
	t.Helper()
	out, err := template.Apply(findings)
	if err != nil {
		t.Fatalf("%v, applying %+v", err, findings)
	}
	return out
}

func isUTF16(src []byte) bool {
	return bytes.HasPrefix(src, []byte("\xFF\xFE")) || bytes.HasPrefix(src, []byte("\xFE\xFF"))
}

func encodedSize(src []byte, text string) int {
	if isUTF16(src) {
		return len(utf16LE(text)) - 2
	}
	return len(text)
}

func withoutQuoting(text []byte) []byte {
	return slices.DeleteFunc(slices.Clone(text), func(c byte) bool { return strings.IndexByte("\"'\\\x00", c) >= 0 })
}

// checkSameValues compares what yaml.v3 makes of both files. Input that needs
// repairs has no values to compare, but the output must parse.
func checkSameValues(t testing.TB, src, out []byte, findings []format.Finding) {
	t.Helper()
	if bytes.Equal(src, out) {
		return
	}
	after, err := flatten(out)
	if err != nil {
		t.Fatalf("the output does not parse: %v\n%q\n%q", err, src, out)
	}
	if slices.ContainsFunc(findings, isRepair) {
		return
	}
	before, err := flatten(src)
	if err != nil || len(before) != len(after) {
		t.Fatalf("the trees differ (%v):\n%q\n%q", err, src, out)
	}
	retyped := 0
	for i, a := range before {
		b := after[i]
		if a.Kind != b.Kind || a.Value != b.Value || a.Anchor != b.Anchor || len(a.Content) != len(b.Content) {
			t.Fatalf("line %d: %q became %q", a.Line, a.Value, b.Value)
		}
		if a.Tag != b.Tag {
			retyped++
		}
	}
	if literals := countRule(findings, style.PlainLiteral); retyped != literals {
		t.Fatalf("%d scalars changed type for %d literals:\n%q\n%q", retyped, literals, src, out)
	}
}

func countRule(findings []format.Finding, id style.RuleID) (count int) {
	for _, f := range findings {
		if f.Rule == id {
			count++
		}
	}
	return count
}

// flatten returns every node of every document, in order.
func flatten(src []byte) ([]*yaml.Node, error) {
	var nodes []*yaml.Node
	var add func(*yaml.Node)
	add = func(n *yaml.Node) {
		nodes = append(nodes, n)
		for _, child := range n.Content {
			add(child)
		}
	}
	for decoder := yaml.NewDecoder(bytes.NewReader(src)); ; {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return nodes, nil
		} else if err != nil {
			return nil, err
		}
		add(&document)
	}
}

// filesUnder reads the YAML files below the folder that an environment variable names.
func filesUnder(t testing.TB, variable string) map[string][]byte {
	t.Helper()
	root := os.Getenv(variable)
	if root == "" {
		t.Skip("set " + variable + " to a folder to run this test")
	}
	files := map[string][]byte{}
	err := filepath.WalkDir(root, func(path string, _ fs.DirEntry, err error) error {
		if ext := filepath.Ext(path); err == nil && (ext == ".yaml" || ext == ".yml") {
			files[filepath.ToSlash(path[len(root):])], err = os.ReadFile(path)
		}
		return err
	})
	if err != nil || len(files) == 0 {
		t.Fatalf("%d files in %s: %v", len(files), root, err)
	}
	return files
}

func TestCorpus(t *testing.T) {
	for name, src := range filesUnder(t, "CFNFMT_CORPUS") {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for _, s := range everyStyleValue() {
				checkPromises(t, src, s)
			}
		})
	}
}

func TestYAMLTestSuite(t *testing.T) {
	valid, refused, refusedByYAML := 0, 0, 0
	for name, src := range filesUnder(t, "CFNFMT_YAML_SUITE") {
		_, err := format.Parse(src)
		if _, yamlErr := flatten(src); strings.Contains(name, "/valid/") {
			valid++
			if yamlErr != nil {
				refusedByYAML++
			}
			if err != nil {
				refused++
			}
			if err != nil && yamlErr == nil {
				t.Errorf("%s: yaml.v3 reads it, but: %v", name, err)
			}
		}
		var syntax *format.SyntaxError
		switch {
		case err == nil:
			for _, s := range everyStyleValue() {
				checkPromises(t, src, s)
			}
		case !errors.As(err, &syntax) || syntax.Message == "" || strings.TrimLeft(syntax.Text, " ") == "":
			t.Errorf("%s: refused without a line and a cause: %v", name, err)
		}
	}
	t.Logf("of %d valid files, %d are refused; yaml.v3 refuses %d", valid, refused, refusedByYAML)
}
