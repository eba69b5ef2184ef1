package lsp

import (
	"context"
	"errors"
	"time"

	"github.com/sourcegraph/jsonrpc2"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/config"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/report"
	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/style"
)

// typingPause is how long changes must rest before diagnostics are worked out.
const typingPause = 100 * time.Millisecond

// publishDiagnostics is the only sender of diagnostics, so they stay in order.
func (s *server) publishDiagnostics(ctx context.Context, conn *jsonrpc2.Conn) {
	shown := map[string]bool{}
	var rested <-chan time.Time
	for {
		select {
		case <-ctx.Done():
			return
		case <-s.open.changed:
			rested = time.After(typingPause)
		case <-rested:
			for _, uri := range s.open.takeStale() {
				if s.publish(ctx, conn, uri, shown) != nil {
					return
				}
			}
		}
	}
}

// publish pops up each fault of a configuration once, as recorded in shown.
func (s *server) publish(ctx context.Context, conn *jsonrpc2.Conn, uri string, shown map[string]bool) error {
	params := object{"uri": uri, "diagnostics": []diagnostic{}}
	d := s.open.get(uri)
	if d != nil {
		_, findings, err := s.check(d)
		if broken := (*config.Error)(nil); errors.As(err, &broken) && !shown[err.Error()] {
			shown[err.Error()] = true
			if err := conn.Notify(ctx, "window/showMessage", object{"type": messageError, "message": "cfnfmt: " + err.Error()}); err != nil {
				return err
			}
		}
		params["version"], params["diagnostics"] = d.version, s.diagnostics(d, findings, err)
	}
	if s.open.get(uri) != d {
		return nil // a newer version is waiting
	}
	return conn.Notify(ctx, "textDocument/publishDiagnostics", params)
}

func (s *server) diagnostics(d *document, findings []format.Finding, err error) []diagnostic {
	m := s.mapper(d)
	if err != nil {
		f := report.Describe("", err).Finding
		if f.Rule == report.ConfigError {
			f.Message = err.Error() // its place is in another file
		}
		start := m.position(f.Start.Offset)
		f.End.Offset = m.offsetOf(position{start.Line, ^uint32(0)})
		findings = []format.Finding{f}
	}
	all := make([]diagnostic, len(findings))
	for i, f := range findings {
		all[i] = diagnosticOf(f, m)
	}
	return all
}

func (s *server) mapper(d *document) *mapper { return &mapper{text: d.text, units: s.units} }

func diagnosticOf(f format.Finding, m *mapper) diagnostic {
	severity := severityError
	switch rule, _ := style.Lookup(f.Rule); rule.Kind {
	case style.KindStyle:
		severity = severityHint
	case style.KindWarning:
		severity = severityWarning
	}
	return diagnostic{m.span(f.Start.Offset, f.End.Offset), severity, string(f.Rule), "cfnfmt", f.Message}
}
