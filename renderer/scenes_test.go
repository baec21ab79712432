package renderer

import (
	"image"
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/model"
	"glint/renderer/scene"
	"glint/sharedgame"
)

type vec = mgl32.Vec3

// sRGB 188 is this much linear light.
const greyAlbedo = 0.5029

func flat(c color.NRGBA) scene.Texture { return pattern(1, func(int, int) color.NRGBA { return c }) }

func pattern(size int, at func(x, y int) color.NRGBA) scene.Texture {
	picture := image.NewNRGBA(image.Rect(0, 0, size, size))
	for i := range size * size {
		picture.SetNRGBA(i%size, i/size, at(i%size, i/size))
	}
	return picture
}

var (
	white = flat(color.NRGBA{255, 255, 255, 255})
	black = scene.Material{Color: flat(color.NRGBA{A: 255})}
	grey  = scene.Material{Color: flat(color.NRGBA{188, 188, 188, 255})}
)

func even(level float32) vec { return vec{level, level, level} }

func shining(base scene.Material, radiance float32) scene.Material {
	base.Glow, base.Emission, base.Lamp = white, even(radiance), true
	return base
}

// showing has a texture as its radiance, and reflects nothing.
func showing(texture scene.Picture) scene.Material {
	return scene.Material{Color: black.Color, Glow: texture, Emission: even(1)}
}

// quarters is red on the right and green at the bottom.
func quarters(size int) scene.Texture {
	return pattern(size, func(x, y int) color.NRGBA {
		return color.NRGBA{uint8(2 * x / size * 255), uint8(2 * y / size * 255), 0, 255}
	})
}

// panel is a parallelogram that faces along u × v, with one repeat of its texture.
type panel struct {
	centre, u, v vec // u and v reach from the centre to the edges
	material     scene.Material
}

func (p panel) reversed() panel { return panel{p.centre, p.v, p.u, p.material} }

func floor(m scene.Material) panel { return panel{vec{}, vec{1000, 0, 0}, vec{0, 1000, 0}, m} }

// overhead is a square that faces down.
func overhead(centre vec, half float32, m scene.Material) panel {
	return panel{centre, vec{0, half, 0}, vec{half, 0, 0}, m}
}

// screen fills the 90° view of a camera at the origin that looks along +X, with its texture upright.
func screen(distance float32, m scene.Material) panel {
	return panel{vec{distance, 0, 0}, vec{0, -distance, 0}, vec{0, 0, distance}, m}
}

// room is the six walls of a cube about the origin, facing in.
func room(half float32, m scene.Material) (walls []panel) {
	for axis := range 3 {
		var normal, u, v vec
		normal[axis], u[(axis+1)%3], v[(axis+2)%3] = half, half, half
		walls = append(walls, panel{normal.Mul(-1), u, v, m}, panel{normal, v, u, m})
	}
	return walls
}

func modelOf(panels ...panel) *scene.Model {
	g := &model.Model{Frames: make([]model.Frame, 1)}
	m := &scene.Model{Geometry: g, OneSided: true}
	for i, p := range panels {
		for _, uv := range []mgl32.Vec2{{0, 1}, {1, 1}, {1, 0}, {0, 0}} {
			g.Frames[0].Positions = append(g.Frames[0].Positions, p.centre.Add(p.u.Mul(2*uv[0]-1)).Add(p.v.Mul(1-2*uv[1])))
			g.Frames[0].Normals, g.UVs = append(g.Frames[0].Normals, p.u.Cross(p.v).Normalize()), append(g.UVs, uv)
		}
		first := uint32(4 * i)
		g.Triangles = append(g.Triangles, [3]uint32{first, first + 1, first + 2}, [3]uint32{first, first + 2, first + 3})
		g.Meshes, m.Materials = append(g.Meshes, model.Mesh{FirstTriangle: 2 * i, Triangles: 2}), append(m.Materials, p.material)
	}
	return m
}

func worldOf(panels ...panel) *scene.World { return &scene.World{Model: modelOf(panels...)} }

func instanceOf(panels ...panel) scene.Instance {
	return scene.Instance{Model: modelOf(panels...), Axes: mgl32.Ident3()}
}

func evenSky(radiance float32) *scene.Sky {
	return &scene.Sky{Faces: [6]scene.Texture{white, white, white, white, white, white}, Radiance: radiance}
}

const side = 32

func looking(world *scene.World, eye vec, pitch, yaw, fov float32) *scene.Frame {
	return &scene.Frame{Size: image.Pt(side, side), World: world, Camera: scene.Camera{Eye: eye, Axes: sharedgame.Rotation(vec{pitch, yaw, 0}), FOV: fov}}
}

func ahead(world *scene.World) *scene.Frame { return looking(world, vec{}, 0, 0, 90) }

// atFloor looks closely at the origin.
func atFloor(world *scene.World) *scene.Frame { return looking(world, vec{0, 0, 20}, 90, 0, 2) }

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

// peering looks closely at a target.
func peering(world *scene.World, eye, target vec) *scene.Frame {
	d := target.Sub(eye)
	pitch := math.Atan2(-float64(d[2]), float64(d.Vec2().Len()))
	yaw := math.Atan2(float64(d[1]), float64(d[0]))
	return looking(world, eye, mgl32.RadToDeg(float32(pitch)), mgl32.RadToDeg(float32(yaw)), 0.2)
}

// above looks closely at a place on the floor.
func above(world *scene.World, x, y float32) *scene.Frame {
	return peering(world, vec{x, y, 20}, vec{x, y, 0})
}

var red, green, blue = vec{1, 0, 0}, vec{0, 1, 0}, vec{0, 0, 1}

// colored is a black lamp.
func colored(radiance vec) scene.Material {
	m := shining(black, 1)
	m.Emission = radiance
	return m
}

func metal(texture scene.Picture, roughness float32) scene.Material {
	return scene.Material{Color: texture, Metalness: 1, Roughness: roughness}
}

func glossy(texture scene.Picture, roughness float32) scene.Material {
	return scene.Material{Color: texture, Specular: 1, Roughness: roughness}
}

func transparent(kind scene.Kind) scene.Material {
	return scene.Material{Kind: kind, Color: white, Transparency: 1}
}

var mirror = scene.Material{Kind: scene.Mirror, Color: white}

// upright is a square that faces -X.
func upright(centre vec, half float32, m scene.Material) panel {
	return panel{centre, vec{0, -half, 0}, vec{0, 0, half}, m}
}

// hall is a room with a glossy floor, a red wall and a table, under 36 lamps of many colours that are out of view.
func hall() *scene.Frame {
	panels := room(100, grey)
	panels[2].material = scene.Material{Color: flat(color.NRGBA{200, 60, 60, 255})}
	panels[4].material = glossy(grey.Color, 0.4)
	table := overhead(vec{50, 20, -50}, 30, grey)
	panels = append(panels, table, table.reversed())
	panels[len(panels)-1].centre[2]++
	for i := range 36 {
		radiance := vec{float32(1 + i%3), float32(1 + i%4), float32(1 + i%5)}.Mul(4)
		panels = append(panels, overhead(vec{float32(i%6)*30 - 75, float32(i/6)*30 - 75, 98}, 4, colored(radiance)))
	}
	return looking(worldOf(panels...), vec{-60, 0, 0}, 20, 0, 80)
}

// bustle is the hall with one of everything in it.
func bustle() *scene.Frame {
	frame := hall()
	water, fence := transparent(scene.Liquid), grey
	water.Waves, water.Inside.Absorption, water.Warp = 1, vec{0.02, 0.005, 0.002}, true
	fence.Holes = pattern(8, func(x, _ int) color.NRGBA { return color.NRGBA{A: uint8(x / 2 % 2 * 255)} })
	blinking := colored(even(5))
	blinking.Style, blinking.Animation = 1, []scene.Material{colored(red), colored(green)}
	for i := range blinking.Animation {
		blinking.Animation[i].Style = 1
	}
	frame.Instances = []scene.Instance{
		instanceOf(overhead(vec{0, 0, -80}, 100, water).reversed()),
		instanceOf(upright(vec{95, 60, 0}, 30, mirror), upright(vec{60, -50, 0}, 25, transparent(scene.Pane)), upright(vec{40, -50, -50}, 20, fence)),
		instanceOf(upright(vec{90, 0, 20}, 10, blinking)),
		{Model: slidingCard(), Axes: mgl32.Ident3(), Origin: vec{-80, -10, -20}, To: 1, Blend: 0.1, Shell: blue},
		{Model: jointedCard(), Axes: mgl32.Ident3(), Origin: vec{-90, 40, -30}, Transparency: 0.5},
		instanceOf(upright(vec{-20, -15, -35}, 6, grey)),
		instanceOf(upright(vec{-60, 0, -10}, 15, grey).reversed()),
	}
	frame.Instances[5].Role, frame.Instances[6].Role = scene.ViewWeapon, scene.OwnBody
	for i := range frame.Instances {
		frame.Instances[i].ID = uint32(i)
	}
	frame.Bones, frame.Styles = []mgl32.Mat4{mgl32.Ident4(), mgl32.Ident4()}, []float32{1, 0.5}
	frame.Lights = []scene.Light{{Position: vec{0, 0, 50}, Intensity: even(3000), Radius: 4, Direction: vec{0, 0, -1}, Inner: 30, Outer: 60}}
	frame.Sprites = []scene.Sprite{{Paint: scene.Paint{Glow: red, Opacity: 0.5, Color: even(1)}, Centre: vec{20, 20, 0}, Size: mgl32.Vec2{30, 30}}}
	frame.Beams = []scene.Beam{{Paint: scene.Paint{Glow: green}, Start: vec{30, -60, 10}, End: vec{60, 60, -20}, Width: 8}}
	frame.Decals = []scene.Decal{{Color: mgl32.Vec4{0, 0, 0, 1}, Centre: vec{100, -40, -40}, Normal: vec{-1, 0, 0}, Size: 60}}
	frame.Quads = []scene.Quad{{Area: image.Rect(0, 0, 4, 4), Texture: white}}
	frame.Sky, frame.Sun = evenSky(1), scene.Sun{Direction: vec{0, 0, 1}, Irradiance: even(1)}
	frame.Fog, frame.Bloom = scene.Fog{Density: 0.001, Color: even(0.8)}, 0.05
	return frame
}
