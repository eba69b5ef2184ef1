package git

import (
	"bufio"
	"fmt"
	"io"
	"os/exec"

	"github.com/cfnfmt/cfnfmt/format"
)

// A blobReader reads any number of files through one process, which starts with the first.
type blobReader struct {
	root     string
	cmd      *exec.Cmd // nil until then
	requests io.WriteCloser
	answers  *bufio.Reader
}

func (b *blobReader) start() error {
	cmd := command(b.root, "cat-file", "--batch")
	requests, err := cmd.StdinPipe()
	if err != nil {
		return err
	}
	answers, err := cmd.StdoutPipe()
	if err != nil {
		return err
	}
	if err := cmd.Start(); err != nil {
		return err
	}
	b.cmd = cmd
	b.requests = requests
	b.answers = bufio.NewReader(answers)
	return nil
}

// read returns a blob, or as much of it as a template may hold.
func (b *blobReader) read(id string) ([]byte, error) {
	if b.cmd == nil {
		if err := b.start(); err != nil {
			return nil, err
		}
	}
	if _, err := fmt.Fprintln(b.requests, id); err != nil {
		return nil, err
	}
	header, err := b.answers.ReadString('\n')
	if err != nil {
		return nil, err
	}
	var size int
	if _, err := fmt.Sscanf(header, id+" blob %d\n", &size); err != nil {
		return nil, fmt.Errorf("the repository lacks the object %s", id)
	}
	content := make([]byte, min(size, format.MaxSize))
	if _, err := io.ReadFull(b.answers, content); err != nil {
		return nil, err
	}
	_, err = b.answers.Discard(size - len(content) + len("\n"))
	return content, err
}

// close ends the process. Whatever went wrong with it, read has said.
func (b *blobReader) close() {
	if b.cmd != nil {
		_ = b.requests.Close()
		_ = b.cmd.Wait()
	}
}
