package probe

import (
	"math"
	"testing"
)

// noGiven stands for the Given of pure.comp.
const noGiven float32 = 0

// sineAndTangentLaws is Fresnel's unpolarised reflectance, for an angle between 0 and the critical one.
func sineAndTangentLaws(angle, eta float64) float64 {
	refracted := math.Asin(math.Sin(angle) / eta)
	s, p := math.Sin(angle-refracted)/math.Sin(angle+refracted), math.Tan(angle-refracted)/math.Tan(angle+refracted)
	return (s*s + p*p) / 2
}

func TestFresnel(t *testing.T) {
	s, critical := open(t, "pure"), math.Asin(1/1.33)
	for _, c := range []struct {
		name             string
		angle, eta, want float64
	}{
		{"head-on into glass", 0, 1.5, 0.04},
		{"head-on out of glass", 0, 1 / 1.5, 0.04},
		{"head-on into water", 0, 1.33, 0.33 * 0.33 / (2.33 * 2.33)},
		{"Brewster's angle", math.Atan(1.5), 1.5, 1.25 * 1.25 / (3.25 * 3.25) / 2},
		{"oblique", 1.3, 1.5, sineAndTangentLaws(1.3, 1.5)},
		{"grazing", math.Pi / 2, 1.5, 1},
		{"short of the critical angle", critical - 0.01, 1 / 1.33, sineAndTangentLaws(critical-0.01, 1/1.33)},
		{"past the critical angle", critical + 0.001, 1 / 1.33, 1},
		{"no boundary", 1, 1, 0},
	} {
		if got := s.run("boundary", noGiven, []vec4{{math.Cos(c.angle), c.eta}})[0].a[0]; !near(got, c.want, 2e-5) {
			t.Errorf("%s: got %v, want %v", c.name, got, c.want)
		}
	}
}

func TestPaneReflectsTheSumOfItsInnerBounces(t *testing.T) {
	s := open(t, "pure")
	for _, angle := range []float64{0.001, 0.5, 1, 1.3, 1.5} {
		r := sineAndTangentLaws(angle, 1.5)
		want := r
		for inside := (1 - r) * r; inside > 1e-9; inside *= r * r {
			want += inside * (1 - r)
		}
		if got := s.run("pane", noGiven, scalars(math.Cos(angle)))[0].a[0]; !near(got, want, 2e-5) {
			t.Errorf("at %v radians: got %v, want %v", angle, got, want)
		}
	}
}
