package cli

import (
	"runtime"
	"slices"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

type item struct {
	index int
	bytes int64
}

func (i item) size() int64 { return i.bytes }

func itemsOf(sizes ...int64) []item {
	items := make([]item, len(sizes))
	for i, size := range sizes {
		items[i] = item{index: i, bytes: size}
	}
	return items
}

func TestInOrderBoundsWorkBehindASlowItem(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ahead := (itemsPerWorker + 1) * (runtime.GOMAXPROCS(0) + 1)
		items := itemsOf(make([]int64, 4*ahead)...)
		var started atomic.Int64
		var got []item
		inOrder(runtime.GOMAXPROCS(0), slices.Values(items), item.size, func(i item) item {
			started.Add(1)
			time.Sleep(time.Second / time.Duration(i.index*i.index+1))
			return i
		}, func(i item) {
			got = append(got, i)
			if int(started.Load()) > i.index+ahead {
				t.Errorf("%d items were started before item %d was used", started.Load(), i.index)
			}
		})
		if !slices.Equal(got, items) {
			t.Errorf("got %v", got)
		}
	})
}

func TestInOrderBoundsBytes(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(4))
	const half, huge = bytesInFlight / 2, 2 * bytesInFlight
	for name, test := range map[string]struct {
		sizes  []int64
		rounds []int // the round in which each item starts, where every item takes one round
	}{
		"small items use all cores":   {sizes: []int64{9, 9, 9, 9, 9}, rounds: []int{0, 0, 0, 0, 1}},
		"large items share the limit": {sizes: []int64{half, half, half, half, 1}, rounds: []int{0, 0, 1, 1, 2}},
		"a huge item runs alone":      {sizes: []int64{1, huge, 1, 1}, rounds: []int{0, 1, 2, 2}},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				start := time.Now() // synctest's fake clock advances only when every goroutine is blocked
				var rounds []int
				inOrder(runtime.GOMAXPROCS(0), slices.Values(itemsOf(test.sizes...)), item.size, func(item) int {
					defer time.Sleep(time.Second)
					return int(time.Since(start) / time.Second)
				}, func(round int) { rounds = append(rounds, round) })
				if !slices.Equal(rounds, test.rounds) {
					t.Errorf("got %v, want %v", rounds, test.rounds)
				}
			})
		})
	}
}
