// Package collector tunes Go's garbage collector, for cfnfmt and for the baseline that the benchmark compares it with.
package collector

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// These constants tune the garbage collector. By default, Go lets the heap double between collections. Small templates
// keep very little memory in use, so that would collect far too often, and cfnfmt lets the heap grow further. But a
// large template keeps its whole syntax tree in use, and the same growth would then waste memory. So cfnfmt also sets a
// soft memory limit that follows the memory in use.
const (
	growthPercent  = 800      // the value of GOGC: the percentage by which the heap can grow between collections
	minMemoryLimit = 64 << 20 // the lowest soft memory limit, in bytes
	headroom       = 32 << 20 // the bytes added to the limit for the runtime's own data, and for short-lived values
)

// Pace sets how often the garbage collector runs, unless the user has set GOGC or GOMEMLIMIT.
func Pace() {
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" {
		debug.SetGCPercent(growthPercent)
		limitUntilNextCycle(0)
	}
}

// limitUntilNextCycle sets the soft memory limit in proportion to liveBytes, the size of the heap that is in use. It
// also arranges to be called again after the next garbage collection.
func limitUntilNextCycle(liveBytes uint64) {
	debug.SetMemoryLimit(int64(max(minMemoryLimit, liveBytes+liveBytes*3/4+headroom)))
	// To run again after the next collection, attach a cleanup function to a new object that nothing refers to. The
	// object is a pointer on purpose. A tiny object of a pointer-free type can share a block of memory with objects
	// that are still in use, and its cleanup function would then never run.
	runtime.AddCleanup(new(*byte), func(struct{}) {
		sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
		metrics.Read(sample)
		limitUntilNextCycle(sample[0].Value.Uint64())
	}, struct{}{})
}
