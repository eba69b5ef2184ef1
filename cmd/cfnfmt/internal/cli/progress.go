package cli

import (
	"fmt"
	"io"
	"sync"
	"time"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/display"
)

const (
	progressDelay    = time.Second            // how long a run lasts before the progress line first appears
	progressInterval = 100 * time.Millisecond // how often the progress line is redrawn
	eraseLine        = "\r\x1b[K"             // moves the cursor to the start of the line, and clears the line
)

// A progress is a status line at the bottom of the terminal that shows how many files have been processed. The line
// appears only after progressDelay, so it is never shown in a short run. A nil *progress is valid, and shows nothing.
type progress struct {
	terminal io.Writer
	timer    *time.Timer

	mu             sync.Mutex // must be held to use the fields below, or to write to the terminal
	files          int
	shown, stopped bool
}

func startProgress(terminal io.Writer) *progress {
	p := &progress{terminal: terminal}
	// Hold the lock until p.timer is assigned. Otherwise the timer could call p.show first, and p.show uses p.timer.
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
		fmt.Fprintf(p.terminal, "%scfnfmt: %s so far", eraseLine, display.Count(p.files, "file"))
		p.shown = true
		p.timer.Reset(progressInterval)
	}
}

// step counts one file, and calls printMessages to print that file's messages.
func (p *progress) step(printMessages func()) {
	p.erased(func() {
		if p != nil {
			p.files++
		}
		printMessages()
	})
}

// erased calls printMessages while the progress line is erased, so that the line does not get mixed up with the messages.
func (p *progress) erased(printMessages func()) {
	if p == nil {
		printMessages()
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.shown {
		fmt.Fprint(p.terminal, eraseLine)
		p.shown = false
	}
	printMessages()
}

// stop erases the progress line, and keeps it from being drawn again.
func (p *progress) stop() {
	if p != nil {
		p.erased(func() { p.stopped = true })
	}
}
