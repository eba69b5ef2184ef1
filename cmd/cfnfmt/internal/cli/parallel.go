package cli

import (
	"context"
	"iter"
	"runtime"

	"golang.org/x/sync/semaphore"

	"github.com/cfnfmt/cfnfmt/format"
)

// These constants limit the work in flight. An item is in flight from just before it is read until its result has been
// used.
const (
	// bytesInFlight limits the total size of the items in flight. This bounds memory, since a syntax tree is about
	// thirty times the size of its file. No run needs much more memory than a single file of the maximum size would.
	bytesInFlight = format.MaxSize

	// itemsPerWorker is how many items each worker may get ahead of a slow item whose result must be used first.
	itemsPerWorker = 8
)

// A sized item can estimate how many bytes will be read to process it.
type sized interface{ size() int64 }

// inOrder calls work for each item, on all cores, and passes the results to use in the order of the items. It calls use
// on the caller's goroutine, so use needs no locking.
func inOrder[T sized, R any](items iter.Seq[T], work func(T) R, use func(R)) {
	type task struct {
		item   T
		result chan R
	}
	workers := runtime.GOMAXPROCS(0)
	toWork := make(chan task, workers*itemsPerWorker)
	toUse := make(chan task, workers*itemsPerWorker)
	inFlight := semaphore.NewWeighted(bytesInFlight)
	// The weight is capped so that an item larger than the limit can still run, with nothing else in flight.
	weight := func(item T) int64 { return min(item.size(), bytesInFlight) }
	for range workers {
		go func() {
			for t := range toWork {
				t.result <- work(t.item)
			}
		}()
	}
	go func() {
		defer close(toWork)
		defer close(toUse)
		for item := range items {
			// Items acquire their bytes in the order in which their results are used, so an item never waits for bytes
			// that a later item has taken, which would deadlock. Acquire fails only if its context is canceled.
			_ = inFlight.Acquire(context.Background(), weight(item))
			t := task{item: item, result: make(chan R, 1)}
			toUse <- t
			toWork <- t
		}
	}()
	for t := range toUse {
		use(<-t.result)
		inFlight.Release(weight(t.item))
	}
}
