package client

import (
	"errors"
	"io"
	"time"

	"glint/assets"
	"glint/cgame"
	"glint/renderer/scene"
	"glint/sharedgame"
	"glint/sharedgame/protocol"
)

// session is where snapshots come from: a server or a demo.
type session interface {
	level() *levelView
	// next applies one message that is due by now, and reports false once there is none.
	// An error ends the session, io.EOF in an orderly way.
	next(now time.Duration) (protocol.Update, bool, error)
	// view returns the player's view, and the server's time to show everything else at.
	view(now time.Duration) (cgame.View, time.Duration)
	// player returns the player's movement, as up to date as it is known.
	player() *sharedgame.MoveState
	close()
}

// levelView is what a session has been told.
type levelView struct {
	stream    *protocol.Stream
	library   *assets.Library // the player's own, or that with what a server has sent
	game      *cgame.Game     // nil before the gamestate
	shown     bool            // a frame has shown the world, or would have if anything were drawn
	stored    *scene.World    // the last that was copied to the device before it was shown
	zoom      float32         // of the sights in the last frame
	drawnAt   time.Duration   // the server's time in the last frame
	drawnLead time.Duration   // of the player's own time over that
}

func (l *levelView) level() *levelView { return l }

var errNoLevel = errors.New("no map is running")

func (c *Client) inWorld() bool {
	return c.session != nil && c.session.level().stream.Snapshots.Newest() != nil
}

// enter replaces the session.
func (c *Client) enter(s session) {
	c.leave(nil)
	c.session, c.loading = s, nil
	c.input.Reset()
}

// leave ends the session, because of a failure if why is not nil.
func (c *Client) leave(why error) {
	if why != nil {
		c.fail(why)
	}
	if err := c.stopRecording(); err != nil {
		c.fail(err)
	}
	if c.session != nil {
		c.session.close()
	}
	c.session, c.dropDown.Open = nil, false
	c.pause, c.photo, c.subject = nil, nil, subject{}
	c.hud.inventory, c.hud.scores = false, false
}

// followLevel begins each level that the server sends.
func (c *Client) followLevel(update protocol.Update) {
	switch live, ok := c.session.(*connection); {
	case !ok:
	case update.Kind == protocol.UpdateGamestate:
		live.shown = false
		c.thaw()
	case update.Kind == protocol.UpdateSnapshot && live.commands.count == 0 && update.Snapshot.LastCommand > 0:
		// A saved player goes on from its last command, and misses none.
		live.commands.skipTo(update.Snapshot.LastCommand)
	}
}

func (c *Client) receive() {
	for c.session != nil {
		update, ok, err := c.session.next(c.played)
		switch {
		case errors.Is(err, io.EOF):
			c.endDemo()
		case err != nil:
			c.leave(err)
			c.host.Stop()
		case !ok:
			return
		default:
			c.followLevel(update)
			c.followSound()
			c.notice(update)
			c.record(update)
		}
	}
}

func (c *Client) disconnect() {
	c.leave(nil)
	c.host.Stop()
	c.loading = nil
}
