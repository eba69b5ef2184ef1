package lsp

import (
	"context"
	"net/url"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/sourcegraph/jsonrpc2"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/config"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/fsys"
)

// looseGlob gives up on the characters that a client's globs have no escape for.
var looseGlob = strings.NewReplacer("*", "?", "[", "?", "]", "?", "{", "?", "}", "?")

// watch asks the client, if it can be asked, to report changes to the files that pattern matches.
func (s *server) watch(ctx context.Context, conn *jsonrpc2.Conn, id string, pattern any) error {
	if !s.watchesFiles {
		return nil
	}
	// Waiting for the answer would block the loop that reads it.
	_, err := conn.DispatchCall(ctx, "client/registerCapability", object{"registrations": []object{{
		"id":              id,
		"method":          "workspace/didChangeWatchedFiles",
		"registerOptions": object{"watchers": []object{{"globPattern": pattern}}},
	}}})
	return err
}

// follow notes the files that a configuration was read from, and watches those that are new.
func (s *server) follow(ctx context.Context, conn *jsonrpc2.Conn, files []string) error {
	for _, path := range files {
		if _, known := s.followed.LoadOrStore(path, true); known || s.isWatchedFromStart(path) {
			continue
		}
		if err := s.watch(ctx, conn, "configuration "+path, s.patternFor(path)); err != nil {
			return err
		}
	}
	return nil
}

func (s *server) isWatchedFromStart(path string) bool {
	root, _ := fsys.PlaceOf(s.root)
	rel, err := root.Rel(path)
	return err == nil && filepath.IsLocal(rel) && filepath.Base(path) == config.FileName
}

// patternFor prefers a relative pattern, since only that reaches outside the workspace.
func (s *server) patternFor(path string) any {
	name := looseGlob.Replace(filepath.Base(path))
	if !s.relativePatterns {
		return "**/" + name
	}
	dir := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(filepath.Dir(path)), "/")}
	return object{"baseUri": dir.String(), "pattern": name}
}

// isConfiguration reports whether saving uri may change a style.
func (s *server) isConfiguration(uri string) bool {
	if strings.HasSuffix(uri, "/"+config.FileName) {
		return true
	}
	path, _ := filePath(uri, runtime.GOOS)
	saved, _ := fsys.PlaceOf(path)
	_, isFollowed := s.followed.Load(saved.Real)
	return isFollowed
}
