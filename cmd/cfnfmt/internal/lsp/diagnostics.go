package lsp

import (
	"context"
	"errors"
	"math"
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

// publish pops up each error of a configuration once, as recorded in shown.
func (s *server) publish(ctx context.Context, conn *jsonrpc2.Conn, uri string, shown map[string]bool) error {
	params := object{"uri": uri, "diagnostics": []diagnostic{}}
	d := s.open.get(uri)
	if d != nil {
		checked, err := s.check(d)
		if isConfigError(err) && !shown[err.Error()] {
			shown[err.Error()] = true
			popUp := object{"type": messageError, "message": "cfnfmt: " + err.Error()}
			if err := conn.Notify(ctx, "window/showMessage", popUp); err != nil {
				return err
			}
		}
		params["version"] = d.version
		params["diagnostics"] = diagnostics(checked.Findings, err, s.mapper(d))
	}
	if s.open.get(uri) != d {
		return nil // a newer version is waiting
	}
	return conn.Notify(ctx, "textDocument/publishDiagnostics", params)
}

func isConfigError(err error) bool {
	var broken *config.Error
	return errors.As(err, &broken)
}

// diagnostics shows the findings, or else the error, up to the end of its line.
func diagnostics(findings []format.Finding, err error, m *mapper) []diagnostic {
	if err != nil {
		f := report.Describe("", err).Finding
		if f.Rule == report.ConfigError {
			f.Message = err.Error() // its place is in another file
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

// diagnosticOf shows a repair as an error, since the file is broken without it.
func diagnosticOf(f format.Finding, m *mapper) diagnostic {
	severity := severityError
	switch rule, _ := style.Lookup(f.Rule); rule.Kind {
	case style.KindStyle:
		severity = severityHint
	case style.KindWarning:
		severity = severityWarning
	}
	return diagnostic{
		Range:    m.span(f.Start.Offset, f.End.Offset),
		Severity: severity,
		Code:     string(f.Rule),
		Source:   "cfnfmt",
		Message:  f.Message,
	}
}
