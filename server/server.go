// Package server runs the game: it takes clients' commands, ticks 40 times a second and sends snapshots.
package server

import (
	"errors"
	"log"
	"slices"
	"sync"
	"sync/atomic"

	"glint/assets"
	"glint/server/internal/game"
	_ "glint/server/internal/game/families" // every class
	"glint/server/internal/game/player"
	"glint/sharedgame"
	"glint/sharedgame/netchan"
	"glint/sharedgame/protocol"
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
	wake      chan struct{}             // tells a sleeping Run to look again
	departure atomic.Pointer[departure] // changed only under mu

	mu         sync.Mutex
	settings   Settings
	level      uint32 // counts the loads
	firstLevel string // of the game
	stage
	progress
	broadcast *broadcast
	clients   []*client // with a player in the level
	lobby
	watcher
	asleep    bool
	bots      botRoster
	now       sharedgame.Time
	sinceTick sharedgame.Time
	message   []byte
	snapshot  protocol.Snapshot
}

// New returns a server without a level.
func New(library *assets.Library, logger *log.Logger) *Server {
	return &Server{library: library, log: logger, wake: make(chan struct{}, 1), lobby: newLobby()}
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
	s.settings, s.progress, s.firstLevel = settings, next, level.Name
	for _, c := range s.guests {
		c.remote.arriving = player.New() // nothing is carried into a new game
	}
	s.inheritBots()
	s.begin(s.spawn(level, rules), s.enter)
	s.settings.KeepPlaces = false
}

// begin makes a stage the one that is played, and has each client put on it.
func (s *Server) begin(next stage, enter func(*client) error) {
	s.level++
	s.withdrawOffer()
	s.departure.Store(nil)
	s.stage, s.broadcast, s.sinceTick = next, newBroadcast(next.world), 0
	s.world.Outbox.Changed = nil
	s.library.Offer(s.world.Level)
	s.eachClient(enter)
	s.sortClients()
	s.stir()
	s.bringBots()
}

// Connect adds the host's own player, who is at the other end of conn and is trusted, and closes conn when it leaves.
func (s *Server) Connect(conn netchan.Conn) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.world == nil {
		return errors.New("the server has no level")
	}
	s.eachClient(s.receive) // frees the slots of those who have left
	c := &client{channel: netchan.New(conn), name: s.uniqueName(nil, "")}
	enter := s.enter
	if s.held && len(s.clients) == 0 {
		enter = s.takeSavedPlayer
	}
	if err := enter(c); err != nil {
		return err
	}
	s.clients = append(s.clients, c)
	s.stir()
	return nil
}

// Disconnect drops the host's own player, without a word to the others.
func (s *Server) Disconnect() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.eachClient(func(c *client) error {
		if !c.isLocal() {
			return nil
		}
		c.announced = false
		return errors.New("the host has started another game")
	})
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
	s.serveLobby()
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
	s.tellWatcher()
}

func (s *Server) tick() {
	s.fillWithBots()
	s.tellOfLostAutosave()
	s.world.Step(func() {
		for _, c := range s.clients {
			s.runCommands(c)
		}
		s.playBots()
	})
	s.logPrints()
	s.sendSnapshots()
	switch {
	case s.overAt != 0 && s.world.Time() >= s.overAt && s.world.Exit == "":
		s.world.Exit = "*" + s.firstLevel
	case s.world.Restart:
		s.restart()
	case s.world.Exit != "":
		s.depart()
	case s.autosave != "" && len(s.clients) > 0:
		s.saveEntry()
	}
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
	s.closeLobby(why)
	s.stage, s.progress, s.broadcast = stage{}, progress{}, nil
	s.bots = botRoster{}
	s.departure.Store(nil)
}

// eachClient drops the clients for which do fails.
func (s *Server) eachClient(do func(*client) error) { s.each(&s.clients, do) }

func (s *Server) each(list *[]*client, do func(*client) error) {
	for i := 0; i < len(*list); i++ {
		c := (*list)[i]
		if err := do(c); err != nil {
			*list = slices.Delete(*list, i, i+1)
			s.drop(c, err)
			i--
		}
	}
}

// logPrints keeps an operator without a player up to date.
func (s *Server) logPrints() {
	for _, p := range s.world.Outbox.Prints {
		if p.To == (game.Handle{}) && !slices.ContainsFunc(s.clients, (*client).isLocal) {
			s.log.Print(sharedgame.CleanText(p.Text, protocol.MaxPrintText))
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
