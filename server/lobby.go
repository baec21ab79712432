package server

import (
	"cmp"
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"sync/atomic"

	"glint/server/internal/game/player"
	"glint/sharedgame"
	"glint/sharedgame/netchan"
	"glint/sharedgame/protocol"
)

const (
	// A stranger has helloTime to say who it is, and one who is dropped has partingTime to hear why.
	helloTime, partingTime = 10 * sharedgame.Second, 2 * sharedgame.Second
	// loadingTime is how long a guest may keep a slot without playing, after the last piece of its download.
	loadingTime = 15 * 60 * sharedgame.Second
	// UsualTimeout is how long a client may be silent, unless the Policy says otherwise.
	UsualTimeout = 20 * sharedgame.Second
	// maxStrangers bounds the connections that have not joined yet, and apart from them those that are leaving.
	maxStrangers = 256
	// maxIncoming is the size of the largest message that a remote client may send.
	maxIncoming = 8 << 10
)

// Policy is how a server treats those who come over the network.
type Policy struct {
	Password, RconPassword string // with "" anyone may join, and nobody has rcon
	MaxRate                int    // bytes a second to each client; 0 goes by the game
	DownloadRate           int    // bytes a second for all downloads together; 0 allows none
	Timeout                sharedgame.Time
}

// lobby is the connections without a player, and what decides about them.
type lobby struct {
	policy         Policy
	company        atomic.Bool
	refusals       allowance
	guests         []*client // strangers, and those who load the level
	parting        []*client
	guesses, joins quota
	bans           bans
	orders         chan Order
	offer          *offer // nil until a guest needs it
}

func newLobby() lobby {
	const guessBurst, joinBurst, perSecond = 5, 100, 0.1 // a party behind one router joins at once
	return lobby{guesses: newQuota(perSecond, guessBurst), joins: newQuota(perSecond, joinBurst), orders: make(chan Order, maxOrders)}
}

// remote is what only a client over the network has.
type remote struct {
	address  netip.AddrPort
	came     sharedgame.Time
	deadline sharedgame.Time // of its present state as a stranger, a guest or one who leaves
	admitted bool            // its Hello has been accepted
	arriving *player.Player  // while it loads a level
	expelled error           // why it is to be dropped at the next step
	delivery

	rate                       int // that it has asked for, or 0
	counted                    int64
	bytes, requests, makeovers allowance
}

// SetPolicy changes the policy at once. Those who have joined stay.
func (s *Server) SetPolicy(policy Policy) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.policy = policy
}

// Admit takes a connection from the network, which must be encrypted, and closes it when it is done with it.
func (s *Server) Admit(conn netchan.Conn, from netip.AddrPort) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.world == nil || len(s.guests)-s.expected() >= maxStrangers {
		_ = conn.Close() // it has nothing to lose
		return
	}
	c := &client{channel: netchan.New(conn), remote: &remote{address: from}}
	c.channel.Limit(maxIncoming)
	s.guests = append(s.guests, c)
	s.stir()
}

// expected counts the guests who have been promised a slot.
func (s *Server) expected() (count int) {
	for _, c := range s.guests {
		if c.remote.admitted && c.world == nil {
			count++
		}
	}
	return count
}

// HasCompany reports whether anyone has joined over the network.
func (s *Server) HasCompany() bool { return s.company.Load() }

func (s *Server) serveLobby() {
	s.each(&s.guests, s.serveGuest)
	if slices.ContainsFunc(s.guests, func(c *client) bool { return c.world != nil }) {
		s.sortClients()
		s.endCheats()
	}
	s.parting = slices.DeleteFunc(s.parting, s.hasParted)
	s.company.Store(s.expected() > 0 || slices.ContainsFunc(s.clients, func(c *client) bool { return !c.isLocal() }))
}

func (s *Server) serveGuest(c *client) error {
	r := c.remote
	if r.deadline == 0 { // the clock may have stood still until this step
		r.came, r.deadline = s.now, s.now+helloTime
	}
	switch err := s.receive(c); {
	case err != nil || c.world != nil:
		return err
	case s.now > r.deadline:
		return errors.New("it takes too long to join")
	case r.admitted:
		if err := s.deliver(c); err != nil {
			return err
		}
	}
	return c.channel.Send(s.now, nil)
}

func (s *Server) checkSilence(c *client) error {
	if c.isLocal() {
		return nil
	}
	if timeout := cmp.Or(s.policy.Timeout, UsualTimeout); s.now-max(c.channel.Traffic().HeardAt, c.remote.came) > timeout {
		return fmt.Errorf("nothing has come for %.0f seconds", timeout.Seconds())
	}
	return nil
}

func (s *Server) takeFromGuest(c *client, m *protocol.ClientMessage) error {
	switch r := c.remote; {
	case (m.Kind == protocol.ClientHello) == r.admitted:
		return errors.New("a client says hello first, and once")
	case m.Kind == protocol.ClientHello:
		return s.greet(c, m.Hello)
	case m.Level != s.level || r.offered != s.level || c.world != nil: // the game has moved on
		return nil
	case m.Kind == protocol.ClientDownload:
		return r.sender.Handle(m.Download)
	}
	slot, err := s.slotForPerson(0)
	if err != nil {
		return err
	}
	p := c.remote.arriving
	c.remote.arriving, c.remote.delivery = nil, delivery{}
	return s.place(c, p, slot)
}

func (s *Server) greet(c *client, hello protocol.Hello) error {
	err := s.judge(c, hello)
	if err != nil {
		s.logRefusal(c, err)
		return err
	}
	s.renewOffer()
	c.name, c.remote.admitted = s.uniqueName(c, hello.Name), true
	s.keepWaiting(c, player.New())
	s.log.Printf("%s connects from %s", c.name, c.remote.address)
	return nil
}

// keepWaiting has a player stay out of the level until its client has loaded that.
func (s *Server) keepWaiting(c *client, p *player.Player) {
	c.inLevel, c.remote.arriving, c.remote.deadline = inLevel{}, p, s.now+loadingTime
}

func (s *Server) judge(c *client, hello protocol.Hello) error {
	address := c.remote.address.Addr()
	if s.bans.has(address) {
		return errBanned
	}
	if s.world.Rules.Mode == sharedgame.ModeSinglePlayer {
		return errors.New("the host is playing alone")
	}
	if s.policy.Password != "" {
		if hello.Password == "" {
			return errors.New("this server needs a password: set the cvar password")
		}
		if err := s.checkPassword(address, hello.Password, s.policy.Password); err != nil {
			return err
		}
	}
	if !s.joins.allows(address, s.now) {
		return errors.New("too many have joined from your address: try again in ten seconds")
	}
	if _, err := s.slotForPerson(s.expected()); err != nil {
		return err
	}
	s.joins.use(address, s.now)
	return nil
}

// logRefusal leaves out what comes too fast to be read, so that nobody can fill the log.
func (s *Server) logRefusal(c *client, why error) {
	const lines, perSecond = 10, 0.2
	if s.refusals.left(s.now, perSecond, lines) >= 1 {
		s.refusals.spend(1)
		s.log.Printf("%s is refused: %v", c.remote.address, why)
	}
}

// part keeps a dropped client's connection until it has heard the reason.
func (s *Server) part(c *client) {
	c.inLevel, c.remote.delivery, c.remote.deadline = inLevel{}, delivery{}, s.now+partingTime
	if s.parting = append(s.parting, c); len(s.parting) > maxStrangers {
		_ = s.parting[0].channel.Close() // it may be gone already
		s.parting = slices.Delete(s.parting, 0, 1)
	}
}

func (s *Server) hasParted(c *client) bool {
	var err error
	for count, more := 0, true; more && count < messagesPerStep; count++ {
		_, more, err = c.channel.Receive(s.now)
	}
	if err == nil && c.channel.Backlog() > 0 && s.now < c.remote.deadline && c.channel.Send(s.now, nil) == nil {
		return false
	}
	_ = c.channel.Close() // it may be gone already
	return true
}

func (s *Server) closeLobby(why error) {
	s.each(&s.guests, func(*client) error { return why })
	for _, c := range s.parting {
		_ = c.channel.Close() // it may be gone already
	}
	s.parting = nil
	s.withdrawOffer()
	s.company.Store(false)
}
