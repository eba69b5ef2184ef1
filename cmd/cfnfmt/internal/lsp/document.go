package lsp

import (
	"net/url"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/config"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/job"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/place"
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
	text := d.Bytes
	for _, change := range p.ContentChanges {
		if change.Range == nil {
			text = []byte(change.Text)
			continue
		}
		m := mapper{text: text, units: units}
		start, end := m.offsetOf(change.Range.Start), m.offsetOf(change.Range.End)
		if end < start {
			return nil
		}
		text = slices.Concat(text[:start], []byte(change.Text), text[end:])
	}
	return &document{Source: job.NewSource(text), uri: d.uri, language: d.language, version: p.TextDocument.Version}
}

// check returns the findings for d, with no template if d is not to be formatted.
// The configuration is read each time, so a change to it needs no signal.
func (s *server) check(d *document) (job.Result, error) {
	return s.checkWith(config.NewResolver(s.options), d)
}

func (s *server) checkWith(configs *config.Resolver, d *document) (job.Result, error) {
	path, isFile := filePath(d.uri, runtime.GOOS)
	if !isFile {
		path = filepath.Join(s.root, "untitled")
	}
	at, err := place.Of(path)
	if err != nil {
		return job.Result{}, err
	}
	if isFile && configs.Excluded(at) {
		return job.Result{}, nil
	}
	file := job.File{Place: at, Claim: job.Found}
	if strings.Contains(strings.ToLower(d.language), "cloudformation") {
		file.Claim = job.Vouched
	}
	return s.checker(job.New(file, configs), d.Source)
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
