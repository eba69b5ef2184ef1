package cli

import (
	"fmt"
	"io"
	"sync"
	"time"
)

const (
	progressDelay    = time.Second            // how long a run lasts before the progress line first appears
	progressInterval = 100 * time.Millisecond // how often the progress line is redrawn
	eraseLine        = "\r\x1b[K"             // moves the cursor to the start of the line, and clears the line
)

// A progress shows the number of files processed so far on the terminal's last line. The line appears only after
// progressDelay, so a short run never shows it. A nil *progress is valid, and shows nothing.
type progress struct {
	terminal io.Writer
	timer    *time.Timer

	mu             sync.Mutex // guards the fields below, and writes to the terminal
	files          int
	shown, stopped bool
}

func startProgress(terminal io.Writer) *progress {
	p := &progress{terminal: terminal}
	// The lock keeps show, which uses p.timer, from running before p.timer is assigned.
	p.mu.Lock()
	defer p.mu.Unlock()
	p.timer = time.AfterFunc(progressDelay, p.show)
	return p
}

// show draws the progress line and schedules the next redraw. It runs on the timer's goroutine.
func (p *progress) show() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if !p.stopped {
		fmt.Fprintf(p.terminal, "%scfnfmt: %s so far", eraseLine, countOf(p.files, "file"))
		p.shown = true
		p.timer.Reset(progressInterval)
	}
}

// step counts one file, and calls output to print that file's messages. It erases the progress line first, so that the
// line and the messages do not mix.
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

// stop erases the progress line, and keeps it from being drawn again.
func (p *progress) stop() {
	if p != nil {
		p.step(func() { p.stopped = true })
	}
}
