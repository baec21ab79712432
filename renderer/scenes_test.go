package renderer

import (
	"image"
	"image/color"
	"math"
	"sync"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/assettest"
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

func lamp(base scene.Material, radiance float32) scene.Material {
	base.Glow, base.Emission, base.Lamp = white, vec{radiance, radiance, radiance}, true
	return base
}

// panel is a parallelogram that faces along u × v, with one repeat of its texture.
type panel struct {
	centre, u, v vec // u and v reach from the centre to the edges
	material     scene.Material
}

func floor(m scene.Material) panel { return panel{vec{}, vec{1000, 0, 0}, vec{0, 1000, 0}, m} }

// overhead is a square that faces down.
func overhead(centre vec, half float32, m scene.Material) panel {
	return panel{centre, vec{0, half, 0}, vec{half, 0, 0}, m}
}

// screen fills the 90° view of a camera at the origin that looks along +X, with its texture upright.
func screen(distance float32, m scene.Material) panel {
	return panel{vec{distance, 0, 0}, vec{0, -distance, 0}, vec{0, 0, distance}, m}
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

// rig is a renderer whose every failure, and every complaint of the validation layer, fails the test.
type rig struct {
	*Renderer
	t *testing.T
}

func openRig(t *testing.T, api string) *Renderer {
	var mu sync.Mutex
	r, err := New(Options{API: api, Validate: func(message string) {
		mu.Lock()
		defer mu.Unlock()
		t.Errorf("validation: %s", message)
	}})
	if err != nil {
		assettest.Skip(t, err.Error())
	}
	t.Cleanup(r.Close)
	return r
}

func (r rig) draw(frame *scene.Frame, frames int) {
	r.t.Helper()
	for range frames {
		frame.Seconds += 0.025
		if err := r.Draw(frame); err != nil {
			r.t.Fatal(err)
		}
	}
}

func (r rig) radiance(frame *scene.Frame, frames int) Radiance {
	r.t.Helper()
	r.draw(frame, frames)
	picture, err := r.Radiance()
	if err != nil {
		r.t.Fatal(err)
	}
	return picture
}

func (r rig) picture(frame *scene.Frame, frames int) *image.NRGBA {
	r.t.Helper()
	r.draw(frame, frames)
	picture, err := r.Picture()
	if err != nil {
		r.t.Fatal(err)
	}
	return picture
}

func (p Radiance) at(x, y int) vec { return p.Pixels[y*p.Size.X+x] }

func (p Radiance) mean() (green float64) {
	for _, pixel := range p.Pixels {
		green += float64(pixel[1]) / float64(len(p.Pixels))
	}
	return green
}

// expectMean draws a new world and compares its mean radiance with a known answer, within 3%.
func (r rig) expectMean(what string, frame *scene.Frame, want float64) {
	r.t.Helper()
	if got := r.radiance(frame, 12).mean(); math.Abs(got-want) > 0.03*want+1e-6 {
		r.t.Errorf("%s: the radiance is %.5f, want %.5f", what, got, want)
	}
}

func (r rig) expectPixel(what string, p Radiance, x, y int, want vec) {
	r.t.Helper()
	if got := p.at(x, y); got.Sub(want).Len() > 0.03 {
		r.t.Errorf("%s: pixel %d, %d is %.3f, want %.3f", what, x, y, got, want)
	}
}
