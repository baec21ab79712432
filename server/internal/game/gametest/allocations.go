package gametest

import "testing"

// SteadyAllocations returns how often a stretch of play allocates, in the best of some tries.
// Go fills its caches of type assertions at random moments, which any one try may happen to see.
func SteadyAllocations(play func()) float64 {
	const tries = 20
	fewest := testing.AllocsPerRun(1, play)
	for try := 1; try < tries && fewest > 0; try++ {
		fewest = min(fewest, testing.AllocsPerRun(1, play))
	}
	return fewest
}
