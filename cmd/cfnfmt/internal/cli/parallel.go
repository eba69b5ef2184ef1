package cli

import (
	"iter"
	"runtime"
)

// resultsPerWorker bounds the memory that finished work holds while it waits
// for a slower file before it.
const resultsPerWorker = 8

// inOrder runs work on all cores, and passes the results to use in the order of the items.
func inOrder[T, R any](items iter.Seq[T], work func(T) R, use func(R)) {
	type job struct {
		item T
		done chan R
	}
	workers := runtime.GOMAXPROCS(0)
	jobs := make(chan job, workers*resultsPerWorker)
	pending := make(chan chan R, workers*resultsPerWorker)
	for range workers {
		go func() {
			for j := range jobs {
				j.done <- work(j.item)
			}
		}()
	}
	go func() {
		defer close(jobs)
		defer close(pending)
		for item := range items {
			done := make(chan R, 1)
			pending <- done
			jobs <- job{item, done}
		}
	}()
	for done := range pending {
		use(<-done)
	}
}
