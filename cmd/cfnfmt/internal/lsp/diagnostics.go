package lsp

import (
	"bytes"
	"context"
	"errors"
	"math"
	"time"

	"github.com/sourcegraph/jsonrpc2"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/config"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/job"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/report"
	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/style"
)

// typingPause is how long the server waits after the last change before it computes diagnostics.
const typingPause = 100 * time.Millisecond

// publishDiagnostics sends the diagnostics of the changed documents whenever the user pauses, until ctx ends. No other
// goroutine sends diagnostics, so the client receives them in order.
func (s *server) publishDiagnostics(ctx context.Context, conn *jsonrpc2.Conn) {
	sentNotices := map[notice]bool{}
	var paused <-chan time.Time
	for {
		select {
		case <-ctx.Done():
			return
		case <-s.open.changed:
			paused = time.After(typingPause)
		case <-paused:
			for _, uri := range s.open.takeStale() {
				if s.publish(ctx, conn, uri, sentNotices) != nil {
					return
				}
			}
		}
	}
}

// publish checks one document and sends its diagnostics. For a closed document it sends an empty list, which clears the
// diagnostics in the editor.
func (s *server) publish(ctx context.Context, conn *jsonrpc2.Conn, uri string, sentNotices map[notice]bool) error {
	params := object{"uri": uri, "diagnostics": []diagnostic{}}
	d := s.open.get(uri)
	if d != nil {
		configs := config.NewResolver(s.options)
		checked, checkErr := s.checkWith(configs, d, nil)
		if err := s.watchConfigFiles(ctx, conn, configs.Files()); err != nil {
			return err
		}
		if n, ok := noticeOf(uri, checked, checkErr); ok && !sentNotices[n] {
			sentNotices[n] = true
			message := object{"type": n.kind, "message": "cfnfmt: " + n.text}
			if err := conn.Notify(ctx, n.method, message); err != nil {
				return err
			}
		}
		params["version"] = d.version
		params["diagnostics"] = diagnostics(checked.Findings, checkErr, s.mapper(d))
	}
	if s.open.get(uri) != d {
		return nil // The document changed during the check, and its new version will be published next.
	}
	return conn.Notify(ctx, "textDocument/publishDiagnostics", params)
}

// A notice is a pop-up or a line for the editor's log. Each distinct notice is sent only once, so that it is not
// repeated after every keystroke.
type notice struct {
	method string
	kind   int // the protocol's MessageType: messageError or messageInfo
	text   string
}

// noticeOf returns the notice for the result of a check, if there is one: a pop-up for an invalid configuration, or a
// log line for a template that is skipped because it needs a preprocessor such as Jinja.
func noticeOf(uri string, checked job.Result, err error) (notice, bool) {
	switch {
	case isConfigError(err):
		return notice{method: "window/showMessage", kind: messageError, text: err.Error()}, true
	case checked.Preprocessed:
		return notice{method: "window/logMessage", kind: messageInfo, text: uri + ": skipped: " + checked.Skip}, true
	}
	return notice{}, false
}

func isConfigError(err error) bool {
	var broken *config.Error
	return errors.As(err, &broken)
}

// diagnostics converts findings to diagnostics. If err is not nil, it returns a single diagnostic instead, which
// extends from the error's position to the end of that line.
func diagnostics(findings []format.Finding, err error, m *mapper) []diagnostic {
	if err != nil {
		f := report.Describe("", err).Finding
		if f.Rule == report.ConfigError {
			// The error is in the configuration file, so use the full message, which includes that path and position.
			f.Message = err.Error()
		}
		start := m.position(f.Start.Offset)
		f.End.Offset = m.offsetOf(position{Line: start.Line, Character: math.MaxUint32})
		findings = []format.Finding{f}
	}
	all := make([]diagnostic, len(findings))
	for i, f := range findings {
		all[i] = diagnosticOf(f, m)
	}
	return all
}

// markedExtent returns the byte offsets of the text that the editor underlines for f. A finding that rewrites a block
// of lines is underlined on its first line only, so that it does not hide the other findings.
func markedExtent(f format.Finding, text []byte) (start, end int) {
	start = f.Place().Offset
	if !report.IsBlock(f) {
		return start, f.End.Offset
	}
	end = start + bytes.IndexAny(text[start:], "\r\n")
	if start == end {
		// The finding starts at the end of a line, after a key or a dash. Underline that whole line instead.
		start = bytes.LastIndexAny(text[:start], "\r\n") + 1
	}
	return start, end
}

// diagnosticOf converts a finding to a diagnostic. A style finding becomes a hint and a warning stays a warning. A
// repair, such as quoting a lone *, becomes an error because the template is broken without it.
func diagnosticOf(f format.Finding, m *mapper) diagnostic {
	severity := severityError
	switch rule, _ := style.Lookup(f.Rule); rule.Kind {
	case style.KindStyle:
		severity = severityHint
	case style.KindWarning:
		severity = severityWarning
	}
	return diagnostic{
		Range:    m.rangeOf(markedExtent(f, m.text)),
		Severity: severity,
		Code:     string(f.Rule),
		Source:   "cfnfmt",
		Message:  f.Message,
	}
}
