package client

import (
	"errors"

	"glint/assets"
	"glint/sharedgame/console"
	"glint/sharedgame/netchan"
)

// loading is a level or a save that is read, and compiled if need be, while the old game goes on.
type loading struct {
	notice string
	done   chan struct{} // closed once the rest is set; nil for the level that the server reads behind an exit
	level  *assets.Level // nil for a save
	start  Starter
	err    error
}

func inBackground(name string, read func(*loading)) *loading {
	l := &loading{notice: loadingNotice(name), done: make(chan struct{})}
	go func() {
		defer close(l.done)
		read(l)
	}()
	return l
}

func loadingNotice(name string) string { return "Loading " + name }

func (c *Client) load(name string) *loading {
	return inBackground(name, func(l *loading) {
		l.level, l.err = c.options.Library.Level(name)
		l.start = func() (netchan.Conn, error) { return c.host.Start(l.level) }
	})
}

// finished reports whether a load has ended. In lockstep, and without a window to keep alive, it waits for that.
func (c *Client) finished(l *loading) bool {
	if c.inLockstep() || c.window == nil && c.session == nil {
		<-l.done
	}
	return isClosed(l.done)
}

func (c *Client) startMap(call *console.Call) error {
	c.startWhenLoaded(call, c.load(call.Args[0]))
	return nil
}

// startWhenLoaded holds a command's buffer until the player is in the world.
func (c *Client) startWhenLoaded(call *console.Call, l *loading) {
	c.loading = l
	var entered session
	call.Hold(func() (bool, error) {
		switch {
		case entered != nil:
			return c.session != entered || entered.level().shown, nil
		case c.loading != l:
			return true, errors.New("another command came first")
		case !c.finished(l):
			return false, nil
		}
		c.loading = nil
		if l.err != nil {
			return true, c.showFailure(l.err)
		}
		c.options.Library.Forget()
		conn, err := l.start()
		if err != nil {
			return true, err
		}
		entered = c.newConnection(conn)
		c.enter(entered)
		return false, nil
	})
}

// followExit shows a notice while the server reads the next level.
func (c *Client) followExit() {
	switch name := c.host.Loading(); {
	case name != "" && c.loading == nil:
		c.loading = &loading{notice: loadingNotice(name)}
	case name == "" && c.loading != nil && c.loading.done == nil:
		c.loading = nil
	}
}

// awaitsLevel reports whether the game stands still for a level that cannot be seen yet, so that nothing befalls a blind player.
func (c *Client) awaitsLevel() bool {
	_, hosting := c.session.(*connection)
	return hosting && !c.sharesTime() && (c.inWorld() && !c.session.level().shown || c.host.Loading() != "")
}
