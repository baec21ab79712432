package client

import (
	"fmt"
	"image"
	"regexp"
	"strconv"
	"strings"
	"time"

	"glint/client/internal/platform"
	"glint/sharedgame"
	"glint/sharedgame/console"
)

const (
	windowDisplay, borderlessDisplay = "window", "borderless"

	// displayTrial is how long a change lasts without vid_keep.
	displayTrial = 15 * time.Second
	// leastWindow is what a setting must give each side, so that the menu which undoes it can be read.
	leastWindow = 200
)

// display keeps the window and its cvars in step.
type display struct {
	kind, geometry *console.Var[string]
	monitor        *console.Var[int]

	now       displayState
	confirmed displayState  // to go back to
	left      time.Duration // of the trial; 0 without one
	visible   bool
	seen      image.Point // the picture's size when it was last looked at
}

// displayState has the cvars apart from the window, since --size overrides them for one run.
type displayState struct{ settings, window platform.Display }

func (c *Client) registerDisplay() {
	con, d := c.console, &c.desktop.display
	const trial = " A change reverts without vid_keep."
	d.kind = con.Choice("vid_display", windowDisplay, []string{windowDisplay, borderlessDisplay},
		kept("A window, or borderless over the whole monitor. Alt+Enter switches."+trial))
	d.monitor = con.Int("vid_monitor", 0, 0, 63, kept("The monitor, as vid_monitors numbers them."+trial))
	d.geometry = con.Checked("vid_geometry", "1280x720", fmt.Sprintf("WIDTHxHEIGHT, each from %d to %d", leastWindow, platform.MaxSide),
		func(text string) (string, bool) {
			size, ok := parseGeometry(text)
			return formatGeometry(size), ok
		}, kept("The window's size, which follows when it is dragged."+trial))
	con.Register(console.Command{Name: "vid_keep", Help: "Confirms a change of vid_display, vid_monitor or vid_geometry.",
		Run: func(*console.Call) error { c.keepDisplay(); return nil }})
	con.Register(console.Command{Name: "vid_revert", Help: "Undoes a change of the display that has not been confirmed.",
		Run: func(*console.Call) error { c.revertDisplay(); return nil }})
	con.Register(console.Command{Name: "vid_monitors", Help: "Lists the monitors.", Run: c.listMonitors})
}

func (c *Client) listMonitors(call *console.Call) error {
	if c.window == nil {
		call.Printf("Without a window no monitor is known.\n")
	}
	for i, monitor := range c.monitors() {
		var rate string
		if monitor.Refresh > 0 {
			rate = fmt.Sprintf(" at %d Hz", monitor.Refresh)
		}
		call.Printf("%d: %s, %s%s\n", i, monitor.Name, formatGeometry(monitor.Size), rate)
	}
	return nil
}

// parseGeometry ignores the position that Quake II's ports add.
func parseGeometry(text string) (size image.Point, ok bool) {
	match := regexp.MustCompile(`^(\d{1,5}) ?[xX×] ?(\d{1,5})(?:[-+]+\d+){0,2}$`).FindStringSubmatch(strings.TrimSpace(text))
	if match == nil {
		return size, false
	}
	size.X, _ = strconv.Atoi(match[1])
	size.Y, _ = strconv.Atoi(match[2])
	return size, min(size.X, size.Y) >= leastWindow && max(size.X, size.Y) <= platform.MaxSide
}

func formatGeometry(size image.Point) string { return fmt.Sprintf("%dx%d", size.X, size.Y) }

// monitors lists the screens, each with the sizes to offer for vid_geometry. It asks the window system, so it is not for every frame.
func (c *Client) monitors() []platform.Monitor {
	if c.window == nil {
		return nil
	}
	return c.window.Monitors()
}

// displayRevertsIn returns how long a change still waits for vid_keep, or 0 if none does.
func (c *Client) displayRevertsIn() time.Duration { return c.desktop.display.left }

func (d *display) settings() platform.Display {
	settings := platform.Display{Borderless: d.kind.Get() == borderlessDisplay, Monitor: d.monitor.Get()}
	width, height, _ := strings.Cut(d.geometry.Get(), "x")
	settings.Size.X, _ = strconv.Atoi(width) // the cvar has checked them
	settings.Size.Y, _ = strconv.Atoi(height)
	return settings
}

func (d *display) setKind(borderless bool) {
	if d.kind.Set(windowDisplay); borderless {
		d.kind.Set(borderlessDisplay)
	}
}

func (c *Client) followDisplay(elapsed time.Duration) {
	d := &c.desktop.display
	switch {
	case c.window == nil:
	case !d.visible:
		c.showFirstDisplay()
	case c.applyDisplay():
		if c.desktop.started && d.now.settings != d.confirmed.settings {
			d.left = displayTrial
			c.log.Printf("The display reverts in %.0f seconds unless vid_keep confirms it.", d.left.Seconds())
		} else {
			d.confirmed, d.left = d.now, 0
		}
	case d.left > 0:
		// While the game stalls, the player cannot answer.
		if elapsed = min(elapsed, sharedgame.MaxStall.Duration()); d.left > elapsed {
			d.left -= elapsed
		} else {
			c.revertDisplay()
		}
	default:
		c.followDraggedSize()
	}
}

func (c *Client) showFirstDisplay() {
	d := &c.desktop.display
	d.now = displayState{d.settings(), d.settings()}
	if !c.options.KeptDisplay {
		d.now.window.Borderless, d.now.window.Size = false, c.options.Size
	} else if monitors := c.monitors(); len(monitors) > 0 {
		// The size may have been kept on a larger screen, and the menus must be within reach.
		size, screen := &d.now.window.Size, monitors[0].Size
		if d.monitor.Get() < len(monitors) {
			screen = monitors[d.monitor.Get()].Size
		}
		size.X, size.Y = max(min(size.X, screen.X), leastWindow), max(min(size.Y, screen.Y), leastWindow)
	}
	d.confirmed, d.visible = d.now, true
	c.showDisplay()
}

// applyDisplay gives the window those cvars that have changed, and reports whether any has.
func (c *Client) applyDisplay() bool {
	d := &c.desktop.display
	settings, before, window := d.settings(), d.now.settings, &d.now.window
	if settings == before {
		return false
	}
	if settings.Borderless != before.Borderless {
		window.Borderless = settings.Borderless
	}
	if settings.Size != before.Size {
		window.Size = settings.Size
	}
	window.Monitor, d.now.settings = settings.Monitor, settings
	c.showDisplay()
	return true
}

func (c *Client) showDisplay() {
	d := &c.desktop.display
	if number := d.now.window.Monitor; number > 0 && number >= len(c.monitors()) {
		c.log.Printf("warning: vid_monitor: there is no monitor %d; using the first", number)
	}
	c.window.Show(d.now.window)
	d.seen = image.Pt(c.window.Size())
}

// followDraggedSize keeps a size that the player has given the window by hand.
func (c *Client) followDraggedSize() {
	d := &c.desktop.display
	if picture := image.Pt(c.window.Size()); picture != d.seen {
		d.seen = picture
		if size, free := c.window.FreeSize(); free && size != d.now.window.Size {
			d.geometry.Set(formatGeometry(size))
			d.now.window.Size, d.now.settings = size, d.settings()
			d.confirmed = d.now
		}
	}
}

func (c *Client) keepDisplay() {
	d := &c.desktop.display
	if d.visible {
		c.applyDisplay() // for a change on the same line
	}
	d.confirmed, d.left = d.now, 0
}

func (c *Client) revertDisplay() {
	d := &c.desktop.display
	if d.visible {
		c.followDisplay(0)
	}
	if d.left == 0 {
		return
	}
	d.now, d.left = d.confirmed, 0
	d.setKind(d.now.settings.Borderless)
	d.monitor.Set(d.now.settings.Monitor)
	d.geometry.Set(formatGeometry(d.now.settings.Size))
	c.showDisplay()
	c.log.Print("The display is as it was.")
}

// toggleBorderless needs no confirming, since the same keys undo it.
func (c *Client) toggleBorderless() {
	d := &c.desktop.display
	borderless := !d.now.window.Borderless
	d.setKind(borderless)
	d.now.window.Borderless, d.now.settings.Borderless = borderless, borderless
	d.confirmed.window.Borderless, d.confirmed.settings.Borderless = borderless, borderless
	if d.now == d.confirmed {
		d.left = 0
	}
	c.showDisplay()
}
