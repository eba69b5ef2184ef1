package lsp_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestLSPChoosesDocumentsAsTheCommandDoes(t *testing.T) {
	c := newClient(t, map[string]string{".cfnfmt.yaml": "quote: single\nexclude: [old]", "é b/.cfnfmt.yaml": ""}, nil)
	single := strings.ReplaceAll(tidy, `"`, "'")
	for _, test := range []struct{ name, uri, language, text, want string }{
		{"the workspace's configuration", c.uri("t.yaml"), "yaml", messy, single},
		{"a nearer configuration", c.uri("é b/t.yaml"), "yaml", messy, tidy},
		{"an untitled document", "untitled:Untitled-1", "yaml", messy, single},
		{"outside the workspace", "file:///c%3A/stacks/t.yaml", "yaml", messy, tidy},
		{"excluded", c.uri("old/t.yaml"), "cloudformation", messy, messy},
		{"not a template", c.uri("ci.yaml"), "yaml", "on: 'push'\n\t", "on: 'push'\n\t"},
		{"a template by its language", c.uri("part.yaml"), "aws-CloudFormation", "A: 'a'", "A: a"},
	} {
		c.run(test.name, func(t *testing.T) {
			c.open(test.uri, test.language, test.text)
			got := c.apply(test.text, c.formatting(test.uri))
			found := c.diagnostics(test.uri)
			if got != test.want || (len(found.Diagnostics) == 0) != (test.want == test.text) {
				t.Errorf("got %q and %v", got, found)
			}
		})
	}
}

func TestLSPTakesIncludedFiles(t *testing.T) {
	c := newClient(t, map[string]string{".cfnfmt.yaml": "include: ['*.part']\nexclude: [old.part]"}, nil)
	const text = "A: 'a'"
	for _, test := range []struct{ name, file, want string }{
		{"included", "t.part", "A: a"},
		{"included and excluded", "old.part", text},
		{"not included", "t.yaml", text},
	} {
		c.run(test.name, func(t *testing.T) {
			c.open(c.uri(test.file), "yaml", text)
			if got := c.apply(text, c.formatting(c.uri(test.file))); got != test.want {
				t.Errorf("got %q", got)
			}
		})
	}
}

func TestLSPFollowsTheConfiguration(t *testing.T) {
	c := newClient(t, nil, object{"workspace": object{"didChangeWatchedFiles": object{"dynamicRegistration": true}}})
	if m := c.awaitMethod("client/registerCapability", ""); !strings.Contains(string(m.Params), "**/.cfnfmt.yaml") {
		t.Errorf("registered %s", m.Params)
	}
	uri := c.uri("t.yaml")
	c.open(uri, "yaml", tidy)
	c.diagnostics(uri)

	must(t, os.WriteFile(c.dir+"/.cfnfmt.yaml", []byte("names: plain"), 0o644))
	if len(c.formatting(uri)) == 0 {
		t.Error("formatting does not see the new style until the client reports the change")
	}
	c.notify("workspace/didChangeWatchedFiles", object{})
	if got := c.diagnostics(uri).String(); !strings.HasSuffix(got, "plain-string") {
		t.Errorf("got %s", got)
	}

	must(t, os.WriteFile(c.dir+"/.cfnfmt.yaml", []byte("names: plane"), 0o644))
	edits, got := c.formatting(uri), c.diagnostics(uri).String()
	if len(edits) > 0 || !strings.HasSuffix(got, "config-error") {
		t.Errorf("got %v and %s", edits, got)
	}
	c.notify("textDocument/didSave", about(c.uri(".cfnfmt.yaml")))
	c.diagnostics(uri)
	if len(c.backlog) != 1 || c.backlog[0].Method != "window/showMessage" ||
		!strings.Contains(string(c.backlog[0].Params), ".cfnfmt.yaml:1:8") {
		t.Errorf("want one pop-up, got %v", c.backlog)
	}
}

func TestLSPFollowsTheWholeChain(t *testing.T) {
	check := func(t *testing.T, isRelative bool, pattern string) {
		watching := object{"dynamicRegistration": true, "relativePatternSupport": isRelative}
		files := map[string]string{
			".cfnfmt.yaml": "extends: policy/team.yaml", "policy/team.yaml": "extends: base.yaml",
		}
		c := newClient(t, files, object{"workspace": object{"didChangeWatchedFiles": watching}})
		uri := c.uri("t.yaml")
		c.open(uri, "yaml", tidy)
		if got := c.diagnostics(uri).String(); !strings.HasSuffix(got, "config-error") {
			t.Errorf("a missing file gives %s", got)
		}
		c.awaitMethod("client/registerCapability", pattern)

		must(t, os.WriteFile(filepath.Join(c.dir, "policy/base.yaml"), []byte("names: plain"), 0o644))
		c.notify("textDocument/didSave", about(c.uri("policy/base.yaml")))
		if got := c.diagnostics(uri).String(); !strings.HasSuffix(got, "plain-string") {
			t.Errorf("saving it gives %s", got)
		}
	}
	t.Run("a plain glob", func(t *testing.T) { check(t, false, `"**/base.yaml"`) })
	t.Run("a relative pattern", func(t *testing.T) { check(t, true, `/policy","pattern":"base.yaml"`) })
}
