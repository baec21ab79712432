package renderer

import (
	"fmt"
	"image"
	"math"
	"testing"

	"glint/renderer/scene"
)

func TestFogDimsByItsDensityAndHeight(t *testing.T) {
	r := onOneAPI(t)
	box := worldOf(room(200, shining(black, 1))...)
	// The density at the eye is e^½ of that at the base.
	thinning := scene.Fog{Density: 0.002, Base: 50, Height: 100}
	for _, c := range []struct {
		what   string
		fog    scene.Fog
		toward vec
		depth  float64 // optical
	}{
		{"even fog", scene.Fog{Density: 0.005}, vec{1, 0, 0}, 1},
		{"level", thinning, vec{1, 0, 0}, 0.4 * math.Exp(0.5)},
		{"upward", thinning, vec{0, 0, 1}, 0.2 * (math.Exp(0.5) - math.Exp(-1.5))},
		{"downward", thinning, vec{0, 0, -1}, 0.2 * (math.Exp(2.5) - math.Exp(0.5))},
	} {
		frame := peering(box, vec{}, c.toward)
		frame.Fog = c.fog
		r.expectMean(c.what, frame, math.Exp(-c.depth))
	}
}

func TestFogScattersSkyAndBulbs(t *testing.T) {
	r := onOneAPI(t)
	amber, taken := vec{1, 0.5, 0}, float32(1-math.Exp(-1))
	frame := peering(worldOf(upright(vec{200, 0, 0}, 1, black)), vec{}, vec{1, 0, 0})
	frame.Sky, frame.Fog = evenSky(1), scene.Fog{Density: 0.005, Color: amber, Forward: 0.3}
	r.expectColor("under an even sky", frame, amber.Mul(taken))

	frame.Camera.Within = scene.Volume{Haze: 0.005, Color: blue}
	r.expectColor("within a liquid, whose haze takes its place", frame, blue.Mul(taken))

	// Fog too thin to dim anything, along a ray that subtends a right angle at a bulb 100 units from it.
	frame.Sky, frame.Camera.Within, frame.Fog = nil, scene.Volume{}, scene.Fog{Density: 1e-5, Color: even(1)}
	frame.Lights = []scene.Light{{Position: vec{100, 0, 100}, Intensity: even(1e7)}}
	r.expectMean("beside a bulb", frame, 1e7*1e-5/(4*math.Pi)*(math.Pi/2)/100)
}

func TestSunlitFogMakesAShaftBesideAShadow(t *testing.T) {
	r := onOneAPI(t)
	frame := looking(worldOf(screen(200, black), overhead(vec{0, 500, 100}, 500, black)), vec{}, 0, 0, 10)
	frame.Sun = scene.Sun{Direction: vec{0, 0, 1}, Irradiance: even(10)}
	for _, g := range []float64{0, 0.6} {
		frame.Fog = scene.Fog{Density: 0.005, Color: even(1), Forward: float32(g)}
		sideways := (1 - g*g) / (4 * math.Pi * math.Pow(1+g*g, 1.5))
		want := 10 * sideways * (1 - math.Exp(-1))
		for _, s := range r.shoot(fmt.Sprint("with Forward ", g), frame, usualSamples) {
			s.expect(image.Rect(24, 0, side, side), even(float32(want)))
			if shadow := s.level(image.Rect(0, 0, 8, side)); !(shadow < 0.02*want) {
				t.Errorf("%s: the shadow has %.4f, beside a shaft of %.4f", s.what, shadow, want)
			}
		}
	}
}
