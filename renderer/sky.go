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
	coming   chan *convertedSky // while one is converted beside the frames
}

// convertedSky is a sky in the device's formats.
type convertedSky struct {
	of     *scene.Sky
	cells  []skylight.Cell
	peaks  float32
	size   image.Point
	texels [][4]uint16
}

func convertSky(of *scene.Sky) *convertedSky {
	c := &convertedSky{of: of}
	c.cells, c.peaks = skylight.Table(of)
	if p := of.Panorama; p != nil {
		// A column from the other side at each end hides the seam.
		c.size = p.Size.Add(image.Pt(2, 0))
		c.texels = make([][4]uint16, 0, c.size.X*c.size.Y)
		for row := range slices.Chunk(p.Pixels, p.Size.X) {
			c.texels = append(c.texels, half.Color(row[len(row)-1]))
			for _, texel := range row {
				c.texels = append(c.texels, half.Color(texel))
			}
			c.texels = append(c.texels, half.Color(row[0]))
		}
	}
	return c
}

// follow brings the copy up to a frame's sky. Converting a panorama takes as long as several frames,
// so with mayLag the one before stands in meanwhile.
func (s *sky) follow(f *gpu.Frame, next *scene.Sky, mayLag bool) {
	if !mayLag || next == nil || next.Panorama == nil || s.stored == nil || s.stored.Panorama == nil || next == s.stored {
		if s.coming = nil; next != nil && next != s.stored {
			s.store(f, convertSky(next))
		}
		return
	}
	if len(s.coming) > 0 {
		s.store(f, <-s.coming)
		s.coming = nil
	}
	if s.coming == nil && next != s.stored {
		s.coming = make(chan *convertedSky, 1)
		go func(done chan<- *convertedSky) { done <- convertSky(next) }(s.coming)
	}
}

func (s *sky) store(f *gpu.Frame, c *convertedSky) {
	s.cells.Set(f, c.cells...)
	if s.stored, s.peaks = c.of, c.peaks; c.texels == nil {
		return
	}
	if c.size != s.panorama.Size {
		s.resize(f, c.size)
	}
	if from, offset, ok := f.Stage(gpu.Bytes(c.texels)); ok {
		f.CopyToImage(s.panorama, 0, image.Rectangle{Max: c.size}, from, offset)
	}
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

// describe gives the frame's sun, and the sky that follow has stored.
func (s *sky) describe(textures *atlas.Atlas, frame *scene.Frame, u *uniforms) {
	const leastRadius = 0.1 // in degrees
	sin := math.Sin(float64(mgl32.DegToRad(max(frame.Sun.Radius, leastRadius))) / 2)
	u.sunDirection, u.sunIrradiance, u.sunSpread = frame.Sun.Direction, frame.Sun.Irradiance, float32(2*sin*sin)
	u.flags |= flagIf(frame.Sun.Disc, frameSunDisc)
	if frame.Sky == nil {
		return
	}
	u.skyRadiance, u.skyPeaks = s.stored.Radiance, s.peaks
	u.flags |= flagIf(s.stored.Panorama != nil, framePanorama)
	for i, face := range s.stored.Faces {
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

func (s *sky) bind(d descriptors, sampler vk.Sampler) {
	d[bindPanorama], d[bindSkyCells] = s.panorama.Sampled(sampler), s.cells.Buffer.Descriptor()
}

func (s *sky) destroy(g *gpu.GPU) {
	g.DestroyImage(s.panorama)
	s.cells.Destroy(g)
}
