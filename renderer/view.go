package renderer

import (
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"glint/renderer/scene"
)

// view is what the frames so far mean for the next: the last camera, and how long the history is.
type view struct {
	uniforms uniforms
	traced   uint32 // frames since the history was emptied
	seconds  float64
}

func (v *view) forget() { v.traced = 0 }

// advance sets the uniforms that follow from the camera and the clock.
func (v *view) advance(frame *scene.Frame) {
	u := &v.uniforms
	halfWidth := float32(math.Tan(float64(mgl32.DegToRad(frame.Camera.FOV)) / 2))
	u.previousCamera, u.camera = u.camera, newCameraRecord(&frame.Camera, halfWidth, frame.Size)
	if v.traced == 0 {
		u.previousCamera = u.camera
	}
	u.pixelAngle = 2 * halfWidth / float32(frame.Size.X)
	u.jitter = jitter(v.traced)
	u.number = v.traced
	u.elapsed = float32(max(frame.Seconds-v.seconds, 0))
	u.exposureBias = frame.ExposureBias
	v.seconds = frame.Seconds
	// The count wraps long before its square overflows in a shader, and never back to an empty history.
	if v.traced++; v.traced == 1<<15 {
		v.traced = 1 << 8
	}
}

func newCameraRecord(c *scene.Camera, halfWidth float32, size image.Point) cameraRecord {
	halfHeight := halfWidth * float32(size.Y) / float32(size.X)
	return cameraRecord{
		eye:     c.Eye.Vec4(0),
		forward: c.Axes.Col(0).Vec4(0),
		right:   c.Axes.Col(1).Mul(-halfWidth).Vec4(0),
		down:    c.Axes.Col(2).Mul(-halfHeight).Vec4(0),
	}
}

// jitter walks a lattice of eight points about a pixel's centre, with one in each row and column.
func jitter(frame uint32) mgl32.Vec2 {
	step := frame * 3
	return mgl32.Vec2{(float32(step%8) - 3.5) / 8, (float32((step*3+1)%8) - 3.5) / 8}
}
