package lsp

import (
	"net/url"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/config"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/fsys"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/job"
)

// A document is one version of an open buffer. It never changes, so requests and
// diagnostics can share it and its one parse.
type document struct {
	*job.Source
	uri, language string
	version       int32
}

func openDocument(p documentParams) *document {
	return &document{
		Source:   job.NewSource([]byte(p.TextDocument.Text)),
		uri:      p.TextDocument.URI,
		language: p.TextDocument.LanguageID,
		version:  p.TextDocument.Version,
	}
}

// changed returns the next version, or nil if a change makes no sense.
func (d *document) changed(p documentParams, units encoding) *document {
	text := newRope(d.Bytes, units)
	for _, change := range p.ContentChanges {
		if change.Range == nil {
			text = newRope([]byte(change.Text), units)
		} else if !text.replace(*change.Range, change.Text) {
			return nil
		}
	}
	next := *d
	next.Source = job.NewSource(text.bytes())
	next.version = p.TextDocument.Version
	return &next
}

// check returns the findings for d, with no template if d is not to be formatted.
// The configuration is read each time, so a change to it needs no signal.
func (s *server) check(d *document) (job.Result, error) {
	return s.checkWith(config.NewResolver(s.options), d, nil)
}

// checkWith checks only the lines of a range, if there is one.
func (s *server) checkWith(configs *config.Resolver, d *document, within *textRange) (job.Result, error) {
	path, isFile := filePath(d.uri, runtime.GOOS)
	if !isFile {
		path = filepath.Join(s.root, "untitled")
	}
	at, err := fsys.PlaceOf(path)
	if err != nil {
		return job.Result{}, err
	}
	if isFile && configs.Excluded(at) {
		return job.Result{}, nil
	}
	file := job.File{Place: at, Selection: job.Found}
	if strings.Contains(strings.ToLower(d.language), "cloudformation") {
		file.Selection = job.Included
	}
	j := job.New(file, configs)
	if within != nil {
		j = j.Within(within.lines())
	}
	return s.checker(j, d.Source)
}

// filePath returns the path that a file URI names on the system goos.
func filePath(uri, goos string) (path string, ok bool) {
	u, err := url.Parse(uri)
	if err != nil || u.Scheme != "file" || u.Path == "" {
		return "", false
	}
	path = u.Path
	if goos != "windows" {
		return path, true
	}
	if u.Host != "" && u.Host != "localhost" {
		path = "//" + u.Host + path
	} else if len(path) > 2 && path[2] == ':' {
		path = path[1:] // the slash before a drive letter
	}
	return strings.ReplaceAll(path, "/", `\`), true
}
