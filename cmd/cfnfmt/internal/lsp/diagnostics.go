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

// publishDiagnostics is a loop that runs until ctx is cancelled. Whenever the user pauses typing, it sends the
// diagnostics of the documents that have changed. No other goroutine sends diagnostics, so the client receives them in
// order.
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

// noticeOf returns the notice that the user should see after a document has been checked. An invalid configuration
// gives a pop-up. A template that was skipped because it needs a preprocessor, such as Jinja, gives a log line. In all
// other cases noticeOf reports false.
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

// diagnostics converts findings to the protocol's diagnostics. If err is not nil, the findings are ignored and the
// result is a single diagnostic for the error. That diagnostic extends from the error's position to the end of the
// line.
func diagnostics(findings []format.Finding, err error, m *mapper) []diagnostic {
	if err != nil {
		f := report.Describe("", err).Finding
		if f.Rule == report.ConfigError {
			// The error is in a configuration file, not in this document. Use the full error message, because it
			// includes the path of that file and the position in it.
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

// markedExtent returns the byte offsets of the text that the editor underlines for the finding f. If the finding
// rewrites a block of lines, only the first line is underlined. Underlining the whole block would hide the other
// findings in it.
func markedExtent(f format.Finding, text []byte) (start, end int) {
	start = f.At.Offset
	if !report.IsBlock(f) {
		return start, f.End.Offset
	}
	end = start + bytes.IndexAny(text[start:], "\r\n")
	if start == end {
		// The finding starts at the very end of a line, after a key or a dash, so there is no text to underline.
		// Underline that whole line instead.
		start = bytes.LastIndexAny(text[:start], "\r\n") + 1
	}
	return start, end
}

// diagnosticOf converts a finding to a diagnostic. A style finding gets the severity "hint", and a warning gets
// "warning". Any other finding gets "error". An example is the missing quotes in "Action: *", without which the
// template does not deploy.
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
