package cli

import (
	"iter"
	"runtime"
	"sync"

	"github.com/cfnfmt/cfnfmt/format"
)

// An item is in flight from before it is read until its result has been used.
const (
	// bytesInFlight bounds memory, since a tree is some thirty times the size of its
	// file. So no run needs much more than the largest file that is allowed would.
	bytesInFlight = format.MaxSize

	// itemsPerWorker is how far the workers may get ahead of a slow item.
	itemsPerWorker = 8
)

// A sized item knows roughly how many bytes its work will read.
type sized interface{ size() int64 }

// inOrder runs work on all cores, and passes the results to use in the order of the items.
func inOrder[T sized, R any](items iter.Seq[T], work func(T) R, use func(R)) {
	type task struct {
		item   T
		result chan R
	}
	workers := runtime.GOMAXPROCS(0)
	toWork := make(chan task, workers*itemsPerWorker)
	toUse := make(chan task, workers*itemsPerWorker)
	inFlight := newBudget(bytesInFlight)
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
			// Bytes are taken in the order of use, so no item waits for a later one's.
			inFlight.take(item.size())
			t := task{item: item, result: make(chan R, 1)}
			toUse <- t
			toWork <- t
		}
	}()
	for t := range toUse {
		use(<-t.result)
		inFlight.release(t.item.size())
	}
}

// A budget is a number of bytes that one goroutine takes from, and others release.
type budget struct {
	limit int64

	mu       sync.Mutex
	released sync.Cond
	taken    int64
}

func newBudget(limit int64) *budget {
	b := &budget{limit: limit}
	b.released.L = &b.mu
	return b
}

// take waits until size bytes are free. More than the limit is granted once
// nothing else is taken.
func (b *budget) take(size int64) {
	b.mu.Lock()
	defer b.mu.Unlock()
	for b.taken > 0 && b.taken+size > b.limit {
		b.released.Wait()
	}
	b.taken += size
}

func (b *budget) release(size int64) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.taken -= size
	b.released.Signal()
}
