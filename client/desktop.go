package client

import (
	"cmp"
	"time"

	"glint/client/internal/keys"
)

// chorePeriod is how often settings are saved, so that a crash loses few, and controllers are counted.
const chorePeriod = 3 * time.Second

// desktop is what the game has of the player's computer: its screens, controllers and files.
type desktop struct {
	display     display
	pads        gamepads
	mounts      mounts
	config      savedConfig
	labels      map[string]string // without a window, so that the HUD does not allocate
	begun       bool              // the config files and the command line have had their first turn, and may have started a game
	started     bool              // the config files and the command line's settings have run
	untilChores time.Duration
}

func (c *Client) registerDesktop() {
	if c.options.Warning != nil {
		c.warn(c.options.Warning)
	}
	c.desktop.labels = map[string]string{}
	c.registerDisplay()
	c.registerGamepads()
	c.registerMounts()
	c.registerOpen()
}

func (c *Client) endStartUp() {
	if c.window != nil {
		c.loadPadMappings()
	}
	c.followDisplay(0)
	c.desktop.started = true
}

// followDesktop applies what this step's input and commands have set.
func (c *Client) followDesktop(elapsed time.Duration) {
	c.followDisplay(elapsed)
	c.steer()
	if c.desktop.untilChores -= elapsed; c.window != nil && c.desktop.untilChores < 0 {
		c.desktop.untilChores = chorePeriod
		c.noticeGamepads(c.window.Gamepads())
		c.saveSettings()
	}
}

func (c *Client) closeDesktop() {
	c.revertDisplay()
	c.saveSettings()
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
	case event.Kind == keys.KindDrop:
		c.idleBuffer().AppendArgs([]string{openCommand, event.Path})
	case !event.Down:
		return false
	case ofPad && !c.input.Pad.Enabled.Get():
	case event.Alt && (event.Key == keys.Enter || event.Key == keys.KeypadEnter):
		if !event.Repeat {
			c.toggleBorderless()
		}
	default:
		c.desktop.pads.inHand = ofPad
		return false
	}
	return true
}

// keyLabel names a key by what is printed on it.
func (c *Client) keyLabel(key string) string {
	if c.window != nil {
		return c.window.KeyLabel(key)
	}
	if _, known := c.desktop.labels[key]; !known {
		c.desktop.labels[key] = keys.Label(key)
	}
	return c.desktop.labels[key]
}

// keyFor returns the label of a key that runs a command, on the device in the player's hands if that has one, or "".
func (c *Client) keyFor(command string) string {
	key := c.console.KeyFor(command)
	if c.desktop.pads.inHand {
		key = cmp.Or(c.console.ButtonFor(command), key)
	}
	return c.keyLabel(key)
}
