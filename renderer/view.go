package renderer

import (
	"cmp"
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"glint/renderer/scene"
)

// view is what the frames so far mean for the next: the last camera, and how long the history is.
type view struct {
	camera  cameraRecord
	size    [2]int32
	traced  uint32 // real-time frames since the history was emptied
	seconds float64

	take  uint32
	paths int // in the photo of that take; 0 if the last frame was none
}

func (v *view) forget() { v.traced, v.paths = 0, 0 }

func (v *view) empty() bool { return v.traced == 0 && v.paths == 0 }

// describe sets the uniforms that follow from the camera, the clocks and the options.
func (v *view) describe(u *uniforms, frame *scene.Frame) {
	size := frame.TracedSize()
	u.camera, u.size = newCameraRecord(&frame.Camera, frame.Size), point(size)
	if v.traced == 0 {
		v.camera, v.size = u.camera, u.size
	}
	u.previousCamera, u.previousSize = v.camera, v.size
	u.pixelAngle = 2 * u.camera.right.Len() / float32(size.X)
	u.aperture, u.focus = frame.Camera.Aperture, max(frame.Camera.Focus, 1)
	u.jitter, u.number = jitter(v.traced), v.traced

	// Warp and waves jump once in this many seconds, and so keep their precision.
	const timeWraps = 6400
	u.time = float32(math.Mod(frame.Time, timeWraps))
	u.elapsed, v.seconds = float32(max(frame.Seconds-v.seconds, 0)), frame.Seconds

	p := presetOf(frame.Quality)
	u.eyeDepth, u.candidates, u.bounces, u.sharedRoughness = p.eyeDepth, p.candidates, p.bounces, p.sharedRoughness
	u.flags |= flagIf(frame.Nearest, frameNearest)
	u.exposureBias = frame.ExposureBias
	if frame.Photo == 0 {
		u.show = uint32(frame.Show)
	}
	if u.show == uint32(scene.Finished) {
		u.bloom = frame.Bloom
	}
	describeFog(u, frame)
}

// advance makes a real-time frame the last.
func (v *view) advance(u *uniforms) {
	v.camera, v.size, v.paths = u.camera, u.size, 0
	// The count wraps long before its square overflows in a shader, and never back to an empty history.
	if v.traced++; v.traced == 1<<15 {
		v.traced = 1 << 8
	}
}

// expose returns the run of paths that a frame adds to the photo.
func (v *view) expose(frame *scene.Frame) (from, to int) {
	if frame.Take != v.take {
		v.take, v.paths = frame.Take, 0
	}
	from, v.paths = v.paths, max(v.paths, frame.Photo)
	return from, v.paths
}

func describeFog(u *uniforms, frame *scene.Frame) {
	fog, within := frame.Fog, frame.Camera.Within
	if within != (scene.Volume{}) {
		const murkForward = 0.5
		fog = scene.Fog{Density: within.Haze, Color: within.Color, Forward: murkForward}
	}
	u.absorption, u.fogColor, u.fogDensity, u.fogForward = within.Absorption, fog.Color, fog.Density, mgl32.Clamp(fog.Forward, 0, 0.9)
	if fog.Height > 0 {
		const mostHalvings = 30
		u.fogFalloff = 1 / fog.Height
		u.fogDensity *= float32(math.Exp(float64(mgl32.Clamp((fog.Base-frame.Camera.Eye[2])/fog.Height, -mostHalvings, mostHalvings))))
	}
}

// describeDisplay sets the range of the output. That of high dynamic range is scRGB, whose 1 is 80 nits.
func describeDisplay(u *uniforms, frame *scene.Frame, hdr bool) {
	const scRGBNits = 80
	u.outputSize, u.headroom, u.white = point(frame.Size), 1, 1
	if hdr {
		u.headroom, u.white = max(frame.Headroom, 1), cmp.Or(frame.White, scRGBNits)/scRGBNits
	}
}

func newCameraRecord(c *scene.Camera, size image.Point) cameraRecord {
	halfWidth := float32(math.Tan(float64(mgl32.DegToRad(c.FOV)) / 2))
	halfHeight := halfWidth * float32(size.Y) / float32(size.X)
	return cameraRecord{
		eye:     c.Eye.Vec4(0),
		forward: c.Axes.Col(0).Vec4(0),
		right:   c.Axes.Col(1).Mul(-halfWidth).Vec4(0),
		down:    c.Axes.Col(2).Mul(-halfHeight).Vec4(0),
	}
}

// jitter walks a lattice about a pixel's centre, with one point in each row and column,
// in steps near to those of the R2 sequence.
func jitter(frame uint32) mgl32.Vec2 {
	const points = 37
	offset := func(step uint32) float32 { return (float32((frame*step+points/2)%points)+0.5)/points - 0.5 }
	return mgl32.Vec2{offset(28), offset(21)}
}

func point(p image.Point) [2]int32 { return [2]int32{int32(p.X), int32(p.Y)} }
