package probe

import (
	"math"
	"testing"
)

var displayPeaks = []float64{1, 2.5, 12}

func TestFilmKeepsBlackAndMiddleGrey(t *testing.T) {
	s := open(t, "pure")
	for _, peak := range displayPeaks {
		for _, grey := range []float64{0, 0.18} {
			if got := s.run("developed", noGiven, []vec4{{grey, grey, grey, peak}})[0].a; got.Sub(vec4{grey, grey, grey}).Len() > 1e-4 {
				t.Errorf("peak %v: %v becomes %v", peak, grey, got)
			}
		}
	}
}

func TestFilmRisesToWhiteAndStaysBelowThePeak(t *testing.T) {
	const rounding = 1e-6
	s := open(t, "pure")
	for _, peak := range displayPeaks {
		for _, hue := range []vec3{{1, 1, 1}, {1, 0, 0}, {0, 0, 1}} {
			exposures := each(steps(400, 40), func(stops float64) vec4 { return hue.Mul(math.Exp2(stops - 16)).Vec4(peak) })
			var before vec3
			for i, got := range directionsOf(s.run("developed", noGiven, exposures)) {
				for k := range got {
					if got[k] > peak*(1+rounding) || got[k] < before[k]*(1-rounding) || got[k] == before[k] && got[k] < 0.99*peak {
						t.Fatalf("%v becomes %v, and a little less %v", exposures[i], got, before)
					}
				}
				before = got
			}
			if min(before[0], before[1], before[2]) < 0.99*peak {
				t.Errorf("peak %v: %v burns out to %v", peak, hue, before)
			}
		}
	}
}
