package client

import (
	"math"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"glint/cgame"
	"glint/client/internal/input"
	"glint/client/internal/keys"
	"glint/sharedgame"
)

const (
	flightSpeed, fastFlightSpeed = 120, 480 // in units a second
	minZoom, maxZoom             = 0.5, 16
	// zoomCounts of the mouse double the zoom.
	zoomCounts = 300
	// A step of the wheel scales the focus by focusStep, and the aperture by apertureStep.
	focusStep, apertureStep = 1.08, 1.25
	// leastAperture is what the wheel opens a pinhole to.
	leastAperture = 0.1
)

// freeCamera flies through a paused level, or through a demo.
type freeCamera struct {
	view    cgame.View
	flown   bool // otherwise view is unused
	zoom    float32
	zooming bool // the mouse does, instead of turning
}

func (f *freeCamera) turn(by mgl32.Vec2) {
	angles := &f.view.Angles
	by = by.Mul(1 / max(f.zoom, 1))
	angles[sharedgame.Pitch] = mgl32.Clamp(angles[sharedgame.Pitch]+by[0], -90, 90)
	angles[sharedgame.Yaw] = float32(math.Remainder(float64(angles[sharedgame.Yaw]+by[1]), 360))
}

func (f *freeCamera) fly(flight input.Flight, seconds float32) {
	f.turn(flight.Turn.Mul(seconds))
	speed := float32(flightSpeed)
	if flight.Fast {
		speed = fastFlightSpeed
	}
	axes := sharedgame.Rotation(f.view.Angles)
	axes.SetCol(2, mgl32.Vec3{0, 0, 1})
	if eye := f.view.Eye.Add(axes.Mul3x1(flight.Move).Mul(speed * seconds)); sharedgame.InWorld(eye) {
		f.view.Eye = eye
	}
}

// steerable reports whether keys and mouse work a free camera.
func (c *Client) steerable() bool {
	if !c.standsStill() {
		return c.demoCamera() != nil && c.exporting() == nil
	}
	return c.paused() && c.photo == nil && c.photoMode.freeCamera.Get()
}

// flown reports whether the camera of a pause has left the view that it started from.
func (c *Client) flown() bool { return c.pause != nil && c.pause.camera.flown }

// takeOff returns the camera of the demo, or that of the pause at the present view.
func (c *Client) takeOff() *freeCamera {
	if !c.paused() {
		return c.demoCamera()
	}
	camera := &c.pause.camera
	camera.view, _ = c.presentView()
	camera.flown = true
	return camera
}

func (c *Client) fly(elapsed time.Duration) {
	if flight := c.input.Flight(); c.steerable() && flight != (input.Flight{Fast: flight.Fast}) {
		c.takeOff().fly(flight, float32(elapsed.Seconds()))
	}
}

// look takes counts of the mouse, to the right and down.
func (c *Client) look(dx, dy float64) {
	switch playing := !c.standsStill() && c.demoCamera() == nil; {
	case playing && c.pointWheel(dx, dy):
	case playing:
		c.input.Look(dx*c.sightsZoom(), dy*c.sightsZoom())
	case !c.steerable():
	case c.paused() && c.pause.camera.zooming:
		zoom := &c.pause.camera.zoom
		*zoom = mgl32.Clamp(*zoom*float32(math.Exp2(-dy/zoomCounts)), minZoom, maxZoom)
	default:
		pitch, yaw := c.input.MouseTurn(dx, dy)
		c.takeOff().turn(mgl32.Vec2{float32(pitch), float32(yaw)})
	}
}

// pressLens works the lens of a pause by the mouse or a gamepad, whatever they are bound to, and reports whether the key was for that.
func (c *Client) pressLens(key string) bool {
	if !c.paused() || c.photo != nil {
		return false
	}
	switch key {
	case keys.Mouse1, keys.PadRT:
		c.runTyped(autofocusCommand)
	case keys.Mouse2:
		c.pause.camera.zooming = true
	case keys.WheelUp, keys.PadUp:
		c.turnLensRing(1)
	case keys.WheelDown, keys.PadDown:
		c.turnLensRing(-1)
	default:
		return false
	}
	return true
}

func (c *Client) stopZooming() {
	if c.pause != nil {
		c.pause.camera.zooming = false
	}
}

func (c *Client) turnLensRing(steps float64) {
	focus, aperture := c.photoMode.focus, c.photoMode.aperture
	if !c.input.Flight().Fast {
		focus.Set(focus.Get() * float32(math.Pow(focusStep, steps)))
		return
	}
	radius := aperture.Get() * float32(math.Pow(apertureStep, steps))
	if steps > 0 {
		radius = max(radius, leastAperture)
	} else if radius < leastAperture {
		radius = 0
	}
	aperture.Set(radius)
}
