package cli

import (
	"context"
	"errors"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/atomicfile"
)

// interruptible returns a context that a signal or a closed pipe ends, if the run writes
// files. Work that has begun then finishes, and is reported. A second interrupt waits
// only for the writes that have begun, so that every file is still whole.
func (c *console) interruptible(streams Streams) (ctx context.Context, stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	if !c.write {
		return ctx, cancel
	}
	c.out.Reset(pipeWatcher{Writer: streams.Out, onClosed: cancel})
	c.err.Reset(pipeWatcher{Writer: streams.Err, onClosed: cancel})
	signals := make(chan os.Signal, 2)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	// SIGPIPE must not kill the run. Nor can it end it, since the pipe may be git's.
	unheeded := make(chan os.Signal, 1)
	signal.Notify(unheeded, syscall.SIGPIPE)
	go func() {
		for received := range signals {
			if ctx.Err() != nil && (received == os.Interrupt || received == syscall.SIGTERM) {
				atomicfile.Halt()
				os.Exit(exitInterrupted)
			}
			cancel()
		}
	}()
	return ctx, func() {
		signal.Stop(unheeded)
		signal.Stop(signals)
		close(signals)
		cancel()
	}
}

// A pipeWatcher tells when the reader of its pipe has gone.
type pipeWatcher struct {
	io.Writer
	onClosed func()
}

func (w pipeWatcher) Write(p []byte) (int, error) {
	n, err := w.Writer.Write(p)
	if errors.Is(err, syscall.EPIPE) {
		w.onClosed()
	}
	return n, err
}
