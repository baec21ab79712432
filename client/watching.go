package client

import (
	"errors"
	"math"
	"time"

	"glint/client/internal/keys"
	"glint/client/internal/ui"
	"glint/renderer/scene"
	"glint/sharedgame"
	"glint/sharedgame/console"
)

const (
	minDemoSpeed, maxDemoSpeed = 1.0 / 16, 16
	// barStay is how long the bar shows after a key.
	barStay = 3 * time.Second
)

var errNoDemo = errors.New("no demo is playing")

func (c *Client) registerDemos() {
	c.demoSpeed = c.console.Float("demo_speed", 1, minDemoSpeed, maxDemoSpeed, help("How fast demos play."))
	steering := func(run func(*console.Call, *playback) error) func(*console.Call) error {
		return func(call *console.Call) error {
			switch p, ok := c.session.(*playback); {
			case !ok:
				return errNoDemo
			case p.timedemo != nil:
				return errors.New("a timedemo cannot be steered")
			case p.export != nil:
				return errors.New("the demo is being exported; Space ends that")
			default:
				return run(call, p)
			}
		}
	}
	for _, command := range []console.Command{
		{Name: "seek", Usage: "[TIME | +TIME | -TIME | N%]", MaxArgs: 1, Run: steering(c.seek),
			Help: "Goes to a time in the demo, such as 90 or 1:30. Without one it prints the present time and the length."},
		{Name: "demo_pause", Run: steering(func(_ *console.Call, p *playback) error { p.held = !p.held; return nil }),
			Help: "Holds the demo, without photo mode, or lets it go on."},
		{Name: "demo_freecam", Run: steering(c.toggleDemoCamera), Help: "Frees the camera from the player while the demo goes on, or puts it back."},
		{Name: "demo_export", Usage: "NAME [FPS [SECONDS]]", MinArgs: 1, MaxArgs: 3, Run: steering(c.startExport),
			Help: "Writes the demo from here on to videos/NAME, as numbered pictures and sound.wav: 60 a second and to its end, unless told otherwise."},
	} {
		c.console.Register(command)
	}
}

// playDemoOn lets some time pass in the demo, if one is playing.
func (c *Client) playDemoOn(elapsed time.Duration) {
	p, ok := c.session.(*playback)
	switch {
	case !ok || p.timedemo != nil:
	case p.export != nil:
		p.at = p.export.advance()
	default:
		if c.fly(elapsed); p.shown && !p.held {
			p.at += time.Duration(float64(elapsed) * float64(c.demoSpeed.Get()))
		}
	}
}

// demoHeld reports whether a demo stands still outside photo mode, or for the lead-in of an export.
func (c *Client) demoHeld() bool {
	p, ok := c.session.(*playback)
	return ok && (p.export == nil && p.held || p.export != nil && p.export.drawn <= 0)
}

// demoCamera returns the camera that is free while a demo goes on, or nil.
func (c *Client) demoCamera() *freeCamera {
	if p, ok := c.session.(*playback); ok {
		return p.camera
	}
	return nil
}

func (c *Client) toggleDemoCamera(_ *console.Call, p *playback) error {
	view, _ := c.presentView()
	if c.placeCamera(nil); p.camera != nil {
		p.camera = nil
	} else {
		p.camera = &freeCamera{view: view, zoom: 1}
		p.camera.view.Angles[sharedgame.Roll] = 0
	}
	return nil
}

// pressPlayback steers a demo by a key, whatever that is bound to, and reports whether the key was for that.
func (c *Client) pressPlayback(key string) bool {
	p, ok := c.session.(*playback)
	switch {
	case !ok || p.timedemo != nil || c.standsStill():
		return false
	case p.export != nil:
		p.export.cancelled = p.export.cancelled || key == keys.Space || key == keys.PadA
		return true
	}
	switch key {
	case keys.Space, keys.PadA:
		c.runTyped("demo_pause")
	case keys.Left, keys.PadLeft:
		c.runTyped("seek -10")
	case keys.Right, keys.PadRight:
		c.runTyped("seek +10")
	case ",":
		c.runTyped("seek -0.025")
	case ".":
		c.runTyped("seek +0.025")
	case keys.Home:
		c.runTyped("seek 0")
	case keys.Up, keys.PadUp:
		c.shiftDemoSpeed(1)
	case keys.Down, keys.PadDown:
		c.shiftDemoSpeed(-1)
	case "f", keys.PadY:
		c.runTyped("demo_freecam")
	default:
		return false
	}
	p.barUntil = c.now + barStay
	return true
}

// shiftDemoSpeed goes to a power of two, so that the keys always lead back to 1.
func (c *Client) shiftDemoSpeed(doublings float64) {
	speed := math.Exp2(math.Round(math.Log2(float64(c.demoSpeed.Get()))) + doublings)
	c.demoSpeed.Set(float32(min(max(speed, minDemoSpeed), maxDemoSpeed)))
}

// playbackControls has the most needed first.
var playbackControls = [...]ui.Control{
	{Key: "Space", Does: "pause"}, {Key: "Left/Right", Does: "seek"}, {Key: "Up/Down", Does: "speed"},
	{Key: "F", Does: "free camera"}, {Key: ", .", Does: "step"}, {Key: "Pause", Does: "photo"},
}

func (c *Client) drawPlaybackBar(frame *scene.Frame) {
	p, ok := c.session.(*playback)
	if ok && p.barUntil == 0 && p.timedemo == nil && c.menus.inUse { // so that a new player learns of the keys
		p.barUntil = c.now + barStay
	}
	if ok && c.now < p.barUntil && p.export == nil && !c.standsStill() {
		c.dropDown.DrawPlaybackBar(frame, ui.PlaybackStatus{
			At: p.at - p.reel.Start, Length: p.reel.End - p.reel.Start, Speed: c.demoSpeed.Get(), Held: p.held, Controls: playbackControls[:],
		})
	}
}
