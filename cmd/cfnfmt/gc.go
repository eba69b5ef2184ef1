package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// Go lets the heap double between collections. That is too eager for small
// templates, which leave almost nothing live, and too wasteful for a large one,
// whose tree is all live. So the heap may grow fast, up to a soft limit that
// follows the live heap.
const (
	growthPercent = 400
	leastLimit    = 28 << 20
	runtimeShare  = 10 << 20 // of the limit: stacks, bookkeeping and fragments
)

// paceGarbageCollector takes charge of the collector's pace, unless the user has.
func paceGarbageCollector() {
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" {
		debug.SetGCPercent(growthPercent)
		limitUntilNextCycle(0)
	}
}

// limitUntilNextCycle sets the limit, and has the next collection call it again:
// the cleanup of an object that is already garbage runs after that collection. The
// object holds a pointer, or the runtime could batch it with live ones.
func limitUntilNextCycle(live uint64) {
	debug.SetMemoryLimit(int64(max(leastLimit, live+live/4+runtimeShare)))
	runtime.AddCleanup(new(*byte), func(struct{}) {
		sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
		metrics.Read(sample)
		limitUntilNextCycle(sample[0].Value.Uint64())
	}, struct{}{})
}
