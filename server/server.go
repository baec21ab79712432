// Package server runs the game: it takes clients' commands, ticks 40 times a second and sends snapshots.
package server

import (
	"context"
	"errors"
	"log"
	"slices"
	"sync"
	"time"

	"glint/assets"
	"glint/server/internal/game"
	_ "glint/server/internal/game/families" // every class
	"glint/sharedgame"
	"glint/sharedgame/netchan"
)

// Settings hold for one level.
type Settings struct {
	MaxClients  int
	MaxEntities int    // above MaxClients
	Gravity     int    // unless the map has its own
	Dialect     string // "q2", "xp", or "" to leave it to the map
	Skill       int    // from 0 for easy to 3
	Mode        sharedgame.Mode
	Cheats      bool // a lone player may always cheat
	// KeepPlaces leaves the players where they were, for a level that is being edited.
	KeepPlaces bool
}

// Server is one game and its clients. It is safe for concurrent use.
type Server struct {
	library *assets.Library
	log     *log.Logger

	mu         sync.Mutex
	settings   Settings
	level      uint32 // counts the loads
	world      *game.World
	visibility *visibility
	baselines  []sharedgame.EntityState
	clients    []*client
	now        sharedgame.Time
	sinceTick  sharedgame.Time
	message    []byte
}

// New returns a server without a level.
func New(library *assets.Library, logger *log.Logger) *Server {
	return &Server{library: library, log: logger}
}

// Load starts a level, with the clients that are there.
func (s *Server) Load(level *assets.Level, settings Settings) {
	world := game.NewWorld(level, game.Rules{
		MaxClients: settings.MaxClients, MaxEntities: settings.MaxEntities, Gravity: settings.Gravity, Dialect: settings.Dialect,
		Skill: settings.Skill, Mode: settings.Mode,
	}, s.library, s.log)

	s.mu.Lock()
	defer s.mu.Unlock()
	s.settings, s.sinceTick = settings, 0
	s.begin(world)
}

// begin makes a world the one that is played, and puts the clients in it.
func (s *Server) begin(world *game.World) {
	s.level++
	s.world, s.visibility = world, newVisibility(world)
	s.baselines = nil
	for actor := range world.All() {
		if e := actor.Core(); isSent(e) {
			s.baselines = append(s.baselines, e.State)
		}
	}
	world.Outbox.Changed = nil
	s.eachClient(s.enter)
}

// Connect adds the client at the other end of conn, and closes conn when it leaves.
func (s *Server) Connect(conn netchan.Conn) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.world == nil {
		return errors.New("the server has no level")
	}
	s.eachClient(s.receive) // frees the slots of those who have left
	c := &client{channel: netchan.New(conn)}
	if err := s.enter(c); err != nil {
		return err
	}
	s.clients = append(s.clients, c)
	return nil
}

// Step answers what the clients have sent, moves the server's clock on, and runs the ticks that are due.
func (s *Server) Step(elapsed sharedgame.Time) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.world == nil {
		return
	}
	s.now += elapsed
	s.eachClient(s.receive)
	for s.sinceTick += elapsed; s.sinceTick >= sharedgame.Tick; s.sinceTick -= sharedgame.Tick {
		s.tick()
	}
	s.eachClient(s.flushReplies)
}

func (s *Server) tick() {
	s.world.Step(func() {
		for _, c := range s.clients {
			s.runCommands(c)
		}
	})
	s.eachClient(s.sendSnapshot)
	s.world.Outbox.Empty()
	if s.world.Restart {
		s.begin(game.NewWorld(s.world.Level, s.world.Rules, s.library, s.log))
	}
}

// Run steps the server by the wall clock until ctx ends.
func (s *Server) Run(ctx context.Context) {
	stepped := time.Now()
	timer := time.NewTimer(0)
	defer timer.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-timer.C:
		}
		elapsed := time.Since(stepped).Truncate(time.Millisecond)
		stepped = stepped.Add(elapsed)
		s.Step(min(sharedgame.TimeOf(elapsed), sharedgame.MaxStall))
		timer.Reset(time.Until(stepped.Add(s.untilTick().Duration())))
	}
}

func (s *Server) untilTick() sharedgame.Time {
	s.mu.Lock()
	defer s.mu.Unlock()
	return sharedgame.Tick - s.sinceTick
}

// Unload ends the level and drops every client.
func (s *Server) Unload() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.eachClient(func(*client) error { return errors.New("the server has stopped") })
	s.world, s.visibility = nil, nil
}

// eachClient drops the clients for which do fails.
func (s *Server) eachClient(do func(*client) error) {
	for i := 0; i < len(s.clients); i++ {
		if err := do(s.clients[i]); err != nil {
			s.drop(s.clients[i], err)
			s.clients = slices.Delete(s.clients, i, i+1)
			i--
		}
	}
}

// Report describes the level, or returns nil if there is none.
func (s *Server) Report() *sharedgame.ServerReport {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.world == nil {
		return nil
	}
	report := &sharedgame.ServerReport{
		Tick: s.world.Tick, Dialect: s.world.Dialect.String(),
		UnknownClasses: append([]string{}, s.world.UnknownClasses...),
	}
	for actor := range s.world.All() {
		e := actor.Core()
		report.Entities = append(report.Entities, sharedgame.EntityReport{
			Number: e.State.Number, Classname: e.Classname, Targetname: e.Targetname,
			Origin: e.State.Origin, Angles: e.State.Angles, Health: e.Health,
		})
	}
	return report
}
