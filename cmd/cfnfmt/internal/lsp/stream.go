package lsp

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"sync"

	"github.com/sourcegraph/jsonrpc2"
)

// A stream reads and writes JSON-RPC messages, each preceded by a Content-Length header. It implements
// [jsonrpc2.ObjectStream]. The jsonrpc2 package has its own implementation, but that one ends the connection on a
// malformed message. This stream answers with an error and keeps the connection open.
type stream struct {
	in *bufio.Reader

	mu  sync.Mutex // guards out, since responses and diagnostics are written concurrently
	out io.Writer
}

// ReadObject reads the next well-formed message, and decodes it into the value that the argument points to.
func (s *stream) ReadObject(message any) error {
	for {
		body, err := s.readFrame()
		if err != nil {
			return err
		}
		err = json.Unmarshal(body, message)
		if err == nil {
			return nil
		}
		malformed := jsonrpc2.Error{Code: jsonrpc2.CodeInvalidRequest, Message: err.Error()}
		if !json.Valid(body) {
			malformed.Code = jsonrpc2.CodeParseError
		}
		if err := s.WriteObject(object{"jsonrpc": "2.0", "id": nil, "error": malformed}); err != nil {
			return err
		}
	}
}

// readFrame reads the headers of one message, and returns its body.
func (s *stream) readFrame() ([]byte, error) {
	length := int64(-1)
	for {
		line, err := s.in.ReadSlice('\n')
		if err != nil {
			return nil, err
		}
		name, value, _ := strings.Cut(strings.TrimSpace(string(line)), ":")
		if name == "" {
			break
		}
		if strings.EqualFold(name, "Content-Length") {
			length, err = strconv.ParseInt(strings.TrimSpace(value), 10, 64)
			if err != nil {
				return nil, fmt.Errorf("reading Content-Length: %w", err)
			}
		}
	}
	if length < 0 {
		return nil, errors.New("a message has no Content-Length")
	}
	// Let the buffer grow as data arrives, so that a wrong Content-Length cannot cause a huge allocation.
	var body bytes.Buffer
	_, err := io.CopyN(&body, s.in, length)
	return body.Bytes(), err
}

func (s *stream) WriteObject(message any) error {
	body, err := json.Marshal(message)
	if err != nil {
		return err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	_, err = fmt.Fprintf(s.out, "Content-Length: %d\r\n\r\n%s", len(body), body)
	return err
}

// Close does nothing, because the reader and the writer belong to the caller of [Serve].
func (*stream) Close() error { return nil }
