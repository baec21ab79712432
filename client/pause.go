package client

import (
	"errors"
	"time"

	"glint/cgame"
	"glint/sharedgame/console"
)

// instant is the session's view, the server's time and the time of day.
type instant struct {
	view cgame.View
	at   time.Duration
	wall time.Time
}

// pause is a session that the player has stopped.
type pause struct {
	// A server first plays on for the few ticks until the picture lacks no entity, since the camera may fly anywhere.
	settled   bool
	announced bool // a frame has shown the panel
	camera    freeCamera
	restsAt   time.Duration // when a photo can begin, unless the view changes again
}

var errShared = errors.New("time cannot stand still in a game with others")

// standsStill reports whether the session's time does, and with it the server's.
func (c *Client) standsStill() bool { return c.photo != nil || c.paused() }

func (c *Client) paused() bool { return c.pause != nil && c.pause.settled }

// freeze comes before time stands still, after which no button may change the player's view.
func (c *Client) freeze() {
	if !c.standsStill() {
		c.frozen.view, c.frozen.at = c.ownView()
		c.frozen.wall = time.Now()
	}
}

// wallClock stands still with the session, since the sun may follow it.
func (c *Client) wallClock() time.Time {
	if c.standsStill() {
		return c.frozen.wall
	}
	return time.Now()
}

func (c *Client) togglePause(call *console.Call) error {
	switch {
	case c.photo != nil:
		c.photo = nil
	case c.pause != nil:
		c.pause = nil
		c.input.DropPresses()
	case !c.inWorld():
		return errNoLevel
	case c.sharesTime():
		return errShared
	case c.timedemo() != nil:
		return errors.New("a timedemo cannot be paused")
	case c.exporting() != nil:
		return errors.New("an export cannot be paused")
	default:
		p := &pause{camera: freeCamera{zoom: 1}}
		c.pause, c.subject = p, subject{}
		c.menus.Close()
		c.settlePause()
		call.Hold(func() (bool, error) { return c.pause != p || p.settled, nil })
	}
	return nil
}

func (c *Client) settlePause() {
	if c.pause == nil || c.pause.settled || !c.inWorld() {
		return
	}
	if live, ok := c.session.(*connection); !ok || live.showsAll(c.played) {
		c.freeze()
		c.pause.settled = true
	}
}

// thaw lets time go on until a level that has been replaced can be seen.
func (c *Client) thaw() {
	c.photo = nil
	if c.pause != nil {
		c.pause.settled = false
	}
}
