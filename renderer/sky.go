package renderer

import (
	"image"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"glint/renderer/internal/atlas"
	"glint/renderer/internal/gpu"
	"glint/renderer/internal/half"
	"glint/renderer/internal/skylight"
	"glint/renderer/internal/vk"
	"glint/renderer/scene"
)

// sky is the device's copy of a scene.Sky.
type sky struct {
	stored   *scene.Sky
	panorama vk.Image
	cells    gpu.Array[skylight.Cell]
	peaks    float32
	texels   [][4]uint16
}

// prepare makes sure that the sky can be bound.
func (s *sky) prepare(f *gpu.Frame) {
	if s.panorama.Size == (image.Point{}) {
		s.resize(f, image.Pt(1, 1))
	}
}

func (s *sky) resize(f *gpu.Frame, size image.Point) {
	old := s.panorama
	f.Retire(func() { f.GPU.DestroyImage(old) })
	var err error
	if s.panorama, err = f.GPU.NewImage(vk.ImageSpec{Format: vk.RGBA16F, Usage: vk.ImageSampled, Size: size}); f.Check(err) {
		f.Discard(s.panorama)
	}
}

// upload brings the copy up to the frame, and describes its sky and sun.
func (s *sky) upload(f *gpu.Frame, textures *atlas.Atlas, frame *scene.Frame, u *uniforms) {
	const leastRadius = 0.1 // in degrees
	sin := math.Sin(float64(mgl32.DegToRad(max(frame.Sun.Radius, leastRadius))) / 2)
	u.sunDirection, u.sunIrradiance, u.sunSpread = frame.Sun.Direction, frame.Sun.Irradiance, float32(2*sin*sin)
	u.flags |= flagIf(frame.Sun.Disc, frameSunDisc)
	if frame.Sky == nil {
		return
	}
	if frame.Sky != s.stored {
		s.store(f, frame.Sky)
	}
	u.skyRadiance, u.skyPeaks = frame.Sky.Radiance, s.peaks
	u.flags |= flagIf(frame.Sky.Panorama != nil, framePanorama)
	for i, face := range frame.Sky.Faces {
		u.skyFaces[i] = textures.Texture(face)
	}
	axes := frame.SkyAxes
	if axes == (mgl32.Mat3{}) {
		axes = mgl32.Ident3()
	}
	for i := range u.skyAxes {
		u.skyAxes[i] = axes.Col(i).Vec4(0)
	}
}

func (s *sky) store(f *gpu.Frame, next *scene.Sky) {
	var cells []skylight.Cell
	cells, s.peaks = skylight.Table(next)
	s.cells.Set(f, cells...)
	s.stored = next
	p := next.Panorama
	if p == nil {
		return
	}
	// A column from the other side at each end hides the seam.
	size := p.Size.Add(image.Pt(2, 0))
	if size != s.panorama.Size {
		s.resize(f, size)
	}
	s.texels = slices.Grow(s.texels[:0], size.X*size.Y)
	for row := range slices.Chunk(p.Pixels, p.Size.X) {
		for x := -1; x <= len(row); x++ {
			s.texels = append(s.texels, half.Color(row[(x+len(row))%len(row)]))
		}
	}
	if from, offset, ok := f.Stage(gpu.Bytes(s.texels)); ok {
		f.CopyToImage(s.panorama, 0, image.Rectangle{Max: size}, from, offset)
	}
}

func (s *sky) bind(d *descriptors, sampler vk.Sampler) {
	d[bindPanorama], d[bindSkyCells] = s.panorama.Sampled(sampler), s.cells.Buffer.Descriptor()
}

func (s *sky) destroy(g *gpu.GPU) {
	g.DestroyImage(s.panorama)
	s.cells.Destroy(g)
}
