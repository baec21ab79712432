package client

import (
	"image"
	"math"
	"slices"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"glint/cgame"
	"glint/client/internal/video"
	"glint/renderer/scene"
	"glint/sharedgame"
)

// backdropDemo holds the level and the view that are behind the main menu.
const backdropDemo = "demos/title.demo"

const (
	// A device that takes longer than slowFrame for the world would make the menu lag, so the world stands still.
	slowFrame = 80 * time.Millisecond
	// One that takes less than quickFrame for a modest backdrop gets it in the player's own quality.
	quickFrame = 12 * time.Millisecond
	// A world that stands still is traced settlingFrames times, for its noise to clear, while no input has come for quietTime.
	settlingFrames = 6
	quietTime      = 1500 * time.Millisecond
	// repaintTime is the longest between two pictures, since a window that has been covered may have lost its own.
	repaintTime = 3 * time.Second
)

// scenery is the world behind the menus, which must not slow them down.
type scenery struct {
	backdrop *backdrop
	still    *video.Still // of the backdrop, on a software driver

	held     sight // what the renderer can show again without tracing; zero for nothing
	settling int
	cost     time.Duration // of the last traced frame
	quick    bool
	inputAt  time.Duration
	waited   worldWait // as the loading screen last said

	quads     []scene.Quad // of the last picture
	paintedAt time.Duration
	resting   bool // the last frame was left out, for being the same
}

// sight is what a traced picture depends on.
type sight struct {
	canvas
	options scene.Options
	fov     float32
}

// canvas is the part of a sight with which the picture is lost, and not merely out of date.
type canvas struct {
	game       *cgame.Game
	size       image.Point
	device     video.Device
	recoveries int
}

// backdrop is a level that is seen from a slowly swaying camera. Its entities stand as a demo's first snapshot has them.
type backdrop struct {
	done  <-chan struct{} // closed once demo or err is set
	demo  *playback
	err   error
	shown time.Duration
}

// backdropGame returns nil until it has been read, and if it cannot be: the menu then does without.
func (c *Client) backdropGame() *cgame.Game {
	s := &c.menus.scenery
	if !c.menus.showsBackdrop.Get() {
		return nil
	}
	if s.backdrop == nil {
		b := new(backdrop)
		b.done = inBackground(func() { b.demo, b.err = c.openDemo(backdropDemo) })
		s.backdrop = b
	}
	if !c.finished(s.backdrop.done) || s.backdrop.err != nil {
		return nil
	}
	return s.backdrop.demo.game
}

// menuMusic is the backdrop's, while somebody is there to hear it.
func (c *Client) menuMusic() (name string) {
	if b := c.menus.scenery.backdrop; b != nil && c.menuShown() && c.focused() && isClosed(b.done) && b.err == nil {
		name, _ = b.demo.game.Music()
	}
	return name
}

func (c *Client) focused() bool { return c.window == nil || c.window.Focused() }

// drawBackdrop leaves the frame without a world until it has textures, a sky and shaders.
func (c *Client) drawBackdrop(frame *scene.Frame, game *cgame.Game, impatient bool) {
	const sway, period = 7, 70 // degrees and seconds
	b := c.menus.scenery.backdrop
	if !game.LoadLooks(!impatient) || impatient && c.video.Stats.Shaders < 1 {
		return
	}
	view, at := game.RecordedView(b.demo.at), b.demo.at+b.shown
	phase := 2 * math.Pi * b.shown.Seconds() / period
	view.Angles[sharedgame.Yaw] += float32(sway * math.Sin(phase))
	view.Eye = view.Eye.Add(mgl32.Vec3{0, 0, float32(sway * (1 - math.Cos(phase)))})
	view.Outside, view.Bodiless = true, true
	game.Draw(frame, view, c.horizontalFOV(frame.Size), at)
	if !game.DrawWeather(frame, c.weather.sky(c.wallClock()), at, !impatient) {
		frame.World = nil
		return
	}
	if c.menus.scenery.cost < slowFrame {
		b.shown += min(c.now-c.lastFrame, slowFrame)
	}
	if impatient && !c.menus.scenery.quick {
		frame.Scale, frame.Quality = 0.5, scene.Low
	}
}

// drawStillBackdrop reports whether the picture is there yet. It fills the frame, and what is over is cut off.
func (c *Client) drawStillBackdrop(frame *scene.Frame) bool {
	const width, height = 1024, 576
	s := &c.menus.scenery
	if game := c.backdropGame(); game == nil && (s.still == nil || !c.menus.showsBackdrop.Get()) {
		return false
	} else if s.still == nil {
		own := &scene.Frame{Size: image.Pt(width, height), Options: frame.Options}
		if c.drawBackdrop(own, game, true); own.World == nil {
			return false
		}
		own.Scale, own.Quality = 0.5, scene.Low
		s.still = video.StartStill(c.video.Settings.API, own, settlingFrames, func(err error) { c.log.Printf("warning: the menu's backdrop: %v", err) })
	}
	picture := s.still.Picture()
	if picture != nil {
		frame.Quads = append(frame.Quads, scene.Quad{
			Area: image.Rectangle{Max: frame.Size}, Texture: picture, Source: middlePart(picture.Rect.Size(), frame.Size), Color: mgl32.Vec4{1, 1, 1, 1},
		})
	}
	return picture != nil
}

// middlePart returns the largest part of a picture that has another's shape.
func middlePart(size, shape image.Point) image.Rectangle {
	part := image.Pt(min(size.X, size.Y*shape.X/shape.Y), min(size.Y, size.X*shape.Y/shape.X))
	return image.Rectangle{Max: part}.Add(size.Sub(part).Div(2))
}

func (c *Client) sightOf(game *cgame.Game, size image.Point) sight {
	return sight{canvas{game, size, c.video.Settings.Device, c.faults.recoveries}, c.picture.options(float32(c.picture.viewSize.Get())), c.settings.fov.Get()}
}

// measure notes what the last traced frame has cost. The first pass is left out, since a new level makes it long.
func (s *scenery) measure(stats *video.Stats) {
	const passesOf2D = 2
	if len(stats.Passes) <= passesOf2D {
		return
	}
	s.cost = 0
	for _, pass := range stats.Passes[1:] {
		s.cost += pass.Took
	}
	s.quick = s.quick || s.cost < quickFrame
}

// drawScenery puts a world behind the menu, and reports whether there is one.
func (c *Client) drawScenery(frame *scene.Frame, impatient bool) bool {
	s := &c.menus.scenery
	if c.session == nil && impatient && c.video.Stats.Software {
		return c.drawStillBackdrop(frame)
	}
	var game *cgame.Game
	if c.session == nil {
		game = c.backdropGame()
	} else if c.inWorld() {
		game = c.session.level().game
	}
	if game == nil {
		return false
	}
	now := c.sightOf(game, frame.Size)
	canHold := now.canvas == s.held.canvas && c.video.Compiled()
	if now != s.held || !canHold {
		s.settling = settlingFrames
	}
	watched := c.focused() || c.inWorld() && !c.heldByMenu()
	live := !impatient || s.cost > 0 && s.cost < slowFrame && watched
	if !live && (s.settling == 0 || c.now < s.inputAt+quietTime || c.displayRevertsIn() > 0) {
		frame.Again = canHold
		return canHold
	}
	c.video.Settings.Finish = c.video.Settings.Finish || !live // so that its cost is known before the next
	if c.session == nil {
		c.drawBackdrop(frame, game, impatient)
	} else if c.drawSession(frame, impatient) != worldReady {
		return false
	}
	if frame.World != nil {
		s.settling = max(s.settling-1, 0)
	}
	return frame.World != nil
}

// noteFrame reports whether a frame is worth drawing, which a menu or a loading screen that is the same as in the last is not.
func (c *Client) noteFrame(frame *scene.Frame, impatient bool) bool {
	s := &c.menus.scenery
	repaint := repaintTime
	if c.video.Stats.Shaders < 1 { // only a picture brings news of them
		repaint /= 10
	}
	if c.session != nil && s.still != nil {
		s.still.Stop()
	}
	last := s.held
	switch {
	case frame.Unseen:
		s.held = sight{}
	case frame.World != nil && c.session != nil:
		s.held, s.backdrop = c.sightOf(c.session.level().game, frame.Size), nil
	case frame.World != nil:
		s.held = c.sightOf(s.backdrop.demo.game, frame.Size)
	case !frame.Again:
		s.held = sight{}
	}
	s.resting = impatient && (c.menuShown() || c.loadingShown()) && frame.World == nil && last == s.held && c.video.Started() &&
		c.now < s.paintedAt+repaint && slices.Equal(frame.Quads, s.quads)
	if !s.resting {
		if s.quads, s.paintedAt = s.quads[:0], c.now; frame.World == nil {
			s.quads = append(s.quads, frame.Quads...)
		}
	}
	return !s.resting
}

// restPeriod returns how often a client is to wake while its menu rests, or 0 if it has more to do.
func (c *Client) restPeriod() time.Duration {
	switch {
	case !c.menus.scenery.resting || !c.menuShown() || len(c.menus.orders) > 0 || c.session != nil && !c.heldByMenu():
		return 0
	case c.focused():
		return time.Second / 60
	}
	return time.Second / 8
}
