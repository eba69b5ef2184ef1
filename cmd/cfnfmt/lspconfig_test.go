package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func (c *client) awaitMethod(method, part string) message {
	c.t.Helper()
	return c.await(func(m message) bool { return m.Method == method && strings.Contains(string(m.Params), part) })
}

func TestLSPFollowsTheWholeChain(t *testing.T) {
	for pattern, isRelative := range map[string]bool{`"**/base.yaml"`: false, `/policy","pattern":"base.yaml"`: true} {
		watching := object{"dynamicRegistration": true, "relativePatternSupport": isRelative}
		files := map[string]string{".cfnfmt.yaml": "extends: policy/team.yaml", "policy/team.yaml": "extends: base.yaml"}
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
}

func TestLSPTakesIncludedFiles(t *testing.T) {
	c := newClient(t, map[string]string{".cfnfmt.yaml": "include: ['*.part']\nexclude: [old.part]"}, nil)
	const text = "A: 'a'"
	for name, want := range map[string]string{"t.part": "A: a", "old.part": text, "t.yaml": text} {
		c.open(c.uri(name), "yaml", text)
		if got := c.apply(text, c.formatting(c.uri(name))); got != want {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestLSPOnlyLogsAPreprocessedFile(t *testing.T) {
	c := newClient(t, nil, nil)
	for _, language := range []string{"yaml", "cloudformation"} {
		uri := c.uri(language + ".yaml")
		c.open(uri, language, "{% if queue %}\n"+messy+"{% endif %}\n")
		if found, edits := c.diagnostics(uri), c.formatting(uri); len(found.Diagnostics)+len(edits) > 0 {
			t.Errorf("%s: got %v and %v", language, found, edits)
		}
		c.awaitMethod("window/logMessage", language+".yaml: skipped: looks preprocessed by Jinja")
	}
}
