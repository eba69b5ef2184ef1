package lsp_test

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
	"unicode/utf16"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/config"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/lsp"
)

type object = map[string]any

type position struct {
	Line      int `json:"line"`
	Character int `json:"character"`
}

type textRange struct {
	Start position `json:"start"`
	End   position `json:"end"`
}

func span(line, character, endLine, endCharacter int) textRange {
	return textRange{position{line, character}, position{endLine, endCharacter}}
}

type textEdit struct {
	Range   textRange
	NewText string
}

type message struct {
	ID     any
	Method string
	Params json.RawMessage
	Result json.RawMessage
	Error  *struct{ Code int }
}

// A client plays the editor. It shares no code with the server, and fails the test on any output that is not a
// protocol message.
type client struct {
	t        testing.TB
	dir      string       // the workspace folder
	in       io.Writer    // the server's input
	messages chan message // the server's output
	backlog  []message    // the messages that have arrived and that no test has asked for yet
	exited   chan int     // receives the server's exit status
	id       int          // the id of the last request
	utf8     bool         // whether columns count UTF-8 bytes instead of UTF-16 code units
}

// A serveFunc runs a server until its input ends, and returns its exit status.
type serveFunc func(in io.Reader, out io.Writer) int

func serveInProcess(in io.Reader, out io.Writer) int {
	return lsp.Serve(in, out, io.Discard, config.Options{}, "test")
}

// startServer writes the files to a new workspace folder, and runs a server over pipes until the test ends.
func startServer(t testing.TB, serve serveFunc, files map[string]string) *client {
	t.Helper()
	c := &client{t: t, dir: t.TempDir(), messages: make(chan message, 1024), exited: make(chan int, 1)}
	for name, content := range files {
		path := filepath.Join(c.dir, name)
		must(t, os.MkdirAll(filepath.Dir(path), 0o755))
		must(t, os.WriteFile(path, []byte(content), 0o644))
	}
	serverIn, in, err := os.Pipe()
	must(t, err)
	out, serverOut, err := os.Pipe()
	must(t, err)
	c.in = in
	var server sync.WaitGroup
	server.Go(func() {
		c.exited <- serve(serverIn, serverOut)
		serverIn.Close()
		serverOut.Close()
	})
	t.Cleanup(func() {
		in.Close()
		out.Close()
		server.Wait()
	})
	go func() {
		defer close(c.messages)
		for reader := bufio.NewReader(out); ; {
			var length int
			var m message
			if _, err := fmt.Fscanf(reader, "Content-Length: %d\r\n\r\n", &length); err != nil {
				return
			}
			body := make([]byte, length)
			if _, err := io.ReadFull(reader, body); err != nil || json.Unmarshal(body, &m) != nil {
				return
			}
			c.messages <- m
		}
	}()
	return c
}

// newClient starts a server in this process, and initializes it with the capabilities of the client.
func newClient(t testing.TB, files map[string]string, capabilities object) *client {
	t.Helper()
	c := startServer(t, serveInProcess, files)
	c.initialize(capabilities)
	return c
}

func (c *client) initialize(capabilities object) {
	c.t.Helper()
	var result struct {
		Capabilities struct{ PositionEncoding string }
	}
	c.result("initialize", object{"rootUri": c.uri(""), "capabilities": capabilities}, &result)
	c.utf8 = result.Capabilities.PositionEncoding == "utf-8"
	c.notify("initialized", object{})
}

// run runs a subtest that uses the same server, and reports the client's failures in that subtest.
func (c *client) run(name string, subtest func(*testing.T)) {
	parent := c.t.(*testing.T)
	defer func() { c.t = parent }()
	parent.Run(name, func(t *testing.T) {
		c.t = t
		subtest(t)
	})
}

// exitStatus waits for the server to exit.
func (c *client) exitStatus() int {
	c.t.Helper()
	select {
	case status := <-c.exited:
		return status
	case <-time.After(time.Minute):
		c.t.Fatal("the server does not exit")
		return 0
	}
}

// uri returns the URI of a file in the workspace.
func (c *client) uri(name string) string {
	path := filepath.ToSlash(filepath.Join(c.dir, name))
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(path, "/")}).String()
}

func (c *client) sendRaw(body string) {
	_, err := fmt.Fprintf(c.in, "Content-Length: %d\r\n\r\n%s", len(body), body)
	must(c.t, err)
}

func (c *client) send(m object) {
	m["jsonrpc"] = "2.0"
	body, err := json.Marshal(m)
	must(c.t, err)
	c.sendRaw(string(body))
}

func (c *client) notify(method string, params any) {
	c.send(object{"method": method, "params": params})
}

// await returns the first message that matches, and keeps the other messages in the backlog.
func (c *client) await(matches func(message) bool) message {
	c.t.Helper()
	for {
		if i := slices.IndexFunc(c.backlog, matches); i >= 0 {
			m := c.backlog[i]
			c.backlog = slices.Delete(c.backlog, i, i+1)
			return m
		}
		select {
		case m, ok := <-c.messages:
			if !ok {
				c.t.Fatal("the server's output ended, or was not protocol")
			}
			c.backlog = append(c.backlog, m)
		case <-time.After(time.Minute):
			c.t.Fatal("the server does not answer")
		}
	}
}

// awaitMethod returns the first request or notification from the server that has the given method, and whose parameters
// contain part.
func (c *client) awaitMethod(method, part string) message {
	c.t.Helper()
	return c.await(func(m message) bool { return m.Method == method && strings.Contains(string(m.Params), part) })
}

// call sends a request and returns the response.
func (c *client) call(method string, params any) message {
	c.t.Helper()
	c.id++
	c.send(object{"id": c.id, "method": method, "params": params})
	return c.await(func(m message) bool { return m.Method == "" && m.ID == float64(c.id) })
}

// result sends a request that must succeed, and decodes its result.
func (c *client) result(method string, params, result any) {
	c.t.Helper()
	m := c.call(method, params)
	if m.Error != nil {
		c.t.Fatalf("%s: error %d", method, m.Error.Code)
	}
	must(c.t, json.Unmarshal(m.Result, result))
}

// about returns the parameters of a message about a whole document.
func about(uri string) object { return object{"textDocument": object{"uri": uri}} }

// aboutRange returns the parameters of a request about a selection.
func aboutRange(uri string, r textRange) object {
	return object{"textDocument": object{"uri": uri}, "range": r}
}

// askingFor returns the parameters of a request for the given kinds of code action.
func askingFor(kinds []string, uri string, r textRange) object {
	params := aboutRange(uri, r)
	params["context"] = object{"only": kinds}
	return params
}

func (c *client) open(uri, language, text string) {
	document := object{"uri": uri, "languageId": language, "version": 1, "text": text}
	c.notify("textDocument/didOpen", object{"textDocument": document})
}

func (c *client) change(uri string, version int, changes ...object) {
	document := object{"uri": uri, "version": version}
	c.notify("textDocument/didChange", object{"textDocument": document, "contentChanges": changes})
}

func (c *client) formatting(uri string) (edits []textEdit) {
	c.t.Helper()
	c.result("textDocument/formatting", about(uri), &edits)
	return edits
}

func (c *client) rangeFormatting(uri string, r textRange) (edits []textEdit) {
	c.t.Helper()
	c.result("textDocument/rangeFormatting", aboutRange(uri, r), &edits)
	return edits
}

// quickFixes returns the edits of each quick fix that the server offers for r.
func (c *client) quickFixes(uri string, r textRange) (fixes [][]textEdit) {
	var actions []struct {
		Edit struct{ Changes map[string][]textEdit }
	}
	c.result("textDocument/codeAction", askingFor([]string{"quickfix"}, uri, r), &actions)
	for _, a := range actions {
		fixes = append(fixes, a.Edit.Changes[uri])
	}
	return fixes
}

// published is the content of a publishDiagnostics notification.
type published struct {
	URI         string
	Version     int
	Diagnostics []struct {
		Range         textRange
		Severity      int
		Code, Message string
	}
}

// diagnostics waits for the next diagnostics of a document.
func (c *client) diagnostics(uri string) (p published) {
	c.t.Helper()
	c.await(func(m message) bool {
		p = published{}
		return m.Method == "textDocument/publishDiagnostics" && json.Unmarshal(m.Params, &p) == nil && p.URI == uri
	})
	return p
}

func (p published) String() string {
	var all []string
	for _, d := range p.Diagnostics {
		all = append(all, fmt.Sprint(d.Range, " ", d.Severity, " ", d.Code))
	}
	return strings.Join(all, ", ")
}

var lineEnds = regexp.MustCompile(`\r\n|\r|\n`)

// apply returns text with the edits applied, as an editor would apply them.
func (c *client) apply(text string, edits []textEdit) string {
	starts := []int{0}
	for _, end := range lineEnds.FindAllStringIndex(text, -1) {
		starts = append(starts, end[1])
	}
	offset := func(p position) int {
		if c.utf8 {
			return starts[p.Line] + p.Character
		}
		units := utf16.Encode([]rune(text[starts[p.Line]:]))
		return starts[p.Line] + len(string(utf16.Decode(units[:p.Character])))
	}
	result, done := "", 0
	for _, e := range edits {
		result, done = result+text[done:offset(e.Range.Start)]+e.NewText, offset(e.Range.End)
	}
	return result + text[done:]
}
