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

// interruptible calls [console.catchSignals] if the run has the flag -w. Without -w there are no files to protect, so
// signals keep their default behavior, and the context is never canceled.
func (c *console) interruptible(streams Streams) (ctx context.Context, stop func()) {
	if !c.write {
		return context.Background(), func() {}
	}
	return c.catchSignals(streams)
}

// catchSignals lets a run be stopped without leaving a file half written. It returns a context that is canceled when a
// signal arrives or an output pipe is closed. The run then starts no more files, but completes those that it has
// started. A SIGINT, SIGQUIT or SIGTERM after the cancellation makes the process exit as soon as no file is being
// written.
//
// The caller must call the returned function stop when it has finished writing files.
func (c *console) catchSignals(streams Streams) (ctx context.Context, stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	c.out.Reset(pipeWatcher{Writer: streams.Out, onClosed: cancel})
	c.err.Reset(pipeWatcher{Writer: streams.Err, onClosed: cancel})
	signals := make(chan os.Signal, 2)
	signal.Notify(signals, os.Interrupt, syscall.SIGQUIT, syscall.SIGTERM, syscall.SIGHUP)
	// Catch and ignore SIGPIPE, so that it does not kill the process in the middle of a write. This signal must not
	// cancel the run, because the broken pipe might be a pipe to git. If cfnfmt's own output is closed, a [pipeWatcher]
	// cancels the run instead.
	ignored := make(chan os.Signal, 1)
	signal.Notify(ignored, syscall.SIGPIPE)
	go func() {
		for received := range signals {
			if ctx.Err() != nil && received != syscall.SIGHUP {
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

// A pipeWatcher is a writer that calls onClosed when a write fails because the other end of the pipe was closed. That
// happens, for example, in "cfnfmt -w -l | head".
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
