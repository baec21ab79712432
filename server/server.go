// Package server runs the game: it takes clients' commands, ticks 40 times a second and sends snapshots.
package server

import (
	"context"
	"errors"
	"log"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"glint/assets"
	"glint/server/internal/game"
	_ "glint/server/internal/game/families" // every class
	"glint/sharedgame"
	"glint/sharedgame/netchan"
)

// Settings hold for one game: a level and those that it leads to.
type Settings struct {
	MaxClients  int
	MaxEntities int    // above MaxClients
	Gravity     int    // unless the map has its own
	Dialect     string // "q2", "xp", or "" to leave it to the map
	Skill       int    // from 0 for easy to 3
	Mode        sharedgame.Mode
	Match       MatchRules
	Bots        BotSettings
	Cheats      bool // a lone player may always cheat
	NoScripts   bool
	Developer   bool // for scripts
	Autosave    bool // writes a save on entering a level
	// KeepPlaces leaves the players where they were, for a level that is being edited.
	KeepPlaces bool
}

// Server is one game and its clients. It is safe for concurrent use.
type Server struct {
	library   *assets.Library
	log       *log.Logger
	disk      disk
	departure atomic.Pointer[departure] // changed only under mu

	mu       sync.Mutex
	settings Settings
	level    uint32 // counts the loads
	stage
	progress
	visibility *visibility
	baselines  []sharedgame.EntityState
	clients    []*client
	bots       botRoster
	now        sharedgame.Time
	sinceTick  sharedgame.Time
	message    []byte
}

// New returns a server without a level.
func New(library *assets.Library, logger *log.Logger) *Server {
	return &Server{library: library, log: logger}
}

// Load starts a game in a level, with the clients that are there.
func (s *Server) Load(level *assets.Level, settings Settings) {
	s.mu.Lock()
	defer s.mu.Unlock()
	rules := game.Rules{
		MaxClients: settings.MaxClients, MaxEntities: settings.MaxEntities, Gravity: settings.Gravity, Dialect: settings.Dialect,
		Skill: settings.Skill, Mode: settings.Mode, Match: settings.Match,
	}
	next := progress{autosave: startSave}
	if settings.KeepPlaces && s.world != nil {
		rules.SpawnPoint, rules.CrossLevel, next = s.world.Rules.SpawnPoint, s.world.CrossLevel, progress{unit: s.unit}
	}
	s.settings, s.progress = settings, next
	s.begin(s.spawn(level, rules), s.enter)
	s.settings.KeepPlaces = false
}

// begin makes a stage the one that is played, and has each client put on it.
func (s *Server) begin(next stage, enter func(*client) error) {
	s.level++
	s.departure.Store(nil)
	s.stage, s.visibility, s.baselines, s.sinceTick = next, newVisibility(next.world), sentStates(next.world), 0
	s.world.Outbox.Changed = nil
	s.library.Offer(s.world.Level)
	s.eachClient(enter)
	s.bringBots()
}

func sentStates(world *game.World) (states []sharedgame.EntityState) {
	for actor := range world.All() {
		if e := actor.Core(); isSent(e) {
			states = append(states, e.State)
		}
	}
	return states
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
	enter := s.enter
	if s.held && len(s.clients) == 0 {
		enter = s.takeSavedPlayer
	}
	if err := enter(c); err != nil {
		return err
	}
	s.clients = append(s.clients, c)
	return nil
}

// Step answers what the clients have sent, moves the server's clock on, and runs the ticks that are due.
// If one of them ends the level it waits for the next, so that equal steps give equal games.
func (s *Server) Step(elapsed sharedgame.Time) { s.step(elapsed, elapsed > 0) }

func (s *Server) step(elapsed sharedgame.Time, waitForLevel bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.world == nil {
		return
	}
	if s.loadedFrom != "" {
		defer s.surviveDamage()
	}
	s.now += elapsed
	s.eachClient(s.receive)
	s.held = s.held && !slices.ContainsFunc(s.clients, hasAnswered)
	for s.sinceTick += elapsed; s.sinceTick >= sharedgame.Tick; {
		if s.sinceTick -= sharedgame.Tick; !s.held && s.departure.Load() == nil {
			s.tick()
		}
	}
	s.travel(waitForLevel)
	if s.held {
		s.eachClient(s.repeatSnapshot)
	}
	s.eachClient(s.flushReplies)
}

func (s *Server) tick() {
	s.fillWithBots()
	s.world.Step(func() {
		for _, c := range s.clients {
			s.runCommands(c)
		}
		s.playBots()
	})
	s.eachClient(s.sendSnapshot)
	s.world.Outbox.Empty()
	switch {
	case s.world.Restart:
		s.restart()
	case s.world.Exit != "":
		s.depart()
	case s.autosave != "" && len(s.clients) > 0:
		s.saveEntry()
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
		s.step(min(sharedgame.TimeOf(elapsed), sharedgame.MaxStall), false)
		timer.Reset(time.Until(stepped.Add(s.untilTick().Duration())))
	}
}

func (s *Server) untilTick() sharedgame.Time {
	s.mu.Lock()
	defer s.mu.Unlock()
	return sharedgame.Tick - s.sinceTick
}

// Unload ends the game, drops every client, and waits until all saves are written.
func (s *Server) Unload() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.unload(errors.New("the server has stopped"))
	s.disk.flush()
}

func (s *Server) unload(why error) {
	s.eachClient(func(*client) error { return why })
	s.stage, s.progress, s.visibility = stage{}, progress{}, nil
	s.bots = botRoster{}
	s.departure.Store(nil)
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
