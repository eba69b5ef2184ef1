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

// globSanitizer turns a file name into a glob pattern that matches the name. The protocol's globs have no way to escape
// special characters. So each special character is replaced with "?", which matches any one character.
var globSanitizer = strings.NewReplacer("*", "?", "[", "?", "]", "?", "{", "?", "}", "?")

// watch asks the client to report changes to the files that match pattern. It does nothing if the client cannot watch
// files.
func (s *server) watch(ctx context.Context, conn *jsonrpc2.Conn, id string, pattern any) error {
	if !s.watchesFiles {
		return nil
	}
	// Do not wait for the client's response. This call might be running on the goroutine that reads the client's
	// messages, and then waiting would deadlock.
	_, err := conn.DispatchCall(ctx, "client/registerCapability", object{"registrations": []object{{
		"id":              id,
		"method":          "workspace/didChangeWatchedFiles",
		"registerOptions": object{"watchers": []object{{"globPattern": pattern}}},
	}}})
	return err
}

// watchConfigFiles adds the given configuration files to s.configFiles, and asks the client to watch each file that is
// not watched yet. A file need not exist: an "extends" key can name a file that the user creates later.
func (s *server) watchConfigFiles(ctx context.Context, conn *jsonrpc2.Conn, files []string) error {
	for _, path := range files {
		if _, known := s.configFiles.LoadOrStore(path, true); known || s.isWatchedFromStart(path) {
			continue
		}
		if err := s.watch(ctx, conn, "configuration "+path, s.patternFor(path)); err != nil {
			return err
		}
	}
	return nil
}

// isWatchedFromStart reports whether path is a .cfnfmt.yaml file inside the workspace. Such a file needs no watcher of
// its own, because at startup the server asks the client to watch "**/.cfnfmt.yaml".
func (s *server) isWatchedFromStart(path string) bool {
	root, _ := fsys.PlaceOf(s.root)
	rel, err := root.Rel(path)
	return err == nil && filepath.IsLocal(rel) && filepath.Base(path) == config.FileName
}

// patternFor returns the pattern that tells the client to watch the file at path. A plain glob matches only files
// inside the workspace. So if the client supports the protocol's RelativePattern, which can name any folder, patternFor
// returns a RelativePattern instead.
func (s *server) patternFor(path string) any {
	name := globSanitizer.Replace(filepath.Base(path))
	if !s.relativePatterns {
		return "**/" + name
	}
	dir := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(filepath.Dir(path)), "/")}
	return object{"baseUri": dir.String(), "pattern": name}
}

// isConfigFile reports whether uri is a .cfnfmt.yaml, or another file that a configuration has been read from.
func (s *server) isConfigFile(uri string) bool {
	if strings.HasSuffix(uri, "/"+config.FileName) {
		return true
	}
	path, _ := filePath(uri, runtime.GOOS)
	saved, _ := fsys.PlaceOf(path)
	_, isKnown := s.configFiles.Load(saved.Real)
	return isKnown
}
