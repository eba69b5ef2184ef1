// Package lsp is a language server that formats and checks templates.
package lsp

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"runtime"
	"slices"
	"strings"

	"github.com/sourcegraph/jsonrpc2"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/config"
)

// Serve speaks the protocol until the client ends it, and returns the exit
// status that the protocol asks for.
func Serve(in io.Reader, out, logs io.Writer, options config.Options, version string) int {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	s := &server{
		stream: &stream{in: bufio.NewReader(in), out: out}, log: log.New(logs, "cfnfmt: ", 0),
		options: options, version: version, open: newWorkspace(), units: utf16Units,
	}
	conn := jsonrpc2.NewConn(ctx, s.stream, s, jsonrpc2.SetLogger(s.log))
	go s.publishDiagnostics(ctx, conn)
	<-conn.DisconnectNotify()
	if s.shutDown {
		return 0
	}
	return 1
}

// A server handles one message at a time. Only diagnostics run beside that.
type server struct {
	stream  *stream
	log     *log.Logger
	options config.Options
	version string
	open    *workspace

	initialized, shutDown bool

	// Set by initialize.
	root           string // whose configuration untitled buffers take
	units          encoding
	versionedEdits bool
	watchesFiles   bool
}

// Handle writes its own response, because jsonrpc2 scans an encoded result
// twice more, and a save waits for that.
func (s *server) Handle(ctx context.Context, conn *jsonrpc2.Conn, req *jsonrpc2.Request) {
	result, err := s.dispatch(ctx, conn, req)
	switch fault := (*jsonrpc2.Error)(nil); {
	case req.Notif:
	case err == nil:
		err = s.stream.WriteObject(object{"jsonrpc": "2.0", "id": req.ID, "result": result})
	case errors.As(err, &fault):
		err = conn.ReplyWithError(ctx, req.ID, fault)
	default:
		err = conn.ReplyWithError(ctx, req.ID, &jsonrpc2.Error{Code: jsonrpc2.CodeInternalError, Message: err.Error()})
	}
	if err != nil {
		s.log.Printf("%s: %v", req.Method, err)
	}
}

func (s *server) dispatch(ctx context.Context, conn *jsonrpc2.Conn, req *jsonrpc2.Request) (any, error) {
	switch {
	case req.Method == "exit":
		return nil, conn.Close()
	case req.Notif && (!s.initialized || s.shutDown):
		return nil, nil
	case req.Notif:
		return nil, s.notification(ctx, conn, req)
	case s.shutDown, s.initialized && req.Method == "initialize":
		return nil, errorf(jsonrpc2.CodeInvalidRequest, "%s is not allowed now", req.Method)
	case req.Method == "initialize":
		return s.initialize(req)
	case !s.initialized:
		return nil, errorf(codeServerNotInitialized, "initialize must come first")
	}
	switch req.Method {
	case "shutdown":
		s.shutDown = true
		return nil, nil
	case "textDocument/formatting":
		return s.request(req, false, s.format)
	case "textDocument/rangeFormatting":
		return s.request(req, true, s.format)
	case "textDocument/codeAction":
		return s.request(req, true, s.codeActions)
	}
	return nil, errorf(jsonrpc2.CodeMethodNotFound, "unknown method %s", req.Method)
}

func (s *server) initialize(req *jsonrpc2.Request) (any, error) {
	var p initializeParams
	if err := decodeParams(req, &p); err != nil {
		return nil, err
	}
	if len(p.WorkspaceFolders) > 0 {
		p.RootURI = p.WorkspaceFolders[0].URI
	}
	var isFile bool
	if s.root, isFile = filePath(p.RootURI, runtime.GOOS); !isFile {
		s.root, _ = os.Getwd()
	}
	if slices.Contains(p.Capabilities.General.PositionEncodings, string(utf8Units)) {
		s.units = utf8Units
	}
	s.versionedEdits = p.Capabilities.Workspace.WorkspaceEdit.DocumentChanges
	s.watchesFiles = p.Capabilities.Workspace.DidChangeWatchedFiles.DynamicRegistration
	s.initialized = true
	return object{
		"serverInfo": object{"name": "cfnfmt", "version": s.version},
		"capabilities": object{
			"positionEncoding":                s.units,
			"textDocumentSync":                object{"openClose": true, "change": incrementalSync, "save": true},
			"documentFormattingProvider":      true,
			"documentRangeFormattingProvider": true,
			"codeActionProvider":              object{"codeActionKinds": []string{kindQuickFix, kindFixAll}},
		},
	}, nil
}

// request answers a request about an open document.
func (s *server) request(req *jsonrpc2.Request, hasRange bool, answer func(*document, documentParams) (any, error)) (any, error) {
	var p documentParams
	if err := decodeParams(req, &p); err != nil {
		return nil, err
	}
	if !hasRange {
		p.Range = nil
	} else if p.Range == nil || p.Range.End.before(p.Range.Start) {
		return nil, errorf(jsonrpc2.CodeInvalidParams, "%s needs a range that ends after it starts", req.Method)
	}
	d := s.open.get(p.TextDocument.URI)
	if d == nil {
		return nil, errorf(jsonrpc2.CodeInvalidParams, "the document %q is not open", p.TextDocument.URI)
	}
	return answer(d, p)
}

func (s *server) notification(ctx context.Context, conn *jsonrpc2.Conn, req *jsonrpc2.Request) error {
	switch req.Method {
	case "initialized":
		return s.watchConfiguration(ctx, conn)
	case "workspace/didChangeWatchedFiles":
		s.open.touchAll()
	case "textDocument/didOpen", "textDocument/didChange", "textDocument/didSave", "textDocument/didClose":
		return s.synchronize(req)
	}
	return nil
}

func (s *server) watchConfiguration(ctx context.Context, conn *jsonrpc2.Conn) error {
	if !s.watchesFiles {
		return nil
	}
	// Waiting for the answer would block the loop that reads it.
	_, err := conn.DispatchCall(ctx, "client/registerCapability", object{"registrations": []object{{
		"id":              "configuration",
		"method":          "workspace/didChangeWatchedFiles",
		"registerOptions": object{"watchers": []object{{"globPattern": "**/" + config.FileName}}},
	}}})
	return err
}

func (s *server) synchronize(req *jsonrpc2.Request) error {
	var p documentParams
	err := decodeParams(req, &p)
	uri := p.TextDocument.URI
	switch d := s.open.get(uri); {
	case req.Method == "textDocument/didSave":
		// For clients that watch no files.
		if strings.HasSuffix(uri, "/"+config.FileName) {
			s.open.touchAll()
		}
	case err == nil && uri != "" && req.Method == "textDocument/didOpen":
		s.open.set(uri, newDocument(uri, p.TextDocument.LanguageID, p.TextDocument.Version, []byte(p.TextDocument.Text)))
	case d == nil:
	case err == nil && req.Method == "textDocument/didChange":
		s.open.set(uri, d.changed(p, s.units))
	default:
		// Closed, or out of step with the buffer, where edits would damage it.
		s.open.set(uri, nil)
	}
	return err
}

func decodeParams(req *jsonrpc2.Request, params any) error {
	if req.Params == nil {
		return errorf(jsonrpc2.CodeInvalidParams, "%s needs parameters", req.Method)
	}
	if err := json.Unmarshal(*req.Params, params); err != nil {
		return errorf(jsonrpc2.CodeInvalidParams, "%s: %v", req.Method, err)
	}
	return nil
}

func errorf(code int64, message string, args ...any) error {
	return &jsonrpc2.Error{Code: code, Message: fmt.Sprintf(message, args...)}
}
