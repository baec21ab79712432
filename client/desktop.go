package client

import (
	"time"

	"glint/client/internal/keys"
)

// desktop is what the game has of the player's computer: its screens, controllers and files.
type desktop struct {
	display display
	mounts  mounts
	started bool // the config files and the command line's settings have run
	usesPad bool // the last press was a gamepad's
}

func (c *Client) registerDesktop() {
	c.registerDisplay()
	c.registerMounts()
}

func (c *Client) endStartUp() {
	c.followDisplay(0)
	c.desktop.started = true
}

// followDesktop applies what this step's commands have set.
func (c *Client) followDesktop(elapsed time.Duration) {
	c.followDisplay(elapsed)
}

// takeDesktopEvents acts on those that mean the same in the game, the console and the menus, and returns the others.
func (c *Client) takeDesktopEvents(events []keys.Event) []keys.Event {
	others := events[:0]
	for _, event := range events {
		if !c.takeDesktopEvent(&event) {
			others = append(others, event)
		}
	}
	return others
}

func (c *Client) takeDesktopEvent(event *keys.Event) (taken bool) {
	ofPad := event.Kind == keys.KindNudge || keys.IsPad(event.Key)
	switch {
	case event.Kind == keys.KindSticks:
		c.input.Pad.Sticks = event.Sticks
	case !event.Down:
		return false
	case ofPad && !c.input.Pad.Enabled.Get():
	case event.Alt && (event.Key == keys.Enter || event.Key == "KP_ENTER"):
		if !event.Repeat {
			c.toggleBorderless()
		}
	default:
		c.desktop.usesPad = ofPad
		return false
	}
	return true
}

// keyLabel names a key by what is printed on it.
func (c *Client) keyLabel(key string) string {
	if c.window == nil {
		return keys.Label(key)
	}
	return c.window.KeyLabel(key)
}

// keyFor returns the label of a key that runs a command, on the device in the player's hands if that has one, or "".
func (c *Client) keyFor(command string) string {
	bound := c.console.KeysFor(command)
	for _, key := range bound {
		if keys.IsPad(key) == c.desktop.usesPad {
			return c.keyLabel(key)
		}
	}
	if len(bound) == 0 || !c.desktop.usesPad {
		return ""
	}
	return c.keyLabel(bound[0])
}

// warn tells of something that the game goes on without.
func (c *Client) warn(err error) { c.log.Printf("warning: %v", err) }
