package cli

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/rewrite"
)

// interruptible returns a context that a signal ends, if the run writes files.
// Work that has begun then finishes, and is reported. A second interrupt waits
// only for the writes that have begun, so that every file is still whole.
func (o *options) interruptible() (ctx context.Context, stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	if !o.write {
		return ctx, cancel
	}
	signals := make(chan os.Signal, 2)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGPIPE)
	go func() {
		for received := range signals {
			if ctx.Err() != nil && (received == os.Interrupt || received == syscall.SIGTERM) {
				rewrite.Halt()
				os.Exit(exitInterrupted)
			}
			cancel()
		}
	}()
	return ctx, func() {
		signal.Stop(signals)
		close(signals)
		cancel()
	}
}
