package cli

import (
	"runtime"
	"slices"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

func TestInOrderBoundsWorkBehindASlowItem(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ahead := (resultsPerWorker + 1) * (runtime.GOMAXPROCS(0) + 1)
		items := make([]int, 4*ahead)
		for i := range items {
			items[i] = i
		}
		var started atomic.Int64
		var got []int
		inOrder(slices.Values(items), func(i int) int {
			started.Add(1)
			time.Sleep(time.Second / time.Duration(i*i+1))
			return i
		}, func(i int) {
			if got = append(got, i); int(started.Load()) > i+ahead {
				t.Errorf("%d items were started before item %d was used", started.Load(), i)
			}
		})
		if !slices.Equal(got, items) {
			t.Errorf("got %v", got)
		}
	})
}
