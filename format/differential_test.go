//go:build integration

package format_test

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"os"
	"os/exec"
	"slices"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/style"
)

// A reader is a YAML parser that shares no code with yaml.v3, in a process of its own.
type reader struct {
	in  *json.Encoder
	out *json.Decoder

	done              map[[sha256.Size]byte]bool
	lastText          []byte
	lastNodes         [][2]string
	compared, refused int
}

func startReader(t *testing.T, args ...string) *reader {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), args[0], args[1:]...)
	cmd.Dir, cmd.Stderr = "../testdata/tools", os.Stderr
	in, inErr := cmd.StdinPipe()
	out, outErr := cmd.StdoutPipe()
	if err := cmp.Or(inErr, outErr, cmd.Start()); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = cmd.Wait() }) // the test's context has killed it
	return &reader{in: json.NewEncoder(in), out: json.NewDecoder(out), done: map[[sha256.Size]byte]bool{}}
}

// read returns the type and text of each node, or nil if the reader refuses src.
func (r *reader) read(t *testing.T, src []byte) (nodes [][2]string) {
	t.Helper()
	text, _, err := transform.String(unicode.BOMOverride(transform.Nop), string(src))
	if err := cmp.Or(err, r.in.Encode(text), r.out.Decode(&nodes)); err != nil {
		t.Fatalf("the reader failed; is it installed? %v", err)
	}
	return nodes
}

// compare reports false if the reader refuses the input itself.
func (r *reader) compare(t *testing.T, src []byte, s style.Style) bool {
	t.Helper()
	template, findings := mustCheck(t, src, s)
	// Before its repairs, an input has no meaning to keep.
	in := mustApply(t, template, slices.DeleteFunc(slices.Clone(findings), func(f format.Finding) bool { return !isRepair(f) }))
	out := mustApply(t, template, findings)
	pair := sha256.Sum256(slices.Concat(in, out))
	if bytes.Equal(in, out) || r.done[pair] {
		return true
	}
	r.done[pair] = true
	if !bytes.Equal(in, r.lastText) {
		r.lastText, r.lastNodes = in, r.read(t, in)
	}
	before := r.lastNodes
	if before == nil {
		r.refused++
		return false
	}
	r.compared++
	after := r.read(t, out)
	retyped := 0
	same := slices.EqualFunc(before, after, func(a, b [2]string) bool {
		if a[0] == "string" && (b[0] == "number" || b[0] == "boolean") {
			a[0], retyped = b[0], retyped+1
		}
		return a == b
	})
	if !same || retyped != countRule(findings, style.PlainLiteral) {
		t.Fatalf("%+v changes the meaning:\n%q\n%q\n%q\n%q", s, in, out, before, after)
	}
	return true
}

func TestIndependentReadersSeeNoChange(t *testing.T) {
	for name, args := range map[string][]string{
		"PyYAML":   {cmp.Or(os.Getenv("CFNFMT_PYTHON"), "python3"), "read.py"},
		"npm-yaml": {"node", "read.js"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := startReader(t, args...)
			set := func(name string, compareAll func(t *testing.T)) {
				t.Run(name, func(t *testing.T) {
					r.compared, r.refused = 0, 0
					compareAll(t)
					t.Logf("%d outputs compared; %d more had an input that the reader refuses", r.compared, r.refused)
					if r.compared <= r.refused {
						t.Error("the reader refuses too much for this to be a test")
					}
				})
			}
			inEveryStyle := func(t *testing.T, src []byte) (accepted bool) {
				if _, err := format.Parse(src); err != nil {
					return false
				}
				accepted = true
				for _, s := range everyStyleValue() {
					accepted = r.compare(t, src, s) && accepted
				}
				return accepted
			}
			set("golden", func(t *testing.T) {
				for _, c := range goldenCases(t) {
					inEveryStyle(t, c.read(t, ".yaml"))
				}
			})
			set("generated", func(t *testing.T) {
				for _, src := range generatedTemplates() {
					inEveryStyle(t, src)
				}
			})
			set("suite", func(t *testing.T) {
				for _, src := range filesUnder(t, "CFNFMT_YAML_SUITE") {
					inEveryStyle(t, src)
				}
			})
			set("corpus", func(t *testing.T) {
				for name, src := range filesUnder(t, "CFNFMT_CORPUS") {
					if !inEveryStyle(t, src) {
						t.Logf("refused: %s", name)
					}
				}
			})
		})
	}
}
