package resolution

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"
)

var sixty = Goal{Budget: time.Second / 60, Min: 50, Max: 100}

// device costs a fixed time and one that goes with the pixels, and reports each frame two frames late.
type device struct {
	Controller
	fixed, full float64 // in milliseconds
	noise       float64 // the most that a frame strays, as a share
	random      *rand.Rand
	inFlight    []time.Duration
}

func newDevice(fixed, full, noise float64) *device {
	return &device{fixed: fixed, full: full, noise: noise, random: rand.New(rand.NewPCG(1, 2))}
}

func (d *device) cost(scale int) float64 { return d.fixed + d.full*float64(scale*scale)/1e4 }

// run returns the scale of each frame.
func (d *device) run(frames int, goal Goal) (scales []int) {
	for range frames {
		scale := d.Scale(goal)
		scales = append(scales, scale)
		ms := d.cost(scale) * (1 + d.noise*(2*d.random.Float64()-1))
		if d.inFlight = append(d.inFlight, time.Duration(ms*1e6)); len(d.inFlight) > 2 {
			d.Add(d.inFlight[0], goal)
			d.inFlight = d.inFlight[1:]
		}
	}
	return scales
}

func TestItSettlesJustWithinTheBudgetAndStays(t *testing.T) {
	for _, noise := range []float64{0, 0.05, 0.12} {
		for _, fixed := range []float64{0, 3, 8} {
			for full := 18.0; full <= 26; full += 2 {
				d := newDevice(fixed, full, noise)
				d.run(600, sixty)
				scales := slices.Compact(d.run(3600, sixty))
				// Noise may yet push it off the very edge of the budget, once.
				last := scales[len(scales)-1]
				if cost := d.cost(last); len(scales) > 2 || last > scales[0] || cost > 16.67 || cost < 12.5 {
					t.Errorf("%v + %v ms, noise %v: a minute has the scales %v, the last at %.1f ms", fixed, full, noise, scales, cost)
				}
			}
		}
	}
}

func TestItDropsQuicklyAndRisesSlowly(t *testing.T) {
	d := newDevice(2, 10, 0)
	if scales := d.run(100, sixty); slices.Min(scales) != 100 {
		t.Fatalf("a light load has the scales %v", scales)
	}
	d.full = 40
	if scales := d.run(15, sixty); d.cost(scales[14]) > 16.67 {
		t.Errorf("a quarter of a second of a heavy load has the scales %v", scales)
	}
	d.full = 10
	if scales := d.run(600, sixty); !slices.IsSorted(scales) || scales[60] > scales[0]+9 || scales[599] != 100 {
		t.Errorf("it comes back through %v, and is at %d after a second", slices.Compact(slices.Clone(scales)), scales[60])
	}
}

func TestAHitchChangesNothing(t *testing.T) {
	d := newDevice(2, 12, 0)
	for range 20 {
		d.full = 500
		d.run(2, sixty)
		d.full = 12
		if scales := d.run(47, sixty); slices.Min(scales) != 100 {
			t.Fatalf("after a hitch come the scales %v", scales)
		}
	}
}

func TestItKeepsToItsRange(t *testing.T) {
	for _, c := range []struct {
		full           float64
		min, max, want int
	}{{1000, 50, 100, 50}, {1000, 70, 100, 70}, {0, 50, 80, 80}, {1000, 90, 60, 60}} {
		d := newDevice(0, c.full, 0)
		d.run(100, sixty)
		if scales := d.run(100, Goal{sixty.Budget, c.min, c.max}); slices.Min(scales) != c.want || slices.Max(scales) != c.want {
			t.Errorf("%+v: got %v", c, slices.Compact(scales))
		}
	}
}
