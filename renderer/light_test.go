package renderer

import (
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"glint/renderer/scene"
)

// squareFormFactor is that from a point to a parallel square centred above it.
func squareFormFactor(half, height float64) float64 {
	k := half / math.Hypot(half, height)
	return 4 / math.Pi * k * math.Atan(k)
}

func checkAreaLights(r rig) {
	// The first is sampled by solid angle, and the second by area.
	for _, half := range []float32{300, 5} {
		world := worldOf(floor(grey), overhead(vec{0, 0, 100}, half, lamp(black, 2)))
		r.expectMean("under a square lamp", atFloor(world), 2*greyAlbedo*squareFormFactor(float64(half), 100))
	}

	tiles := []panel{floor(grey)}
	for i := range 32 * 32 {
		tiles = append(tiles, overhead(vec{float32(i%32)*4 - 62, float32(i/32)*4 - 62, 100}, 1, lamp(black, 2)))
	}
	r.expectMean("under 1,024 tiles that cover a quarter of a square", atFloor(worldOf(tiles...)), 2*greyAlbedo*squareFormFactor(64, 100)/4)

	facingUp := panel{vec{0, 0, 100}, vec{50, 0, 0}, vec{0, 50, 0}, lamp(black, 2)}
	r.expectMean("behind a lamp", atFloor(worldOf(floor(grey), facingUp)), 0)

	// A brush model's lamp, turned over and lifted, joins the world's own.
	frame := atFloor(worldOf(floor(grey), overhead(vec{0, 0, 50}, 5, lamp(black, 2))))
	facingUp.centre = vec{}
	frame.Instances = []scene.Instance{{Model: modelOf(facingUp), Origin: vec{0, 0, 100}, Axes: mgl32.Rotate3DX(math.Pi)}}
	r.expectMean("under a placed lamp, behind an equal one", frame, 2*greyAlbedo*squareFormFactor(50, 100))
}

// bulb gives the origin an irradiance of 4 × cos θ, with cos θ = 0.8.
var bulb = scene.Light{Position: vec{60, 0, 80}, Intensity: vec{40000, 40000, 40000}}

const bulbOnGrey = greyAlbedo / math.Pi * 4 * 0.8

func litByBulb(panels ...panel) *scene.World {
	world := worldOf(panels...)
	world.Lights = []scene.Light{bulb}
	return world
}

// shade hangs between the bulb and the origin.
func shade(m scene.Material) panel { return overhead(vec{30, 0, 40}, 10, m) }

func checkPointLights(r rig) {
	r.expectMean("beside a bulb", atFloor(litByBulb(floor(grey))), bulbOnGrey)
	r.expectMean("in a shadow", atFloor(litByBulb(floor(grey), shade(black))), 0)

	frame := atFloor(litByBulb(floor(grey)))
	frame.Lights = []scene.Light{{Position: vec{0, 0, 30}, Intensity: vec{2500, 2500, 2500}, Softening: 40}}
	r.expectMean("with a second, softened light", frame, bulbOnGrey+greyAlbedo/math.Pi)

	frame = atFloor(litByBulb(floor(grey)))
	frame.Instances = []scene.Instance{{Model: modelOf(shade(black)), Axes: mgl32.Ident3()}}
	r.expectMean("in a model's shadow", frame, 0)
}

func checkSkyAndSun(r rig) {
	world := worldOf(floor(grey), overhead(vec{0, 0, 100}, 100, black))
	world.Sky = evenSky(2)
	r.expectMean("under a roof in the open", atFloor(world), 2*greyAlbedo*(1-squareFormFactor(100, 100)))

	// The sun shines through a sky face, and whatever is behind that.
	world = worldOf(floor(grey), overhead(vec{0, 0, 50}, 5000, scene.Material{Sky: true, Emission: vec{1, 1, 1}}), overhead(vec{0, 0, 60}, 5000, black))
	world.Sun = scene.Sun{Direction: vec{0.6, 0, 0.8}, Irradiance: vec{5, 5, 5}}
	r.expectMean("under a glowing sky face and the sun", atFloor(world), greyAlbedo*(1+5*0.8/math.Pi))

	world = worldOf(floor(grey), shade(black))
	world.Sun = scene.Sun{Direction: vec{0.6, 0, 0.8}, Irradiance: vec{5, 5, 5}}
	r.expectMean("in the sun's shadow", atFloor(world), 0)

	// Each face has its number in red, and is green on the right and blue at the bottom.
	world = worldOf()
	world.Sky = &scene.Sky{Radiance: 1}
	for i := range world.Sky.Faces {
		world.Sky.Faces[i] = pattern(8, func(x, y int) color.NRGBA {
			return color.NRGBA{[]uint8{0, 124, 170, 203, 231, 255}[i], uint8(x / 4 * 255), uint8(y / 4 * 255), 255}
		})
	}
	for i, angles := range [][2]float32{{0, 0}, {0, 180}, {0, 90}, {0, 270}, {-90, 0}, {90, 0}} {
		picture := r.radiance(looking(world, vec{}, angles[0], angles[1], 90), 2)
		r.expectPixel("the sky's top right", picture, 26, 5, vec{float32(i) / 5, 1, 0})
		r.expectPixel("the sky's bottom left", picture, 5, 26, vec{float32(i) / 5, 0, 1})
	}
}

// Inside a box that glows all over, each bounce adds another power of the albedo.
func checkBounce(r rig) {
	var walls []panel
	for axis := range 3 {
		var normal, u, v vec
		normal[axis], u[(axis+1)%3], v[(axis+2)%3] = 100, 100, 100
		walls = append(walls, panel{normal.Mul(-1), u, v, lamp(grey, 1)}, panel{normal, v, u, lamp(grey, 1)})
	}
	r.expectMean("in a glowing box", looking(worldOf(walls...), vec{}, 10, 30, 90), 1+greyAlbedo+greyAlbedo*greyAlbedo)

	// The underside of a roof, too small to cast a shadow worth counting, gets only what the ground reflects.
	for _, sun := range []float32{0, 5} {
		world := worldOf(panel{vec{}, vec{1e5, 0, 0}, vec{0, 1e5, 0}, grey}, overhead(vec{0, 0, 100}, 2, grey))
		world.Sky, world.Sun = evenSky(1), scene.Sun{Direction: vec{0.6, 0, 0.8}, Irradiance: vec{sun, sun, sun}}
		r.expectMean("under a roof, lit by the ground", looking(world, vec{0, 0, 90}, -90, 0, 2), greyAlbedo*greyAlbedo*(1+float64(sun)*0.8/math.Pi))
	}
}

func checkSeeThrough(r rig) {
	pane := black
	pane.Transparency = 0.6
	back := shade(pane)
	back.u, back.v = back.v, back.u
	r.expectMean("lit through a pane with a face on each side", atFloor(litByBulb(floor(grey), shade(pane), back)), 0.6*bulbOnGrey)
	r.expectMean("seen through two panes", ahead(worldOf(screen(10, pane), screen(20, pane), screen(30, lamp(black, 1)))), 0.36)

	fence := black
	fence.Holes = pattern(8, func(x, _ int) color.NRGBA { return color.NRGBA{A: uint8(x / 4 * 255)} })
	picture := r.radiance(ahead(worldOf(screen(10, fence), screen(30, lamp(black, 1)))), 2)
	r.expectPixel("a hole", picture, 8, 16, vec{1, 1, 1})
	r.expectPixel("beside a hole", picture, 24, 16, vec{})

	turned := screen(10, black)
	turned.u = turned.u.Mul(-1)
	r.expectMean("through the back of a wall", ahead(worldOf(turned, screen(30, lamp(black, 1)))), 1)
}
