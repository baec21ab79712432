package client

import (
	"errors"

	"glint/assets"
	"glint/sharedgame/console"
)

// loading is a level that is read, and compiled if need be, while the old one goes on.
type loading struct {
	notice string
	done   chan struct{} // closed once level and err are set
	level  *assets.Level
	err    error
}

func (c *Client) load(name string) *loading {
	l := &loading{notice: "Loading " + name, done: make(chan struct{})}
	go func() {
		defer close(l.done)
		l.level, l.err = c.options.Library.Level(name)
	}()
	return l
}

// finished reports whether a load has ended. In lockstep, and without a window to keep alive, it waits for that.
func (c *Client) finished(l *loading) bool {
	if c.inLockstep() || c.window == nil && c.session == nil {
		<-l.done
	}
	select {
	case <-l.done:
		return true
	default:
		return false
	}
}

func (c *Client) startMap(call *console.Call) error {
	l := c.load(call.Args[0])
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
		conn, err := c.host.Start(l.level)
		if err != nil {
			return true, err
		}
		entered = c.newConnection(conn)
		c.enter(entered)
		return false, nil
	})
	return nil
}
