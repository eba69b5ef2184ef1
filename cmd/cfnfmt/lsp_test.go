package main

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strings"
	"testing"
)

// TestLSPRunsOnTheStandardStreams checks what only the real program can show: that -lsp connects the server to the
// standard streams, the flags and the exit status. Package lsp tests the server itself.
func TestLSPRunsOnTheStandardStreams(t *testing.T) {
	const session = `"id": 1, "method": "initialize", "params": {}
		"method": "textDocument/didOpen", "params": {"textDocument": ` +
		`{"uri": "untitled:1", "languageId": "cloudformation", "text": "A: !Ref B"}}
		"id": 2, "method": "textDocument/formatting", "params": {"textDocument": {"uri": "untitled:1"}}
		`
	for _, test := range []struct {
		name, ending string
		status       int
	}{
		{"exit after shutdown", `"id": 3, "method": "shutdown"` + "\n" + `"method": "exit"`, 0},
		{"exit without shutdown", `"method": "exit"`, 1},
	} {
		t.Run(test.name, func(t *testing.T) {
			var input strings.Builder
			for fields := range strings.Lines(session + test.ending) {
				body := `{"jsonrpc": "2.0", ` + fields + "}"
				fmt.Fprintf(&input, "Content-Length: %d\r\n\r\n%s", len(body), body)
			}
			cmd := command(t, t.TempDir(), "cfnfmt", "-lsp", "-set", "quote=single")
			cmd.Stdin = strings.NewReader(input.String())
			output, _ := run(t, test.status, cmd)
			if !strings.Contains(output, `"newText":"'"`) {
				t.Errorf("no edit inserts a single quote:\n%s", output)
			}
			for i, body := range regexp.MustCompile(`Content-Length: \d+\r\n\r\n`).Split(output, -1) {
				if i == 0 && body != "" || i > 0 && !json.Valid([]byte(body)) {
					t.Errorf("%q is not a protocol message", body)
				}
			}
		})
	}
}
