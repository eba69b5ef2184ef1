package cli

import (
	"context"
	"iter"
	"runtime"

	"golang.org/x/sync/semaphore"

	"github.com/cfnfmt/cfnfmt/format"
)

// These constants limit how far [inOrder] works ahead. An item, such as a file, is "in flight" from the time it is
// queued until its result is consumed.
const (
	// bytesInFlight limits the total size of the items in flight. The limit saves memory, because a syntax tree is
	// about thirty times the size of its file. With the limit, a run over many files needs little more memory than a
	// run on one file of the maximum size.
	bytesInFlight = format.MaxSize

	// itemsPerWorker is roughly how many items can be in flight for each worker. Results are consumed in order, so an
	// item that is finished stays in flight while an earlier, slow item is still running. If the limit were 1, the
	// other workers would sit idle until the slow item was done.
	itemsPerWorker = 8
)

// workers returns how many files to process at once. With -w that is more than the number of cores, so that the cores
// have work while some files wait for the disk. The file system can then also sync several files together.
func (o *options) workers() int {
	const writersPerCore = 4
	if o.write {
		return writersPerCore * runtime.GOMAXPROCS(0)
	}
	return runtime.GOMAXPROCS(0)
}

// inOrder calls the function process for each item, on the given number of goroutines. It passes the results to the
// function consume, in the order of the items. The function consume runs on the caller's goroutine, so it needs no
// locking. The function size estimates how many bytes will be read to process an item.
func inOrder[T, R any](workers int, items iter.Seq[T], size func(T) int64, process func(T) R, consume func(R)) {
	type task struct {
		item   T
		result chan R
	}
	toWork := make(chan task, workers*itemsPerWorker)
	toUse := make(chan task, workers*itemsPerWorker)
	inFlight := semaphore.NewWeighted(bytesInFlight)
	// An item's weight is its share of the semaphore inFlight. The weight is capped at the semaphore's size, so that a
	// very large item can still run, although it then runs alone.
	weight := func(item T) int64 { return min(size(item), bytesInFlight) }
	for range workers {
		go func() {
			for t := range toWork {
				t.result <- process(t.item)
			}
		}()
	}
	go func() {
		defer close(toWork)
		defer close(toUse)
		for item := range items {
			// Acquire the semaphore here, in the order of the items, and not in the workers. Otherwise item 2 could
			// take the capacity that item 1 needs. That would be a deadlock, because item 2 releases its capacity only
			// after item 1 has been consumed. Acquire cannot fail, because this context is never canceled.
			_ = inFlight.Acquire(context.Background(), weight(item))
			t := task{item: item, result: make(chan R, 1)}
			toUse <- t
			toWork <- t
		}
	}()
	for t := range toUse {
		consume(<-t.result)
		inFlight.Release(weight(t.item))
	}
}
