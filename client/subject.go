package client

import (
	"image"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"glint/client/internal/video"
	"glint/renderer/scene"
)

// subject is all of a frame that the paths of a photo depend on.
type subject struct {
	setUp setUp

	styles    []float32
	instances []scene.Instance
	bones     []mgl32.Mat4
	lights    []scene.Light
	sprites   []scene.Sprite
	beams     []scene.Beam
	decals    []scene.Decal
}

type setUp struct {
	device  video.Device
	size    image.Point
	options scene.Options
	world   *scene.World
	camera  scene.Camera

	time         float64
	textureFrame int
	sky          *scene.Sky
	skyAxes      mgl32.Mat3
	sun          scene.Sun
	fog          scene.Fog
}

// follow takes the next frame, and reports whether anything differs from the last, and whether the view does.
func (s *subject) follow(f *scene.Frame, device video.Device) (changed, moved bool) {
	old := s.setUp
	// The other options act on the finished sum.
	options := scene.Options{Quality: f.Quality, Nearest: f.Nearest, Show: f.Show}
	s.setUp = setUp{device, f.Size, options, f.World, f.Camera, f.Time, f.TextureFrame, f.Sky, f.SkyAxes, f.Sun, f.Fog}
	differs := [...]bool{
		s.setUp != old, update(&s.styles, f.Styles), update(&s.instances, f.Instances), update(&s.bones, f.Bones),
		update(&s.lights, f.Lights), update(&s.sprites, f.Sprites), update(&s.beams, f.Beams), update(&s.decals, f.Decals),
	}
	was, is := &old.camera, &f.Camera
	return slices.Contains(differs[:], true), old.world != nil && (was.Eye != is.Eye || was.Axes != is.Axes || was.FOV != is.FOV)
}

// update copies a list, and reports whether it was another.
func update[T comparable](kept *[]T, list []T) bool {
	differs := !slices.Equal(*kept, list)
	*kept = append((*kept)[:0], list...)
	return differs
}
