// Package collector paces the garbage collector for a formatter's work.
package collector

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// Go lets the heap double between collections. That is too eager for small
// templates, which leave almost nothing live, and too wasteful for a large one,
// whose tree is all live. A fixed headroom suits both.
const (
	headroom   = 10 << 20
	minPercent = 30 // keeps the total work linear
	maxPercent = 400
)

// Pace takes charge of the collector's pace, unless the user has set GOGC.
func Pace() {
	if os.Getenv("GOGC") == "" {
		setUntilNextCycle(maxPercent)
	}
}

func setUntilNextCycle(percent uint64) {
	debug.SetGCPercent(int(percent))
	runtime.AddCleanup(new(*byte), func(struct{}) {
		live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
		metrics.Read(live)
		setUntilNextCycle(min(max(100*headroom/(live[0].Value.Uint64()+1), minPercent), maxPercent))
	}, struct{}{})
}
