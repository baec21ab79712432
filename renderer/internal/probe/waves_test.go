package probe

import (
	"slices"
	"testing"
)

func TestCausticsMoveLightAndKeepItsSum(t *testing.T) {
	s := open(t, "pure")
	for _, c := range []struct{ time, depth float64 }{{0, 20}, {7, 60}, {3600, 1000}} {
		gains := scalarsOf(s.run("gathered", noGiven, each(uniforms, func(u vec4) vec4 { return vec4{8000 * u[0], -8000 * u[1], c.time, c.depth} })))
		if mean, _ := meanOf(gains); !near(mean, 1, 0.015) {
			t.Errorf("%+v: the mean is %.4f, want 1", c, mean)
		}
		if least, most := slices.Min(gains), slices.Max(gains); least < 0 || most < 1.2 {
			t.Errorf("%+v: it runs from %v to %v, want bright lines and nothing below 0", c, least, most)
		}
	}
}
