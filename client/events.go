package client

import (
	"slices"
	"strings"

	"glint/client/internal/keys"
	"glint/sharedgame/console"
)

// consoleShown reports whether keys go to the console: it is open, or there is nothing else.
func (c *Client) consoleShown() bool { return c.dropDown.Open || c.session == nil && !c.menus.inUse }

func (c *Client) pollWindow() {
	if c.window == nil {
		return
	}
	c.events = c.takeDesktopEvents(c.window.Poll(c.events[:0]))
	for i := range c.events {
		c.handle(&c.events[i])
	}
	_, playing := c.session.(*connection)
	c.window.CaptureMouse((playing || c.paused() || c.demoCamera() != nil) && !c.consoleShown() && !c.menuShown() && !c.entering() && c.window.Focused())
}

func (c *Client) handle(event *keys.Event) {
	if c.workMenu(event) || c.typeChat(event) {
		return
	}
	switch event.Kind {
	case keys.KindKey:
		c.handleKey(event)
	case keys.KindText:
		if c.consoleShown() && !c.ignoreText {
			c.dropDown.Type(event.Rune)
		}
	case keys.KindMotion:
		c.look(event.DX, event.DY)
	case keys.KindFocusLost:
		c.releaseKeys()
		c.stopZooming()
		c.pauseForFocus()
	case keys.KindClose:
		c.quit = true
	}
}

// workMenu gives an event to the menu if that is shown and takes it, and reports whether so.
func (c *Client) workMenu(event *keys.Event) bool {
	if !c.menuShown() || c.consoleShown() {
		return false
	}
	switch event.Kind {
	case keys.KindKey:
		if !event.Down {
			c.buttons.Key(event.Key, false)
		} else if c.bypassesMenu(event.Key) && !c.menus.WantsEveryKey() {
			return false
		} else if !event.Repeat {
			c.heldInGame, c.ignoreText = false, c.menus.WantsEveryKey()
		} else if c.heldInGame {
			return true
		}
	case keys.KindText:
		if c.ignoreText {
			return true
		}
	case keys.KindMotion:
		return true
	case keys.KindPointer, keys.KindNudge:
	default:
		return false
	}
	c.menus.scenery.inputAt = c.now
	if c.menus.Handle(event); !c.menuShown() {
		c.input.DropPresses()
	}
	return true
}

// bypassesMenu picks out the console's keys, and the function keys.
func (c *Client) bypassesMenu(key string) bool {
	return key == keys.Console || isFunctionKey(key) || c.console.Binding(key) == toggleConsoleCommand && key != keys.Escape
}

func (c *Client) handleKey(event *keys.Event) {
	if !event.Down {
		c.buttons.Key(event.Key, false)
		if event.Key == keys.Mouse2 {
			c.stopZooming()
		}
		return
	}
	binding := c.console.Binding(event.Key)
	escapes := event.Key == keys.Escape || event.Key == keys.PadStart || event.Key == keys.PadB && (c.entering() || c.timedemo() != nil) ||
		c.entering() && !c.consoleShown() && c.menus.ClicksCancel(event)
	toggles := event.Key == keys.Console || escapes || binding == toggleConsoleCommand
	if !event.Repeat {
		c.heldInGame = !c.consoleShown()
	}
	c.ignoreText = toggles || c.heldInGame
	switch {
	case event.Repeat && c.heldInGame: // nor is it typed into a console that a script has opened
	case toggles && event.Repeat:
	case escapes && !c.consoleShown():
		c.escape()
	case toggles:
		c.toggleConsole()
	case c.consoleShown() && !isFunctionKey(event.Key):
		c.dropDown.Press(event.Shortcut(), event.Ctrl)
	case event.Repeat, c.pressLens(event.Key), c.pressPlayback(event.Key):
	case strings.HasPrefix(binding, "+"):
		c.buttons.Key(event.Key, true)
	case binding != "":
		c.idleBuffer().AppendBinding(event.Key)
	}
}

// maxTyped is how many keys' commands and typed lines can wait side by side. More queue behind the last.
const maxTyped = 16

// runTyped runs a text as the user's own, so it must come from no binding, cvar or file.
func (c *Client) runTyped(text string) { c.idleBuffer().Append(text) }

func (c *Client) idleBuffer() *console.Buffer {
	idle := slices.IndexFunc(c.typed, (*console.Buffer).Idle)
	if idle < 0 {
		if len(c.typed) < maxTyped {
			c.typed = append(c.typed, c.console.NewBuffer())
		}
		idle = len(c.typed) - 1
	}
	return c.typed[idle]
}

func (c *Client) eachBuffer(do func(*console.Buffer)) {
	do(c.buttons)
	for _, buffer := range c.typed {
		do(buffer)
	}
	do(c.script)
}

// isFunctionKey picks out F1 to F12, whose bindings work at the console too.
func isFunctionKey(key string) bool { return len(key) > 1 && key[0] == 'F' }

const toggleConsoleCommand = "toggleconsole"

func (c *Client) toggleConsole() {
	c.dropDown.Open = !c.consoleShown()
	c.releaseKeys()
}

// releaseKeys is for when the keys are taken from the game. The wheel then chooses nothing.
func (c *Client) releaseKeys() {
	c.hud.painter.Wheel.Cancel()
	c.buttons.ReleaseKeys()
}
