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
}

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
	return nil
}

// read returns the content of the blob with the given id, which a checkout has at path. If the content is too large for
// a template, it is cut off shortly after [format.MaxSize] bytes.
func (b *blobReader) read(id, path string) ([]byte, error) {
	content, err := b.request(id, path)
	if err != nil {
		return nil, &Error{Path: path, Err: fmt.Errorf("git cannot read the earlier version: %w", err)}
	}
	return content, nil
}

func (b *blobReader) request(id, path string) ([]byte, error) {
	if b.cmd == nil {
		if err := b.start(); err != nil {
			return nil, err
		}
	}
	request := id
	if b.hasFilters {
		// A line break in the file name would end the request early, so replace it with "?". That is harmless, because
		// git uses the name only to choose which filters to apply.
		name, _ := NameIn(b.root, path)
		request += " " + strings.ReplaceAll(filepath.ToSlash(name), "\n", "?")
	}
	// Make git mark the end of the content, by sending a second request for a random object name that does not exist.
	// Git then prints the line "<name> missing" right after the content. The size that git reports cannot be used to
	// find the end, because it is measured before filters are applied.
	unknown := rand.Text()
	if _, err := fmt.Fprintf(b.requests, "%s\n%s\n", request, unknown); err != nil {
		return nil, b.failure()
	}
	response, err := b.readUpTo(unknown + " missing\n")
	if err != nil {
		return nil, b.failure()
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
	b.cmd = nil
	return commandError("cat-file", b.stderr.Bytes(), cmp.Or(err, io.ErrUnexpectedEOF))
}

// close ends the git process. It ignores errors, because any failure that affected a result has already been returned
// by [blobReader.read].
func (b *blobReader) close() {
	if b.cmd != nil {
		_ = b.requests.Close()
		_ = b.cmd.Wait()
	}
}
