package renderer

import (
	"image/color"
	"math"
	"testing"

	"glint/renderer/scene"
)

func TestSkyAndSunLightWhatSeesThem(t *testing.T) {
	onEveryAPI(t, func(r rig) {
		frame := atFloor(worldOf(floor(grey), overhead(vec{0, 0, 100}, 100, black)))
		frame.Sky = evenSky(2)
		r.expectMean("under a roof in the open", frame, 2*greyAlbedo*(1-squareFormFactor(100, 100)))

		// The sun shines through a sky face, and whatever is behind that.
		frame = atFloor(worldOf(floor(grey), overhead(vec{0, 0, 50}, 5000, scene.Material{Kind: scene.Opening, Emission: vec{1, 1, 1}}), overhead(vec{0, 0, 60}, 5000, black)))
		frame.Sun = scene.Sun{Direction: vec{0.6, 0, 0.8}, Irradiance: vec{5, 5, 5}}
		r.expectMean("under a glowing sky face and the sun", frame, greyAlbedo*(1+5*0.8/math.Pi))

		frame = atFloor(worldOf(floor(grey), shade(black)))
		frame.Sun = scene.Sun{Direction: vec{0.6, 0, 0.8}, Irradiance: vec{5, 5, 5}}
		r.expectMean("in the sun's shadow", frame, 0)
	})
}

func TestGroundReflectsDaylight(t *testing.T) {
	r := onOneAPI(t)
	// The underside of a roof, too small to cast a shadow worth counting, gets only what the ground reflects.
	for _, sun := range []float32{0, 5} {
		world := worldOf(panel{vec{}, vec{1e5, 0, 0}, vec{0, 1e5, 0}, grey}, overhead(vec{0, 0, 100}, 2, grey))
		frame := looking(world, vec{0, 0, 90}, -90, 0, 2)
		frame.Sky, frame.Sun = evenSky(1), scene.Sun{Direction: vec{0.6, 0, 0.8}, Irradiance: vec{sun, sun, sun}}
		r.expectMean("under a roof, lit by the ground", frame, greyAlbedo*greyAlbedo*(1+float64(sun)*0.8/math.Pi))
	}
}

func TestSkyBoxFacesStandAsDescribed(t *testing.T) {
	r := onOneAPI(t)
	// Each face has its number in red, and is green on the right and blue at the bottom.
	sky := &scene.Sky{Radiance: 1}
	for i := range sky.Faces {
		sky.Faces[i] = pattern(8, func(x, y int) color.NRGBA {
			return color.NRGBA{[]uint8{0, 124, 170, 203, 231, 255}[i], uint8(x / 4 * 255), uint8(y / 4 * 255), 255}
		})
	}
	for i, angles := range [][2]float32{{0, 0}, {0, 180}, {0, 90}, {0, 270}, {-90, 0}, {90, 0}} {
		frame := looking(worldOf(), vec{}, angles[0], angles[1], 90)
		frame.Sky = sky
		picture := r.radiance(frame, 2)
		r.expectPixel("the sky's top right", picture, 26, 5, vec{float32(i) / 5, 1, 0})
		r.expectPixel("the sky's bottom left", picture, 5, 26, vec{float32(i) / 5, 0, 1})
	}
}
