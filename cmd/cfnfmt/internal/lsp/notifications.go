package lsp

import (
	"context"

	"github.com/sourcegraph/jsonrpc2"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/config"
)

// handleNotification handles a message that needs no response. It ignores unknown methods.
func (s *server) handleNotification(ctx context.Context, conn *jsonrpc2.Conn, req *jsonrpc2.Request) error {
	switch req.Method {
	case "initialized":
		return s.watch(ctx, conn, "configuration", "**/"+config.FileName)
	case "workspace/didChangeWatchedFiles":
		s.open.markAllStale()
	case "textDocument/didOpen", "textDocument/didChange", "textDocument/didSave", "textDocument/didClose":
		return s.syncDocument(req)
	}
	return nil
}

// syncDocument keeps the server's copy of a document equal to the editor's text. It handles the didOpen, didChange,
// didSave and didClose notifications. If a change cannot be applied, the server drops its copy.
func (s *server) syncDocument(req *jsonrpc2.Request) error {
	var p documentParams
	err := decodeParams(req, &p)
	uri := p.TextDocument.URI
	switch d := s.open.get(uri); {
	case req.Method == "textDocument/didSave":
		// Refresh the diagnostics when a configuration file is saved. A client that cannot watch files has no other way
		// to report the change.
		if s.isConfigFile(uri) {
			s.open.markAllStale()
		}
	case err == nil && uri != "" && req.Method == "textDocument/didOpen":
		s.open.set(uri, openDocument(p))
	case d == nil: // The document is not open, so there is nothing to update.
	case err == nil && req.Method == "textDocument/didChange":
		s.open.set(uri, d.withChanges(p, s.units))
	default:
		// The document was closed, or the change could not be decoded. In the second case the server's copy no longer
		// matches the editor's text, and edits computed from that copy would damage the text.
		s.open.set(uri, nil)
	}
	return err
}
