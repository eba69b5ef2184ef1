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

// interruptible lets a run with -w stop cleanly. It returns a context that is canceled when a signal arrives or an
// output pipe is closed. The files in progress are then finished and reported. A second SIGINT or SIGTERM exits as soon
// as the writes in progress are complete, so that no file is left half written.
//
// Without -w there are no files to protect, and signals keep their default behavior. The caller must call stop at the
// end of the run.
func (c *console) interruptible(streams Streams) (ctx context.Context, stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	if !c.write {
		return ctx, cancel
	}
	c.out.Reset(pipeWatcher{Writer: streams.Out, onClosed: cancel})
	c.err.Reset(pipeWatcher{Writer: streams.Err, onClosed: cancel})
	signals := make(chan os.Signal, 2)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	// SIGPIPE is caught so that it does not kill the process in the middle of a write. It does not cancel the run
	// either, because the broken pipe may be a pipe to git. The pipeWatchers detect that cfnfmt's own output was
	// closed.
	ignored := make(chan os.Signal, 1)
	signal.Notify(ignored, syscall.SIGPIPE)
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
		signal.Stop(ignored)
		signal.Stop(signals)
		close(signals)
		cancel()
	}
}

// A pipeWatcher is a writer that calls onClosed when a write fails because the other end of the pipe was closed, as in
// cfnfmt -w -l | head.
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
