package server

import (
	"errors"

	"glint/server/internal/game"
	"glint/server/internal/game/player"
	"glint/sharedgame"
	"glint/sharedgame/netchan"
	"glint/sharedgame/protocol"
)

// commandWindow is how far a command's time may lie from the server's, either way.
const commandWindow = 2 * sharedgame.Second

// client is one connection.
type client struct {
	channel *netchan.Channel
	replied bool   // a reply waits to be sent
	seesAll bool   // it has asked for snapshots that leave nothing out
	skin    string // as player.Outfit has it
	moves   protocol.Moves
	inLevel
}

// inLevel is what starts anew with each level.
type inLevel struct {
	world     *game.World
	player    game.Handle
	gamestate protocol.Gamestate
	sent      protocol.History
	acked     int64 // the newest snapshot that it has

	queue         []queuedCommand
	newestCommand int64
	lastCommand   int64
}

type queuedCommand struct {
	number int64
	sharedgame.Command
}

func (c *client) entity() *player.Player {
	p, _ := c.world.Get(c.player).(*player.Player)
	return p
}

// freeSlot returns the first slot that no player has.
func (s *Server) freeSlot() (sharedgame.EntityNumber, bool) {
	for number := sharedgame.EntityNumber(1); int(number) <= s.settings.MaxClients; number++ {
		if s.world.At(number) == nil {
			return number, true
		}
	}
	return 0, false
}

// enter gives a client a player in the level, and tells it of that.
func (s *Server) enter(c *client) error {
	number, free := s.freeSlot()
	if !free {
		return errors.New("the server is full")
	}
	p := player.New()
	p.Name = s.uniqueName(p.Name, number)
	if err := p.Enter(s.world, number); err != nil {
		return err
	}
	if s.settings.KeepPlaces && c.world != nil {
		p.Continue(s.world, c.entity())
	}
	c.inLevel = inLevel{world: s.world, player: p.Handle(), gamestate: protocol.Gamestate{
		Level: s.level, Player: number, Configstrings: s.world.Configstrings, Baselines: s.baselines,
	}}
	return c.channel.Queue(protocol.AppendGamestate(nil, &c.gamestate))
}

func (s *Server) drop(c *client, why error) {
	if p := c.entity(); p != nil {
		p.Leave(c.world)
	}
	// The client may be gone already, so a failure to tell it why changes nothing.
	_ = c.channel.Queue(protocol.AppendDisconnect(nil, why.Error()))
	_ = c.channel.Send(s.now, nil)
	_ = c.channel.Close()
}

func (s *Server) receive(c *client) error {
	for {
		message, ok, err := c.channel.Receive(s.now)
		switch {
		case !ok || err != nil:
			return err
		case message.Reliable:
			err = s.answer(c, message.Data)
		default:
			err = s.queueMoves(c, message.Data)
		}
		if err != nil {
			return err
		}
	}
}

func (s *Server) queueMoves(c *client, message []byte) error {
	if err := c.moves.Decode(message); err != nil || c.moves.Level != s.level {
		return err
	}
	c.acked = c.moves.AckedTick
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
	p.Skin = c.skin
	for ; ran < len(c.queue) && c.queue[ran].number <= due; ran++ {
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
