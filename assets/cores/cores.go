// Package cores shares jobs among the processor's cores.
package cores

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// Each does the jobs numbered from 0, which it begins in order, and returns when all are done.
func Each(jobs int, do func(job int)) {
	var taken atomic.Int64
	var workers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), jobs) {
		workers.Go(func() {
			for job := int(taken.Add(1)) - 1; job < jobs; job = int(taken.Add(1)) - 1 {
				do(job)
			}
		})
	}
	workers.Wait()
}
