package client

import (
	"fmt"
	"image"
	"math"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"glint/cgame"
	"glint/client/internal/video"
	"glint/renderer"
	"glint/renderer/scene"
)

func (c *Client) videoBusy() bool { return c.video != nil && c.video.Busy() }

// settleVideo waits for the renderer's present job.
func (c *Client) settleVideo() error {
	if c.video != nil {
		c.video.Wait(nil)
	}
	return c.checkVideo()
}

// checkVideo returns what has stopped an idle renderer, unless going back to the last way of tracing,
// or to the console from a level that was too much for it, may mend that.
func (c *Client) checkVideo() error {
	if c.video == nil {
		return nil
	}
	err, tried := c.video.Err(), c.video.Settings.API
	switch {
	case err == nil:
		if c.video.Compiled() {
			c.workingAPI = tried
		}
		return nil
	case c.workingAPI != "" && c.workingAPI != tried:
		c.fail(fmt.Errorf("%w; going back to ray_tracing_api %s", err, c.workingAPI))
		c.settings.api.Set(c.workingAPI)
	case c.video.Started() && c.session != nil:
		c.fail(err)
		c.disconnect()
	default:
		return err
	}
	c.video.Recover()
	return nil
}

func (c *Client) startVideo() {
	var window renderer.Window
	if c.window != nil {
		window = c.window
	}
	var validate func(string)
	if c.settings.validate.Get() {
		validate = func(message string) { c.log.Printf("warning: vulkan validation: %s", message) }
	}
	c.video = video.Start(window, validate)
}

// pictureSize is zero while the window is minimised.
func (c *Client) pictureSize() image.Point {
	if c.window == nil {
		return c.options.Size
	}
	return image.Pt(c.window.Size())
}

// draw hands the idle renderer a new frame.
func (c *Client) draw() error {
	if err := c.checkVideo(); err != nil {
		return err
	}
	size := c.pictureSize()
	if c.settings.noRefresh.Get() || size.X == 0 || size.Y == 0 {
		if c.inWorld() {
			c.session.level().shown = true
		}
		return nil
	}
	if c.video == nil {
		c.startVideo()
	}
	// A window that keeps its own time waits for neither textures nor shaders.
	impatient := c.window != nil && !c.inLockstep()
	c.video.Settings = video.Settings{
		API: c.settings.api.Get(), VSync: c.settings.vsync.Get() && c.timedemo() == nil,
		Impatient: impatient, Finish: c.inLockstep() && c.timedemo() == nil,
	}
	frame := &c.video.Frame
	frame.Reset()
	frame.Size, frame.Seconds, frame.Options = size, c.now.Seconds(), c.picture.options()
	notice := c.drawSession(frame, impatient)
	if c.loading != nil {
		notice = c.loading.notice
	}
	if ready := c.expose(frame, notice == ""); !ready {
		if notice != "" && impatient {
			c.dropDown.DrawNotice(frame, notice)
		}
		c.dropDown.Draw(frame, c.now-c.lastFrame, c.session == nil)
	}
	c.video.Draw()
	return nil
}

// drawSession returns what the world is still waiting for, if it cannot be shown yet.
func (c *Client) drawSession(frame *scene.Frame, impatient bool) (notice string) {
	if !c.inWorld() {
		return ""
	}
	level := c.session.level()
	if !level.game.LoadLooks(!impatient) {
		return "Loading textures"
	}
	view, at := c.presentView()
	level.game.Draw(frame, view, c.horizontalFOV(frame.Size), at)
	if impatient && !c.video.Compiled() {
		return "Compiling shaders"
	}
	if c.camera == nil && c.photo == nil && c.settings.showCrosshair.Get() {
		cgame.DrawCrosshair(frame)
	}
	if c.timedemo() != nil {
		frame.Seconds = at.Seconds()
	}
	level.shown = true
	return ""
}

// presentView returns where the world is seen from, and the server's time that it is seen at.
func (c *Client) presentView() (cgame.View, time.Duration) {
	view, at := c.session.view(c.played)
	if c.camera != nil {
		view = *c.camera
	}
	return view, at
}

func (c *Client) horizontalFOV(size image.Point) float32 {
	fov := c.settings.fov.Get()
	if !c.settings.adjustFOV.Get() {
		return fov
	}
	widening := float64(size.X) / float64(size.Y) * 3 / 4
	return mgl32.RadToDeg(float32(2 * math.Atan(widening*math.Tan(float64(mgl32.DegToRad(fov))/2))))
}
