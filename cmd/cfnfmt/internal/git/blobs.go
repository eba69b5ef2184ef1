package git

import (
	"bufio"
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/cfnfmt/cfnfmt/format"
)

var errStopped = errors.New("git cat-file stopped; check that the repository's smudge filters work")

// A blobReader reads any number of files from a repository through a single git cat-file process, which avoids starting
// a process for each file. The process starts on the first read.
type blobReader struct {
	root      string
	cmd       *exec.Cmd // nil until the first read
	requests  io.WriteCloser
	responses *bufio.Reader
}

func (b *blobReader) start() error {
	cmd := command(b.root, "cat-file", "--batch", "--filters")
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

// read returns the content of the blob id as git would check it out at path, with line ending conversion and smudge
// filters applied. Content that is too large for a template is cut off a little after [format.MaxSize].
func (b *blobReader) read(id, path string) ([]byte, error) {
	if b.cmd == nil {
		if err := b.start(); err != nil {
			return nil, err
		}
	}
	name, err := filepath.Rel(b.root, path)
	if err != nil {
		return nil, err
	}
	// Git uses the file name only to choose the filters. A line break in the name would end the request early, so it is
	// replaced.
	name = strings.ReplaceAll(filepath.ToSlash(name), "\n", "?")
	// The size that git reports is the size before filtering, so it does not say where the content ends. To mark the
	// end, also request a random name that does not exist: git answers "<name> missing" after the content.
	unknown := rand.Text()
	if _, err := fmt.Fprintf(b.requests, "%s %s\n%s\n", id, name, unknown); err != nil {
		return nil, errStopped
	}
	response, err := b.readUpTo(unknown + " missing\n")
	if err != nil {
		return nil, errStopped
	}
	header, content, _ := bytes.Cut(response, []byte("\n"))
	if !bytes.HasPrefix(header, []byte(id+" blob ")) {
		return nil, fmt.Errorf("the repository lacks the object %s", id)
	}
	return bytes.TrimSuffix(content, []byte("\n")), nil
}

// readUpTo returns the output of git up to, but not including, the line last. Once the output is too large for a
// template, further lines are read and discarded.
func (b *blobReader) readUpTo(last string) ([]byte, error) {
	var response []byte
	for {
		line, err := b.responses.ReadSlice('\n')
		switch {
		case err != nil && !errors.Is(err, bufio.ErrBufferFull):
			return nil, err
		case string(line) == last:
			return response, nil
		case len(response) < format.MaxSize+b.responses.Size():
			// The limit is one buffer above MaxSize, to leave room for git's header line.
			response = append(response, line...)
		}
	}
}

// close ends the git process. It ignores errors, because read has already reported any failure that affected a result.
func (b *blobReader) close() {
	if b.cmd != nil {
		_ = b.requests.Close()
		_ = b.cmd.Wait()
	}
}
