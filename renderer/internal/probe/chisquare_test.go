package probe

import (
	"fmt"
	"math"
	"testing"
)

// The unit square has binsAcross² bins, and densities are integrated at the middles of gridAcross² cells.
const binsAcross, gridAcross = 16, 256

// A right sampler fails by this chance, for a new seed.
const significance = 1e-5

var grid = func() (points []vec2) {
	for y := range gridAcross {
		for x := range gridAcross {
			points = append(points, vec2{float64(x) + 0.5, float64(y) + 0.5}.Mul(1.0/gridAcross))
		}
	}
	return points
}()

// chiSquare is Pearson's test of the bins that samples fell in against each bin's chance. Bin -1 has the chance that is left.
func chiSquare(bins []int, chances []float64) error {
	// Bins that expect fewer samples are pooled with what is left.
	const fewest = 10
	counts := make([]float64, len(chances))
	for _, bin := range bins {
		if bin >= 0 {
			counts[bin]++
		}
	}
	n := float64(len(bins))
	statistic, freedom, pooled, pooledWant := 0.0, 0.0, n, n
	for bin, count := range counts {
		if want := n * chances[bin]; want >= fewest {
			statistic += (count - want) * (count - want) / want
			freedom, pooled, pooledWant = freedom+1, pooled-count, pooledWant-want
		}
	}
	statistic += (pooled - pooledWant) * (pooled - pooledWant) / max(pooledWant, fewest)
	// The statistic's cube root is nearly normal (Wilson and Hilferty 1931).
	variance := 2 / (9 * freedom)
	if p := math.Erfc((math.Cbrt(statistic/freedom)-1+variance)/math.Sqrt(2*variance)) / 2; !(p > significance) {
		return fmt.Errorf("χ² = %.0f with %.0f degrees of freedom, p = %.1g; the pooled bin has %.0f samples, want %.0f",
			statistic, freedom, p, pooled, pooledWant)
	}
	return nil
}

func binOf(at vec2) int {
	if !(min(at[0], at[1]) >= 0 && max(at[0], at[1]) < 1) {
		return -1
	}
	return int(at[1]*binsAcross)*binsAcross + int(at[0]*binsAcross)
}

// fitSquare tests places in the unit square against a density at the points of grid.
func fitSquare(places []vec2, density func(point int) float64) error {
	chances := make([]float64, binsAcross*binsAcross)
	for i, at := range grid {
		chances[binOf(at)] += density(i) / float64(len(grid))
	}
	return chiSquare(each(places, binOf), chances)
}

func fitEven(places []vec2) error { return fitSquare(places, func(int) float64 { return 1 }) }

// fitDirections tests unit vectors against a density per unit solid angle, which is asked for at all nodes at once.
func fitDirections(c chart, directions []vec3, density func(nodes []vec4) []float64) error {
	for _, w := range directions {
		if !near(w.Len(), 1, 1e-3) {
			return fmt.Errorf("the direction %v is %v long", w, w.Len())
		}
	}
	nodes := c.nodes()
	densities := density(nodes)
	return fitSquare(each(directions, c.place), func(i int) float64 { return densities[i] * nodes[i][3] })
}

func closedForm(density func(w vec3) float64) func([]vec4) []float64 {
	return func(nodes []vec4) []float64 {
		return each(nodes, func(node vec4) float64 { return density(node.Vec3()) })
	}
}

func directionsOf(results []result) []vec3 {
	return each(results, func(r result) vec3 { return r.a.Vec3() })
}

func scalarsOf(results []result) []float64 {
	return each(results, func(r result) float64 { return r.a[0] })
}

func TestChiSquareRejectsAWrongDensity(t *testing.T) {
	n := unit(1, 2, 3)
	directions := directionsOf(open(t, "sampling").run("cosine", samplingGiven{A: narrow(n)}, uniforms))
	lobe := func(axis vec3, power, total float64) func(vec3) float64 {
		return func(w vec3) float64 {
			return total * (power + 1) / (2 * math.Pi) * math.Pow(max(w.Dot(axis), 0), power)
		}
	}
	if err := fitDirections(polar(n, math.Pi/2), directions, closedForm(lobe(n, 1, 1))); err != nil {
		t.Fatalf("the right density: %v", err)
	}
	for name, density := range map[string]func(vec3) float64{
		"a little too sharp": lobe(n, 1.15, 1),
		"two degrees off":    lobe(unit(1.13, 2, 3), 1, 1),
		"1% too high":        lobe(n, 1, 1.01),
		"1% too low":         lobe(n, 1, 0.99),
		"nothing":            lobe(n, 1, 0),
	} {
		if fitDirections(polar(n, math.Pi/2), directions, closedForm(density)) == nil {
			t.Errorf("a density that is %s passes", name)
		}
	}
}
