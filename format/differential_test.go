//go:build integration

package format_test

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"testing"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/format/internal/formattest"
	"github.com/cfnfmt/cfnfmt/style"
)

// A reader is a YAML parser that shares no code with yaml.v3, and runs in a process of its own. It reads one
// Base64-encoded file per line, and answers each with a node in JSON.
type reader struct {
	in  io.Writer
	out *json.Decoder

	done              map[[sha256.Size]byte]bool
	lastText          []byte
	lastTree          *formattest.Node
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
	return &reader{in: in, out: json.NewDecoder(out), done: map[[sha256.Size]byte]bool{}}
}

func (r *reader) ask(t *testing.T, src []byte, answer any) {
	t.Helper()
	_, err := fmt.Fprintln(r.in, base64.StdEncoding.EncodeToString(format.Decode(src)))
	if err := cmp.Or(err, r.out.Decode(answer)); err != nil {
		t.Fatalf("the reader failed; is it installed? %v", err)
	}
}

// read returns nil if the reader refuses src.
func (r *reader) read(t *testing.T, src []byte) (tree *formattest.Node) {
	t.Helper()
	r.ask(t, src, &tree)
	return tree
}

// compare reports false if the reader refuses the input itself.
func (r *reader) compare(t *testing.T, src []byte, s style.Style) bool {
	t.Helper()
	in := formattest.Repaired(t, src) // before its repairs, an input has no meaning to keep
	template, findings := formattest.MustCheck(t, in, s)
	out := formattest.MustApply(t, template, findings)
	pair := sha256.Sum256(slices.Concat(in, out))
	if bytes.Equal(in, out) || r.done[pair] {
		return true
	}
	r.done[pair] = true
	if !bytes.Equal(in, r.lastText) {
		r.lastText, r.lastTree = in, r.read(t, in)
	}
	if r.lastTree == nil {
		r.refused++
		return false
	}
	r.compared++
	after := r.read(t, out)
	if after == nil {
		t.Fatalf("%+v gives what the reader refuses:\n%q\n%q", s, in, out)
	}
	if err := formattest.SameValues(r.lastTree, after, findings, s); err != nil {
		t.Fatalf("%+v changes the meaning: %v\n%q\n%q", s, err, in, out)
	}
	return true
}

func TestIndependentReadersSeeNoChange(t *testing.T) {
	for name, args := range map[string][]string{
		"PyYAML":    {cmp.Or(os.Getenv("CFNFMT_PYTHON"), "python3"), "read.py"},
		"npm-yaml":  {"node", "read.js"},
		"SnakeYAML": {"java", "-cp", cmp.Or(os.Getenv("CFNFMT_SNAKEYAML"), "/usr/share/java/snakeyaml.jar"), "Read.java"},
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
			inOneStyleOf := func(t *testing.T, n uint32, src []byte) (accepted bool) {
				if _, err := format.Parse(src); err != nil {
					return false
				}
				accepted = true
				for _, s := range sampledStyles(n, src) {
					accepted = r.compare(t, src, s) && accepted
				}
				return accepted
			}
			set("golden", func(t *testing.T) {
				for _, c := range formattest.GoldenCases(t) {
					inOneStyleOf(t, 4, c.Read(t, ".yaml"))
				}
			})
			set("generated", func(t *testing.T) {
				for _, src := range formattest.GeneratedTemplates() {
					inOneStyleOf(t, 20, src)
				}
			})
			set("suite", func(t *testing.T) {
				for _, src := range formattest.FilesUnder(t, "CFNFMT_YAML_SUITE") {
					inOneStyleOf(t, 4, src)
				}
			})
			set("joins", func(t *testing.T) {
				for name, src := range formattest.FilesUnder(t, "CFNFMT_CORPUS") {
					if !bytes.Contains(src, []byte("Join")) || !formattest.IsSampled(10, name) {
						continue
					}
					// Formatting leaves JSON as it is, so its Joins are tried as YAML.
					if json.Valid(format.Decode(src)) {
						src = formattest.CheckConverted(t, src, style.Style{})
					}
					r.compare(t, src, formattest.WithJoins(style.Style{}))
				}
			})
			set("corpus", func(t *testing.T) {
				for name, src := range formattest.FilesUnder(t, "CFNFMT_CORPUS") {
					if !inOneStyleOf(t, 160, src) {
						t.Logf("refused: %s", name)
					}
				}
			})
		})
	}
}
