package client

import (
	"cmp"
	"errors"
	"fmt"

	"glint/assets"
	"glint/client/internal/menu"
	"glint/sharedgame/console"
	"glint/sharedgame/netchan"
)

var errSuperseded = errors.New("another command came first")

// loading is a level, a save or a demo that is read, and compiled if need be, while the old game goes on.
type loading struct {
	name  string
	done  <-chan struct{} // closed once the rest is set; nil for the level that the server reads behind an exit
	level *assets.Level   // nil but for a map
	begin func() (session, error)
	err   error
}

func startLoading(name string, read func(*loading)) *loading {
	l := &loading{name: name}
	l.done = inBackground(func() { read(l) })
	return l
}

func (c *Client) loadMap(name string) *loading {
	return startLoading(name, func(l *loading) {
		l.level, l.err = c.options.Library.Level(name)
		l.begin = func() (session, error) { return c.sessionOver(c.host.Start(l.level)) }
	})
}

// sessionOver takes what starting the host's own server has returned.
func (c *Client) sessionOver(conn netchan.Conn, err error) (session, error) {
	if err != nil {
		return nil, err
	}
	return c.newConnection(conn), nil
}

func (c *Client) startMap(call *console.Call) error {
	c.enterWhenLoaded(call, c.loadMap(call.Args[0]))
	return nil
}

// enterWhenLoaded holds a command's buffer until a frame has shown the new session, or until a timedemo is over.
func (c *Client) enterWhenLoaded(call *console.Call, l *loading) {
	c.loading = l
	var entered session
	call.Hold(func() (done bool, err error) {
		switch {
		case entered != nil:
			return c.session != entered || entered.level().shown && c.timedemo() == nil, nil
		case c.loading != l:
			return true, errSuperseded
		case !c.finished(l.done):
			return false, nil
		}
		c.loading = nil
		if l.err != nil {
			return true, c.showFailure(l.err)
		}
		c.forgetContent()
		if entered, err = l.begin(); err != nil {
			return true, err
		}
		c.enter(entered)
		return false, nil
	})
}

// forgetContent has files read again when they are next needed: they may have been edited, or lie under a mod.
func (c *Client) forgetContent() {
	c.options.Library.Forget()
	c.hud.painter.RereadIcons()
}

// followExit shows the loading screen while the server reads the next level.
func (c *Client) followExit() {
	switch name := c.host.Loading(); {
	case name != "" && c.loading == nil:
		c.loading = &loading{name: name}
	case name == "" && c.loading != nil && c.loading.done == nil:
		c.loading = nil
	}
}

// awaitsLevel reports whether the game stands still for a level that cannot be seen yet, so that nothing befalls a blind player.
func (c *Client) awaitsLevel() bool {
	_, hosting := c.session.(*connection)
	return hosting && !c.sharesTime() && (c.inWorld() && !c.session.level().shown || c.host.Loading() != "")
}

// worldWait is what a level that has been read still lacks before it can be drawn.
type worldWait uint8

const (
	worldReady worldWait = iota
	awaitsTextures
	awaitsSky
	awaitsShaders
	awaitsDevice
)

// loadingShown reports whether the loading screen takes the place of the world.
func (c *Client) loadingShown() bool {
	return !c.menuShown() && (c.loading != nil || c.session != nil && !c.session.level().shown)
}

// progress gives each step a part of the bar, and fills that where the step can tell how far it is.
func (c *Client) progress(wait worldWait) menu.Progress {
	p := menu.Progress{Step: "Starting the game", Share: 0.3, CanCancel: c.entering()}
	if c.loading != nil {
		p.Title, p.Step, p.Share = c.loading.name, "Reading", 0.1
		return p
	}
	if game := c.session.level().game; game != nil {
		p.Title = cmp.Or(game.Standings().Title, game.Level.Name)
	}
	switch wait {
	case awaitsTextures:
		p.Step, p.Share = "Loading textures", 0.45
	case awaitsSky:
		p.Step, p.Share = "Computing the sky", 0.6
	case awaitsShaders:
		share := c.video.Stats.Shaders
		if p.Step, p.Share = "Compiling shaders", 0.65+0.3*share; share < 1 {
			p.Step += fmt.Sprintf(": %.0f%%", 100*share)
		}
	case awaitsDevice:
		p.Step, p.Share = "Loading textures", 0.95
	case worldReady:
	}
	if live, ok := c.session.(*connection); ok && live.notice(c.played) != "" {
		p.Title, p.Step, p.Share = live.remote.address, live.notice(c.played), 0.05
		if a := live.remote.arrival; a != nil && a.asked {
			if p.Share = 0.4; a.job == nil {
				download := a.fetcher.Progress()
				p.Share = 0.05 + 0.35*float32(download.Done)/float32(max(download.Total, 1))
			}
		}
	}
	return p
}
