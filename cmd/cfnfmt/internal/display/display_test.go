package display

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/fsys"
)

func TestText(t *testing.T) {
	for _, c := range []struct{ name, text, want string }{
		{name: "printable ASCII", text: ` a\b ~`, want: ` a\b ~`},
		{name: "other scripts and emoji", text: "é 注文 مرحبا 🚚", want: "é 注文 مرحبا 🚚"},
		{name: "tab", text: "a\tb", want: "a\tb"},
		{name: "comment", text: "## [a] #[b]", want: "## [a] #[b]"},
		{name: "line breaks", text: "a\r\nb", want: `a\r\nb`},
		{name: "terminal escape sequence", text: "é\x1b[2J", want: `é\x1b[2J`},
		{name: "delete", text: "a\x7f", want: `a\x7f`},
		{name: "C1 control", text: "\u009b2J", want: `\u009b2J`},
		{name: "line and paragraph separators", text: "\u2028\u2029", want: `\u2028\u2029`},
		{name: "lowest bidirectional control", text: "\u061c", want: `\u061c`},
		{name: "right-to-left override", text: "a\u202eb", want: `a\u202eb`},
		{name: "invalid UTF-8", text: "a\x9bb", want: "a\uFFFDb"},
		{name: "runner commands", text: "a ##[error] ##[group]", want: `a ##\[error] ##\[group]`},
		{name: "runner command after a control", text: "\n##[error]", want: `\n##\[error]`},
	} {
		t.Run(c.name, func(t *testing.T) {
			if got := Text(c.text); got != c.want {
				t.Errorf("Text(%q) = %q, want %q", c.text, got, c.want)
			}
		})
	}
}

func TestPath(t *testing.T) {
	for _, c := range []struct{ name, path, want string }{
		{name: "ordinary path", path: "a/b.yaml", want: "a/b.yaml"},
		{name: "colons inside", path: "AWS::S3.yaml", want: "AWS::S3.yaml"},
		{name: "runner command", path: "::error::a.yaml", want: "./::error::a.yaml"},
		{name: "runner command after spaces", path: "  ::error::a.yaml", want: "./  ::error::a.yaml"},
		{name: "line break", path: "a\n::error::.yaml", want: `a\n::error::.yaml`},
	} {
		t.Run(c.name, func(t *testing.T) {
			if got := Path(c.path); got != c.want {
				t.Errorf("Path(%q) = %q, want %q", c.path, got, c.want)
			}
		})
	}
}

// enterWorkFolder changes to a new folder named "work", and returns the path of its parent with links resolved.
func enterWorkFolder(t *testing.T) (parent string) {
	t.Helper()
	parent, err := filepath.EvalSymlinks(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	work := filepath.Join(parent, "work")
	if err := os.Mkdir(work, 0o755); err != nil {
		t.Fatal(err)
	}
	t.Chdir(work)
	return parent
}

func TestRelative(t *testing.T) {
	parent := enterWorkFolder(t)
	outside := filepath.Join(parent, "t.yaml")
	for _, c := range []struct{ name, path, want string }{
		{name: "relative path is cleaned", path: "./a//t.yaml", want: "a/t.yaml"},
		{name: "relative path outside", path: "../t.yaml", want: "../t.yaml"},
		{name: "absolute path inside", path: filepath.Join(parent, "work", "a", "t.yaml"), want: "a/t.yaml"},
		{name: "absolute path outside", path: outside, want: filepath.ToSlash(outside)},
	} {
		t.Run(c.name, func(t *testing.T) {
			if got := Relative(c.path); got != c.want {
				t.Errorf("Relative(%q) = %q, want %q", c.path, got, c.want)
			}
		})
	}
}

func TestPatchPath(t *testing.T) {
	parent := enterWorkFolder(t)
	inside, outside := filepath.Join(parent, "work", "a", "t.yaml"), filepath.Join(parent, "t.yaml")
	for _, c := range []struct{ name, path, resolved, want string }{
		{name: "relative path inside", path: "./a/t.yaml", resolved: inside, want: "a/t.yaml"},
		{name: "relative path outside", path: "../t.yaml", resolved: outside, want: "../t.yaml"},
		{name: "absolute path inside", path: inside, resolved: inside, want: "a/t.yaml"},
		{name: "absolute path outside", path: outside, resolved: outside, want: filepath.ToSlash(outside)},
		{name: "link is replaced by its target", path: "link.yaml", resolved: inside, want: "a/t.yaml"},
	} {
		t.Run(c.name, func(t *testing.T) {
			if got := PatchPath(c.path, fsys.Place{Real: c.resolved}); got != c.want {
				t.Errorf("PatchPath(%q) = %q, want %q", c.path, got, c.want)
			}
		})
	}
}
