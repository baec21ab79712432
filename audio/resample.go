package audio

import "math"

// A kernel reaches kernelZeros zero crossings to each side, and is tabled at kernelPhases offsets between two samples.
const (
	kernelZeros  = 12
	kernelPhases = 128
)

// kernel is a sinc under a Blackman window, which reads a signal between its samples.
type kernel struct {
	reach int       // in samples, to each side
	rows  []float32 // kernelPhases+1 of 2*reach weights
}

// newKernel returns the kernel for a reader that goes on by step samples at a time.
// Above 1 it also takes away what would alias.
func newKernel(step float64) kernel {
	cutoff := 0.92 / max(step, 1)
	k := kernel{reach: int(math.Ceil(kernelZeros / cutoff))}
	for phase := range kernelPhases + 1 {
		for tap := range 2 * k.reach {
			x := float64(tap+1-k.reach) - float64(phase)/kernelPhases
			weight, edge := cutoff, math.Pi*x/float64(k.reach)
			if x != 0 {
				weight = math.Sin(math.Pi*cutoff*x) / (math.Pi * x)
			}
			k.rows = append(k.rows, float32(weight*(0.42+0.5*math.Cos(edge)+0.08*math.Cos(2*edge))))
		}
	}
	return k
}

// at returns the signal at a position, which needs reach-1 samples before it and reach after it.
func (k *kernel) at(samples []float32, position float64) float32 {
	whole := int(position)
	phase := (position - float64(whole)) * kernelPhases
	window := samples[whole+1-k.reach : whole+1+k.reach]
	rows := k.rows[int(phase)*len(window):]
	before, after := rows[:len(window)], rows[len(window):][:len(window)]
	var a, b float32
	for i, v := range window {
		a += v * before[i]
		b += v * after[i]
	}
	return a + (b-a)*float32(phase-float64(int(phase)))
}
