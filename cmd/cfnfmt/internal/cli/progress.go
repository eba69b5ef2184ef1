package cli

import (
	"fmt"
	"io"
	"sync"
	"time"
)

const (
	progressDelay    = time.Second
	progressInterval = 100 * time.Millisecond
	eraseLine        = "\r\x1b[K"
)

// A progress keeps a count of files on a terminal's last line, once a run has
// lasted long enough to need one. A nil progress shows nothing.
type progress struct {
	terminal io.Writer
	timer    *time.Timer

	mu             sync.Mutex
	files          int
	shown, stopped bool
}

func startProgress(terminal io.Writer) *progress {
	p := &progress{terminal: terminal}
	// show uses p.timer, and must not run before it is set.
	p.mu.Lock()
	defer p.mu.Unlock()
	p.timer = time.AfterFunc(progressDelay, p.show)
	return p
}

func (p *progress) show() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if !p.stopped {
		fmt.Fprintf(p.terminal, "%scfnfmt: %s so far", eraseLine, count(p.files, "file"))
		p.shown = true
		p.timer.Reset(progressInterval)
	}
}

// step counts a file, and runs output with the line cleared.
func (p *progress) step(output func()) {
	if p == nil {
		output()
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.files++
	if p.shown {
		fmt.Fprint(p.terminal, eraseLine)
		p.shown = false
	}
	output()
}

func (p *progress) stop() {
	if p != nil {
		p.step(func() { p.stopped = true })
	}
}
