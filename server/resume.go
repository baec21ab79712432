package server

import (
	"errors"
	"fmt"
	"slices"

	"glint/server/internal/game"
	"glint/server/internal/game/player"
	"glint/server/internal/save"
	"glint/sharedgame"
	"glint/sharedgame/protocol"
)

// SavedGame is a save that is ready to be played, once.
type SavedGame struct {
	stage
	game     *save.Game
	settings Settings
	file     string
}

// OpenSave reads and checks a save, and leaves the running game alone.
// Of the settings only those count that are no rules of the saved game: cheats, scripts and the autosave.
func (s *Server) OpenSave(name string, settings Settings) (*SavedGame, error) {
	file, err := s.disk.folder.Path(name)
	if err != nil {
		return nil, err
	}
	s.disk.flush()
	g, err := s.disk.folder.Read(name, s.library)
	if err != nil {
		return nil, err
	}
	saved, err := s.open(g, settings)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	saved.file = file
	return saved, nil
}

func (s *Server) open(g *save.Game, settings Settings) (*SavedGame, error) {
	restored, err := s.restore(&g.Current, &settings)
	if err != nil {
		return nil, err
	}
	if err := checkPlayable(restored.world); err != nil {
		return nil, fmt.Errorf("%w: %w", save.ErrDamaged, err)
	}
	settings.MaxClients, settings.KeepPlaces = restored.world.Rules.MaxClients, false
	return &SavedGame{stage: restored, game: g, settings: settings}, nil
}

// savedPlayer returns a world's only player, or nil.
func savedPlayer(w *game.World) (p *player.Player) {
	if players := slices.Collect(w.Players()); len(players) == 1 {
		p, _ = players[0].(*player.Player)
	}
	return p
}

// checkPlayable refuses a world that its client would.
func checkPlayable(w *game.World) error {
	p := savedPlayer(w)
	if p == nil || w.Rules.Mode != sharedgame.ModeSinglePlayer {
		return errors.New("it is not a single player's game")
	}
	if w.Configstrings.Get(protocol.ConfigMap) != w.Level.Name || w.Configstrings.Get(protocol.ConfigMapHash) != w.Level.ID() {
		return errors.New("it names two maps")
	}
	stream, gamestate := protocol.NewStream(), protocol.Gamestate{Baselines: sentStates(w)}
	_, err := stream.Read(protocol.AppendGamestate(nil, &gamestate))
	if err == nil {
		_, err = stream.Read(protocol.AppendSnapshot(nil, &gamestate, nil, &protocol.Snapshot{Tick: w.Tick, Player: p.OwnState()}))
	}
	return err
}

// Resume ends the running game for a saved one. The next client to connect becomes its player.
func (s *Server) Resume(saved *SavedGame) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.unload(errors.New("the server has loaded a save"))
	s.resume(saved)
}

func (s *Server) resume(saved *SavedGame) {
	s.settings = saved.settings
	kept := saved.game
	s.progress = progress{unit: kept.Unit, checkpoint: func() (*save.Game, error) { return kept, nil }, loadedFrom: saved.file, held: true}
	s.begin(saved.stage, s.takeSavedPlayer)
}

// takeSavedPlayer lets a client go on from the last command that the saved player has run.
func (s *Server) takeSavedPlayer(c *client) error {
	p, last := savedPlayer(s.world), sharedgame.Command{}
	if p == nil {
		return errors.New("the saved player has left")
	}
	if c.world != nil {
		last = c.entity().Command
	}
	p.TakeOver(last)
	err := s.seat(c, p)
	c.lastCommand = sharedgame.CommandAt(p.Clock)
	c.newestCommand = c.lastCommand
	return err
}

// repeatSnapshot shows a client a held level, always with the same snapshot, since later ones may be deltas against it.
func (s *Server) repeatSnapshot(c *client) error {
	if len(c.snapshot) == 0 {
		return s.sendSnapshot(c)
	}
	return c.channel.Send(s.now, c.snapshot)
}

func hasAnswered(c *client) bool { return c.feed.Acked() > 0 }

// surviveDamage ends a loaded game that panics. No check at load knows all that each class counts on.
func (s *Server) surviveDamage() {
	if fault := recover(); fault != nil {
		for _, c := range s.clients {
			c.player = game.Handle{} // leaving would run more of the game
		}
		s.unload(fmt.Errorf("the game cannot go on, so %s may be damaged: %v", s.loadedFrom, fault))
	}
}
