package cores

import (
	"slices"
	"testing"
)

func TestEachJobIsDoneOnce(t *testing.T) {
	for _, jobs := range []int{0, 1, 1000} {
		done := make([]int, jobs)
		if Each(jobs, func(job int) { done[job]++ }); !slices.Equal(done, slices.Repeat([]int{1}, jobs)) {
			t.Errorf("of %d jobs: %v", jobs, done)
		}
	}
}
