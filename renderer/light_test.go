package renderer

import (
	"fmt"
	"image/color"
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"glint/renderer/scene"
)

func TestLampsLightByTheirFormFactors(t *testing.T) {
	r := onOneAPI(t)
	// The first is sampled by solid angle, and the second by area.
	for _, half := range []float32{300, 5} {
		world := worldOf(floor(grey), overhead(vec{0, 0, 100}, half, shining(black, 2)))
		r.expectMean("under a square lamp", atFloor(world), 2*greyAlbedo*squareFormFactor(float64(half), 100))
	}

	tiles := []panel{floor(grey)}
	for i := range 32 * 32 {
		tiles = append(tiles, overhead(vec{float32(i%32)*4 - 62, float32(i/32)*4 - 62, 100}, 1, shining(black, 2)))
	}
	r.expectMean("under 1,024 tiles that cover a quarter of a square", atFloor(worldOf(tiles...)), 2*greyAlbedo*squareFormFactor(64, 100)/4)

	facingUp := panel{vec{0, 0, 100}, vec{50, 0, 0}, vec{0, 50, 0}, shining(black, 2)}
	r.expectMean("behind a lamp", atFloor(worldOf(floor(grey), facingUp)), 0)

	// A brush model's lamp, turned over and lifted, joins the world's own.
	frame := atFloor(worldOf(floor(grey), overhead(vec{0, 0, 50}, 5, shining(black, 2))))
	facingUp.centre = vec{}
	frame.Instances = []scene.Instance{{Model: modelOf(facingUp), Origin: vec{0, 0, 100}, Axes: mgl32.Rotate3DX(math.Pi)}}
	r.expectMean("under a placed lamp, behind an equal one", frame, 2*greyAlbedo*squareFormFactor(50, 100))
}

func TestBulbsAndTheirShadows(t *testing.T) {
	onEveryAPI(t, func(r rig) {
		r.expectMean("beside a bulb", atFloor(litByBulb(floor(grey))), bulbOnGrey)
		r.expectMean("in a shadow", atFloor(litByBulb(floor(grey), shade(black))), 0)

		frame := atFloor(litByBulb(floor(grey)))
		frame.Lights = []scene.Light{{Position: vec{0, 0, 30}, Intensity: vec{2500, 2500, 2500}, Softening: 40}}
		r.expectMean("with a second, softened light", frame, bulbOnGrey+greyAlbedo/math.Pi)

		frame = atFloor(litByBulb(floor(grey)))
		frame.Instances = []scene.Instance{{Model: modelOf(shade(black)), Axes: mgl32.Ident3()}}
		r.expectMean("in a model's shadow", frame, 0)
	})
}

func TestGlowThatIsNoLampLightsAllTheSame(t *testing.T) {
	r := onOneAPI(t)
	want := greyAlbedo * squareFormFactor(150, 100)
	r.expectMean("under a glow", atFloor(worldOf(floor(grey), overhead(vec{0, 0, 100}, 150, showing(white)))), want)

	frame := atFloor(worldOf(floor(grey)))
	deforming := instanceOf(overhead(vec{900, 0, 100}, 150, shining(black, 1)))
	deforming.Model.Geometry.Frames = append(deforming.Model.Geometry.Frames, modelOf(overhead(vec{0, 0, 100}, 150, black)).Geometry.Frames[0])
	deforming.From, deforming.To = 1, 1
	frame.Instances = []scene.Instance{deforming}
	r.expectMean("under a deforming lamp", frame, want)
}

func TestSmallLampOnADarkPanelShinesFromItsPlace(t *testing.T) {
	r := onOneAPI(t)
	dark := shining(black, 50)
	dark.Glow = pattern(32, func(x, y int) color.NRGBA {
		if x/2 == 12 && y/2 == 3 {
			return color.NRGBA{255, 255, 255, 255}
		}
		return color.NRGBA{A: 255}
	})
	world := worldOf(floor(grey), overhead(vec{0, 0, 100}, 200, dark))
	for _, place := range []vec{{112.5, 112.5, 0}, {}, {-112.5, 112.5, 0}} {
		want := 50 * reflected(overhead(vec{112.5, 112.5, 100}.Sub(place), 12.5, black), lambert(greyAlbedo))
		for _, s := range r.shoot(fmt.Sprint("at ", place), above(world, place[0], place[1]), usualSamples) {
			s.tolerance = 0.1 // its emitters only approach the texels
			s.expect(s.bounds(), even(float32(want)))
		}
	}
}

func TestHiddenLampLightsUnseen(t *testing.T) {
	r := onOneAPI(t)
	hidden := scene.Material{Kind: scene.HiddenLamp, Glow: white, Emission: even(2), Color: black.Color}
	world := litByBulb(floor(grey), overhead(vec{0, 0, 50}, 50, hidden))
	r.expectMean("under it, and a bulb behind it", atFloor(world), bulbOnGrey+2*greyAlbedo*squareFormFactor(50, 50))
	frame := peering(world, vec{0, 0, 10}, vec{0, 0, 50})
	frame.Sky = evenSky(0.25)
	r.expectMean("the sky behind it", frame, 0.25)
}

func TestSpotsFadeBetweenTheirAngles(t *testing.T) {
	r := onOneAPI(t)
	world := worldOf(floor(grey))
	world.Lights = []scene.Light{{Position: vec{0, 0, 100}, Intensity: even(1e4), Direction: vec{0, 0, -1}, Inner: 20, Outer: 40}}
	at := func(degrees float64) (frame *scene.Frame, unshaded float64) {
		sin, cos := math.Sincos(radians(degrees))
		return above(world, float32(100*sin/cos), 0), greyAlbedo / math.Pi * cos * cos * cos
	}
	frame, unshaded := at(19)
	r.expectMean("inside the inner angle", frame, unshaded)
	frame, _ = at(41)
	r.expectMean("outside the outer angle", frame, 0)
	frame, unshaded = at(30)
	if share := r.photo(frame, 1).mean() / unshaded; !near(share, 0.5, 0.2) {
		t.Errorf("half-way between the angles it gives %.2f of its light", share)
	}
}

func TestStylesScaleLookAndLight(t *testing.T) {
	r := onOneAPI(t)
	styled := shining(black, 2)
	styled.Style = 1
	world := litByBulb(floor(grey), overhead(vec{0, 0, 100}, 50, styled))
	world.Lights[0].Style = 2
	for _, c := range []struct {
		styles     []float32
		lamp, bulb float64
	}{{[]float32{9, 0.25, 2}, 0.25, 2}, {[]float32{9, 3}, 3, 1}, {[]float32{9, 0, 0}, 0, 0}} {
		lit, seen := atFloor(world), peering(world, vec{0, 0, 10}, vec{0, 0, 100})
		lit.Styles, seen.Styles = c.styles, c.styles
		r.expectMean(fmt.Sprint("the floor at ", c.styles), lit, c.lamp*2*greyAlbedo*squareFormFactor(50, 100)+c.bulb*bulbOnGrey)
		r.expectMean(fmt.Sprint("the lamp at ", c.styles), seen, 2*c.lamp)
	}
}

func TestAnimationChangesLookAndLight(t *testing.T) {
	r := onOneAPI(t)
	animated := black
	animated.Animation = []scene.Material{colored(red), black, colored(blue)}
	ceiling := overhead(vec{0, 0, 100}, 100, animated)
	fixed, bare, placed := worldOf(floor(grey), ceiling), worldOf(floor(grey)), instanceOf(ceiling)
	for textureFrame, want := range []vec{red, {}, blue, red} {
		lit, seen, byModel := atFloor(fixed), peering(fixed, vec{0, 0, 10}, vec{0, 0, 100}), atFloor(bare)
		lit.TextureFrame, seen.TextureFrame, placed.TextureFrame = textureFrame, textureFrame, textureFrame
		byModel.Instances = []scene.Instance{placed}
		onFloor := want.Mul(float32(greyAlbedo * squareFormFactor(100, 100)))
		r.expectColor(fmt.Sprint("the lamp in frame ", textureFrame), seen, want)
		r.expectColor(fmt.Sprint("the floor in frame ", textureFrame), lit, onFloor)
		r.expectColor(fmt.Sprint("the floor in a model's frame ", textureFrame), byModel, onFloor)
	}
}
