package git

import (
	"bufio"
	"bytes"
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/cfnfmt/cfnfmt/format"
)

// A store reads the blobs of one repository.
type store struct {
	contents blobReader // reads files
	targets  blobReader // reads symbolic links, to which git applies no filters
}

func newStore(root string) *store {
	return &store{contents: blobReader{root: root, hasFilters: true}, targets: blobReader{root: root}}
}

func (s *store) close() {
	s.contents.close()
	s.targets.close()
}

// A blobReader reads the content of files from a git repository. It sends all its requests to one "git cat-file"
// process, to avoid starting a process for each file. That process starts on the first read.
type blobReader struct {
	root       string
	hasFilters bool      // whether to convert line endings and apply smudge filters, as a checkout does
	cmd        *exec.Cmd // nil while no process is running
	requests   io.WriteCloser
	responses  *bufio.Reader
	stderr     bytes.Buffer // what git has printed on standard error; safe to read only after the process has ended

	// unknown is a random name that no object has. Each request is followed by one for that name, so that git marks the
	// end of the content with the line "<name> missing". The size that git reports cannot be used to find the end,
	// because it is measured before filters are applied.
	unknown string
	pending []string // the requests that git has not answered yet
}

// maxPendingBytes limits the requests that are sent ahead. They must fit in a pipe, because git reads no more of them
// while its answers are not being read.
const maxPendingBytes = 4096

func (b *blobReader) start() error {
	cmd := command(b.root, "cat-file", "--batch")
	if b.hasFilters {
		cmd.Args = append(cmd.Args, "--filters")
	}
	b.stderr.Reset()
	cmd.Stderr = &b.stderr
	requests, err := cmd.StdinPipe()
	if err != nil {
		return err
	}
	responses, err := cmd.StdoutPipe()
	if err != nil {
		return err
	}
	if err := cmd.Start(); err != nil {
		return err
	}
	b.cmd = cmd
	b.requests = requests
	b.responses = bufio.NewReader(responses)
	b.unknown = rand.Text() + "?" // no branch can have that name either, which saves git from looking for one
	return nil
}

// read returns the content of the blob with the given id, which a checkout has at path. If the content is too large for
// a template, it is cut off shortly after [format.MaxSize] bytes.
func (b *blobReader) read(id, path string) ([]byte, error) {
	content, err := b.receive(id, path)
	if err != nil {
		return nil, &Error{Path: path, Err: fmt.Errorf("git cannot read the earlier version: %w", err)}
	}
	return content, nil
}

// prefetch asks git for a blob that is about to be read. Waiting for each answer before asking for the next would take
// far longer than git needs to find the blobs.
func (b *blobReader) prefetch(id, path string) {
	request, size := b.requestFor(id, path), 0
	for _, r := range append(b.pending, request) {
		size += len(r) + len(b.unknown) + len("\n\n")
	}
	if size <= maxPendingBytes {
		_ = b.send(request) // reading the blob tries again, and reports the error
	}
}

func (b *blobReader) requestFor(id, path string) string {
	if !b.hasFilters {
		return id
	}
	// A line break in the file name would end the request early, so replace it with "?". That is harmless, because git
	// uses the name only to choose which filters to apply.
	return id + " " + strings.ReplaceAll(filepath.ToSlash(strings.TrimPrefix(path, asFolder(b.root))), "\n", "?")
}

func (b *blobReader) send(request string) error {
	if b.cmd == nil {
		if err := b.start(); err != nil {
			return err
		}
	}
	// If git has died, its earlier answers can still be read, and reading this one reports the failure.
	_, _ = fmt.Fprintf(b.requests, "%s\n%s\n", request, b.unknown)
	b.pending = append(b.pending, request)
	return nil
}

// receive returns the content of a blob. It discards the answers to any earlier requests.
func (b *blobReader) receive(id, path string) ([]byte, error) {
	var response []byte
	for request, answered := b.requestFor(id, path), ""; answered != request; {
		if len(b.pending) == 0 {
			if err := b.send(request); err != nil {
				return nil, err
			}
		}
		answered, b.pending = b.pending[0], b.pending[1:]
		var err error
		if response, err = b.readUpTo(b.unknown + " missing\n"); err != nil {
			if err = b.failure(); answered == request {
				return nil, err
			}
		}
	}
	header, content, _ := bytes.Cut(response, []byte("\n"))
	if !bytes.HasPrefix(header, []byte(id+" blob ")) {
		return nil, fmt.Errorf("the repository lacks the object %s", id)
	}
	return bytes.TrimSuffix(content, []byte("\n")), nil
}

// readUpTo reads git's output until a line equals endMarker, and returns everything before that line. Once the output
// is too large for a template, further lines are read but discarded.
func (b *blobReader) readUpTo(endMarker string) ([]byte, error) {
	var response []byte
	for {
		line, err := b.responses.ReadSlice('\n')
		switch {
		case err != nil && !errors.Is(err, bufio.ErrBufferFull):
			return nil, err
		case string(line) == endMarker:
			return response, nil
		case len(response) < format.MaxSize+b.responses.Size():
			// The response includes git's header line as well as the file's content, so keep somewhat more than MaxSize
			// bytes. The size of the read buffer serves as the margin.
			response = append(response, line...)
		}
	}
}

// failure returns the error for a git process that has stopped answering. The next read starts a new process, because
// the failure might concern only one file.
func (b *blobReader) failure() error {
	_ = b.requests.Close()
	err := b.cmd.Wait()
	b.cmd, b.pending = nil, nil
	return commandError("cat-file", b.stderr.Bytes(), cmp.Or(err, io.ErrUnexpectedEOF))
}

// close ends the git process. It ignores errors, because any failure that affected a result has already been returned
// by [blobReader.read].
func (b *blobReader) close() {
	if b.cmd != nil {
		_ = b.requests.Close()
		_, _ = io.Copy(io.Discard, b.responses) // git cannot end before it has written its remaining answers
		_ = b.cmd.Wait()
	}
}
