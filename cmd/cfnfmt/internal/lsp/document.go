package lsp

import (
	"net/url"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/config"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/walk"
	"github.com/cfnfmt/cfnfmt/format"
)

// A document is one version of an open buffer. It never changes, and is parsed
// at most once, when first needed.
type document struct {
	uri, language string
	version       int32
	text          []byte
	parse         func() (*format.Template, error)
}

func newDocument(uri, language string, version int32, text []byte) *document {
	return &document{uri, language, version, text, sync.OnceValues(func() (*format.Template, error) { return format.Parse(text) })}
}

// changed returns the next version, or nil if a change makes no sense.
func (d *document) changed(p documentParams, units encoding) *document {
	text := d.text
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
	return newDocument(d.uri, d.language, p.TextDocument.Version, text)
}

// check returns the findings for d, and no template if d is not to be formatted.
// The configuration is read each time, so a change to it needs no signal.
func (s *server) check(d *document) (*format.Template, []format.Finding, error) {
	configs := config.NewResolver(s.options)
	path, isFile := filePath(d.uri, runtime.GOOS)
	if !isFile {
		path = filepath.Join(s.root, "untitled")
	}
	if isFile && configs.Excluded(path) ||
		!strings.Contains(strings.ToLower(d.language), "cloudformation") && !walk.IsTemplate(d.text) {
		return nil, nil, nil
	}
	st, err := configs.Style(path)
	if err != nil {
		return nil, nil, err
	}
	template, err := d.parse()
	if err != nil {
		return nil, nil, err
	}
	findings, err := template.Check(st)
	return template, findings, err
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
		path = path[1:]
	}
	return strings.ReplaceAll(path, "/", `\`), true
}
