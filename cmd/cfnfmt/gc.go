package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// By default, Go lets the heap double between garbage collections. That collects too often for small templates, which
// leave almost nothing live, and wastes memory on a large template, whose whole syntax tree stays live. So cfnfmt lets
// the heap grow faster, but only up to a soft memory limit that it keeps a little above the live heap.
const (
	growthPercent   = 400      // the value of GOGC: the heap may grow by this percentage between collections
	minMemoryLimit  = 28 << 20 // the lowest soft memory limit, in bytes
	runtimeOverhead = 10 << 20 // the bytes added to the limit for stacks, the runtime's own data and fragmentation
)

// paceGarbageCollector sets how often the garbage collector runs, unless the user has set GOGC or GOMEMLIMIT.
func paceGarbageCollector() {
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" {
		debug.SetGCPercent(growthPercent)
		limitUntilNextCycle(0)
	}
}

// limitUntilNextCycle sets the soft memory limit for a live heap of the given size in bytes, and arranges to be called
// again after the next garbage collection.
func limitUntilNextCycle(live uint64) {
	debug.SetMemoryLimit(int64(max(minMemoryLimit, live+live/4+runtimeOverhead)))
	// This object is garbage at once, so its cleanup runs after the next collection. The object contains a pointer
	// because the runtime may pack tiny pointer-free objects together with live ones, and the cleanup would then never
	// run.
	runtime.AddCleanup(new(*byte), func(struct{}) {
		sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
		metrics.Read(sample)
		limitUntilNextCycle(sample[0].Value.Uint64())
	}, struct{}{})
}
