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
func showing(texture scene.Texture) scene.Material {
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

// squareFormFactor is that from a point to a parallel square centred above it.
func squareFormFactor(half, height float64) float64 {
	k := half / math.Hypot(half, height)
	return 4 / math.Pi * k * math.Atan(k)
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
