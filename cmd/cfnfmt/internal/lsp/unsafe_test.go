package lsp

import (
	"encoding/json"
	"errors"
	"io"
	"testing"

	"github.com/sourcegraph/jsonrpc2"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/config"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/job"
	"github.com/cfnfmt/cfnfmt/format"
)

func TestAnUnsafeEditIsNeverSent(t *testing.T) {
	s := newServer(nil, io.Discard, io.Discard, config.Options{}, "")
	s.initialized = true
	s.root = t.TempDir()
	// Simulate a rule with a bug, whose edit changes a value.
	s.checker = func(j job.Job, src *job.Source) (job.Result, error) {
		result, err := j.Check(src)
		result.Findings[0].Replacement = "other"
		return result, err
	}
	d := &document{Source: job.NewSource([]byte("A: 'a'\n")), uri: "untitled:1", language: "cloudformation"}
	s.open.set(d.uri, d)
	params := json.RawMessage(`{"textDocument": {"uri": "untitled:1"}, "range": {"end": {"line": 1}}}`)
	for _, method := range []string{"formatting", "rangeFormatting", "codeAction"} {
		t.Run(method, func(t *testing.T) {
			request := &jsonrpc2.Request{Method: "textDocument/" + method, Params: &params}
			result, err := s.dispatch(t.Context(), nil, request)
			var unsafe *format.VerifyError
			if !errors.As(err, &unsafe) {
				t.Errorf("got %v and %v", result, err)
			}
		})
	}
}
