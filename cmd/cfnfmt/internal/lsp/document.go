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

// A document is one version of a file that is open in the editor. A document never changes, so the request handlers and
// the goroutine that publishes diagnostics can share it. Its text is parsed at most once.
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

// withChanges applies the changes in a didChange notification to the document d, and returns the result as a new
// document. It returns nil if the range of any change ends before it starts.
func (d *document) withChanges(p documentParams, units encoding) *document {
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

// check returns the findings for the document d. The result's Template field is nil if there is an error or d is
// skipped, for example because it is not a template. The configuration files are read again on every call, so a change
// to them takes effect even if the client does not report it.
func (s *server) check(d *document) (job.Result, error) {
	return s.checkWith(config.NewResolver(s.options), d, nil)
}

// checkWith returns the findings for the document d, using the given resolver to read the configuration. If onlyRange
// is not nil, only the lines in that range are checked.
func (s *server) checkWith(configs *config.Resolver, d *document, onlyRange *textRange) (job.Result, error) {
	path, isFile := filePath(d.uri, runtime.GOOS)
	if !isFile {
		// A document that has never been saved uses the configuration of the workspace folder.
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
	// If the editor's language for the document is CloudFormation, treat the document as a template even if its content
	// does not look like one.
	if strings.Contains(strings.ToLower(d.language), "cloudformation") {
		file.Selection = job.Included
	}
	j := job.New(file, configs)
	if onlyRange != nil {
		j = j.Within(onlyRange.lines())
	}
	return s.checker(j, d.Source)
}

// filePath converts a file URI to a path for the operating system goos. It reports false for any other URI.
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
		path = path[1:] // Remove the slash before the drive letter, as in /C:/t.yaml.
	}
	return strings.ReplaceAll(path, "/", `\`), true
}
