package renderer

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"testing"

	"glint/renderer/scene"

	"github.com/go-gl/mathgl/mgl32"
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

// panoramaOf gives each texel the radiance of its direction, as scene.Panorama lays them out.
func panoramaOf(width int, radiance func(direction vec) vec) *scene.Sky {
	p := &scene.Panorama{Size: image.Pt(width, width/2)}
	for y := range p.Size.Y {
		for x := range p.Size.X {
			polar, azimuth := math.Pi*(float32(y)+0.5)/float32(p.Size.Y), math.Pi*(1-2*(float32(x)+0.5)/float32(width))
			p.Pixels = append(p.Pixels, radiance(mgl32.SphericalToCartesian(1, polar, azimuth)))
		}
	}
	return &scene.Sky{Panorama: p, Radiance: 1}
}

func TestPanoramaLiesAsDescribedAndTurnsWithItsAxes(t *testing.T) {
	r := onOneAPI(t)
	compass := func(direction vec) vec { return direction.Add(even(1)) }
	sky, empty := panoramaOf(128, compass), worldOf()
	for _, axes := range []mgl32.Mat3{mgl32.Ident3(), mgl32.Rotate3DZ(math.Pi / 2).Mul3(mgl32.Rotate3DX(0.5))} {
		for _, direction := range []vec{{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -0.6, 0.8}, {0.6, 0, -0.8}} {
			frame := peering(empty, vec{}, axes.Mul3x1(direction))
			frame.Sky, frame.SkyAxes = sky, axes
			r.expectPixel(fmt.Sprint("the sky's ", direction), r.realTime(frame, 1), 16, 16, compass(direction))
		}
		// The cosine-weighted mean of the directions about a normal is two thirds of it.
		frame := atFloor(worldOf(floor(grey)))
		frame.Sky, frame.SkyAxes = sky, axes
		r.expectColor("the floor", frame, compass(axes.Row(2).Mul(2.0/3)).Mul(greyAlbedo))
	}
}

func TestPanoramasSunLightsAndCastsAShadow(t *testing.T) {
	r := onOneAPI(t)
	const width, background, peak = 512, 0.1, 2000
	const texelAngle = 2 * math.Pi / width
	var irradiance float64
	sky := panoramaOf(width, func(direction vec) vec {
		if direction.Sub(vec{0, -0.6, 0.8}).Len() > 0.025 {
			return even(background)
		}
		solidAngle := float64(direction.Vec2().Len()) * texelAngle * texelAngle
		irradiance += (peak - background) * solidAngle * float64(direction[2])
		return even(peak)
	})
	lit, shaded := atFloor(worldOf(floor(grey))), atFloor(worldOf(floor(grey), shade(black)))
	for _, frame := range []*scene.Frame{lit, shaded} {
		frame.Sky, frame.SkyAxes = sky, mgl32.Rotate3DZ(math.Pi/2) // which puts it behind the shade
	}
	r.expectMean("in the open", lit, greyAlbedo*(background+irradiance/math.Pi))
	r.expectMean("in the shadow", shaded, background*(greyAlbedo-reflected(shade(black), lambert(greyAlbedo))))
}

func TestSunsDiscHasItsSizeAndLightsOnce(t *testing.T) {
	r := onOneAPI(t)
	frame := looking(worldOf(), vec{}, 0, 0, 20)
	frame.Sun = scene.Sun{Direction: vec{1, 0, 0}, Irradiance: even(0.02), Radius: 5}
	r.expectMean("without a disc", frame, 0)
	frame.Sun.Disc = true
	radiance := 0.02 / (math.Pi * math.Pow(math.Sin(radians(5)), 2))
	covered := math.Pi / 4 * math.Pow(math.Tan(radians(5))/math.Tan(radians(10)), 2)
	for _, s := range r.shoot("the disc", frame, usualSamples) {
		s.expect(around(16, 16), even(float32(radiance)))
		s.expect(s.bounds(), even(float32(radiance*covered)))
	}

	frame = atFloor(worldOf(floor(grey)))
	frame.Sun = scene.Sun{Direction: vec{0, 0, 1}, Irradiance: even(2), Radius: 5, Disc: true}
	r.expectMean("the floor under it", frame, 2*greyAlbedo/math.Pi)
}
