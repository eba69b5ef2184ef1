package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net/url"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf16"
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

// A client drives cfnfmt -lsp. It shares no code with the server, and fails on
// any output that is not protocol.
type client struct {
	t        testing.TB
	dir      string
	cmd      *exec.Cmd
	in       io.WriteCloser
	messages chan message
	backlog  []message
	id       int
	utf8     bool
}

func startServer(t testing.TB, files map[string]string) *client {
	t.Helper()
	c := &client{t: t, dir: folderWith(t, files), messages: make(chan message, 1024)}
	c.cmd = command(t, "", "cfnfmt", "-lsp")
	out, err := c.cmd.StdoutPipe()
	must(t, err)
	c.in, err = c.cmd.StdinPipe()
	must(t, err)
	must(t, c.cmd.Start())
	t.Cleanup(func() { _ = c.cmd.Wait() }) // the test's context has killed it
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

func newClient(t testing.TB, files map[string]string, capabilities object) *client {
	t.Helper()
	c := startServer(t, files)
	var result struct {
		Capabilities struct{ PositionEncoding string }
	}
	c.result("initialize", object{"rootUri": c.uri(""), "capabilities": capabilities}, &result)
	c.utf8 = result.Capabilities.PositionEncoding == "utf-8"
	c.notify("initialized", object{})
	return c
}

func (c *client) uri(name string) string {
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(filepath.Join(c.dir, name)), "/")}).String()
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

// await returns the first message that fits, and keeps the others for later.
func (c *client) await(fits func(message) bool) message {
	c.t.Helper()
	for {
		if i := slices.IndexFunc(c.backlog, fits); i >= 0 {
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

func (c *client) call(method string, params any) message {
	c.t.Helper()
	c.id++
	c.send(object{"id": c.id, "method": method, "params": params})
	return c.await(func(m message) bool { return m.Method == "" && m.ID == float64(c.id) })
}

func (c *client) result(method string, params, result any) {
	c.t.Helper()
	m := c.call(method, params)
	if m.Error != nil {
		c.t.Fatalf("%s: error %d", method, m.Error.Code)
	}
	must(c.t, json.Unmarshal(m.Result, result))
}

func about(uri string) object { return object{"textDocument": object{"uri": uri}} }

func (c *client) open(uri, language, text string) {
	c.notify("textDocument/didOpen", object{"textDocument": object{"uri": uri, "languageId": language, "version": 1, "text": text}})
}

func (c *client) change(uri string, version int, changes ...object) {
	c.notify("textDocument/didChange", object{"textDocument": object{"uri": uri, "version": version}, "contentChanges": changes})
}

func (c *client) formatting(uri string) (edits []textEdit) {
	c.t.Helper()
	c.result("textDocument/formatting", about(uri), &edits)
	return edits
}

type published struct {
	URI         string
	Version     int
	Diagnostics []struct {
		Range         textRange
		Severity      int
		Code, Message string
	}
}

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

// apply does what an editor does with edits.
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
