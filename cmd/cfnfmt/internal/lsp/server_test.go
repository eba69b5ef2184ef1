package lsp_test

import "testing"

// The error codes of JSON-RPC and of the Language Server Protocol.
const (
	parseError     = -32700
	invalidRequest = -32600
	methodNotFound = -32601
	invalidParams  = -32602
	notInitialized = -32002
)

func TestLSPErrorsAndLifecycle(t *testing.T) {
	c := startServer(t, serveInProcess, nil)
	uri := c.uri("t.yaml")
	expect := func(code int, m message) {
		c.t.Helper()
		if code == 0 && m.Error != nil || code != 0 && (m.Error == nil || m.Error.Code != code) {
			c.t.Errorf("got %+v, want the code %d", m.Error, code)
		}
	}
	expect(notInitialized, c.call("textDocument/formatting", about(uri)))
	expect(0, c.call("initialize", object{}))
	expect(invalidRequest, c.call("initialize", object{}))
	expect(methodNotFound, c.call("textDocument/hover", about(uri)))
	expect(invalidParams, c.call("textDocument/formatting", about(uri)))
	c.notify("$/unknown", nil)
	c.open(uri, "yaml", messy)
	expect(invalidParams, c.call("textDocument/formatting", []int{1}))
	expect(invalidParams, c.call("textDocument/formatting", nil))
	expect(invalidParams, c.call("textDocument/rangeFormatting", about(uri)))
	expect(invalidParams, c.call("textDocument/codeAction", aboutRange(uri, span(-1, 0, 0, 0))))
	for _, test := range []struct {
		name, body string
		code       int
	}{
		{"invalid JSON", "{oops", parseError},
		{"an empty body", "", parseError},
		{"an empty object", "{}", invalidRequest},
		{"null", "null", invalidRequest},
		{"an array", "[]", invalidRequest},
	} {
		c.run(test.name, func(*testing.T) {
			c.sendRaw(test.body)
			expect(test.code, c.await(func(m message) bool { return m.Error != nil }))
		})
	}
	expect(0, c.call("textDocument/formatting", about(uri)))

	// After a change with an invalid range, the server no longer knows the editor's text, so it closes the document.
	c.change(uri, 2, object{"range": span(2, 0, 1, 0), "text": ""})
	expect(invalidParams, c.call("textDocument/formatting", about(uri)))

	if m := c.call("shutdown", nil); string(m.Result) != "null" {
		t.Errorf("shutdown gives %s", m.Result)
	}
	expect(invalidRequest, c.call("textDocument/formatting", about(uri)))
	c.notify("exit", nil)
	if status := c.exitStatus(); status != 0 {
		t.Errorf("exit after shutdown gives the status %d", status)
	}

	c = newClient(t, nil, nil)
	c.notify("exit", nil)
	if status := c.exitStatus(); status != 1 {
		t.Errorf("exit without shutdown gives the status %d", status)
	}
}
