package server

import (
	"errors"
	"fmt"
	"slices"

	"glint/server/internal/game"
	"glint/server/internal/game/player"
	"glint/sharedgame"
	"glint/sharedgame/netchan"
	"glint/sharedgame/protocol"
)

var errFull = errors.New("the server is full")

// freeSlot returns a slot that no player has, and that no guest counts on.
func (s *Server) freeSlot() (sharedgame.EntityNumber, bool) { return s.slotAfter(s.expected()) }

// slotAfter returns the first empty slot, if so many more are empty too.
func (s *Server) slotAfter(reserved int) (first sharedgame.EntityNumber, ok bool) {
	empty := 0
	for number := sharedgame.EntityNumber(s.settings.MaxClients); number > 0; number-- {
		if s.world.At(number) == nil {
			first, empty = number, empty+1
		}
	}
	return first, empty > reserved
}

// slotForPerson is slotAfter, for which bots make way.
func (s *Server) slotForPerson(reserved int) (sharedgame.EntityNumber, error) {
	for {
		if slot, ok := s.slotAfter(reserved); ok {
			return slot, nil
		}
		if !s.evictBot() {
			return 0, errFull
		}
	}
}

// enter gives a client a new player in a level that begins.
func (s *Server) enter(c *client) error {
	if !c.isLocal() {
		return s.bring(c, player.New())
	}
	was := c.entity()
	slot, err := s.slotForPerson(0)
	if err != nil {
		return err
	}
	p := player.New()
	if err := s.place(c, p, slot); err != nil {
		return err
	}
	if s.settings.KeepPlaces && was != nil {
		p.Continue(s.world, was)
	}
	return nil
}

// bring puts a client's player from another world into this one. A remote client first loads the level, as a guest.
func (s *Server) bring(c *client, p *player.Player) error {
	if c.isLocal() {
		return s.place(c, p, c.player.Slot)
	}
	s.keepWaiting(c, p)
	return nil
}

func (s *Server) place(c *client, p *player.Player, slot sharedgame.EntityNumber) error {
	p.Name, p.Skin = c.name, c.skin
	if err := p.Enter(s.world, slot); err != nil {
		return err
	}
	return s.seat(c, p)
}

// seat gives a client a player who is in the level, and tells it of that.
func (s *Server) seat(c *client, p *player.Player) error {
	c.inLevel = inLevel{world: s.world, player: p.Handle(), feed: protocol.NewFeed(s.broadcast.ledger, s.level)}
	c.snapshot = c.snapshot[:0]
	return c.channel.Queue(protocol.AppendGamestate(nil, &protocol.Gamestate{
		Level: s.level, Player: p.State.Number, Configstrings: s.world.Configstrings, Baselines: s.broadcast.baselines,
	}))
}

// sortClients makes guests of the clients that have no player, and clients of the guests that have one.
func (s *Server) sortClients() {
	all := slices.Concat(s.clients, s.guests)
	s.clients, s.guests = nil, nil
	for _, c := range all {
		if c.world == nil {
			s.guests = append(s.guests, c)
		} else {
			s.clients = append(s.clients, c)
		}
	}
}

// allowsCheats holds for a player who is alone, and sits at the server's machine.
func (s *Server) allowsCheats() bool {
	if s.settings.Cheats {
		return true
	}
	people := 0
	for _, list := range [][]*client{s.clients, s.guests} { // one who has just got a player is still among the guests
		for _, c := range list {
			if !c.hasJoined() {
				continue
			}
			if people++; people > 1 || !c.isLocal() && !c.remote.address.Addr().IsLoopback() {
				return false
			}
		}
	}
	return true
}

// endCheats takes from a player what was allowed only for want of company.
func (s *Server) endCheats() {
	if s.allowsCheats() {
		return
	}
	for _, c := range s.clients {
		p := c.entity()
		if p.Flags &^= game.FlagGod | game.FlagNoTarget; p.Move.Mode == sharedgame.MoveNoclip && p.Side != sharedgame.TeamSpectator {
			p.ToggleNoclip(s.world)
		}
	}
}

func (s *Server) tell(format string, args ...any) {
	if s.world.Rules.Mode != sharedgame.ModeSinglePlayer {
		s.world.Broadcast(sharedgame.PrintHigh, fmt.Sprintf(format, args...)+"\n")
	}
}

// announce waits for a player's first tick, by which the host's own has told its name.
func (s *Server) announce(c *client) {
	if !c.announced {
		c.announced = true
		s.tell("%s joins the game.", c.entity().Name)
	}
}

// allowMakeover limits the changes of name and skin, which all the others have to take in.
func (s *Server) allowMakeover(c *client) error {
	const changes, perSecond = 4, 0.1
	if !c.announced || c.isLocal() {
		return nil
	}
	if c.remote.makeovers.left(s.now, perSecond, changes) < 1 {
		return errors.New("you change too often: wait ten seconds")
	}
	c.remote.makeovers.spend(1)
	return nil
}

func setName(s *Server, c *client, args []string) (string, error) {
	if len(args) != 1 {
		return "", errUsage
	}
	name := s.uniqueName(c, args[0])
	if name == c.name {
		return "", nil
	}
	if err := s.allowMakeover(c); err != nil {
		return "", err
	}
	if c.announced {
		s.tell("%s is now known as %s.", c.name, name)
	}
	c.name = name
	if p := c.entity(); p != nil {
		p.Name = name
	}
	return "", nil
}

func setSkin(s *Server, c *client, args []string) (string, error) {
	if len(args) != 1 {
		return "", errUsage
	}
	if err := s.allowMakeover(c); err != nil {
		return "", err
	}
	_, err := player.ModelOf(s.world, args[0])
	if c.skin = args[0]; err != nil {
		c.skin = ""
	}
	return "", err
}

// drop ends a client that is in no list any more.
func (s *Server) drop(c *client, why error) {
	if p := c.entity(); p != nil {
		p.Leave(c.world)
	}
	switch reason := sharedgame.CleanText(why.Error(), sharedgame.MaxChat); {
	case c.announced && errors.Is(why, netchan.ErrClosed):
		s.tell("%s leaves the game.", c.name)
	case c.announced:
		s.tell("%s is dropped: %s.", c.name, reason)
	case !c.isLocal() && c.hasJoined():
		s.log.Printf("%s has not got into the game: %s", c.name, reason)
	}
	// The client may be gone already, so a failure to tell it why changes nothing.
	_ = c.channel.Queue(protocol.AppendDisconnect(nil, why.Error()))
	_ = c.channel.Send(s.now, nil)
	if c.isLocal() {
		_ = c.channel.Close()
	} else {
		s.part(c)
	}
}
