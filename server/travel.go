package server

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"glint/assets"
	"glint/server/internal/game"
	"glint/server/internal/game/player"
	"glint/server/internal/save"
	"glint/sharedgame"
	"glint/sharedgame/protocol"
)

// progress is what a game has besides its present level.
type progress struct {
	unit       []save.Level // the levels that the players have left and may come back to; saves share the list
	checkpoint checkpoint   // the last save, which death goes back to
	autosave   string       // the save that is due once a player has been through a tick
	loadedFrom string       // the file that the game goes on from
	held       bool         // a restored level stands still until its client has seen it

	overAt sharedgame.Time // when a cooperative game that has ended begins anew, or 0

	failedExit string
	retryAt    sharedgame.Time // when that is tried again
}

// exitRetry keeps a player who stands in a broken exit from trying it at every tick.
const exitRetry = 5 * sharedgame.Second

// afterglow is how long the end of a cooperative game is shown.
const afterglow = 15 * sharedgame.Second

// departure is an exit whose level is being read, and compiled if need be. The world stands still meanwhile.
type departure struct {
	exit
	done chan struct{} // closed once next and err are set
	next *assets.Level
	err  error
}

func leaveLevel(s *Server, _ *client, args []string) (string, error) {
	if len(args) < 1 || len(args) > 2 || args[0] == "" {
		return "", errUsage
	}
	s.world.Exit, s.failedExit = strings.Join(args, "$"), "" // the console would take a typed $ for a cvar
	return "", nil
}

// Loading names the level that the game is waiting for, or else returns "". It never waits for a tick.
func (s *Server) Loading() string {
	if d := s.departure.Load(); d != nil {
		return d.level
	}
	return ""
}

func (s *Server) depart() {
	d := &departure{exit: parseExit(s.world.Exit), done: make(chan struct{})}
	switch {
	case s.world.Match.Asked > 1 && assets.LevelName(d.level) == s.world.Level.Name: // a match falls back on the map that is sure to be there
		d.next = s.world.Level
		close(d.done)
		s.departure.Store(d)
		return
	case !s.anyonePlays(), d.level == "" && !s.keepsLevels(), s.world.Exit == s.failedExit && s.now < s.retryAt:
		s.world.Exit = ""
		return
	case d.level == "":
		s.endGame()
		return
	}
	s.departure.Store(d)
	if d.next = s.visited(d.level); d.next != nil && !d.newUnit && s.keepsLevels() {
		close(d.done)
		return
	}
	go func() {
		defer close(d.done)
		d.next, d.err = s.library.Level(d.level)
	}()
}

// anyonePlays is false when the only player is dead, and after the end of the game.
func (s *Server) anyonePlays() bool {
	return s.world.Rules.Mode != sharedgame.ModeSinglePlayer || slices.ContainsFunc(s.clients, func(c *client) bool {
		return c.entity().Status == game.Alive && c.entity().Move.Mode != sharedgame.MoveFrozen
	})
}

func (s *Server) keepsLevels() bool { return !s.world.Rules.Mode.IsDeathmatch() }

// carriesOver reports whether players take what they have to the next level.
func (s *Server) carriesOver() bool { return s.keepsLevels() && s.overAt == 0 }

// visited returns the map that a level of the unit has been played on, or nil.
func (s *Server) visited(name string) *assets.Level {
	name = assets.LevelName(name)
	if name == s.world.Level.Name {
		return s.world.Level
	}
	if at := s.keptAt(name); at >= 0 {
		return s.unit[at].Map
	}
	return nil
}

func (s *Server) keptAt(name string) int {
	return slices.IndexFunc(s.unit, func(l save.Level) bool { return l.Name == name })
}

// travel goes on with a departure whose level is there.
func (s *Server) travel(wait bool) {
	d := s.departure.Load()
	if d == nil {
		return
	}
	if wait {
		<-d.done
	}
	select {
	case <-d.done:
	default:
		return
	}
	s.departure.Store(nil)
	if d.err == nil {
		s.changeLevel(d)
		s.tick() // so that no client is left without a snapshot
		return
	}
	s.failedExit, s.retryAt, s.world.Exit = s.world.Exit, s.now+exitRetry, ""
	s.log.Printf("error: the exit from %s to %s: %v", s.world.Level.Name, d.level, d.err)
	s.world.Broadcast(sharedgame.PrintCenter, fmt.Sprintf("The level %s cannot be loaded.", d.level))
}

func (s *Server) changeLevel(d *departure) {
	s.exitScript()
	arriving := map[*client]*player.Player{}
	for _, c := range s.clients {
		p := c.entity()
		if arriving[c] = p.Reborn(); s.carriesOver() {
			arriving[c] = p.Travelled()
		}
		p.Leave(s.world)
	}
	s.withdrawBots()
	rules := s.world.Rules
	rules.SpawnPoint, rules.CrossLevel = d.start, s.world.CrossLevel
	objective := s.world.Configstrings.Get(protocol.ConfigObjective)
	if d.newUnit || !s.keepsLevels() {
		s.unit, rules.CrossLevel, objective = nil, 0, ""
	} else {
		s.keepLevel()
	}
	s.library.Forget()
	next := s.revisit(d.next.Name, rules)
	if next.world == nil {
		next = s.spawn(d.next, rules)
		objective = cmp.Or(next.world.Configstrings.Get(protocol.ConfigObjective), objective) // its script may have set one
	}
	next.world.SetConfigstring(protocol.ConfigObjective, objective)
	s.progress = progress{unit: s.unit, autosave: autoSave, loadedFrom: s.loadedFrom}
	s.begin(next, func(c *client) error { return s.bring(c, arriving[c]) })
}

func (s *Server) keepLevel() {
	s.world.Exit, s.world.Restart = "", false
	level, err := s.capture()
	if err != nil {
		s.world.Warnf("it will start anew if the player comes back: %v", err)
		return
	}
	s.unit = append(slices.Clip(s.unit), level)
}

// revisit takes a level out of the unit. If that has none to give, the stage is empty.
func (s *Server) revisit(name string, rules game.Rules) stage {
	at := s.keptAt(name)
	if at < 0 {
		return stage{}
	}
	kept := s.unit[at]
	s.unit = slices.Concat(s.unit[:at], s.unit[at+1:])
	next, err := s.restore(&kept, &s.settings)
	if err != nil {
		s.log.Printf("warning: map %s starts anew: %v", name, err)
		return stage{}
	}
	next.world.Revisit(rules.SpawnPoint, rules.CrossLevel)
	return next
}

func (s *Server) endGame() {
	s.exitScript()
	s.world.Exit = ""
	for _, c := range s.clients {
		c.entity().Retire(s.world)
	}
	if s.world.Rules.Mode == sharedgame.ModeCoop {
		s.overAt = s.world.Time() + afterglow
	}
	lines := []string{"The end"}
	if secrets := s.world.Secrets; secrets.Total > 0 {
		lines = append(lines, fmt.Sprintf("%d of this level's %d secrets found", secrets.Found, secrets.Total))
	}
	s.world.Broadcast(sharedgame.PrintCenter, strings.Join(lines, "\n"))
}

func (s *Server) returnToCheckpoint() error {
	kept, err := s.checkpoint()
	if err != nil {
		return err
	}
	saved, err := s.open(kept, s.settings)
	if err == nil {
		saved.file = s.loadedFrom
		s.resume(saved)
	}
	return err
}

// restart goes back to the last save, or else begins the level anew.
func (s *Server) restart() {
	if s.checkpoint != nil && len(s.clients) == 1 {
		err := s.returnToCheckpoint()
		if err == nil {
			return
		}
		s.world.Warnf("it starts anew: %v", err)
	}
	s.progress = progress{unit: s.unit, loadedFrom: s.loadedFrom}
	s.begin(s.spawn(s.world.Level, s.world.Rules), func(c *client) error { return s.bring(c, c.entity().Reborn()) })
}
