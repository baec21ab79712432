package probe

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
)

type samplingGiven struct {
	A      mgl32.Vec3
	Spread float32
	B      mgl32.Vec3
	_      float32
	C      mgl32.Vec3
}

var axes = []vec3{{0, 0, 1}, {0, 0, -1}, {1, 0, 0}, unit(-2, 3, -1)}

func TestSampleSphere(t *testing.T) {
	directions := directionsOf(open(t, "sampling").run("sphere", samplingGiven{}, uniforms))
	if err := fitDirections(polar(unit(1, 1, 1), math.Pi/2), directions, closedForm(func(vec3) float64 { return 1 / (4 * math.Pi) })); err != nil {
		t.Error(err)
	}
}

func TestSampleCosine(t *testing.T) {
	s := open(t, "sampling")
	for _, n := range axes {
		directions := directionsOf(s.run("cosine", samplingGiven{A: narrow(n)}, uniforms))
		if err := fitDirections(polar(n, math.Pi/2), directions, closedForm(func(w vec3) float64 { return max(w.Dot(n), 0) / math.Pi })); err != nil {
			t.Errorf("about %.2f: %v", n, err)
		}
	}
}

func TestSampleCone(t *testing.T) {
	s := open(t, "sampling")
	for i, degrees := range []float64{120, 30, 5, 0.1} {
		axis, angle := axes[i], degrees*math.Pi/180
		spread := 1 - math.Cos(angle)
		directions := directionsOf(s.run("cone", samplingGiven{A: narrow(axis), Spread: float32(spread)}, uniforms))
		if err := fitDirections(polar(axis, angle), directions, closedForm(func(w vec3) float64 {
			if w.Dot(axis) < math.Cos(angle) {
				return 0
			}
			return 1 / (2 * math.Pi * spread)
		})); err != nil {
			t.Errorf("%v° about %.2f: %v", degrees, axis, err)
		}
	}
}

func TestSampleDisc(t *testing.T) {
	places := each(open(t, "sampling").run("disc", samplingGiven{}, uniforms), func(r result) vec2 {
		return vec2{r.a.Len(), fraction(math.Atan2(r.a[1], r.a[0]) / (2 * math.Pi))}
	})
	if err := fitSquare(places, func(i int) float64 { return 2 * grid[i][0] }); err != nil {
		t.Error(err)
	}
}

func TestSampleTriangle(t *testing.T) {
	places := each(open(t, "sampling").run("triangle", samplingGiven{}, uniforms), func(r result) vec2 {
		if !near(r.a[0]+r.a[1]+r.a[2], 1, 1e-6) {
			t.Fatalf("the coordinates %v do not add up to 1", r.a)
		}
		return vec2{1 - r.a[2], r.a[1] / (1 - r.a[2])}
	})
	if err := fitSquare(places, func(i int) float64 { return 2 * grid[i][0] }); err != nil {
		t.Error(err)
	}
}

// sphericalArea is the excess of a spherical polygon's angles over a flat one's (Girard's theorem).
func sphericalArea(corners ...vec3) float64 {
	n := len(corners)
	area := -math.Pi * float64(n-2)
	for i, at := range corners {
		area += angleBetween(at.Cross(corners[(i+1)%n]), at.Cross(corners[(i+n-1)%n]))
	}
	return area
}

func angleBetween(a, b vec3) float64 { return math.Atan2(a.Cross(b).Len(), a.Dot(b)) }

func TestSampleSphericalTriangle(t *testing.T) {
	s := open(t, "sampling")
	for name, corners := range map[string][3]vec3{
		"octant":            {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
		"clockwise":         {unit(1, 0, 2), unit(-1, -1, 1), unit(0, 3, 1)},
		"most of a half":    {unit(4, 0, 1), unit(-2, 3, 1), unit(-2, -4, 1)},
		"the least in use":  {unit(0, 0, 1), unit(0.21, 0, 1), unit(0, 0.21, 1)},
		"sliver from a tip": {unit(-1, 0, 1), unit(1, 0, 1), unit(1, 0.04, 1)},
		"sliver to a tip":   {unit(1, 0.04, 1), unit(-1, 0, 1), unit(1, 0, 1)},
		"obtuse":            {unit(0, 0.03, 1), unit(-1, 0, 1), unit(1, 0, 1)},
	} {
		a, b, c := corners[0], corners[1], corners[2]
		results, omega := s.run("sphericalTriangle", samplingGiven{A: narrow(a), B: narrow(b), C: narrow(c)}, uniforms), sphericalArea(a, b, c)
		if got := results[0].a[3]; !near(got, omega, 1e-3*omega) {
			t.Errorf("%s: the solid angle is %v, want %v", name, got, omega)
		}
		if err := fitDirections(through(a, b, c), directionsOf(results), closedForm(func(vec3) float64 { return 1 / omega })); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}
