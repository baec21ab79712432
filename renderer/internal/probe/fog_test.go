package probe

import (
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
)

type fogGiven struct {
	Direction                           mgl32.Vec3
	Distance, Density, Falloff, Forward float32
}

var fogs = map[string]fogGiven{
	"even":            {Direction: mgl32.Vec3{0.6, 0, 0.8}, Distance: 1500, Density: 0.001},
	"thin":            {Direction: mgl32.Vec3{1, 0, 0}, Distance: 100, Density: 2e-5},
	"murky":           {Direction: mgl32.Vec3{1, 0, 0}, Distance: 1000, Density: 0.02},
	"level in height": {Direction: mgl32.Vec3{0, 1, 0}, Distance: 6000, Density: 0.0005, Falloff: 1.0 / 200},
	"nearly level":    {Direction: mgl32.Vec3{0, 1, -0.001}, Distance: 6000, Density: 0.0005, Falloff: 1.0 / 200},
	"up and out":      {Direction: mgl32.Vec3{0.8, 0, 0.6}, Distance: 6000, Density: 0.002, Falloff: 1.0 / 300},
	"down and in":     {Direction: mgl32.Vec3{0.8, 0, -0.6}, Distance: 2000, Density: 0.0002, Falloff: 1.0 / 300},
	"from far above":  {Direction: mgl32.Vec3{0, 0, -1}, Distance: 1500, Density: 1e-8, Falloff: 1.0 / 100},
}

func TestFogOpacityIsBeersLaw(t *testing.T) {
	const pieces = 2000
	s := open(t, "fog")
	for name, fog := range fogs {
		distances, depth := steps(pieces, float64(fog.Distance)), 0.0
		for i, got := range scalarsOf(s.run("opacity", fog, scalars(distances...))) {
			if want := -math.Expm1(-depth); !near(got, want, 1e-3*want+1e-6) {
				t.Errorf("%s, at %v: got %v, want %v", name, distances[i], got, want)
				break
			}
			rise := (distances[i] + distances[1]/2) * float64(fog.Direction[2])
			depth += float64(fog.Density) * math.Exp(-float64(fog.Falloff)*rise) * distances[1]
		}
	}
}

func TestSampleFogFollowsTheOpacity(t *testing.T) {
	const pieces = 100
	s := open(t, "fog")
	for name, fog := range fogs {
		end := float64(fog.Distance)
		opacities, chances := scalarsOf(s.run("opacity", fog, scalars(steps(pieces, end)...))), make([]float64, pieces)
		for i := range chances {
			chances[i] = (opacities[i+1] - opacities[i]) / opacities[pieces]
		}
		distances := scalarsOf(s.run("scatteringDistance", fog, uniforms))
		if least, most := slices.Min(distances), slices.Max(distances); least < 0 || most > end {
			t.Fatalf("%s: the distances run from %v to %v", name, least, most)
		}
		if err := chiSquare(each(distances, func(d float64) int { return min(int(d/end*pieces), pieces-1) }), chances); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestPhaseIsItsSamplersDensityAndHasTheMeanCosineForward(t *testing.T) {
	s, ahead := open(t, "fog"), unit(-1, 2, -2)
	for _, g := range []float64{0, 0.009, 0.011, 0.5, 0.9} {
		fog, c := fogGiven{Direction: narrow(ahead), Forward: float32(g)}, polar(ahead, (1-g)*math.Pi/2)
		nodes := c.nodes()
		phase := scalarsOf(s.run("phaseToward", fog, nodes))
		if err := fitDirections(c, directionsOf(s.run("scattered", fog, uniforms)), func([]vec4) []float64 { return phase }); err != nil {
			t.Errorf("g = %v: %v", g, err)
		}
		if mean := integral(nodes, func(i int) float64 { return phase[i] * nodes[i].Vec3().Dot(ahead) }); !near(mean, g, 1e-3) {
			t.Errorf("g = %v: the mean cosine is %v", g, mean)
		}
	}
}
