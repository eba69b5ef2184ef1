package lsp

import (
	"context"

	"github.com/sourcegraph/jsonrpc2"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/config"
)

func (s *server) notification(ctx context.Context, conn *jsonrpc2.Conn, req *jsonrpc2.Request) error {
	switch req.Method {
	case "initialized":
		return s.watch(ctx, conn, "configuration", "**/"+config.FileName)
	case "workspace/didChangeWatchedFiles":
		s.open.touchAll()
	case "textDocument/didOpen", "textDocument/didChange", "textDocument/didSave", "textDocument/didClose":
		return s.synchronize(req)
	}
	return nil
}

// synchronize keeps each open document equal to the client's buffer, or drops it.
func (s *server) synchronize(req *jsonrpc2.Request) error {
	var p documentParams
	err := decodeParams(req, &p)
	uri := p.TextDocument.URI
	switch d := s.open.get(uri); {
	case req.Method == "textDocument/didSave":
		// For clients that watch no files.
		if s.isConfiguration(uri) {
			s.open.touchAll()
		}
	case err == nil && uri != "" && req.Method == "textDocument/didOpen":
		s.open.set(uri, openDocument(p))
	case d == nil:
	case err == nil && req.Method == "textDocument/didChange":
		s.open.set(uri, d.changed(p, s.units))
	default:
		// Closed, or out of step with the buffer, where edits would damage it.
		s.open.set(uri, nil)
	}
	return err
}
