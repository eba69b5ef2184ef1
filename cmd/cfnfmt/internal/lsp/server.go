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
	"sync"

	"github.com/sourcegraph/jsonrpc2"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/config"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/job"
)

// Serve speaks the protocol until the client ends it, and returns the exit
// status that the protocol asks for.
func Serve(in io.Reader, out, logs io.Writer, options config.Options, version string) int {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	s := newServer(in, out, logs, options, version)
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
	checker job.Checker

	followed sync.Map // the paths of the configuration files met so far, as a set

	initialized, shutDown bool

	// Set by initialize.
	root             string // whose configuration untitled buffers take
	units            encoding
	versionedEdits   bool
	watchesFiles     bool
	relativePatterns bool
	actionLiterals   bool
	appliesEdits     bool
}

func newServer(in io.Reader, out, logs io.Writer, options config.Options, version string) *server {
	return &server{
		stream:  &stream{in: bufio.NewReader(in), out: out},
		log:     log.New(logs, "cfnfmt: ", 0),
		options: options,
		version: version,
		open:    newWorkspace(),
		checker: job.Job.Check,
		units:   utf16Units,
	}
}

// Handle writes its own response, because jsonrpc2 scans an encoded result
// twice more, and a save waits for that.
func (s *server) Handle(ctx context.Context, conn *jsonrpc2.Conn, req *jsonrpc2.Request) {
	result, err := s.dispatch(ctx, conn, req)
	switch {
	case req.Notif:
	case err == nil:
		err = s.stream.WriteObject(object{"jsonrpc": "2.0", "id": req.ID, "result": result})
	default:
		err = conn.ReplyWithError(ctx, req.ID, protocolError(err))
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
	case "workspace/executeCommand":
		return nil, executeCommand(ctx, conn, req)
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
	root, isFile := filePath(p.RootURI, runtime.GOOS)
	if !isFile {
		root, _ = os.Getwd()
	}
	s.root = root
	if slices.Contains(p.Capabilities.General.PositionEncodings, string(utf8Units)) {
		s.units = utf8Units
	}
	s.versionedEdits = p.Capabilities.Workspace.WorkspaceEdit.DocumentChanges
	s.watchesFiles = p.Capabilities.Workspace.DidChangeWatchedFiles.DynamicRegistration
	s.relativePatterns = p.Capabilities.Workspace.DidChangeWatchedFiles.RelativePatternSupport
	s.actionLiterals = p.Capabilities.TextDocument.CodeAction.CodeActionLiteralSupport != nil
	s.appliesEdits = p.Capabilities.Workspace.ApplyEdit
	s.initialized = true
	capabilities := object{
		"positionEncoding":                s.units,
		"textDocumentSync":                object{"openClose": true, "change": incrementalSync, "save": true},
		"documentFormattingProvider":      true,
		"documentRangeFormattingProvider": true,
	}
	s.offerActions(capabilities)
	return object{"serverInfo": object{"name": "cfnfmt", "version": s.version}, "capabilities": capabilities}, nil
}

// An answerer returns the result of a request about a document.
type answerer func(*document, documentParams) (any, error)

// request answers a request about an open document.
func (s *server) request(req *jsonrpc2.Request, hasRange bool, answer answerer) (any, error) {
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

// protocolError gives an error that has no code that of an internal error.
func protocolError(err error) *jsonrpc2.Error {
	if coded, ok := errors.AsType[*jsonrpc2.Error](err); ok {
		return coded
	}
	return &jsonrpc2.Error{Code: jsonrpc2.CodeInternalError, Message: err.Error()}
}
