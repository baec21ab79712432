package client

import (
	"time"

	"glint/client/internal/rangefinder"
	"glint/client/internal/ui"
	"glint/renderer/scene"
	"glint/sharedgame"
	"glint/sharedgame/console"
)

const (
	// restTime is how long the view must be at rest for a photo to begin. A mouse moves in fits.
	restTime         = 250 * time.Millisecond
	autofocusCommand = "autofocus"
)

// The values of pt_accumulation_rendering.
const (
	noAccumulation = iota
	accumulationWithPanel
	bareAccumulation
)

// photoModeSettings is the cvars of a pause.
type photoModeSettings struct {
	accumulation, paths      *console.Var[int]
	freeCamera, depthOfField *console.Var[bool]
	aperture, focus          *console.Var[float32]
}

func newPhotoModeSettings(con *console.Console) photoModeSettings {
	return photoModeSettings{
		accumulation: con.Int("pt_accumulation_rendering", accumulationWithPanel, noAccumulation, bareAccumulation,
			kept("A pause turns the view into a photo: 0 never, 1 with its progress shown, 2 without.")),
		paths:        con.Int("pt_accumulation_rendering_framenum", 500, 1, maxPhotoPaths, kept("The paths a pixel at which photo mode is done.")),
		freeCamera:   con.Bool("pt_freecam", true, kept("In a pause the movement keys and the mouse fly the camera.")),
		depthOfField: con.Bool("pt_dof", true, kept("Photo mode blurs what is out of focus.")),
		aperture:     con.Float("pt_aperture", 2, 0, 32, help("The radius of photo mode's lens.")),
		focus:        con.Float("pt_focus", 200, 1, 2*sharedgame.WorldExtent, help("The depth at which photo mode is sharp.")),
	}
}

func (c *Client) inPhotoMode() bool {
	return c.paused() && c.photoMode.accumulation.Get() != noAccumulation
}

func (c *Client) autofocus(*console.Call) error {
	if !c.inWorld() {
		return errNoLevel
	}
	c.session.level().game.LoadLooks(true)
	frame := scene.Frame{Size: c.options.Size}
	c.drawWorld(&frame)
	c.photoMode.focus.Set(min(rangefinder.Depth(&frame), 2*sharedgame.WorldExtent))
	return nil
}

// expose makes a frame of the world part of a photo, if one is being taken. Any change starts it anew.
func (c *Client) expose(frame *scene.Frame) {
	s := &c.photoMode
	if c.inPhotoMode() && s.depthOfField.Get() {
		frame.Camera.Aperture, frame.Camera.Focus = s.aperture.Get(), s.focus.Get()
	}
	goal := s.paths.Get()
	commanded := c.photoCommanded()
	if commanded {
		goal = c.photo.paths
	} else if !c.inPhotoMode() {
		c.take.restart()
		return
	}

	changed, moved := c.subject.follow(frame, c.video.Settings.Device)
	if changed {
		c.take.restart()
	}
	if moved && !commanded {
		c.pause.restsAt = c.now + restTime
	}
	// A photo's first frame compiles a shader, so a player sees the panel before that.
	if !commanded && c.menus.inUse && !c.pause.announced {
		c.pause.announced = true
	} else if commanded || c.now >= c.pause.restsAt {
		c.take.advance(frame, goal)
	}
}

// photoControls names the default keys, the most needed first.
var photoControls = [...]ui.Control{
	{Key: "WASD", Does: "fly"}, {Key: "Click/Wheel", Does: "focus"}, {Key: "Shift+Wheel", Does: "aperture"},
	{Key: "RMB", Does: "zoom"}, {Key: "F12", Does: "save"}, {Key: "Pause", Does: "resume"},
}

// drawPhotoPanel shows how far a photo has come, until it is done.
func (c *Client) drawPhotoPanel(frame *scene.Frame) {
	status := ui.PhotoStatus{Paths: frame.Photo, Focus: frame.Camera.Focus, Aperture: frame.Camera.Aperture}
	switch mode, goal := c.photoMode.accumulation.Get(), c.photoMode.paths.Get(); {
	case c.photo != nil:
		status.Goal = c.photo.paths
	case mode == noAccumulation:
	case mode == accumulationWithPanel && frame.Photo < goal:
		status.Goal, status.Controls = goal, photoControls[:]
		if !c.photoMode.freeCamera.Get() {
			status.Controls = status.Controls[1:]
		}
		ui.DrawFocusMark(frame)
	default:
		return
	}
	c.dropDown.DrawPhotoPanel(frame, status)
}
