package renderer

import (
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
