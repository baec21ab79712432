package client

import (
	"slices"
	"strings"

	"glint/client/internal/keys"
	"glint/sharedgame/console"
)

// consoleShown reports whether keys go to the console: it is open, or there is nothing else.
func (c *Client) consoleShown() bool { return c.dropDown.Open || c.session == nil }

func (c *Client) pollWindow() {
	if c.window == nil {
		return
	}
	c.events = c.takeDesktopEvents(c.window.Poll(c.events[:0]))
	for i := range c.events {
		c.handle(&c.events[i])
	}
	_, playing := c.session.(*connection)
	c.window.CaptureMouse((playing || c.paused() || c.demoCamera() != nil) && !c.consoleShown() && c.window.Focused())
}

func (c *Client) handle(event *keys.Event) {
	if c.typeChat(event) {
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
	case keys.KindClose:
		c.quit = true
	}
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
	toggles := event.Key == keys.Console || event.Key == keys.Escape || binding == toggleConsoleCommand
	if !event.Repeat {
		c.heldInGame = !c.consoleShown()
	}
	c.ignoreText = toggles || c.heldInGame
	switch {
	case event.Repeat && c.heldInGame: // nor is it typed into a console that a failure has opened
	case toggles:
		if !event.Repeat {
			c.toggleConsole()
		}
	case c.consoleShown() && !isFunctionKey(event.Key):
		c.dropDown.Press(event.Shortcut(), event.Ctrl)
	case event.Repeat, c.pressLens(event.Key), c.pressPlayback(event.Key):
	case strings.HasPrefix(binding, "+"):
		c.buttons.Key(event.Key, true)
	case binding != "":
		c.runTyped(binding)
	}
}

// maxTyped is how many keys' commands and typed lines can wait side by side. More queue behind the last.
const maxTyped = 16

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
