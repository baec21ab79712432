package client

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"math"
	"strings"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"glint/cgame"
	"glint/sharedgame"
	"glint/sharedgame/console"
)

// ownView returns what the player sees with their own eyes, and the server's time for it.
func (c *Client) ownView() (cgame.View, time.Duration) {
	view, at := c.session.view(c.played)
	game := c.session.level().game
	game.Motion = cgame.Motion{Bob: c.hud.bob.Get(), Sway: c.hud.sway.Get(), Shake: c.hud.shake.Get()}
	return game.Feel(view, at), at
}

// presentView returns where the world is seen from, and the server's time that it is seen at.
func (c *Client) presentView() (cgame.View, time.Duration) {
	view, at := c.frozen.view, c.frozen.at
	if !c.standsStill() {
		view, at = c.ownView()
	}
	switch {
	case c.flown():
		view.Eye, view.Angles = c.pause.camera.view.Eye, c.pause.camera.view.Angles
	case c.camera != nil:
		view.Eye, view.Angles = c.camera.Eye, c.camera.Angles
		view.Bodiless = true
	case c.demoCamera() != nil:
		view.Eye, view.Angles = c.demoCamera().view.Eye, c.demoCamera().view.Angles
	}
	view.Outside = view.Outside || c.flown() || c.camera != nil || c.demoCamera() != nil
	return view, at
}

func (c *Client) horizontalFOV(size image.Point) float32 {
	fov, widening := c.settings.fov.Get(), 1.0
	if c.settings.adjustFOV.Get() {
		widening = float64(size.X) / float64(size.Y) * 3 / 4
	}
	if c.pause != nil {
		widening /= float64(c.pause.camera.zoom)
	}
	if widening *= c.sightsZoom(); widening == 1 {
		return fov
	}
	return mgl32.RadToDeg(float32(2 * math.Atan(widening*math.Tan(float64(mgl32.DegToRad(fov))/2))))
}

// sightsZoom scales the view and the mouse while the player aims.
func (c *Client) sightsZoom() float64 {
	if c.session == nil {
		return 1
	}
	return float64(cmp.Or(c.session.level().zoom, 1))
}

func (c *Client) setCamera(call *console.Call) error {
	if len(call.Args) == 1 && strings.EqualFold(call.Args[0], "off") {
		c.placeCamera(nil)
		return nil
	}
	if len(call.Args) != 5 {
		return errors.New("usage: camera X Y Z PITCH YAW, or camera off")
	}
	n, err := call.Floats(0)
	if err != nil {
		return err
	}
	if !sharedgame.InWorld(mgl32.Vec3(n[:3])) {
		return fmt.Errorf("the world ends %d from its centre", sharedgame.WorldExtent)
	}
	c.placeCamera(&cgame.View{Eye: mgl32.Vec3(n[:3]), Angles: mgl32.Vec3{n[3], n[4], 0}})
	return nil
}

func (c *Client) placeCamera(view *cgame.View) {
	c.camera = view
	if c.pause != nil {
		c.pause.camera.flown = false
	}
}

func (c *Client) printView(call *console.Call) error {
	if !c.inWorld() {
		return errNoLevel
	}
	view, _ := c.presentView()
	call.Printf("camera %.0f %.0f %.0f %.1f %.1f\n", view.Eye[0], view.Eye[1], view.Eye[2], view.Angles[sharedgame.Pitch], view.Angles[sharedgame.Yaw])
	return nil
}
