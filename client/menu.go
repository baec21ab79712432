package client

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"glint/client/internal/hud"
	"glint/client/internal/keys"
	"glint/client/internal/menu"
	"glint/sharedgame"
	"glint/sharedgame/console"
	"glint/sharedgame/netchan/udp"
)

// endingTime is how long the last view of a campaign stands before the menu comes.
const endingTime = 8 * time.Second

// menus is the client's side of the screens: when they show, and what they have asked for.
type menus struct {
	*menu.Menu
	autoPause, showsBackdrop *console.Var[bool]

	// inUse is false for scripts, which have the console where there is no session, until they ask for a menu.
	inUse bool
	// session is the one that the screens are about. The client's takes its place once that can be seen.
	session   session
	endedAt   time.Duration
	owesPause bool // the focus was lost during the loading screen

	orders   []*order
	running  *order
	pressing *console.Call // the menu_press whose keys the screens are taking, or nil
	failures []error       // of this step
	urgent   bool          // they are worth stopping a game for
	servers  []udp.Found

	scenery   scenery
	pictures  savePictures
	portraits portraits
	survey    *survey // nil until a screen asks for it
}

// order is commands that a screen has asked for.
type order struct {
	*console.Buffer
	done   func(worked bool)
	failed bool
}

func (c *Client) registerMenus() {
	c.menus.Menu = menu.New(menuGame{c}, hud.NewPage(c.options.Library, c.log))
	c.menus.inUse = !c.options.Headless && !c.options.Batch
	c.menus.autoPause = c.console.Bool("cl_autopause", true, kept("Opens the menu when a single player's window loses the focus, but not with dev_watch."))
	c.menus.showsBackdrop = c.console.Bool("menu_backdrop", true, kept("Shows a level behind the main menu."))
	c.console.Register(console.Command{Name: "menu", Usage: "[SCREEN | off]", MaxArgs: 1, Run: c.menuCommand, Complete: menu.Names,
		Help: "Opens the main menu or one of its screens, or closes it."})
	c.console.Register(console.Command{Name: "menu_press", Usage: "KEY...", MinArgs: 1, MaxArgs: -1, Run: c.pressInMenu,
		Help: "Presses keys in the open menu, and prints the screen and the row that are then in focus."})
}

func (c *Client) menuCommand(call *console.Call) error {
	name := "main"
	if len(call.Args) > 0 {
		name = strings.ToLower(call.Args[0])
	}
	c.menus.inUse = true
	if c.followMenus(); name == "off" {
		c.menus.Close()
		return nil
	}
	return c.openMenu(name)
}

func (c *Client) pressInMenu(call *console.Call) error {
	c.menus.pressing = call
	defer func() { c.menus.pressing = nil }()
	for _, name := range call.Args {
		key, ok := keys.Canonical(name)
		if !ok {
			return fmt.Errorf("there is no key %.40q", name)
		}
		if !c.menuShown() {
			return errors.New("the menu is closed")
		}
		isBinding := c.menus.WantsEveryKey()
		c.menus.Handle(&keys.Event{Kind: keys.KindKey, Key: key, Down: true})
		if typed, types := keys.Types(key); types && !isBinding && c.menuShown() {
			c.menus.Handle(&keys.Event{Kind: keys.KindText, Rune: typed})
		}
	}
	title, focus := c.menus.Where()
	call.Printf("%s > %s\n", title, focus)
	return nil
}

func (c *Client) openMenu(name string) error {
	if err := c.menus.Open(name); err != nil {
		return err
	}
	if e := c.exporting(); e != nil {
		e.cancelled = true
	}
	c.dropDown.Open, c.hud.chat.open, c.pause, c.photo = false, false, nil, nil
	c.releaseKeys()
	return nil
}

// entering reports whether a game or a demo that has been asked for is yet to be seen.
func (c *Client) entering() bool {
	return c.menus.inUse && (c.loading != nil && c.loading.done != nil || c.session != nil && c.session != c.menus.session && !c.session.level().shown)
}

// menuShown reports whether the menu is seen. Unless the console is open, it has the keys.
func (c *Client) menuShown() bool {
	return c.menus.IsOpen() && !c.entering() && (c.session == nil || c.session == c.menus.session)
}

// heldByMenu reports whether time stands still behind the menu or the loading screen. A match goes on, even with only bots.
func (c *Client) heldByMenu() bool {
	_, watching := c.session.(*playback)
	covered := c.menuShown() || c.entering() && c.loading != nil
	return covered && c.inWorld() && c.timedemo() == nil && (watching || !c.sharesTime() && !c.inCompany())
}

// escape is the way into the menu, and out of whatever has no end of its own.
func (c *Client) escape() {
	switch {
	case c.entering():
		c.cancelEntering()
	case c.timedemo() != nil:
		c.disconnect()
	case c.exporting() != nil:
		c.exporting().cancelled = true
	default:
		c.menus.inUse = true
		c.followMenus()
		_ = c.openMenu("main") // there is such a screen
	}
}

func (c *Client) cancelEntering() {
	for _, o := range c.menus.orders {
		o.failed = true
		o.Clear()
	}
	if c.loading != nil {
		c.loading = nil
	} else {
		c.disconnect()
	}
}

// pauseForFocus leaves alone those who expect the picture to go on: a photo, and a map that is being edited.
func (c *Client) pauseForFocus() {
	if c.menus.owesPause = c.entering(); c.menus.owesPause {
		return
	}
	_, playing := c.session.(*connection)
	alone := playing && c.inWorld() && !c.inCompany() && !c.sharesTime()
	if alone && c.menus.inUse && c.menus.autoPause.Get() && !c.settings.watch.Get() && !c.standsStill() && !c.menus.IsOpen() && !c.dropDown.Open {
		c.escape()
	}
}

// runOrders stops each at its first failure.
func (c *Client) runOrders() {
	m := &c.menus
	for _, o := range slices.Clone(m.orders) {
		m.running = o
		o.Run()
		if m.running = nil; !o.Idle() {
			continue
		}
		m.orders = slices.DeleteFunc(m.orders, func(other *order) bool { return other == o })
		if c.followSession(); o.done != nil { // failures come after it, since it may close the screens
			o.done(!o.failed)
		}
		m.Refresh()
	}
}

func (c *Client) followMenus() {
	if !c.menus.inUse {
		c.menus.failures, c.menus.urgent = nil, false
		return
	}
	c.followSession()
	c.reportFailures()
}

// followSession opens and closes the screens as sessions come and go.
func (c *Client) followSession() {
	m := &c.menus
	switch {
	case c.session == m.session:
	case c.session == nil:
		c.returnToMenu()
	case c.session.level().shown:
		m.session = c.session
		m.Close()
	}
	if !m.IsOpen() && (c.session == nil && c.loading == nil || c.displayRevertsIn() > 0 && !c.dropDown.Open) {
		_ = m.Open("main") // there is such a screen
	}
	if m.owesPause && !c.entering() {
		if m.owesPause = false; c.window == nil || !c.window.Focused() {
			c.pauseForFocus()
		}
	}
	c.followEnding()
	if m.IsOpen() {
		m.Follow()
	}
}

// returnToMenu goes back to where the session that has ended was started from.
func (c *Client) returnToMenu() {
	m, screen := &c.menus, "main"
	if p, ok := m.session.(*playback); ok && p.timedemo != nil {
		screen = "benchmark"
	} else if ok {
		screen = "demos"
	}
	m.session = nil
	_ = m.Open(screen) // there are such screens
}

func (c *Client) followEnding() {
	m := &c.menus
	live, ok := c.session.(*connection)
	if !ok || !c.inWorld() || !live.shown || live.player().Mode != sharedgame.MoveFrozen ||
		live.game.Standings().Mode.IsDeathmatch() || live.game.Status(live.drawnAt, live.drawnLead).Match.Spectating {
		m.endedAt = c.played
	} else if c.played-m.endedAt >= endingTime && !m.IsOpen() && !c.dropDown.Open {
		_ = c.openMenu("ending") // there is such a screen
	}
}
