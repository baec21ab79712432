package server

import (
	"errors"

	"glint/server/internal/game"
	"glint/server/internal/game/player"
	"glint/sharedgame"
	"glint/sharedgame/netchan"
	"glint/sharedgame/protocol"
)

const (
	// commandWindow is how far a command's time may lie from the server's, either way.
	commandWindow = 2 * sharedgame.Second
	// catchUp is how much of a remote player's time one tick plays at most, so that nobody saves up for a leap.
	catchUp = 5 * sharedgame.Tick
	// messagesPerStep is how many of a remote client's messages are read at once. The others wait.
	messagesPerStep = 32
)

// client is one connection.
type client struct {
	channel   *netchan.Channel
	remote    *remote // nil for the host's own player
	replied   bool    // a reply waits to be sent
	seesAll   bool    // it has asked for snapshots that leave nothing out
	name      string  // that no other has, and that it keeps from level to level
	skin      string  // as it has asked for it
	announced bool    // the others have been told that it is here
	moves     protocol.Moves
	snapshot  []byte // the last one sent
	failure   error  // in making or sending that
	inLevel
}

// inLevel is what starts anew with each level. A guest has none.
type inLevel struct {
	world  *game.World
	player game.Handle
	feed   *protocol.Feed
	viewer viewer

	queue         []queuedCommand
	newestCommand int64
	lastCommand   int64
}

type queuedCommand struct {
	number int64
	sharedgame.Command
}

// entity returns nil for a guest.
func (c *client) entity() *player.Player {
	if c.world == nil {
		return nil
	}
	p, _ := c.world.Get(c.player).(*player.Player)
	return p
}

func (c *client) isLocal() bool { return c.remote == nil }

// hasJoined is false for a stranger.
func (c *client) hasJoined() bool { return c.isLocal() || c.remote.admitted }

func (s *Server) receive(c *client) error {
	if !c.isLocal() && c.remote.expelled != nil {
		return c.remote.expelled
	}
	for count := 0; c.isLocal() || count < messagesPerStep; count++ {
		message, ok, err := c.channel.Receive(s.now)
		switch {
		case err != nil:
			return err
		case !ok:
			return s.checkSilence(c)
		case message.Reliable:
			err = s.take(c, message.Data)
		case c.world != nil:
			err = s.queueMoves(c, message.Data)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (s *Server) take(c *client, message []byte) error {
	m, err := protocol.DecodeClientMessage(message)
	switch {
	case err != nil:
		return err
	case m.Kind == protocol.ClientRequest:
		return s.answer(c, m.Request)
	case c.isLocal():
		return errors.New("the host's own player has no need to join")
	}
	return s.takeFromGuest(c, &m)
}

func (s *Server) queueMoves(c *client, message []byte) error {
	if err := c.moves.Decode(message); err != nil || c.moves.Level != s.level {
		return err
	}
	c.feed.Acknowledge(c.moves.AckedTick)
	c.feed.Lossy = c.moves.Lossy
	oldest, newest := sharedgame.CommandAt(s.world.Time()-commandWindow), sharedgame.CommandAt(s.world.Time()+commandWindow)
	for i, command := range c.moves.Commands {
		number := c.moves.First + int64(i)
		if number <= c.newestCommand || number > newest {
			continue
		}
		// One that is too old to run still counts as received, or the client would send it for ever.
		if c.newestCommand = number; number > oldest {
			c.queue = append(c.queue, queuedCommand{number, command})
		}
	}
	return nil
}

// runCommands runs what is due. Commands ahead of the clock wait, so no client moves faster than time.
func (s *Server) runCommands(c *client) {
	p, due, ran := c.entity(), sharedgame.CommandAt(s.world.Time()), 0
	if p.Skin = c.skin; !c.isLocal() {
		p.Ping = int(c.channel.RoundTrip())
	}
	s.announce(c)
	for ; ran < len(c.queue) && c.queue[ran].number <= due && (c.isLocal() || sharedgame.CommandEnd(int64(ran)) < catchUp); ran++ {
		p.Run(s.world, c.queue[ran].number, c.queue[ran].Command)
		c.lastCommand = c.queue[ran].number
	}
	c.queue = c.queue[:copy(c.queue, c.queue[ran:])]
}

func (s *Server) flushReplies(c *client) error {
	if !c.replied {
		return nil
	}
	c.replied = false
	return c.channel.Send(s.now, nil)
}
