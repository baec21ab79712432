package renderer

import (
	"fmt"
	"testing"

	"glint/renderer/scene"
)

// toEye is the direction from which the bulb's mirror image is seen at the origin.
var toEye = vec{-0.6, 0, 0.8}

func atHighlight(world *scene.World) *scene.Frame { return peering(world, toEye.Mul(50), vec{}) }

// Inside a box that glows all over, each bounce adds another power of the albedo.
func TestFurnaceSumsAllBounces(t *testing.T) {
	r := onOneAPI(t)
	glow := shining(grey, 1)
	glow.Lamp = false
	for _, c := range []struct {
		what            string
		walls           scene.Material
		fov             float32
		albedo, unknown float64
	}{
		{"Lambertian lamps", shining(grey, 1), 90, greyAlbedo, 0},
		{"a Lambertian glow", glow, 90, greyAlbedo, 0},
		// A smooth dielectric reflects 8.6% of even light, and a rough one down to 3%.
		{"glossy lamps", shining(glossy(grey.Color, 0.4), 1), 90, greyAlbedo + (1-greyAlbedo)*0.06, 0.03},
		// The eye's rays go back and forth head-on.
		{"metal lamps", shining(metal(grey.Color, 0.2), 1), 2, greyAlbedo, 0},
	} {
		for _, s := range r.shoot("between "+c.what, looking(worldOf(room(100, c.walls)...), vec{}, 0, 0, c.fov), 16) {
			s.tolerance += c.unknown
			s.expect(s.bounds(), even(float32(1/(1-c.albedo))))
		}
	}
}

func TestWhiteSurfacesKeepTheLightOfAFurnace(t *testing.T) {
	r := onOneAPI(t)
	const whitest = 0.95
	for _, c := range []struct {
		what   string
		floor  scene.Material
		albedo float64
	}{
		{"Lambertian", scene.Material{Color: white}, whitest},
		{"smooth gloss", glossy(white, 0.1), whitest},
		{"rough gloss", glossy(white, 0.6), whitest},
		{"smooth metal", metal(white, 0), 1},
		{"rough metal", metal(white, 0.6), directionalAlbedo(whiteGGX(toEye, 0.6))},
	} {
		r.expectMean(c.what+" among lamps", atHighlight(worldOf(append(room(100, shining(black, 1)), floor(c.floor))...)), c.albedo)
		frame := atHighlight(worldOf(floor(c.floor)))
		frame.Sky = evenSky(1)
		r.expectMean(c.what+" under the sky", frame, c.albedo)
	}
}

func TestGlossCountsEachLightOnce(t *testing.T) {
	r := onOneAPI(t)
	for _, roughness := range []float32{0.2, 0.6} {
		f, shiny := whiteGGX(toEye, float64(roughness)), floor(metal(white, roughness))
		r.expectMean(fmt.Sprint("a bulb at roughness ", roughness), atHighlight(litByBulb(shiny)), 4*0.8*f(vec{0.6, 0, 0.8}))
		for _, half := range []float32{5, 40} {
			source := overhead(bulb.Position, half, shining(black, 1))
			r.expectMean(fmt.Sprint("a lamp of ", half, " at roughness ", roughness), atHighlight(worldOf(shiny, source)), reflected(source, f))
		}
	}
	r.expectMean("a lamp in polished metal", atHighlight(worldOf(floor(metal(white, 0)), overhead(bulb.Position, 20, shining(black, 1)))), 1)
}
