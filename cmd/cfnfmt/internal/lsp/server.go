// Package lsp is the language server that cfnfmt -lsp runs. It formats templates, publishes findings as diagnostics,
// and offers their fixes as code actions.
//
// The server handles the client's messages one at a time, and keeps a copy of each open document. One more goroutine
// checks the changed documents and publishes their diagnostics when the user stops typing. Package job decides which
// documents are templates and which style applies, so the server and the command always agree.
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

// Serve runs the language server on the given input and output, until the client sends "exit" or the input ends. It
// returns the exit status that the protocol requires: 0 if the client sent "shutdown" first, and 1 otherwise.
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

// A server is the state of one connection with a client. It handles one message at a time; only
// [server.publishDiagnostics] runs concurrently with the handlers.
type server struct {
	stream  *stream
	log     *log.Logger
	options config.Options // the -config and -set flags
	version string         // cfnfmt's version, which is reported to the client
	open    *workspace
	checker job.Checker // the function that checks a document: job.Job.Check, unless a test replaces it

	// configFiles is the set of paths of the configuration files that the server knows about. Saving one of these files
	// refreshes the diagnostics. [server.watchConfigFiles] adds the paths, and none is ever removed.
	configFiles sync.Map

	initialized, shutDown bool // whether the client has sent the initialize and shutdown requests

	// The remaining fields describe the client. They are set when its "initialize" request arrives.
	root             string   // the workspace folder, whose configuration applies to untitled documents
	units            encoding // the unit in which the client counts columns
	versionedEdits   bool     // whether the client accepts edits that name a document version
	watchesFiles     bool     // whether the client can be asked to watch files
	relativePatterns bool     // whether the client can watch a pattern that is relative to a given folder
	actionLiterals   bool     // whether the client accepts code actions that contain their edits
	appliesEdits     bool     // whether the client supports the workspace/applyEdit request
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

// Handle handles one message from the client, and implements [jsonrpc2.Handler]. It writes a successful response
// directly to the stream instead of calling conn.Reply, which would scan the encoded JSON two more times. Speed matters
// here, because the user waits for the formatting response on every save.
func (s *server) Handle(ctx context.Context, conn *jsonrpc2.Conn, req *jsonrpc2.Request) {
	result, err := s.dispatch(ctx, conn, req)
	switch {
	case req.Notif: // A notification gets no response.
	case err == nil:
		err = s.stream.WriteObject(object{"jsonrpc": "2.0", "id": req.ID, "result": result})
	default:
		err = conn.ReplyWithError(ctx, req.ID, protocolError(err))
	}
	if err != nil {
		s.log.Printf("%s: %v", req.Method, err)
	}
}

// dispatch calls the handler for a message and returns the handler's result. The protocol allows normal messages only
// between the "initialize" and "shutdown" requests. Outside that period, dispatch answers a request with an error, and
// drops every notification except "exit".
func (s *server) dispatch(ctx context.Context, conn *jsonrpc2.Conn, req *jsonrpc2.Request) (any, error) {
	switch {
	case req.Method == "exit":
		return nil, conn.Close()
	case req.Notif && (!s.initialized || s.shutDown):
		return nil, nil
	case req.Notif:
		return nil, s.handleNotification(ctx, conn, req)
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
		return s.handleDocumentRequest(req, false, s.format)
	case "textDocument/rangeFormatting":
		return s.handleDocumentRequest(req, true, s.format)
	case "textDocument/codeAction":
		return s.handleDocumentRequest(req, true, s.codeActions)
	case "workspace/executeCommand":
		return nil, executeCommand(ctx, conn, req)
	}
	return nil, errorf(jsonrpc2.CodeMethodNotFound, "unknown method %s", req.Method)
}

// initialize answers the client's "initialize" request. It records what the client supports, and returns the server's
// capabilities.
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
	s.addCodeActionCapabilities(capabilities)
	return object{"serverInfo": object{"name": "cfnfmt", "version": s.version}, "capabilities": capabilities}, nil
}

// A documentHandler computes the result of a request about an open document.
type documentHandler func(*document, documentParams) (any, error)

// handleDocumentRequest validates the parameters of a request, looks up the open document, and calls the given handler.
// If needsRange is true, a request without a valid range is an error. Otherwise any range is ignored.
func (s *server) handleDocumentRequest(req *jsonrpc2.Request, needsRange bool, handle documentHandler) (any, error) {
	var p documentParams
	if err := decodeParams(req, &p); err != nil {
		return nil, err
	}
	if !needsRange {
		p.Range = nil
	} else if p.Range == nil || p.Range.End.before(p.Range.Start) {
		return nil, errorf(jsonrpc2.CodeInvalidParams, "%s needs a range that ends after it starts", req.Method)
	}
	d := s.open.get(p.TextDocument.URI)
	if d == nil {
		return nil, errorf(jsonrpc2.CodeInvalidParams, "the document %q is not open", p.TextDocument.URI)
	}
	return handle(d, p)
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

// protocolError converts err to a JSON-RPC error. An error that has no JSON-RPC code becomes an internal error.
func protocolError(err error) *jsonrpc2.Error {
	if coded, ok := errors.AsType[*jsonrpc2.Error](err); ok {
		return coded
	}
	return &jsonrpc2.Error{Code: jsonrpc2.CodeInternalError, Message: err.Error()}
}
