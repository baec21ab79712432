package client

import (
	"image"
	"time"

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
		Device: c.device(), VSync: c.settings.vsync.Get() && c.timedemo() == nil,
		Impatient: impatient, Finish: c.inLockstep() && c.timedemo() == nil,
	}
	frame, options := &c.video.Frame, c.picture.options(c.chooseScale())
	frame.Reset()
	frame.Size, frame.Seconds, frame.Options = size, c.now.Seconds(), options
	c.menus.scenery.measure(&c.video.Stats)
	var hasWorld bool
	if c.menuShown() {
		c.take.restart()
		hasWorld = c.drawScenery(frame, impatient)
		c.menus.Draw(frame, hasWorld)
		c.drawConsole(frame)
	} else {
		hasWorld = c.drawGame(frame, impatient)
	}
	if c.noteFrame(frame, impatient) {
		c.countFrame(hasWorld)
		c.video.Draw()
	}
	return nil
}

// drawGame reports whether the world is shown.
func (c *Client) drawGame(frame *scene.Frame, impatient bool) (hasWorld bool) {
	wait := worldReady
	if c.loading == nil || !impatient {
		wait = c.drawSession(frame, impatient)
	}
	c.menus.scenery.waited = wait
	if hasWorld = frame.World != nil && wait == worldReady; hasWorld {
		c.expose(frame)
	} else {
		c.take.restart()
	}
	if c.photo != nil {
		c.photo.ready = hasWorld && frame.Photo >= c.photo.paths
	}
	if impatient && (c.loadingShown() || wait != worldReady) {
		c.menus.DrawLoading(frame, c.progress(wait))
		c.drawConsole(frame)
	} else if c.photo == nil || !c.photo.ready {
		c.drawOverlay(frame, hasWorld)
	}
	return hasWorld
}

func (c *Client) drawConsole(frame *scene.Frame) {
	c.dropDown.Draw(frame, c.now-c.lastFrame, c.session == nil && !c.menus.inUse && c.loading == nil)
}

func (c *Client) device() video.Device {
	return video.Device{
		API: c.settings.api.Get(), HDR: c.picture.hdr.Get() && c.window != nil,
		MemoryLimit: c.settings.memoryLimit.Get() << 20, Restarts: c.restarts,
	}
}

// drawOverlay adds all that a photo is saved without.
func (c *Client) drawOverlay(frame *scene.Frame, hasWorld bool) {
	switch {
	case !hasWorld:
	case c.standsStill():
		c.drawPhotoPanel(frame)
	case c.camera == nil && c.demoCamera() == nil:
		c.drawHUD(frame)
	}
	c.drawPlaybackBar(frame)
	if live, ok := c.session.(*connection); ok && hasWorld && c.hud.inspect.Get() > 0 {
		c.dropDown.DrawInspection(frame, &live.inspector.shown)
	}
	if live, ok := c.session.(*connection); ok {
		if notice := live.notice(c.played); notice != "" && c.video.Settings.Impatient {
			c.dropDown.DrawNotice(frame, notice)
		}
		if hasWorld && c.network.graph.Get() {
			live.graph.Ping, live.graph.Behind = int(live.channel.RoundTrip()), int(live.drawnLead.Milliseconds())
			live.graph.Draw(frame, &c.dropDown.Font)
		}
	}
	if c.picture.profiler.Get() {
		c.drawProfiler(frame)
	}
	c.drawConsole(frame)
}

// drawSession returns what the world is still waiting for, if it cannot be shown yet.
func (c *Client) drawSession(frame *scene.Frame, impatient bool) worldWait {
	if !c.inWorld() {
		return worldReady
	}
	level := c.session.level()
	if !level.game.LoadLooks(!impatient) {
		return awaitsTextures
	}
	at := c.drawWorld(frame)
	if !c.drawWeather(frame, at, impatient) {
		frame.World = nil
		return awaitsSky
	}
	if impatient && !c.video.Compiled() {
		// Without a world the loading screen rests, and it says what is going on before a driver compiles more at first use.
		if c.video.Stats.Shaders < 1 || c.menus.scenery.waited != awaitsShaders && !c.menuShown() {
			frame.World = nil
		}
		level.stored = frame.World
		return awaitsShaders
	}
	if c.timedemo() != nil {
		frame.Seconds = at.Seconds()
	}
	// Copying a world to the device takes a frame of its own. A game that keeps its own time waits for its end.
	if _, live := c.session.(*connection); live && !level.shown && level.stored != frame.World {
		frame.Unseen, level.stored, level.shown = true, frame.World, c.inLockstep()
		return awaitsDevice
	}
	level.shown = true
	return worldReady
}

// drawWorld returns the server's time that it shows.
func (c *Client) drawWorld(frame *scene.Frame) time.Duration {
	view, at := c.presentView()
	level := c.session.level()
	level.game.HideEntities, level.drawnAt, level.drawnLead = !c.hud.entities.Get(), at, view.Lead
	level.game.HideWeapon, level.zoom = !c.hud.weapon.Get(), level.game.Zoom(view, at)
	level.game.YellowTeam = c.hud.teamColors.Get() == "yellow" && level.game.Standings().Mode.HasTeams()
	level.game.Draw(frame, view, c.horizontalFOV(frame.Size), at)
	return at
}
