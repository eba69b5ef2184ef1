package lsp_test

import (
	"strings"
	"testing"
)

func TestLSPDiagnostics(t *testing.T) {
	const text = "\uFEFF🚚: 'a'\r\nB: [\"x\u2028y\", *]\rC: 012"
	check := func(t *testing.T, capabilities object, want string) {
		c := newClient(t, nil, capabilities)
		uri := c.uri("t.yaml")
		c.open(uri, "yaml.cloudformation", text)
		if got := c.diagnostics(uri).String(); got != want {
			t.Errorf("got %s", got)
		}

		c.change(uri, 2, object{"range": span(2, 6, 2, 6), "text": ": x"})
		if got := c.diagnostics(uri); got.Version != 2 || got.String() != "{{2 6} {2 9}} 1 syntax-error" ||
			len(c.formatting(uri)) > 0 {
			t.Errorf("a syntax error gives %v", got)
		}
		c.change(uri, 3, object{"text": strings.Repeat("- ", 201)})
		if got := c.diagnostics(uri).String(); !strings.HasSuffix(got, "1 input-limit") || len(c.formatting(uri)) > 0 {
			t.Errorf("deep nesting gives %v", got)
		}
		c.change(uri, 4, object{"text": "A: 'a'" + strings.Repeat("\n", 4<<20)})
		if got := c.diagnostics(uri).String(); !strings.HasSuffix(got, "1 input-limit") || len(c.formatting(uri)) > 0 {
			t.Errorf("more than 4 MiB gives %v", got)
		}
		c.notify("textDocument/didClose", about(uri))
		if got := c.diagnostics(uri); len(got.Diagnostics) > 0 || len(c.backlog) > 0 {
			t.Errorf("closing gives %v, after %v", got, c.backlog)
		}
	}
	t.Run("UTF-16", func(t *testing.T) {
		check(t, nil, "{{0 5} {0 8}} 4 plain-string, {{1 11} {1 12}} 1 quote-wildcard, {{2 3} {2 6}} 2 leading-zero")
	})
	t.Run("UTF-8", func(t *testing.T) {
		check(t, offersUTF8,
			"{{0 9} {0 12}} 4 plain-string, {{1 13} {1 14}} 1 quote-wildcard, {{2 3} {2 6}} 2 leading-zero")
	})
}

func TestLSPShowsARepairInsideABlock(t *testing.T) {
	const text = "A:\n    B: b\n    Action: *\n"
	c := newClient(t, map[string]string{".cfnfmt.yaml": "preset: canonical"}, acceptsActions)
	uri := c.uri("t.yaml")
	c.open(uri, "cloudformation", text)
	if got := c.diagnostics(uri).String(); got != "{{1 0} {1 8}} 4 indentation, {{2 12} {2 13}} 1 quote-wildcard" {
		t.Errorf("got %s", got)
	}
	fixes := c.quickFixes(uri, span(2, 12, 2, 12))
	if len(fixes) != 1 || c.apply(text, fixes[0]) != strings.Replace(text, "*", `"*"`, 1) {
		t.Errorf("got the fixes %v", fixes)
	}
}

func TestLSPSkipsStaleVersions(t *testing.T) {
	const keystrokes = 200
	c := newClient(t, nil, nil)
	uri := c.uri("t.yaml")
	c.open(uri, "yaml", "#\n"+templateOfSize(200_000))
	for i := range keystrokes {
		c.change(uri, 2+i, object{"range": span(0, 1, 0, 1), "text": "x"})
	}
	rounds := 1
	for c.diagnostics(uri).Version != 1+keystrokes {
		rounds++
	}
	if rounds > keystrokes/10 {
		t.Errorf("%d rounds of diagnostics for %d keystrokes", rounds, keystrokes)
	}
}

func TestLSPOnlyLogsAPreprocessedFile(t *testing.T) {
	c := newClient(t, nil, nil)
	for _, language := range []string{"yaml", "cloudformation"} {
		c.run(language, func(t *testing.T) {
			uri := c.uri(language + ".yaml")
			c.open(uri, language, "{% if queue %}\n"+messy+"{% endif %}\n")
			if found, edits := c.diagnostics(uri), c.formatting(uri); len(found.Diagnostics)+len(edits) > 0 {
				t.Errorf("got %v and %v", found, edits)
			}
			c.awaitMethod("window/logMessage", language+".yaml: skipped: looks preprocessed by Jinja")
		})
	}
}
